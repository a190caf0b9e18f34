//! What a puzzle must be like, and how near one comes.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use itertools::Itertools;
use sudocube_core::generate::Generator;
use sudocube_core::{Board, Rating};
use sudocube_dsl::{Filter, Outcome, Report, Runner, Strategy};

use super::Options;
use crate::error::{Failure, Result};
use crate::render::Medium;

const DEFAULT_STRATEGY: &str = "explainer";

pub(super) struct Order {
    pub generator: Generator,
    most_givens: usize,
    pub judge: Option<Judge>,
    /// Strategies that must get stuck.
    too_weak: Vec<Strategy>,
    timeout: Option<Duration>,
    /// What is wrong with a plugin that one of the strategies calls. It ends the search.
    pub unsound: OnceLock<String>,
}

/// A strategy, and what its run must show.
pub(super) struct Judge {
    pub strategy: Strategy,
    pub filter: Filter,
    /// Whether the grade asked for is one that only a stuck run gets.
    wants_stuck: bool,
    /// The strategy less each technique that must be needed.
    handicapped: Vec<Strategy>,
}

/// A puzzle that meets the order.
pub(super) struct Find {
    pub puzzle: Board,
    pub report: Option<Box<Report>>,
}

/// The first test that a puzzle fails, and by how much. A lesser miss is a nearer one, so the last test comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    /// So many of the strategies that must get stuck are left, and the next solves it with this rating.
    TooEasy(usize, Reverse<Rating>),
    /// So many of the techniques are not known to be needed.
    NotNeeded(usize),
    Filter(u64),
    /// So many cells are left empty.
    Stuck(usize),
    /// A run was given up, so there is no telling.
    Hopeless,
    ExtraGivens(usize),
}

impl Order {
    /// Refuses what no puzzle can meet, as far as that shows without a search.
    pub fn new(options: &Options) -> Result<Self> {
        let mut generator = Generator::new(options.symmetry);
        if let Some(givens) = options.givens.clone() {
            generator = generator
                .aiming_at(givens)
                .map_err(|error| Failure::new(format_args!("--givens: {error}")))?;
        }
        let is_judged = options.strategy.is_some()
            || options.grade.is_some()
            || options.condition.is_some()
            || !options.needs.is_empty()
            || options.position
            || options.format == Medium::Pdf;
        let judge = is_judged.then(|| Judge::new(options)).transpose()?;
        let too_weak: Vec<Strategy> = options.not_solved_by.iter().map(crate::strategy).try_collect()?;
        if let Some(Judge { strategy, wants_stuck: false, .. }) = &judge
            && too_weak.iter().any(|other| is_same_script(strategy, other))
        {
            return Err(Failure::new(format_args!(
                "{} cannot both solve a puzzle and be stuck on it",
                strategy.name()
            )));
        }
        let most_givens = options.givens.as_ref().map_or(usize::MAX, |givens| *givens.end());
        Ok(Self {
            generator,
            most_givens,
            judge,
            too_weak,
            timeout: options.timeout.limit,
            unsound: OnceLock::new(),
        })
    }

    /// The files of its scripts.
    pub fn scripts(&self) -> impl Iterator<Item = &Path> {
        let strategies = self.judge.iter().map(|judge| &judge.strategy).chain(&self.too_weak);
        strategies.flat_map(Strategy::sources).filter_map(|source| source.path())
    }

    /// Tests a puzzle, the cheap tests first. No run goes on past `deadline`.
    pub fn test(&self, puzzle: &Board, deadline: Option<Instant>) -> std::result::Result<Find, Miss> {
        if let extra @ 1.. = puzzle.givens().len().saturating_sub(self.most_givens) {
            return Err(Miss::ExtraGivens(extra));
        }
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let timeout = left.into_iter().chain(self.timeout).min();
        let report =
            self.judge.as_ref().map(|judge| judge.test(puzzle, timeout, &self.unsound)).transpose()?;
        for (passed, strategy) in self.too_weak.iter().enumerate() {
            let Report { outcome, rating, .. } = runner(strategy, timeout).rate(puzzle);
            note_unsound(&outcome, &self.unsound);
            if !matches!(outcome, Outcome::Stuck) {
                return Err(Miss::TooEasy(self.too_weak.len() - passed, Reverse(rating)));
            }
        }
        Ok(Find { puzzle: puzzle.clone(), report: report.map(Box::new) })
    }
}

