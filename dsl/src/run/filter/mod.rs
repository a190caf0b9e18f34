//! A condition on the result of a run. It can also be judged early, on bounds, to give up a hopeless run.

mod bounds;
mod distance;
mod quantity;
mod reach;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use quantity::Quantity;
use sudocube_core::Rating;
use sudocube_core::space::Set;

use self::bounds::{Bounds, at_least, bounds_of, compare, exactly, up_to, widest};
use crate::arithmetic::evaluate;
use crate::check::{Findings, Place, Resolver, Unroller};
use crate::label::first_number;
use crate::number::Number;
use crate::plan::{Measure, Plan, Slot, Test};
use crate::run::State;
use crate::syntax::{self, Relation};
use crate::{Diagnostic, Playable, Report, Source, Strategy};

/// A checked `--where` condition, for the strategy that made it.
#[derive(Clone, Debug)]
pub struct Filter(Test);

/// Has `check` work on a text that is judged after a run of `strategy`.
fn after_a_run<T>(
    strategy: &Strategy,
    source: &Arc<Source>,
    check: impl FnOnce(&mut Resolver<'_>, Unroller<'_>) -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    let Strategy { registry, plan, constants, .. } = strategy;
    let declared = strategy.declared.with_common(registry);
    let findings = Findings::default();
    let mut resolver = Resolver::new(registry, source, constants, &findings, Place::Filter)
        .with_grades(&plan.scale.grades)
        .with_trials_of(&declared);
    let unroller = Unroller::new(registry, &declared.procedures, &findings, plan.scale.clone());
    findings.first_or(check(&mut resolver, unroller))
}

impl Filter {
    pub(crate) fn new(strategy: &Strategy, text: &str) -> Result<Self, Diagnostic> {
        let source = Arc::new(Source::new("--where", text));
        let condition = syntax::condition(&source)?;
        after_a_run(strategy, &source, |resolver, unroller| {
            unroller.filter(&resolver.condition(&condition), &source)
        })
        .map(Self)
    }

    /// Whether it holds for a finished run. A puzzle with no grade passes no comparison of grades, and none passes
    /// for a `Solves` or a `Backdoor` that runs out of time.
    pub fn holds(&self, report: &Report<impl Playable>) -> bool {
        self.holds_with_label(report, None)
    }

    /// The same for a puzzle that may have a label, whose first number is `Label`.
    pub fn holds_with_label(&self, report: &Report<impl Playable>, label: Option<&str>) -> bool {
        let bounds = |measure: &Measure| match (value(measure, report, label), measure) {
            (None, Measure::Survey(..) | Measure::LeftAvailable(_)) => Some(widest(measure)),
            (value, _) => value.map(exactly),
        };
        judge(&self.0, Some(report.outcome.is_solved()), &bounds) == Some(true)
    }

    /// The filter that passes what each of `filters` passes.
    #[doc(hidden)]
    pub fn all(filters: impl IntoIterator<Item = Self>) -> Self {
        Self(Test::And(filters.into_iter().map(|filter| filter.0).collect()))
    }

    /// The filter that passes runs with a step that bears one of `names`.
    #[doc(hidden)]
    pub fn using(names: &BTreeSet<&'static str>) -> Self {
        let count = Measure::Count(names.iter().copied().collect());
        Self(Test::Compare(count, Relation::AtLeast, Measure::Constant(Number::whole(1))))
    }

    /// The filter that passes the grade at `index` among the strategy's.
    #[doc(hidden)]
    pub fn graded(index: usize) -> Self {
        Self(Test::Compare(Measure::Grade, Relation::Equal, Measure::Constant(index.into())))
    }

    /// The filter that passes ratings up to this one.
    #[doc(hidden)]
    pub fn rated_at_most(rating: Rating) -> Self {
        Self(Test::Compare(Measure::Rating, Relation::AtMost, Measure::Constant(rating.into())))
    }

    /// Whether it does not ask for the grade, and fails on what the run has shown already.
    pub(crate) fn fails_without_grade(&self, report: &Report<impl Playable>) -> bool {
        let mut asks_for_grade = false;
        self.0.for_each_comparison(true, &mut |left, _, right, _| {
            asks_for_grade |= [left, right].contains(&&Measure::Grade);
        });
        let bounds = |measure: &Measure| match measure {
            Measure::Survey(..) | Measure::LeftAvailable(_) | Measure::Label => Some(widest(measure)),
            _ => value(measure, report, None).map(exactly),
        };
        !asks_for_grade && judge(&self.0, Some(report.outcome.is_solved()), &bounds) == Some(false)
    }

