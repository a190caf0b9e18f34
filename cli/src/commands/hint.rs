use std::path::PathBuf;

use itertools::Itertools;
use sudocube_core::{Board, Digit, Digits};
use sudocube_dsl::{Outcome, Runner, Strategy};

use crate::batch::{Batch, Printer, Puzzle, Verdict};
use crate::error::{Failure, Result, Status};
use crate::options::{Io, Timeout};
use crate::render::hint::{Hint, Level};
use crate::render::html::{self, Page};
use crate::render::slide::Slide;
use crate::render::{Format, Medium, Palette, csv, json, png, put, svg};

const COLUMNS: &[&str] = &["technique", "effect", "text", "message"];

/// Show the next step from a position, or name a mistake in it
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube hint position.txt
  sudocube hint --level technique position.txt
  sudocube hint -f png -o hint.png position.txt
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
    #[arg(short, long, default_value = "text", value_parser = Medium::parser(&[Medium::Html, Medium::Svg, Medium::Png]))]
    format: Medium,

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
    let hints = Hints { options, strategy: &strategy, palette: batch.output.palette() };
    match options.format {
        Medium::Svg | Medium::Png => hints.draw_one(batch),
        _ => batch.print(&hints),
    }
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

    /// The position that was meant, and its hint.
    fn hint(&self, runner: &mut Runner<'_>, read: &Board) -> (Board, Hint) {
        let none = |message, mistakes| Hint { steps: Vec::new(), mistakes, message: Some(message) };
        let position = match self.position(read) {
            Ok(position) => position,
            Err(message) => return (read.clone(), none(message, Vec::new())),
        };
        let mistakes = crate::mistakes(&position);
        if !mistakes.is_empty() {
            return (position, none(mistakes.iter().join("; "), mistakes));
        }
        let report = if self.options.all { runner.all_hints(&position) } else { runner.hint(&position) };
        let message = report.message().or_else(|| {
            let reason = if position.is_solved() { "the puzzle is solved" } else { "no step found" };
            report.steps.is_empty().then(|| reason.into())
        });
        // Steps towards no solution would only lead the player further astray.
        let steps = if matches!(report.outcome, Outcome::Contradiction) { Vec::new() } else { report.steps };
        (position, Hint { steps, mistakes, message })
    }

    /// Draws the one hint of the one puzzle.
    fn draw_one(&self, mut batch: Batch) -> Result {
        let refusal = |what| {
            Failure::new(format_args!("a picture shows one step, but {what}; -f html shows any number"))
        };
        if self.options.all {
            return Err(refusal("--all lists every step"));
        }
        if self.options.format == Medium::Png {
            batch.output.expect_binary()?;
        }
        let slide = |runner: &mut Runner<'_>, puzzle: &Puzzle, board: &Board| {
            let (position, hint) = self.hint(runner, board);
            let slide = hint.slides(&position, self.options.level).swap_remove(0);
            ((slide, puzzle.label().map(String::from)), verdict(&hint))
        };
        let mut only = None;
        batch.for_each(
            || self.worker(),
            slide,
            |slide, _| match only.replace(slide) {
                None => Ok(()),
                Some(_) => Err(refusal("the input has several puzzles")),
            },
        )?;
        batch.finish_with(only.map(|(Slide { scene, caption, .. }, label)| match self.options.format {
            Medium::Png => png::file(&scene, &caption),
            _ => svg::file(&scene, &caption, label.as_deref()).into_bytes(),
        }))
    }

    fn page(&self) -> Page<'_> {
        Page { strategy: self.strategy }
    }
}

fn verdict(hint: &Hint) -> Verdict {
    match (hint.steps.is_empty(), hint.mistakes.is_empty()) {
        (false, _) => Verdict::new("with a hint", Status::Success),
        (true, true) => Verdict::new("with no hint", Status::Shortfall),
        (true, false) => Verdict::new("with a mistake", Status::Shortfall),
    }
}

impl<'a> Printer for Hints<'a> {
    type Worker = Runner<'a>;

    fn worker(&self) -> Runner<'a> {
        let digits = self.options.digit.map_or(Digits::ALL, Digits::only);
        self.strategy.runner().timeout(self.options.timeout.limit).hint_digits(digits)
    }

    fn header(&self, out: &mut Vec<u8>) {
        match self.options.format {
            Medium::Records(Format::Csv) => csv::header(COLUMNS, out),
            Medium::Html => self.page().header(out),
            _ => {}
        }
    }

    fn footer(&self) -> &str {
        if self.options.format == Medium::Html { html::FOOTER } else { "" }
    }

    fn puzzle(&self, runner: &mut Runner<'a>, puzzle: &Puzzle, board: &Board, out: &mut Vec<u8>) -> Verdict {
        let ((position, hint), level) = (self.hint(runner, board), self.options.level);
        let Medium::Records(format) = self.options.format else {
            self.page().section(puzzle, hint.slides(&position, level), out);
            return verdict(&hint);
        };
        if format == Format::Text && self.palette == Palette::COLOURED {
            out.extend(hint.board(&position, level).bytes());
        }
        let no_step = hint.steps.is_empty().then(Default::default);
        let rows = hint.rows(board, level).chain(no_step);
        let message = hint.message.as_deref().unwrap_or_default();
        match format {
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
        verdict(&hint)
    }

    fn unreadable(&self, puzzle: &Puzzle, message: &str, out: &mut Vec<u8>) {
        match self.options.format {
            Medium::Records(format) => format.unreadable(puzzle, COLUMNS, message, out),
            Medium::Html => self.page().section(puzzle, [Slide::unreadable(message)], out),
            _ => {}
        }
    }
}