impl Judge {
    fn new(options: &Options) -> Result<Self> {
        let strategy = crate::strategy(options.strategy.as_deref().unwrap_or(Path::new(DEFAULT_STRATEGY)))?;
        let needs: Vec<_> =
            options.needs.iter().map(|technique| step_names(&strategy, technique)).try_collect()?;
        let grade = options.grade.as_deref().map(|name| graded(&strategy, name)).transpose()?;
        let is_last =
            |name: &String| strategy.grades().last().is_some_and(|last| last.eq_ignore_ascii_case(name));
        let wants_stuck = needs.is_empty()
            && options.grade.as_ref().is_some_and(is_last)
            && grade.as_ref().is_some_and(|grade| !grade.can_hold_when_solved(&strategy));

        let givens = options
            .givens
            .as_ref()
            .map(|it| format!("Givens >= {} and Givens <= {}", it.start(), it.end().min(&81)));
        let conditions: Vec<_> =
            options.condition.iter().chain(&givens).map(|text| strategy.filter(text)).try_collect()?;
        let filter = Filter::all(conditions.into_iter().chain(grade).chain(needs.iter().map(Filter::using)));
        if !wants_stuck && !filter.can_hold_when_solved(&strategy) {
            let absent = filter.wanted_names().difference(&strategy.step_names()).join(" or ");
            let cause = if absent.is_empty() { absent } else { format!(": it never calls {absent}") };
            return Err(Failure::new(format_args!(
                "no puzzle that {} solves can pass this filter{cause}",
                strategy.name()
            )));
        }
        let handicapped = needs.iter().map(|names| strategy.without(names)).collect();
        Ok(Self { strategy, filter, wants_stuck, handicapped })
    }

    fn test(
        &self,
        puzzle: &Board,
        timeout: Option<Duration>,
        unsound: &OnceLock<String>,
    ) -> std::result::Result<Report, Miss> {
        let report = runner(&self.strategy, timeout)
            .rate_unless_hopeless(puzzle, Some(&self.filter))
            .ok_or(Miss::Hopeless)?;
        note_unsound(&report.outcome, unsound);
        match report.outcome {
            Outcome::Stuck if !self.wants_stuck => return Err(Miss::Stuck(report.board.empty().len())),
            Outcome::Solved | Outcome::Stuck => {}
            _ => return Err(Miss::Hopeless),
        }
        if let distance @ 1.. = self.filter.distance(&self.strategy, &report) {
            return Err(Miss::Filter(distance));
        }
        for (passed, strategy) in self.handicapped.iter().enumerate() {
            if !does_worse(strategy, puzzle, report.rating, timeout) {
                return Err(Miss::NotNeeded(self.handicapped.len() - passed));
            }
        }
        Ok(report)
    }
}

fn note_unsound(outcome: &Outcome, first: &OnceLock<String>) {
    if let Outcome::Unsound(unsound) = outcome {
        first.get_or_init(|| unsound.to_string());
    }
}

fn runner(strategy: &Strategy, timeout: Option<Duration>) -> Runner<'_> {
    strategy.runner().timeout(timeout)
}

/// Whether `strategy` is stuck on the puzzle, or rates it above `rating`.
fn does_worse(strategy: &Strategy, puzzle: &Board, rating: Rating, timeout: Option<Duration>) -> bool {
    let report = runner(strategy, timeout).rate_unless_hopeless(puzzle, Some(&Filter::rated_at_most(rating)));
    report.is_none_or(|report| matches!(report.outcome, Outcome::Stuck) || report.rating > rating)
}

/// The names of the steps that `--needs technique` means.
fn step_names(strategy: &Strategy, technique: &str) -> Result<BTreeSet<&'static str>> {
    let called = strategy.step_names();
    // `Assumption` is the name of a step, but of no call.
    let names = match called.iter().find(|name| name.eq_ignore_ascii_case(technique)) {
        Some(name) if crate::techniques(&[name]).is_err() => BTreeSet::from([*name]),
        _ => crate::techniques(&[technique])?.step_names(),
    };
    if names.is_disjoint(&called) {
        let name = strategy.name();
        return Err(Failure::new(format_args!(
            "--needs: {name} never calls {technique}; choose another strategy with -s"
        )));
    }
    Ok(names)
}

fn graded(strategy: &Strategy, grade: &str) -> Result<Filter> {
    let name = strategy.name();
    match strategy.grades().position(|known| known.eq_ignore_ascii_case(grade)) {
        Some(index) => Ok(Filter::graded(index)),
        None if strategy.grades().next().is_none() => {
            Err(Failure::new(format_args!("--grade: {name} has no grades")))
        }
        None => {
            let known = strategy.grades().join(", ");
            Err(Failure::new(format_args!("--grade: {name} has no grade '{grade}'; it has {known}")))
        }
    }
}

fn is_same_script(one: &Strategy, other: &Strategy) -> bool {
    one.sources().map(|source| source.text()).eq(other.sources().map(|source| source.text()))
}