    /// Whether it is bound to fail, however the run goes on.
    pub(crate) fn is_hopeless(&self, state: &State<impl Playable>, plan: &Plan) -> bool {
        let bounds = |measure: &Measure| {
            let Some(now) = state.measure(measure, plan) else { return Some(widest(measure)) };
            Some(match measure {
                Measure::Constant(_) | Measure::Givens => exactly(now),
                Measure::Pearl if state.tally.has_placed => exactly(now),
                Measure::Diamond if state.tally.steps > 0 => exactly(now),
                Measure::Empty | Measure::Candidates => up_to(now),
                // A formula may fall as well as rise.
                Measure::Rating if plan.formula.is_some() => widest(measure),
                Measure::Grade if plan.formula.is_some() => at_least(state.tally.highest_grade.into()),
                _ => at_least(now),
            })
        };
        judge(&self.0, None, &bounds) == Some(false)
    }
}

/// The value of a measure for a finished run.
pub(super) fn value(
    measure: &Measure,
    report: &Report<impl Playable>,
    label: Option<&str>,
) -> Option<Number> {
    Some(match measure {
        Measure::Constant(value) => *value,
        Measure::Variable(Slot::Declared(index)) => report.variables.get(*index).copied().unwrap_or_default(),
        Measure::Givens => report.board.given_count().into(),
        Measure::Empty => report.board.empty_count().into(),
        Measure::Candidates => report.board.open().len().into(),
        Measure::Steps => report.step_count().into(),
        Measure::Rating => report.rating.into(),
        Measure::Pearl => report.pearl.into(),
        Measure::Diamond => report.diamond.into(),
        Measure::Grade => report.grade_index?.into(),
        Measure::Label => first_number(label?)?,
        Measure::Count(names) => {
            report.counts.iter().filter(|(name, _)| names.contains(name)).map(|it| it.1).sum::<usize>().into()
        }
        Measure::Arithmetic(operands) => evaluate(operands, |operand| value(operand, report, label))?,
        Measure::Survey(question, survey) => report.beginning.answer(*question, survey)?.into(),
        Measure::LeftAvailable(survey) => report.left_available(survey)?.into(),
        Measure::Trial(..) | Measure::Available(_) | Measure::Variable(Slot::Temporary(_)) => {
            unreachable!("these are asked only during a run")
        }
    })
}

/// Whether `test` holds, or `None` if the bounds leave it open.
fn judge(test: &Test, is_solved: Option<bool>, bounds: &dyn Fn(&Measure) -> Option<Bounds>) -> Option<bool> {
    let settled_by = |tests: &[Test], verdict: bool| {
        let mut all_known = true;
        for test in tests {
            match judge(test, is_solved, bounds) {
                Some(holds) if holds == verdict => return Some(verdict),
                known => all_known &= known.is_some(),
            }
        }
        all_known.then_some(!verdict)
    };
    match test {
        Test::Solved => is_solved,
        Test::Not(test) => judge(test, is_solved, bounds).map(|holds| !holds),
        Test::And(tests) => settled_by(tests, false),
        Test::Or(tests) => settled_by(tests, true),
        Test::Compare(left, relation, right) => match (bounds_of(left, bounds), bounds_of(right, bounds)) {
            (Some(left), Some(right)) => compare(&left, *relation, &right),
            _ => Some(false),
        },
        Test::Changes(_) | Test::Finds { .. } | Test::Classic | Test::Stuck => None,
    }
}

impl Test {
    /// Visits each comparison with the answer that brings the whole test nearer to `wanted`.
    fn for_each_comparison<'a>(
        &'a self,
        wanted: bool,
        visit: &mut dyn FnMut(&'a Measure, Relation, &'a Measure, bool),
    ) {
        match self {
            Self::Not(test) => test.for_each_comparison(!wanted, visit),
            Self::And(tests) | Self::Or(tests) => {
                tests.iter().for_each(|test| test.for_each_comparison(wanted, visit))
            }
            Self::Compare(left, relation, right) => visit(left, *relation, right, wanted),
            Self::Solved | Self::Classic | Self::Stuck | Self::Changes(_) | Self::Finds { .. } => {}
        }
    }
}

impl Strategy {
    /// Checks a condition on the result of a run, such as `(Rating >= 8.3) and (Count(XWing) > 0)`.
    pub fn filter(&self, condition: &str) -> Result<Filter, Diagnostic> {
        Filter::new(self, condition)
    }

    /// Checks a number to work out from the result of a run, such as `Steps - Count(Single)` or `Backdoor(Singles)`.
    pub fn quantity(&self, number: &str) -> Result<Quantity, Diagnostic> {
        Quantity::new(self, number)
    }
}
