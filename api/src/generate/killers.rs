//! What an order means for killers, which get no givens unless it asks for some.

use std::ops::RangeInclusive;

use sudocube_core::generate::Symmetry;
use sudocube_dsl::{Filter, Outcome};
use sudocube_rules::generate::{Difficulty, Generator};

use super::order::{GLANCE, is_same_script};
use super::{OrderError, RunCriteria};

/// The difficulties at which a killer could pass. Only the grades of `human` tell that, so any other script gets them all.
pub(super) fn difficulties(run: &RunCriteria) -> Result<RangeInclusive<Difficulty>, OrderError> {
    let all = Difficulty::Easy..=Difficulty::Harder;
    if !is_same_script(&run.strategy, &crate::strategy("human")?) {
        return Ok(all);
    }
    let difficulty = |grade: usize| Difficulty::ALL.get(grade).copied().unwrap_or(Difficulty::Harder);
    let grades = (0..run.strategy.grades().count()).filter(|&grade| can_pass(run, Filter::graded(grade)));
    let possible: Vec<Difficulty> = grades.map(difficulty).collect();
    Ok(possible.first().zip(possible.last()).map_or(all, |(&easiest, &hardest)| easiest..=hardest))
}

/// Refuses a strategy or a filter that no killer without givens can satisfy.
pub(super) fn check_without_givens(run: &RunCriteria) -> Result<(), OrderError> {
    const ADVICE: &str = "killers have no givens unless a number or a pattern of givens is asked for";
    if run.wants_stuck {
        return Ok(());
    }
    if !can_pass(run, run.strategy.filter("Givens = 0")?) {
        return Err(OrderError::Impossible(format!("this filter needs givens, and {ADVICE}")));
    }
    if ignores_cages(run) {
        let name = run.strategy.name();
        return Err(OrderError::Impossible(format!("{name} has no technique for cages, and {ADVICE}")));
    }
    Ok(())
}

fn can_pass(run: &RunCriteria, also: Filter) -> bool {
    Filter::all([run.filter.clone(), also]).can_hold_when_solved(&run.strategy, false)
}

/// A stuck run has a message only if its script has no technique for the puzzle's clues.
fn ignores_cages(run: &RunCriteria) -> bool {
    let rules = "4x4,killer".parse().expect("it is a list of rules");
    let sample = Generator::new(&rules, Symmetry::None).and_then(|generator| generator.puzzle(0));
    let report = run.strategy.runner().timeout(Some(GLANCE)).rate(&sample.expect("there are such killers"));
    matches!(report.outcome, Outcome::Stuck) && report.message().is_some()
}
