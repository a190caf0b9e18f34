//! Finds what a program declares in vain: names that nothing uses, and grades that no puzzle can get.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;

use super::declarations::Module;
use crate::Diagnostic;
use crate::plan::Plan;
use crate::source::Source;
use crate::symbols::{Mention, Names, SymbolKind};

/// A warning for each procedure, constant, parameter and unit of a program that it does not use.
pub(crate) fn unused(names: &Names, program: &Module) -> Vec<Diagnostic> {
    let source = &program.source;
    let (declarations, uses): (Vec<&Mention>, Vec<_>) = names.of(source).partition(|it| it.is_declaration());
    // To test a pattern or a procedure is not to use it.
    let is_tested = |mention: &Mention| {
        let start = mention.location.span().start;
        let next = program.examples.partition_point(|example| example.span.end <= start);
        matches!(mention.symbol.kind, SymbolKind::Pattern | SymbolKind::Procedure)
            && program.examples.get(next).is_some_and(|example| example.span.start <= start)
    };
    let uses = uses.into_iter().filter(|mention| !is_tested(mention));
    let used: HashSet<_> = uses.map(|mention| Arc::as_ptr(&mention.symbol)).collect();
    // Procedures that are meant to be called alike share their parameters' names, so a value counts as unused
    // only if nothing else is spelled like it.
    let key = |mention: &Mention| mention.symbol.name.to_lowercase();
    let spellings = names.of(source).map(key).counts();
    let complaint = |declaration: &Mention| match declaration.symbol.kind {
        _ if used.contains(&Arc::as_ptr(&declaration.symbol)) => None,
        SymbolKind::Procedure => Some("this procedure is never called"),
        SymbolKind::Pattern => Some("this pattern is never called"),
        SymbolKind::Rule => Some("no clue of this file has this rule"),
        SymbolKind::Constant | SymbolKind::Parameter => {
            (spellings[&key(declaration)] == 1).then_some("this name is never used")
        }
        SymbolKind::Program | SymbolKind::Unit | SymbolKind::Grade | SymbolKind::Variable => None,
        SymbolKind::BuiltIn | SymbolKind::Technique => None,
    };
    let declared = declarations.iter().filter_map(|it| Some((it.location.span(), complaint(it)?)));
    let is_needed = |keys: &[String]| keys.iter().any(|key| spellings.contains_key(key));
    let units = program.units_used.values().filter(|unit| !is_needed(&unit.keys));
    let units = units.map(|unit| (unit.name.span, "nothing of this unit is used"));

    let all = declared.chain(units).sorted_by_key(|(span, _)| span.start);
    all.take(crate::limits::WARNINGS)
        .map(|(span, message)| Diagnostic::warning(source, span, message))
        .collect()
}

/// A warning for each grade that neither a solved nor a stuck run can get.
pub(crate) fn unreachable_grades(plan: &Plan, program: &Source) -> Vec<Diagnostic> {
    let mut reached = plan.grades_of_solved_runs();
    reached.extend(plan.stuck_grade);
    let missed = plan.scale.grades.iter().enumerate().filter(|(index, _)| !reached.contains(index));
    let message = "no puzzle can get this grade: no rating falls to it, and no step is taken 'as' it";
    missed.map(|(_, grade)| Diagnostic::warning(program, grade.span, message)).collect()
}
