//! `compare`: the figures of several strategies over a collection (`tally`), or where their traces of one
//! puzzle part (`parting`).

mod parting;
mod records;
mod tally;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use itertools::Itertools;
use sudocube_core::Board;
use sudocube_dsl::{Filter, Outcome, Report, Runner, Strategy};

use self::tally::Tally;
use crate::batch::{Batch, Origin, Puzzle, Verdict};
use crate::error::{Failure, Result, Status};
use crate::options::{Io, Running};
use crate::render::{Format, printable};

/// Compare two or more strategies on a collection, or their traces on one puzzle
///
/// --where judges the run of the first strategy. The exit status is 1 if some puzzle is solved by none.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube compare -s original -s cube puzzles.txt
  sudocube compare -s human -s mine.pas --steps puzzles.txt
  sudocube compare -s human -s mine.pas one-puzzle.txt")]
pub(crate) struct Options {
    /// A bundled strategy, or a script. Give two or more
    #[arg(short, long = "strategy", value_name = "NAME|FILE.pas", required = true)]
    strategies: Vec<PathBuf>,

    /// List this many puzzles for each kind of difference
    #[arg(long, value_name = "N", default_value_t = 3)]
    list: usize,

    /// Add a table of the steps by technique
    #[arg(long)]
    steps: bool,

    /// Text is a summary; the others have a record for each puzzle
    #[arg(short, long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    running: Running,

    #[command(flatten)]
    io: Io,
}

/// A strategy under the name that it was given by.
struct Entrant {
    name: String,
    strategy: Strategy,
}

struct Contest<'a> {
    options: &'a Options,
    entrants: Vec<Entrant>,
    filter: Option<Filter>,
}

/// What each entrant made of one puzzle.
struct Round {
    origin: Origin,
    board: Board,
    reports: Vec<Report>,
    times: Vec<Duration>,
}

pub(super) fn run(options: &Options) -> Result {
    if options.strategies.len() < 2 {
        return Err(Failure::new("compare needs two strategies or more, as in -s original -s cube"));
    }
    let enter = |path: &PathBuf| -> Result<Entrant> {
        Ok(Entrant { name: printable(&path.to_string_lossy()).into(), strategy: crate::strategy(path)? })
    };
    let entrants: Vec<Entrant> = options.strategies.iter().map(enter).try_collect()?;
    let mut batch = Batch::open(&options.io, &entrants.iter().map(|it| &it.strategy).collect_vec())?;
    let contest = Contest { options, filter: options.running.filter(&entrants[0].strategy)?, entrants };
    if options.format != Format::Text {
        return batch.print(&&contest);
    }

    let (mut tally, mut first, palette) =
        (Tally::new(&contest.entrants, options.list), None, batch.output.palette());
    batch.for_each(
        || contest.runners(),
        |runners, puzzle, board| contest.play(runners, puzzle, board),
        |round, _| {
            if let Some(round) = round {
                tally.add(&round);
                first.get_or_insert(round.board);
            }
            Ok(())
        },
    )?;
    let Some(board) = first else { return batch.finish_with(None) };
    let mut text = tally.text(options.steps, palette);
    if tally.puzzles() == 1 {
        let reports = contest.runners().iter_mut().map(|runner| runner.solve(&board)).collect_vec();
        let mut runs = contest.entrants.iter().map(|entrant| entrant.name.as_str()).zip(&reports);
        let base = runs.next().expect("there are two or more");
        text.extend(runs.map(|other| parting::text(&board, [base, other], palette)));
    }
    batch.finish_with(Some(text.into_bytes()))
}

impl Contest<'_> {
    fn runners(&self) -> Vec<Runner<'_>> {
        self.entrants.iter().map(|entrant| self.options.running.runner(&entrant.strategy)).collect()
    }

    /// No round for a puzzle that `--where` leaves out.
    fn play(
        &self,
        runners: &mut [Runner<'_>],
        puzzle: &Puzzle,
        board: &Board,
    ) -> (Option<Box<Round>>, Verdict) {
        let run = |runner: &mut Runner<'_>| {
            let start = Instant::now();
            (self.options.running.rate(runner, board), start.elapsed())
        };
        let (reports, times): (Vec<_>, _) = runners.iter_mut().map(run).unzip();
        reports.iter().for_each(|report| puzzle.warn_if_unsound(report));
        let verdict = match reports.iter().filter(|report| report.outcome.is_solved()).count() {
            _ if reports.iter().any(|it| matches!(it.outcome, Outcome::Unsound(_))) => {
                Verdict::new("unsound", Status::Shortfall)
            }
            0 => Verdict::new("solved by none", Status::Shortfall),
            solvers if solvers == reports.len() => Verdict::new("solved by all", Status::Success),
            _ => Verdict::new("solved by some", Status::Success),
        };
        if self.filter.as_ref().is_some_and(|filter| !filter.holds(&reports[0])) {
            return (None, verdict.left_out());
        }
        (Some(Round { origin: puzzle.origin(), board: board.clone(), reports, times }.into()), verdict)
    }
}
