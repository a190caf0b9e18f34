//! What a puzzle must be like, and what no puzzle can be.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use itertools::Itertools;
use sudocube_core::Token;
use sudocube_core::generate::{FEWEST_GIVENS, Generator, Symmetry};
use sudocube_core::variant::{Cell, Cells, Size};
use sudocube_dsl::{Diagnostic, Filter, Strategy};
use sudocube_rules::generate::{self as general, NoPuzzle};
use sudocube_rules::text::{RuleList, RuleName};

use super::criteria::{Criteria, RunCriteria};
use super::fitting::Fitter;
use super::maker::{AnyMaker, Maker};
use super::pattern::Pattern;
use super::spare_givens::SpareGivens;
use crate::Error;
use crate::scripts::{compiler, default_strategy};

/// Rules that clash mostly show it at once. Any others end the first climb.
pub(super) const GLANCE: Duration = Duration::from_millis(200);

/// What to ask of new puzzles. By default, only that they are minimal and have one solution.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Order {
    /// The pattern that the givens keep, and a killer's cages.
    pub symmetry: Symmetry,
    /// How many givens a puzzle has. With none, as few as it can do with, and a killer has none.
    pub givens: Option<RangeInclusive<usize>>,
    /// The cells that hold the givens: a drawing with `x` for a given and `.` for an empty cell, or names such as `r1c23`.
    pub pattern: Option<String>,
    /// It must solve the puzzles, and judges the next three fields. If they need one, the default is `explainer` with
    /// the grades of `human`, or `variant` for other sizes and rules.
    pub strategy: Option<Strategy>,
    /// One of the strategy's grades, in any letter case.
    pub grade: Option<String>,
    /// Techniques without any one of which the strategy must be stuck, or rate higher.
    pub needs: Vec<String>,
    /// A condition on the run, such as `Rating >= 8.3`.
    pub condition: Option<String>,
    /// Strategies that must be stuck.
    pub not_solved_by: Vec<Strategy>,
    /// A puzzle on which a run takes longer is passed over.
    pub timeout: Option<Duration>,
    /// Whether each puzzle gets a rating and a grade, even if no other field needs a strategy.
    pub is_rated: bool,
}

/// Why an order is refused.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// No puzzle has that many givens.
    #[error("{0}")]
    Givens(String),
    /// The rules are unknown, or no grid obeys them.
    #[error("{0}")]
    Rules(String),
    /// The layout has no solution.
    #[error("{0}")]
    Layout(String),
    /// The pattern cannot be read, or can hold no puzzle.
    #[error("{0}")]
    Pattern(String),
    /// The strategy has no such grade.
    #[error("{0}")]
    Grade(String),
    /// The strategy never calls a technique that it is to need.
    #[error("{0}")]
    Needs(String),
    /// Its parts rule each other out.
    #[error("{0}")]
    Impossible(String),
    /// The condition, or the call of a technique, is wrong.
    #[error(transparent)]
    Script(#[from] Error),
}

impl From<Diagnostic> for OrderError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Script(diagnostic.into())
    }
}

impl Order {
    /// The strategy that rates the puzzles of an order which needs one and names none. Their grades are `human`'s.
    pub const DEFAULT_STRATEGY: &str = "explainer";

    pub(super) fn maker(&self, rules: Option<&RuleList>) -> Result<AnyMaker, OrderError> {
        let size = rules.and_then(RuleList::size).unwrap_or(Size::CLASSIC);
        let pattern = self.pattern.as_deref().map(|text| self.cells(text, size, rules));
        let pattern = pattern.transpose().map_err(OrderError::Pattern)?;
        // A killer's cages are fitted to the pattern, so its digits need not be.
        if let (Some(pattern), Some(rules)) = (&pattern, rules.filter(|rules| rules.has(RuleName::Killer))) {
            let cells = pattern.cells.iter().map(|&(row, column)| Cell::at(row, column)).collect();
            let generator = self.generator(rules, size)?.with_killer_givens(cells);
            return Ok(AnyMaker::Variant(Maker { generator, fitter: None }));
        }
        let fitter = pattern.as_ref().map(Fitter::new);
        let givens = if fitter.is_some() { Some(size.area()..=size.area()) } else { self.givens.clone() };
        let Some(rules) = rules else {
            let generator = givens.into_iter().try_fold(Generator::new(self.symmetry), Generator::aiming_at);
            let generator = generator.map_err(|error| OrderError::Givens(error.to_string()))?;
            return Ok(AnyMaker::Classic(Maker { generator, fitter }));
        };
        if self.givens.as_ref().is_some_and(|givens| *givens.end() < fewest_givens(rules, size)) {
            return Err(OrderError::Givens(format!(
                "one solution takes {} or more",
                fewest_givens(rules, size)
            )));
        }
        let generator =
            givens.into_iter().try_fold(self.generator(rules, size)?, general::Generator::aiming_at);
        let generator = generator.map_err(|error| OrderError::Givens(error.to_string()))?;
        Ok(AnyMaker::Variant(Maker { generator, fitter }))
    }

