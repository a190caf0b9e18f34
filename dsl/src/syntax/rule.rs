//! The syntax tree of a `rule`, and of the calls in a `puzzle`.

use super::{Expression, Name, Relation, Variable};
use crate::arithmetic::Operator;
use crate::source::Span;

pub(crate) struct RuleDeclaration {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    /// What follows `as`.
    pub look: Option<Term>,
    /// From the `;` of its heading to its `var` or `begin`, where its comment stands.
    pub after_heading: Span,
    pub variables: Vec<Variable>,
    pub body: Statement,
    pub span: Span,
}

pub(crate) struct Parameter {
    pub name: Name,
    /// The name after `array of`. An `Integer` has none.
    pub element: Option<Name>,
}

pub(crate) struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

pub(crate) enum StatementKind {
    Block(Vec<Statement>),
    Require(Term),
    Assignment(Name, Term),
    If(Term, Box<Statement>, Option<Box<Statement>>),
    For { variable: Name, ranges: Vec<Range>, is_down: bool, body: Box<Statement> },
}

/// The `begin … end` of a puzzle.
pub(crate) struct PuzzleBody {
    /// Each is a name, perhaps with arguments.
    pub calls: Vec<Term>,
}

/// A number, a condition, a cell, a text or a list. Only the checker can tell which fits.
pub(crate) struct Term {
    pub kind: TermKind,
    pub span: Span,
}

pub(crate) enum TermKind {
    Number(Expression),
    Text(String),
    /// With its arguments, if it has any.
    Name(Name, Vec<Term>),
    Index(Name, Box<Term>),
    List(Vec<Range>),
    Arithmetic(Vec<(Operator, Term)>),
    Compare(Box<Term>, Relation, Box<Term>),
    In(Box<Term>, Vec<Range>),
    Not(Box<Term>),
    And(Vec<Term>),
    Or(Vec<Term>),
}

/// `a..b`, or just `a`.
pub(crate) struct Range {
    pub from: Term,
    pub to: Option<Term>,
}
