use std::path::PathBuf;

use itertools::Itertools;
use sudocube_core::{Board, Digit, Digits};
use sudocube_dsl::{Outcome, Runner, Strategy};

use crate::batch::{Batch, Printer, Puzzle, Verdict};
use crate::error::{Result, Status};
use crate::options::{Io, Timeout};
use crate::render::hint::{Hint, Level};
use crate::render::{Format, Palette, csv, json, put};

const COLUMNS: &[&str] = &["technique", "effect", "text", "message"];

/// Show the next step from a position, or name a mistake in it
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube hint position.txt
  sudocube hint --level technique position.txt
  sudocube hint --all -t 'Fish(3)' -t XYWing --digit 7 position.txt
  sudocube hint --givens \"$(cat puzzle.txt)\" my-progress.txt")]
pub(crate) struct Options {
    /// A bundled strategy, or a script, whose first step is the hint
    #[arg(short, long, value_name = "NAME|FILE.pas", default_value = "human")]
    strategy: PathBuf,

    /// Ask only this technique, such as 'Fish(3)'. May be repeated
    #[arg(short, long = "technique", value_name = "CALL", conflicts_with = "strategy")]
    techniques: Vec<String>,

    /// Keep to steps that place or eliminate this digit
    #[arg(long, value_parser = digit)]
    digit: Option<Digit>,

    /// List every step; of chains and the like, a shortest one for each conclusion
    #[arg(long)]
    all: bool,

    /// How much to give away
    #[arg(long, default_value = "step")]
    level: Level,

    /// The puzzle that the position started from, where its format does not tell entries from givens
    #[arg(long, value_name = "PUZZLE")]
    givens: Option<Board>,

    /// How to print the results
    #[arg(short, long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    timeout: Timeout,

    #[command(flatten)]
    io: Io,
}

fn digit(text: &str) -> std::result::Result<Digit, &'static str> {
    text.parse().ok().and_then(Digit::new).ok_or("expected a digit from 1 to 9")
}

pub(super) fn run(options: &Options) -> Result {
    let strategy = match &options.techniques[..] {
        [] => crate::strategy(&options.strategy)?,
        calls => crate::techniques(calls)?,
    };
    let batch = Batch::open(&options.io, &[&strategy])?;
    let palette = batch.output.palette();
    batch.print(&Hints { options, strategy: &strategy, palette })
}

struct Hints<'a> {
    options: &'a Options,
    strategy: &'a Strategy,
    palette: Palette,
}

impl Hints<'_> {
    /// The position with the givens that `--givens` names, and all else in it as the player's.
    fn position(&self, read: &Board) -> std::result::Result<Board, String> {
        let Some(puzzle) = &self.options.givens else { return Ok(read.clone()) };
        if let Some(lost) = (*puzzle.placed() - *read.placed()).first() {
            return Err(format!("the position lacks the given {} in {}", lost.digit, lost.cell));
        }
        let mut position = Board::from_givens(puzzle.placed());
        position.place_all(&(*read.placed() - *puzzle.placed()));
        position.eliminate(&(*position.open() - *read.open()));
        Ok(position)
    }

    fn hint(&self, runner: &mut Runner<'_>, read: &Board) -> Hint {
        let none = |message, mistakes| Hint { steps: Vec::new(), mistakes, message: Some(message) };
        let position = match self.position(read) {
            Ok(position) => position,
            Err(message) => return none(message, Vec::new()),
        };
        let mistakes = crate::mistakes(&position);
        if !mistakes.is_empty() {
            return none(mistakes.iter().join("; "), mistakes);
        }
        let report = if self.options.all { runner.all_hints(&position) } else { runner.hint(&position) };
        let message = report.message().or_else(|| {
            let reason = if position.is_solved() { "the puzzle is solved" } else { "no step found" };
            report.steps.is_empty().then(|| reason.into())
        });
        // Steps towards no solution would only lead the player further astray.
        let steps = if matches!(report.outcome, Outcome::Contradiction) { Vec::new() } else { report.steps };
        Hint { steps, mistakes, message }
    }
}

impl<'a> Printer for Hints<'a> {
    type Worker = Runner<'a>;

    fn worker(&self) -> Runner<'a> {
        let digits = self.options.digit.map_or(Digits::ALL, Digits::only);
        self.strategy.runner().timeout(self.options.timeout.limit).hint_digits(digits)
    }

    fn header(&self, out: &mut Vec<u8>) {
        if self.options.format == Format::Csv {
            csv::header(COLUMNS, out);
        }
    }

    fn puzzle(&self, runner: &mut Runner<'a>, puzzle: &Puzzle, board: &Board, out: &mut Vec<u8>) -> Verdict {
        let (hint, level) = (self.hint(runner, board), self.options.level);
        let no_step = hint.steps.is_empty().then(Default::default);
        let rows = hint.rows(board, level).chain(no_step);
        let message = hint.message.as_deref().unwrap_or_default();
        match self.options.format {
            Format::Text => out.extend(hint.text(board, level, self.palette).bytes()),
            Format::Json => json::record(puzzle, Some(board), hint.json(board, level), out),
            Format::Csv => rows.for_each(|[name, effect, text]| {
                csv::record(puzzle, Some(board), &[&name, &effect, &text, message], out);
            }),
            Format::Line => rows.for_each(|[name, effect, text]| match (name.is_empty(), level) {
                (true, _) => put!(out, "{board} none\n"),
                (_, Level::Technique) => put!(out, "{board} {name}\n"),
                (_, Level::Where) => put!(out, "{board} {name} {text}\n"),
                (_, Level::Step) => put!(out, "{board} {name} {effect}\n"),
            }),
        }
        match (hint.steps.is_empty(), hint.mistakes.is_empty()) {
            (false, _) => Verdict::new("with a hint", Status::Success),
            (true, true) => Verdict::new("with no hint", Status::Shortfall),
            (true, false) => Verdict::new("with a mistake", Status::Shortfall),
        }
    }

    fn unreadable(&self, puzzle: &Puzzle, message: &str, out: &mut Vec<u8>) {
        match self.options.format {
            Format::Csv => csv::unreadable(puzzle, COLUMNS, message, out),
            Format::Json => json::unreadable(puzzle, message, out),
            Format::Text | Format::Line => {}
        }
    }
}
