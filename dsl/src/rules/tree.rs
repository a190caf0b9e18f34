//! The body of a rule, with its names looked up.

use super::{Automaton, Regex};
use crate::arithmetic::Operator;
use crate::number::Number;
use crate::syntax::Relation;

/// The variable that holds a clue's number.
pub(crate) const NUMBER: usize = 0;

/// A bit for each variable.
pub(crate) type Variables = u128;

#[derive(Debug)]
pub(crate) enum Statement {
    Block(Vec<Statement>),
    Require(Requirement),
    Assign(usize, Term),
    /// `needed` has the variables that are read after it.
    If {
        condition: Term,
        then: Box<Statement>,
        otherwise: Box<Statement>,
        needed: Variables,
    },
    /// `needed` has the variables that are read after a round.
    For {
        variable: usize,
        ranges: Vec<Range>,
        is_down: bool,
        body: Box<Statement>,
        needed: Variables,
    },
}

#[derive(Debug)]
pub(crate) struct Requirement {
    pub condition: Term,
    /// The variables that it names.
    pub reads: Variables,
    /// As it is written, for a message.
    pub text: String,
}

/// A number, or a condition, which is 1 if it holds and else 0.
#[derive(Debug)]
pub(crate) enum Term {
    Number(Number),
    Variable(usize),
    Length,
    Size,
    /// At this place in the list, from 1.
    Digit(Box<Term>),
    Arithmetic(Vec<(Operator, Term)>),
    Compare(Box<Term>, Relation, Box<Term>),
    In(Box<Term>, Vec<Range>),
    Not(Box<Term>),
    And(Vec<Term>),
    Or(Vec<Term>),
    Matches(Regex),
    Accepts(Automaton),
}

/// `a..b`, or just `a`.
#[derive(Debug)]
pub(crate) struct Range {
    pub from: Term,
    pub to: Option<Term>,
}
