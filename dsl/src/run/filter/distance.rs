//! How narrowly a run misses a filter, which tells a search for puzzles whether it is getting warmer.

use std::collections::BTreeSet;

use super::{Filter, value};
use crate::number::Number;
use crate::plan::{Measure, Plan, Test};
use crate::syntax::Relation;
use crate::{Playable, Report, Strategy};

/// The distance of a condition that is simply true or false, and so shows no way forward.
const BLIND: u64 = 10;

impl Filter {
    /// 0 exactly when it holds. Otherwise roughly how far the measures would have to move, in tenths.
    #[doc(hidden)]
    pub fn distance<B: Playable>(&self, strategy: &Strategy, report: &Report<B>) -> u64 {
        distance(&self.0, true, &B::strategy(strategy).plan, report)
    }

    /// The names of the steps that it wants more of, as `Count(XWing) >= 2` does.
    #[doc(hidden)]
    pub fn wanted_names(&self) -> BTreeSet<&'static str> {
        let mut names = BTreeSet::new();
        self.0.for_each_comparison(true, &mut |left, relation, right, wanted| {
            let (steps, holds_without) = match (left, right) {
                (Measure::Count(steps), Measure::Constant(bound)) => {
                    (steps, relation.holds(Number::ZERO, *bound))
                }
                (Measure::Constant(bound), Measure::Count(steps)) => {
                    (steps, relation.holds(*bound, Number::ZERO))
                }
                _ => return,
            };
            names.extend(steps.iter().filter(|_| holds_without != wanted));
        });
        names
    }
}

/// How far `test` is from giving the `wanted` answer.
fn distance(test: &Test, wanted: bool, plan: &Plan, report: &Report<impl Playable>) -> u64 {
    let of_part = |part| distance(part, wanted, plan, report);
    match (test, wanted) {
        (Test::Not(test), _) => distance(test, !wanted, plan, report),
        (Test::And(parts), true) | (Test::Or(parts), false) => {
            parts.iter().map(of_part).fold(0, u64::saturating_add)
        }
        (Test::And(parts) | Test::Or(parts), _) => parts.iter().map(of_part).min().unwrap_or(BLIND),
        (Test::Compare(left, relation, right), _) => {
            match (value(left, report, None), value(right, report, None)) {
                (Some(one), Some(other)) if relation.holds(one, other) == wanted => 0,
                (Some(one), Some(other)) => {
                    let lower = if one < other || one == other && matches!(right, Measure::Constant(_)) {
                        left
                    } else {
                        right
                    };
                    gap(one, *relation, other, wanted) + calls_short_of(lower, plan, report)
                }
                _ => BLIND * u64::from(wanted),
            }
        }
        (Test::Solved, _) => BLIND * u64::from(report.outcome.is_solved() != wanted),
        (Test::Changes(_) | Test::Finds { .. } | Test::Classic | Test::Stuck, _) => BLIND,
    }
}

fn gap(one: Number, relation: Relation, other: Number, wanted: bool) -> u64 {
    (one - other).abs().ceil_to(Number::TENTH).tenths() as u64 + u64::from(relation.holds(0, 0) != wanted)
}

/// A count of zero shows no way forward. But scripts call the easy before the hard, so a run that got further down
/// the script is nearer to the step than one that never had to try it.
fn calls_short_of(measure: &Measure, plan: &Plan, report: &Report<impl Playable>) -> u64 {
    let Measure::Count(names) = measure else { return 0 };
    let reached =
        report.counts.last().and_then(|(last, _)| plan.counters.iter().position(|name| name == last));
    let needed = plan.counters.iter().position(|name| names.contains(name));
    needed.unwrap_or(0).saturating_sub(reached.unwrap_or(0)) as u64
}
