//! The syntax tree: a script as it is written, with no name looked up yet.

mod build;
pub(crate) mod example;
mod expected;
mod grammar;
mod nesting;
mod parse;
pub(crate) mod pattern;
mod repair;
pub(crate) mod rule;

pub(crate) use grammar::Rule;
pub(crate) use nesting::words;
pub(crate) use parse::{IfBroken, Parsed, condition, file, is_name, number, rule, technique, tree};
pub(crate) use repair::Damage;

use crate::arithmetic::Operator;
use crate::number::Number;
use crate::source::Span;

#[derive(Clone, Debug, Default)]
pub(crate) struct Name {
    pub text: String,
    pub span: Span,
}

impl Name {
    /// What it is looked up by, since names ignore case.
    pub fn key(&self) -> String {
        self.text.to_lowercase()
    }

    /// Whether a repair put it where a name or a value was missing.
    pub fn is_made_up(&self) -> bool {
        self.text.is_empty()
    }
}

#[derive(Default)]
pub(crate) struct File {
    pub name: Name,
    pub declarations: Vec<Declaration>,
    /// Only a program has one.
    pub body: Option<Statement>,
    pub puzzle: Option<rule::PuzzleBody>,
}

pub(crate) enum Declaration {
    Uses { units: Vec<Name>, span: Span },
    Constants(Vec<Constant>),
    Variables(Vec<Variable>),
    Rating { rule: RatingRule, span: Span },
    Grades { grades: Vec<(Name, Option<Expression>)>, span: Span },
    Procedure(Box<Procedure>),
    Pattern(Box<pattern::Pattern>),
    Example(Box<example::Example>),
    Rule(Box<rule::RuleDeclaration>),
}

pub(crate) struct Constant {
    pub name: Name,
    pub value: Expression,
    /// The least and the most that it may be.
    pub range: Option<[Expression; 2]>,
}

pub(crate) struct Variable {
    pub name: Name,
    pub r#type: Type,
    /// From its name to its type.
    pub extent: Span,
}

/// What follows `rating`.
pub(crate) enum RatingRule {
    /// `max` or `sum`, unless a variable has that name.
    Word(Name),
    Formula(Expression),
}

pub(crate) struct Procedure {
    pub name: Name,
    pub parameters: Vec<(Name, Type)>,
    pub variables: Vec<Variable>,
    pub body: Statement,
    pub span: Span,
}

/// Each type of number holds those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Type {
    Integer,
    /// With one place, as a rating has.
    Decimal,
    Real,
    Axis,
}

pub(crate) struct Statement {
    pub kind: StatementKind,
    /// Its first word.
    pub span: Span,
    /// All of it.
    pub extent: Span,
}

pub(crate) enum StatementKind {
    Empty,
    Assignment(Name, Expression),
    Action(Action),
    Block(Vec<Statement>, Labels),
    First(Vec<Statement>, Labels),
    Repeat(Vec<Statement>, Condition),
    While(Condition, Box<Statement>),
    If(Condition, Box<Statement>, Option<Box<Statement>>),
    For(Name, Rounds<Expression>, Box<Statement>),
}

/// The values of a `for` loop's variable.
#[derive(Debug)]
pub(crate) enum Rounds<T> {
    Count { from: T, to: T, is_down: bool },
    List(Vec<T>),
}

/// Which of a technique's steps an action applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    First,
    Best,
    Sweep,
}

pub(crate) struct Action {
    pub mode: Mode,
    pub target: Expression,
    /// The action after `before`.
    pub ahead: Option<Box<Action>>,
    pub labels: Labels,
}

impl Action {
    /// What it calls, then what each `before` does.
    pub fn targets(&self) -> impl Iterator<Item = &Expression> {
        std::iter::successors(Some(self), |action| action.ahead.as_deref()).map(|action| &action.target)
    }
}

#[derive(Default)]
pub(crate) struct Labels {
    pub rated: Option<Expression>,
    pub grade: Option<Name>,
}

/// A value or a call. Few words are reserved, so only looking a name up tells which.
pub(crate) struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

pub(crate) enum ExpressionKind {
    Number {
        value: Number,
        r#type: Type,
    },
    Reference(Name, Vec<Expression>),
    Range(Box<Expression>, Box<Expression>),
    Assume(Box<Action>),
    /// Techniques in square brackets.
    Set(Vec<Expression>),
    /// An argument that starts with `best` or `sweep`.
    Action(Box<Action>),
    Arithmetic(Vec<(Operator, Expression)>),
    /// One whose error has been reported.
    Broken,
}

pub(crate) enum Condition {
    Action(Action),
    Not(Box<Condition>),
    And(Vec<Condition>),
    Or(Vec<Condition>),
    Compare(Expression, Relation, Expression),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}
