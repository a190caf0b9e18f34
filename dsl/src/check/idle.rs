//! Finds what a program declares in vain: names that nothing uses, and grades that no puzzle can get.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;
use sudocube_core::Rating;

use super::declarations::{Checker, Module};
use crate::plan::Plan;
use crate::source::Source;
use crate::{Diagnostic, syntax};

/// A warning for each procedure, constant, parameter and unit of a program that it does not use.
pub(crate) fn unused(checker: &Checker<'_>, program: &Module) -> Vec<Diagnostic> {
    let source = &program.source;
    let own = checker.procedures.iter().enumerate().filter(|(_, it)| Arc::ptr_eq(&it.source, source));
    let procedures = own.filter(|(index, _)| !checker.called.contains(index));
    let procedures = procedures.map(|(_, it)| (it.name.span, "this procedure is never called"));

    // Counting words misses a name that another scope uses, but never accuses one wrongly.
    let mentions = syntax::words(source.text()).map(str::to_lowercase).counts();
    let values = program.values_declared.iter().filter(|name| mentions.get(&name.key()) == Some(&1));
    let values = values.map(|name| (name.span, "this name is never used"));
    let is_needed = |names: &[String]| names.iter().any(|name| mentions.contains_key(name));
    let units = program.units_used.values().filter(|(_, names)| !is_needed(names));
    let units = units.map(|(unit, _)| (unit.span, "nothing of this unit is used"));

    let all = procedures.chain(values).chain(units).sorted_by_key(|(span, _)| span.start);
    all.take(crate::limits::WARNINGS)
        .map(|(span, message)| Diagnostic::warning(source, span, message))
        .collect()
}

/// A warning for each grade that neither a rating nor an `as` leads to. Stuck puzzles get the last.
pub(crate) fn unreachable_grades(plan: &Plan, program: &Source) -> Vec<Diagnostic> {
    let (scale, mut labels) = (&plan.scale, Vec::new());
    plan.body.for_each_action(&mut |action| labels.push(action.labels));
    let fixed: Option<Vec<Rating>> = labels.iter().map(|labels| labels.rating).collect();
    // Where a puzzle's rating can be anything, each bound and what lies just above it stand for all.
    let ratings = fixed.filter(|_| !scale.is_sum).unwrap_or_else(|| {
        let bounds = scale.grades.iter().filter_map(|grade| grade.bound);
        bounds.flat_map(|bound| [bound, Rating::from_tenths(bound.tenths() + 1)]).collect()
    });
    let by_rating = ratings.into_iter().unique().map(|rating| scale.grade_of(rating));
    let reached: BTreeSet<usize> =
        by_rating.chain(labels.iter().map(|it| it.grade)).chain([0, scale.last_grade()]).collect();
    let missed = scale.grades.iter().enumerate().filter(|(index, _)| !reached.contains(index));
    let message = "no puzzle can get this grade: no rating falls to it, and no step is taken 'as' it";
    missed.map(|(_, grade)| Diagnostic::warning(program, grade.span, message)).collect()
}
