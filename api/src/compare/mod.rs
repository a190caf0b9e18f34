//! Several strategies on the same puzzles: what they add up to (`totals`), and that as text (`tables`).

mod tables;
mod totals;

use std::borrow::Borrow;
use std::time::Duration;

use sudocube_core::{Board, Rating, Stopwatch};
use sudocube_dsl::{Outcome, Playable, Report, Runner, Score, Strategy};
use sudocube_formats::{Puzzle, on_board};
use sudocube_render::scorecard::Outline;
use sudocube_render::text::{Detail, locked};
pub use totals::Comparison;

/// How many puzzles [`compare`] lists for each kind of difference.
const LISTED: usize = 3;

/// What a strategy made of a puzzle, and how long that took.
pub(crate) struct Entry {
    pub is_solved: bool,
    pub is_stuck: bool,
    pub is_timed_out: bool,
    pub rating: Rating,
    pub grade: Option<String>,
    pub counts: Vec<(&'static str, usize)>,
    pub time: Duration,
}

impl Entry {
    pub fn of<B: Playable>(run: impl FnOnce() -> Report<B>) -> (Self, Report<B>) {
        let stopwatch = Stopwatch::start();
        let report = run();
        let entry = Self {
            time: stopwatch.elapsed(),
            is_solved: report.outcome.is_solved(),
            is_stuck: matches!(report.outcome, Outcome::Stuck),
            is_timed_out: matches!(report.outcome, Outcome::Limit),
            rating: report.rating,
            grade: report.grade.clone(),
            counts: report.counts.clone(),
        };
        (entry, report)
    }

    fn outline(&self) -> Outline {
        let taken = self.counts.iter().filter(|(_, steps)| *steps > 0);
        let steps = taken.map(|&(name, steps)| (name.to_owned(), steps as u64)).collect();
        Outline { is_solved: self.is_solved, rating: Some(self.rating), grade: self.grade.clone(), steps }
    }

    /// One whose figures do not depend on the order of singles.
    pub fn brief<B: Playable>(runner: &mut Runner<'_>, puzzle: &B) -> (Self, Report<B>) {
        let (entry, report) = Self::of(|| runner.solve(puzzle));
        let Score { rating, grade } = runner.strategy().score_without_singles(&report);
        (Self { rating, grade, counts: locked::counts(&report, Detail::Brief), ..entry }, report)
    }
}

/// Rates each puzzle with each of some named strategies. The first is the one that the others are held against.
///
/// ```
/// # use sudocube_api as sudocube;
/// let puzzle = ".6...2.5.3..98..4.....6.8...1...8.......7.92.5..34...78..6....9..6.......517.....".parse()?;
/// let (basics, human) = (sudocube::strategy("basics")?, sudocube::strategy("human")?);
/// let comparison = sudocube::compare(&[("basics", &basics), ("human", &human)], [&puzzle]);
/// assert!(comparison.solved().eq([0, 1]));
/// println!("{comparison}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn compare<'a, 'b>(
    strategies: &[(&'a str, &'a Strategy)],
    puzzles: impl IntoIterator<Item = &'b Board>,
) -> Comparison<'a> {
    compare_puzzles(strategies, puzzles.into_iter().map(|board| Puzzle::from(board.clone())))
}

/// Rates each puzzle, classic or not, with each of some named strategies. The first is the one that the others are
/// held against.
pub fn compare_puzzles<'a>(
    strategies: &[(&'a str, &'a Strategy)],
    puzzles: impl IntoIterator<Item = impl Borrow<Puzzle>>,
) -> Comparison<'a> {
    let mut runners: Vec<_> = strategies.iter().map(|(_, strategy)| strategy.runner()).collect();
    let mut comparison = Comparison::new(strategies, LISTED);
    for (puzzle, number) in puzzles.into_iter().zip(1_u64..) {
        on_board!(puzzle.borrow(), |board| {
            let entries: Vec<_> =
                runners.iter_mut().map(|runner| Entry::of(|| runner.rate(board)).0).collect();
            comparison.add(board, format_args!("puzzle {number}"), &entries);
        });
    }
    comparison
}
