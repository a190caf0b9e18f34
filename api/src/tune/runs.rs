//! Runs candidates on puzzles, on the host's threads. The results come in order, so threads make no difference.

use std::cell::Cell;
use std::sync::OnceLock;
use std::time::Duration;

use itertools::Itertools;
use sudocube_core::space::Set;
use sudocube_core::{Rating, Stopwatch};
use sudocube_dsl::{Cost, Outcome, Playable, Runner};
use sudocube_formats::on_board;

use super::script::Candidate;
use super::{Goal, Host};
use crate::{Puzzle, Token};

/// A thread takes this many puzzles at a time, and makes a runner for them.
const PUZZLES_A_TASK: usize = 4;
/// A timed candidate is given up once it has taken this many times as long as the one to beat, and [`GRACE`] more.
const PATIENCE: u32 = 20;
const GRACE: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub(super) struct Sample {
    pub puzzle: Puzzle,
    pub label: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Solved,
    Stuck,
    /// The puzzle is faulty, the time ran out, or the goal has no value.
    Unusable,
}

/// How far one run came with one alternative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Usage {
    NotTried,
    Tried,
    Hit,
}

/// One candidate on one puzzle.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub ending: Ending,
    pub candidates_left: usize,
    /// Of the goal: seconds, or the tenths of a number or a rating, which add up exactly.
    pub value: f64,
    pub rating: Rating,
    pub grade: Option<String>,
    /// Of each alternative.
    pub usage: Vec<Usage>,
}

/// The seconds that two candidates take on one puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Times {
    pub old: f64,
    pub new: f64,
}

/// A candidate, and the numbers of the puzzles to run it on.
pub(super) type Batch<'a> = (&'a Candidate, &'a [usize]);

pub(super) struct Runs<'a> {
    pub samples: &'a [Sample],
    pub timeout: Option<Duration>,
    pub host: &'a dyn Host,
    pub token: &'a Token,
    /// How many there have been.
    pub count: Cell<usize>,
    goal: &'a Goal,
}

impl<'a> Runs<'a> {
    pub fn new(
        samples: &'a [Sample],
        goal: &'a Goal,
        timeout: Option<Duration>,
        host: &'a dyn Host,
        token: &'a Token,
    ) -> Self {
        Self { samples, timeout, host, token, count: Cell::new(0), goal }
    }

    pub fn of(&self, candidate: &Candidate, puzzles: &[usize]) -> Vec<Run> {
        self.of_each(&[(candidate, puzzles)]).swap_remove(0)
    }

    /// The runs of each batch.
    pub fn of_each(&self, batches: &[Batch<'_>]) -> Vec<Vec<Run>> {
        let Self { samples, timeout, token, goal, .. } = *self;
        self.map(batches, 1, &|(candidate, puzzles)| {
            let mut runner = candidate.strategy.runner().timeout(timeout).token(token);
            let run = |&number: &usize| {
                let Sample { puzzle, label } = &samples[number];
                if token.is_stopped() {
                    return Run {
                        ending: Ending::Unusable,
                        candidates_left: 0,
                        value: 0.0,
                        rating: Rating::default(),
                        grade: None,
                        usage: Vec::new(),
                    };
                }
                on_board!(puzzle, |board| run(&mut runner, candidate, goal, board, label.as_deref()))
            };
            puzzles.iter().map(run).collect()
        })
    }

    /// Times each batch against `old`, or gives nothing for a puzzle that it does not solve.
    ///
    /// The two take turns, so that they meet the same load, and the quicker of two runs counts.
    pub fn times(&self, old: &Candidate, batches: &[Batch<'_>]) -> Vec<Vec<Option<Times>>> {
        let Self { samples, timeout, token, .. } = *self;
        self.map(batches, 4, &|(new, puzzles)| {
            let time = |candidate: &Candidate, puzzle: &Puzzle, limit: Option<Duration>| {
                let mut runner = candidate.timed.as_ref()?.runner().timeout(limit).token(token);
                let stopwatch = Stopwatch::start();
                on_board!(puzzle, |board| runner.rate(board).outcome.is_solved()).then(|| stopwatch.elapsed())
            };
            let compare = |&number: &usize| {
                let puzzle = &samples[number].puzzle;
                // Both have a limit, since it takes time to watch one.
                let long = timeout.or(Some(Duration::from_secs(u32::MAX.into())));
                let first_old = time(old, puzzle, long)?;
                let limit = long.min(Some(first_old * PATIENCE + GRACE));
                let first_new = time(new, puzzle, limit)?;
                Some(Times {
                    old: first_old.min(time(old, puzzle, long)?).as_secs_f64(),
                    new: first_new.min(time(new, puzzle, limit)?).as_secs_f64(),
                })
            };
            puzzles.iter().map(compare).collect()
        })
    }

    /// Cuts the batches into tasks, and has `work` give a result for each puzzle of each.
    fn map<T: Send + Sync>(
        &self,
        batches: &[Batch<'_>],
        runs_a_puzzle: usize,
        work: &(dyn Fn(Batch<'_>) -> Vec<T> + Sync),
    ) -> Vec<Vec<T>> {
        let tasks = batches
            .iter()
            .flat_map(|&(candidate, puzzles)| {
                puzzles.chunks(PUZZLES_A_TASK).map(move |some| (candidate, some))
            })
            .collect_vec();
        let results = tasks.iter().map(|_| OnceLock::new()).collect_vec();
        self.host.for_each(tasks.len(), &|task| {
            results[task].get_or_init(|| work(tasks[task]));
        });
        let puzzles: usize = tasks.iter().map(|(_, puzzles)| puzzles.len()).sum();
        self.count.set(self.count.get() + runs_a_puzzle * puzzles);
        let mut results =
            results.into_iter().flat_map(|task| task.into_inner().expect("the host does each task"));
        batches.iter().map(|(_, puzzles)| results.by_ref().take(puzzles.len()).collect()).collect()
    }
}

fn run<B: Playable>(
    runner: &mut Runner<'_>,
    candidate: &Candidate,
    goal: &Goal,
    board: &B,
    label: Option<&str>,
) -> Run {
    let stopwatch = Stopwatch::start();
    let (report, costs) = runner.rate_counting_calls(board);
    let value = match goal {
        Goal::Time => Some(stopwatch.elapsed().as_secs_f64()),
        Goal::Size => Some(0.0),
        Goal::Fit => Some(report.rating.tenths() as f64),
        Goal::Number(_) => {
            let number = candidate.quantity.as_ref().and_then(|it| it.with_label(&report, label));
            number.map(|number| (10.0 * number).round())
        }
    };
    let ending = match (&report.outcome, value) {
        (Outcome::Solved, Some(_)) => Ending::Solved,
        (Outcome::Stuck, Some(_)) => Ending::Stuck,
        _ => Ending::Unusable,
    };
    let usage_of = |&call: &usize| match costs[call] {
        Cost { hits: 1.., .. } => Usage::Hit,
        Cost { tries: 1.., .. } => Usage::Tried,
        _ => Usage::NotTried,
    };
    let usage =
        candidate.calls_in.iter().map(|calls| calls.iter().map(usage_of).max().unwrap_or(Usage::NotTried));
    Run {
        ending,
        candidates_left: report.board.open().len(),
        value: value.unwrap_or(0.0),
        rating: report.rating,
        grade: report.grade,
        usage: usage.collect(),
    }
}