    fn generator(&self, rules: &RuleList, size: Size) -> Result<general::Generator, OrderError> {
        if rules.has_other_alphabet() {
            return Err(OrderError::Rules("an alphabet is for reading; puzzles are written in 1-G".into()));
        }
        let refusal = |cause: NoPuzzle| OrderError::Rules(cause.to_string().replace("--rules: ", ""));
        let generator = general::Generator::new(rules, self.symmetry).map_err(refusal)?;
        let full = generator.clone().aiming_at(size.area()..=size.area()).map_err(refusal)?;
        match full.stopped_by(Token::NEVER.within(Some(GLANCE))).puzzle(0) {
            Err(cause @ (NoPuzzle::NoGrid(_) | NoPuzzle::Refused(_))) => Err(refusal(cause)),
            _ if self.is_choosy() && self.leaves_givens_open() => Ok(generator.without_long_searches()),
            _ => Ok(generator),
        }
    }

    pub(super) fn spare_givens(&self, rules: &RuleList) -> Option<SpareGivens> {
        let side = rules.size().unwrap_or(Size::CLASSIC).side();
        let every = if side > general::LARGEST_MINIMAL_SIDE { 1 } else { 8 };
        let thins_every_find = self.is_choosy() && side <= general::LARGEST_MINIMAL_SIDE;
        (self.leaves_givens_open() && !rules.has(RuleName::Killer)).then_some(SpareGivens {
            symmetry: self.symmetry,
            every,
            thins_every_find,
            fixed: Cells::NONE,
        })
    }

    pub(super) fn leaves_givens_open(&self) -> bool {
        self.givens.is_none() && self.pattern.is_none()
    }

    pub(super) fn asks_for_givens(&self) -> bool {
        self.pattern.is_some() || self.givens.as_ref().is_some_and(|givens| *givens.end() > 0)
    }

    /// Whether a puzzle with one solution can still fail it.
    pub(super) fn is_choosy(&self) -> bool {
        self.asks_of_the_run() || self.strategy.is_some() || !self.not_solved_by.is_empty()
    }

    fn cells(&self, text: &str, size: Size, rules: Option<&RuleList>) -> Result<Pattern, String> {
        let pattern = Pattern::read(text, size.side())?;
        pattern.check_count(rules.map_or(FEWEST_GIVENS, |rules| fewest_givens(rules, size)))?;
        if rules.is_none() {
            pattern.check_lines()?;
        }
        pattern.check_symmetry(self.symmetry)?;
        let count = pattern.cells.len();
        if self.givens.as_ref().is_some_and(|givens| !givens.contains(&count)) {
            return Err(format!("it has {count} cells, which is not the number of givens asked for"));
        }
        Ok(pattern)
    }

    /// Whether any strategy runs on its puzzles.
    pub(crate) fn runs_a_strategy(&self) -> bool {
        self.is_choosy() || self.is_rated
    }

    fn asks_of_the_run(&self) -> bool {
        self.grade.is_some() || self.condition.is_some() || !self.needs.is_empty()
    }

