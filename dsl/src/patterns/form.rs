//! One `begin … end` of a pattern, and what each of its statements adds to it.

use super::terms::{Condition, Truth, Truths, Type, Variable, Variables};
use crate::symbols::Location;

/// A form, or its first few statements. Variables are numbered in the order in which the statements name them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Form {
    /// That of each variable, or of its members.
    pub types: Vec<Type>,
    /// The variables that are sets.
    pub sets: Variables,
    /// They include that the variables of one list differ.
    pub conditions: Vec<Condition>,
    pub truths: Vec<Truth>,
    pub set_truths: Vec<Truths>,
}

/// A form as it is written.
#[derive(Debug)]
pub(crate) struct Body {
    pub form: Form,
    pub begin: Location,
    pub statements: Vec<Statement>,
}

/// A statement, with how many of each part the form has once it is read.
#[derive(Debug)]
pub(crate) struct Statement {
    pub location: Location,
    pub variables: usize,
    pub conditions: usize,
    pub truths: usize,
    pub set_truths: usize,
}

impl Form {
    pub fn is_set(&self, variable: Variable) -> bool {
        self.sets & 1 << variable != 0
    }
}

impl Body {
    /// The form that would end with `last`.
    pub(super) fn up_to(&self, last: &Statement) -> Form {
        let Form { types, sets, conditions, truths, set_truths } = &self.form;
        Form {
            types: types[..last.variables].into(),
            sets: sets & ((1 << last.variables) - 1),
            conditions: conditions[..last.conditions].into(),
            truths: truths[..last.truths].into(),
            set_truths: set_truths[..last.set_truths].into(),
        }
    }
}
