//! Finds the variables that are still needed after each `if` and each round of a loop.
//!
//! After a condition on the digits, a variable must tell apart the fillings that took either branch. That can take
//! many states, which are spared for one that is set anew before it is read.

use super::tree::{Range, Statement, Term, Variables};

/// Fills in `needed` throughout `statement`, and returns the variables that are needed before it.
pub(crate) fn mark_needed(statement: &mut Statement, after: Variables) -> Variables {
    match statement {
        Statement::Block(statements) => {
            statements.iter_mut().rfold(after, |after, it| mark_needed(it, after))
        }
        Statement::If { condition, then, otherwise, needed } => {
            *needed = after;
            read_by(condition) | mark_needed(then, after) | mark_needed(otherwise, after)
        }
        Statement::For { ranges, body, needed, .. } => {
            *needed = after | effect(body).reads;
            mark_needed(body, *needed);
            *needed | read_by_ranges(ranges)
        }
        Statement::Require(_) | Statement::Assign(..) => {
            let Effect { reads, sets } = effect(statement);
            reads | after & !sets
        }
    }
}

#[derive(Default)]
struct Effect {
    /// The variables that a statement may read before it sets them.
    reads: Variables,
    /// Those that it is sure to set.
    sets: Variables,
}

fn effect(statement: &Statement) -> Effect {
    match statement {
        Statement::Block(statements) => {
            statements.iter().map(effect).fold(Effect::default(), |first, next| Effect {
                reads: first.reads | next.reads & !first.sets,
                sets: first.sets | next.sets,
            })
        }
        Statement::Require(requirement) => Effect { reads: requirement.reads, sets: 0 },
        Statement::Assign(variable, term) => Effect { reads: read_by(term), sets: only(*variable) },
        Statement::If { condition, then, otherwise, .. } => {
            let [then, otherwise] = [then, otherwise].map(|branch| effect(branch));
            Effect {
                reads: read_by(condition) | then.reads | otherwise.reads,
                sets: then.sets & otherwise.sets,
            }
        }
        Statement::For { ranges, body, .. } => {
            Effect { reads: read_by_ranges(ranges) | effect(body).reads, sets: 0 }
        }
    }
}

/// The variables of deeply nested loops have no bit, and need none: no branch changes them.
pub(super) fn only(variable: usize) -> Variables {
    Variables::unbounded_shl(1, variable as u32)
}

pub(crate) fn read_by(term: &Term) -> Variables {
    match term {
        Term::Variable(variable) => only(*variable),
        Term::Digit(inner) | Term::Not(inner) => read_by(inner),
        Term::Arithmetic(operands) => operands.iter().fold(0, |all, (_, operand)| all | read_by(operand)),
        Term::Compare(left, _, right) => read_by(left) | read_by(right),
        Term::In(member, ranges) => read_by(member) | read_by_ranges(ranges),
        Term::And(terms) | Term::Or(terms) => terms.iter().fold(0, |all, term| all | read_by(term)),
        Term::Number(_) | Term::Length | Term::Size | Term::Matches(_) | Term::Accepts(_) => 0,
    }
}

fn read_by_ranges(ranges: &[Range]) -> Variables {
    ranges.iter().fold(0, |all, range| all | read_by(&range.from) | range.to.as_ref().map_or(0, read_by))
}
