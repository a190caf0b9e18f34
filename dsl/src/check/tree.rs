//! A procedure with its names looked up, but its parameters and loop variables still open.

use std::sync::Arc;

use sudocube_core::registry::{Argument, Registry};
use sudocube_core::{Axis, Rating};

use super::Checked;
use crate::arithmetic::{Operator, evaluate};
use crate::call::{Call, Callee};
use crate::number::Number;
use crate::plan::{Question, Slot};
use crate::source::{Source, Span};
use crate::syntax::{Mode, Name, Relation, Rounds, Type};
use crate::{Diagnostic, limits, plan};

#[derive(Clone, Debug)]
pub(crate) struct Procedure {
    pub source: Arc<Source>,
    pub parameters: Vec<Type>,
    pub body: Arc<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(Number),
    Axis(Axis),
}

impl Value {
    /// The number, which the types have vouched for.
    pub fn number(self) -> Number {
        match self {
            Self::Number(number) => number,
            Self::Axis(axis) => Number::whole(axis as i64),
        }
    }

    pub fn tenths(self) -> i64 {
        self.number().tenths()
    }

    /// The number as a rating, which arithmetic can keep it from being.
    pub fn rating(self, source: &Source, span: Span) -> Checked<Rating> {
        if (Number::ZERO..=Number::MOST_WRITTEN).contains(&self.number()) {
            return Ok(self.number().to_rating());
        }
        Err(Diagnostic::error(source, span, format!("a rating must be from 0 to {}", limits::NUMBER)))
    }
}

/// What a parameter or a loop variable stands for where it is unrolled.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Binding {
    Known(Value),
    /// An argument that is worked out in the run.
    Held(Slot),
}

#[derive(Clone, Debug)]
pub(crate) enum Term {
    Known(Value),
    /// A parameter or loop variable, by its place among those in scope.
    Variable(usize),
    /// One with a variable in it. Any other is known.
    Arithmetic(Arc<[(Operator, Term)]>),
}

impl Term {
    /// Its value, unless it has a variable that `variables` does not reach or that only the run knows.
    pub fn value(&self, variables: &[Binding]) -> Option<Value> {
        match self {
            Self::Known(value) => Some(*value),
            Self::Variable(index) => match variables.get(*index)? {
                Binding::Known(value) => Some(*value),
                Binding::Held(_) => None,
            },
            Self::Arithmetic(operands) => {
                evaluate(operands, |term| term.value(variables).map(Value::number)).map(Value::Number)
            }
        }
    }
}

#[derive(Debug)]
pub(crate) struct Statement {
    pub kind: ResolvedKind,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum ResolvedKind {
    Apply(Mode, Finder),
    /// `best … before`.
    Choose(Finder, Box<Statement>),
    Call(usize, Vec<Measure>),
    /// To a declared variable.
    Assign(usize, Measure),
    All(Vec<Statement>),
    First(Vec<Statement>),
    Labelled {
        rated: Option<(Measure, Span)>,
        grade: Option<Name>,
        body: Box<Statement>,
    },
    Repeat(Vec<Statement>, Box<Condition>),
    While(Box<Condition>, Box<Statement>),
    If(Box<Condition>, Box<Statement>, Option<Box<Statement>>),
    For(Rounds<Term>, Box<Statement>),
}

impl ResolvedKind {
    /// An empty statement, which also stands for one that is in error.
    pub const NOTHING: Self = Self::All(Vec::new());
}

#[derive(Debug)]
pub(crate) enum Finder {
    Technique(TechniqueCall),
    Assume(Box<Statement>, plan::Order),
    Set(Arc<TechniqueSet>),
}

/// Techniques that offer their steps in turn. As a constant, it can be used in another file.
#[derive(Debug)]
pub(crate) struct TechniqueSet {
    pub source: Arc<Source>,
    pub members: Vec<(Finder, Span)>,
}

#[derive(Debug)]
pub(crate) struct TechniqueCall {
    pub callee: Callee,
    /// Each from a value to a value. One that is no range has the same at both ends.
    pub arguments: Vec<(Term, Term, Span)>,
}

impl TechniqueCall {
    /// The arguments' values, if `variables` holds all that they need.
    pub fn values(&self, variables: &[Binding]) -> Option<Vec<Argument>> {
        let argument = |(from, to, _): &(Term, Term, Span)| {
            Some(match (from.value(variables)?, to.value(variables)?) {
                (Value::Axis(axis), _) => Argument::Axis(axis),
                (from, to) => Argument::Range(from.number().integer(), to.number().integer()),
            })
        };
        self.arguments.iter().map(argument).collect()
    }

    pub fn calls(&self, values: &[Argument], registry: &Registry, source: &Source) -> Checked<Vec<Call>> {
        let fail = |position: usize, message| Diagnostic::error(source, self.arguments[position].2, message);
        for (position, value) in values.iter().enumerate() {
            if let Argument::Range(from, to) = value
                && from > to
            {
                return Err(fail(position, format!("the range {from}..{to} is empty")));
            }
        }
        self.callee.calls(values, registry).map_err(|error| fail(error.position, error.to_string()))
    }
}

#[derive(Debug)]
pub(crate) enum Condition {
    Changes(Statement),
    Finds(Finder, Span),
    Not(Box<Condition>),
    And(Vec<Condition>),
    Or(Vec<Condition>),
    Solved,
    Classic,
    Stuck,
    Compare(Measure, Relation, Measure),
}

impl Condition {
    /// Stands for a condition that is in error.
    pub const NEVER: Self = Self::Or(Vec::new());
}

#[derive(Debug)]
pub(crate) enum Measure {
    Term(Term),
    Variable(usize),
    Count(Finder, Span),
    Available(Finder, Span),
    Arithmetic(Vec<(Operator, Measure)>),
    Asked(Question, Box<Statement>),
    Ready(plan::Measure),
}