    pub(super) fn criteria(mut self, is_classic: bool) -> Result<Criteria, OrderError> {
        let needs_strategy = self.is_rated || self.asks_of_the_run();
        let strategy = match self.strategy.take() {
            None if needs_strategy && is_classic => {
                Some(default_strategy(&compiler()?, Self::DEFAULT_STRATEGY)?)
            }
            None if needs_strategy => Some(crate::strategy("human")?),
            named => named,
        };
        let run_criteria = strategy.map(|strategy| self.run_criteria(strategy, is_classic)).transpose()?;
        if let Some(RunCriteria { strategy, wants_stuck: false, .. }) = &run_criteria
            && self.not_solved_by.iter().any(|other| is_same_script(strategy, other))
        {
            let name = strategy.name();
            return Err(OrderError::Impossible(format!(
                "{name} cannot both solve a puzzle and be stuck on it"
            )));
        }
        let most_givens = self.givens.map_or(usize::MAX, |givens| *givens.end());
        Ok(Criteria { most_givens, run: run_criteria, too_weak: self.not_solved_by, timeout: self.timeout })
    }

    fn run_criteria(&self, strategy: Strategy, is_classic: bool) -> Result<RunCriteria, OrderError> {
        let needs: Vec<_> =
            self.needs.iter().map(|technique| step_names(&strategy, technique, is_classic)).try_collect()?;
        let grade = self.grade.as_deref().map(|name| graded(&strategy, name)).transpose()?;
        let is_stuck_grade =
            |name: &str| strategy.stuck_grade().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let wants_stuck = needs.is_empty() && self.grade.as_deref().is_some_and(is_stuck_grade);

        let givens = self
            .givens
            .as_ref()
            .map(|it| format!("Givens >= {} and Givens <= {}", it.start(), it.end().min(&Size::MAX.area())));
        let conditions: Vec<_> =
            self.condition.iter().chain(&givens).map(|text| strategy.filter(text)).try_collect()?;
        let filter = Filter::all(conditions.into_iter().chain(grade).chain(needs.iter().map(Filter::using)));
        if !wants_stuck && !filter.can_hold_when_solved(&strategy, is_classic) {
            let absent = filter.wanted_names().difference(&strategy.step_names()).join(" or ");
            let cause = if absent.is_empty() { absent } else { format!(": it never calls {absent}") };
            let name = strategy.name();
            return Err(OrderError::Impossible(format!(
                "no puzzle that {name} solves can pass this filter{cause}"
            )));
        }
        let handicapped = needs.iter().map(|names| strategy.without(names)).collect();
        Ok(RunCriteria { strategy, filter, wants_stuck, handicapped, allows_nothing_harder: false })
    }
}

/// Where digits are mere labels, two that are never given can change places.
fn fewest_givens(rules: &RuleList, size: Size) -> usize {
    if rules.has(RuleName::Killer) || rules.has(RuleName::Nonconsecutive) { 0 } else { size.side() - 1 }
}

/// The names of the steps that a needed technique stands for.
fn step_names(
    strategy: &Strategy,
    technique: &str,
    is_classic: bool,
) -> Result<BTreeSet<&'static str>, OrderError> {
    let called = strategy.step_names();
    // A script's patterns and `Assumption` are names of steps, but not of the registry's techniques.
    let names = match called.iter().find(|name| name.to_lowercase() == technique.to_lowercase()) {
        Some(name) => BTreeSet::from([*name]),
        None => crate::techniques(&[technique])?.step_names(),
    };
    if names.is_disjoint(&called) {
        return Err(OrderError::Needs(format!("{} never calls {technique}", strategy.name())));
    }
    let (registry, idle) =
        (crate::scripts::registry()?, if is_classic { Vec::new() } else { strategy.classic_only() });
    if names.iter().all(|name| registry.callee(name).is_some_and(|it| idle.contains(&it.technique().name())))
    {
        return Err(OrderError::Impossible(format!(
            "{technique} finds nothing in a puzzle that is not classic"
        )));
    }
    Ok(names)
}

fn graded(strategy: &Strategy, grade: &str) -> Result<Filter, OrderError> {
    let index = strategy.grades().position(|known| known.eq_ignore_ascii_case(grade));
    index.map(Filter::graded).ok_or_else(|| {
        let name = strategy.name();
        let has_grader = strategy.grading_script().name() != name;
        OrderError::Grade(match strategy.grades().join(", ") {
            known if known.is_empty() => format!("{name} has no grades"),
            known if has_grader => format!("there is no grade '{grade}'; the grades are {known}"),
            known => format!("{name} has no grade '{grade}'; it has {known}"),
        })
    })
}

pub(super) fn is_same_script(one: &Strategy, other: &Strategy) -> bool {
    one.sources().map(|source| source.text()).eq(other.sources().map(|source| source.text()))
}
