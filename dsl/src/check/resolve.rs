//! Looks up the names in statements and conditions.

use std::sync::Arc;

use sudocube_core::registry::Registry;

use super::Checked;
use super::findings::Findings;
use super::look_up::Variable;
use super::scope::{Entry, Meaning, Scope};
use super::tree::{Condition, Finder, Procedure, ResolvedKind, Statement, TechniqueSet, Term};
use crate::Diagnostic;
use crate::plan::{Grade, Order, Question};
use crate::source::{Source, Span};
use crate::symbols::SymbolKind;
use crate::syntax::{self, Expression, ExpressionKind, Mode, Name, Rounds, StatementKind, Type};

/// Where a condition or a number stands, which decides what `Stuck` means there and what else is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    OutsideLoops,
    InLoop,
    WhileCondition,
    Filter,
    /// After `rating`.
    Formula,
    /// In the value of a constant.
    Constant,
}

pub(crate) struct Resolver<'a> {
    pub(super) registry: &'a Registry,
    pub(super) source: &'a Arc<Source>,
    pub(super) scope: &'a Scope,
    pub(super) findings: &'a Findings,
    pub(super) place: Place,
    /// For a filter, the grades that it can name.
    pub(super) grades: &'a [Grade],
    pub(super) procedures: &'a [Procedure],
    /// For a filter, the names that the action of `Solves` or `Backdoor` can use.
    pub(super) scope_of_trials: Option<&'a Scope>,
    /// The procedure being declared.
    pub(super) inside: Option<&'a Name>,
    pub(super) variables: Vec<Variable>,
    /// What that procedure declares with `var`.
    pub(super) locals: Vec<Entry>,
    pub(super) grades_named: Vec<Name>,
}

impl<'a> Resolver<'a> {
    pub fn new(
        registry: &'a Registry,
        source: &'a Arc<Source>,
        scope: &'a Scope,
        findings: &'a Findings,
        place: Place,
    ) -> Self {
        Self {
            registry,
            source,
            scope,
            findings,
            place,
            grades: &[],
            procedures: &[],
            scope_of_trials: None,
            inside: None,
            variables: Vec::new(),
            locals: Vec::new(),
            grades_named: Vec::new(),
        }
    }

    pub fn with_grades(self, grades: &'a [Grade]) -> Self {
        Self { grades, ..self }
    }

    pub(super) fn fail<T>(&self, span: Span, message: impl Into<String>) -> Checked<T> {
        Err(Diagnostic::error(self.source, span, message))
    }

    pub(super) fn statement(&mut self, statement: &syntax::Statement) -> Statement {
        let span = statement.span;
        let (kind, labels) = match &statement.kind {
            StatementKind::Empty => (ResolvedKind::NOTHING, None),
            StatementKind::Assignment(variable, value) => (self.assignment(variable, value), None),
            StatementKind::Action(action) => return self.action(action),
            StatementKind::Block(body, labels) => (ResolvedKind::All(self.statements(body)), Some(labels)),
            StatementKind::First(body, labels) => (ResolvedKind::First(self.statements(body)), Some(labels)),
            StatementKind::Repeat(body, until) => {
                let body = self.at(Place::InLoop, |this| this.statements(body));
                (
                    ResolvedKind::Repeat(body, self.at(Place::InLoop, |this| this.condition(until)).into()),
                    None,
                )
            }
            StatementKind::While(test, body) => {
                let test = self.at(Place::WhileCondition, |this| this.condition(test));
                (
                    ResolvedKind::While(
                        test.into(),
                        self.at(Place::InLoop, |this| this.statement(body)).into(),
                    ),
                    None,
                )
            }
            StatementKind::If(test, then, otherwise) => {
                let test = self.condition(test);
                let then = self.statement(then);
                let otherwise = otherwise.as_ref().map(|it| self.statement(it).into());
                (ResolvedKind::If(test.into(), then.into(), otherwise), None)
            }
            StatementKind::For(variable, rounds, body) => {
                (self.for_loop(variable, rounds, body, statement.extent), None)
            }
        };
        self.labelled(Statement { kind, span }, labels.unwrap_or(&syntax::Labels::default()))
    }

    fn statements(&mut self, statements: &[syntax::Statement]) -> Vec<Statement> {
        statements.iter().map(|statement| self.statement(statement)).collect()
    }

    pub(super) fn at<T>(&mut self, place: Place, resolve: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.place, place);
        let resolved = resolve(self);
        self.place = outer;
        resolved
    }

    fn for_loop(
        &mut self,
        variable: &Name,
        rounds: &Rounds<Expression>,
        body: &syntax::Statement,
        extent: Span,
    ) -> ResolvedKind {
        let values = match rounds {
            Rounds::Count { from, to, .. } => vec![from, to],
            Rounds::List(items) => items.iter().collect(),
        };
        let scope = Span { start: values[values.len() - 1].span.end + 1, end: extent.end };
        let rounds = self.rounds(rounds).map_err(|error| self.give_up(error, values)).ok();
        self.declare_variable(
            SymbolKind::Variable,
            variable,
            rounds.as_ref().map(|(_, r#type)| *r#type),
            scope,
        );
        let body = self.statement(body);
        self.variables.pop();
        rounds.map_or(ResolvedKind::NOTHING, |(rounds, _)| ResolvedKind::For(rounds, body.into()))
    }

    /// The values of a loop's variable, and its type.
    fn rounds(&self, rounds: &Rounds<Expression>) -> Checked<(Rounds<Term>, Type)> {
        match rounds {
            Rounds::Count { from, to, is_down } => {
                let from = self.term_of(from, Type::Integer)?;
                let to = self.term_of(to, Type::Integer)?;
                Ok((Rounds::Count { from, to, is_down: *is_down }, Type::Integer))
            }
            Rounds::List(items) => {
                let types = items.iter().map(|item| Ok(self.term(item)?.1)).collect::<Checked<Vec<_>>>()?;
                let r#type = match types.iter().copied().filter(|&r#type| r#type != Type::Axis).max() {
                    Some(widest @ (Type::Decimal | Type::Real)) => widest,
                    _ => types[0],
                };
                let terms = items.iter().map(|item| self.term_of(item, r#type)).collect::<Checked<_>>()?;
                Ok((Rounds::List(terms), r#type))
            }
        }
    }

    fn labelled(&mut self, body: Statement, labels: &syntax::Labels) -> Statement {
        if labels.rated.is_none() && labels.grade.is_none() {
            return body;
        }
        let rated =
            labels.rated.as_ref().and_then(|rating| Some((self.rating_of_steps(rating)?, rating.span)));
        self.grades_named.extend(labels.grade.clone());
        Statement {
            span: body.span,
            kind: ResolvedKind::Labelled { rated, grade: labels.grade.clone(), body: body.into() },
        }
    }

    pub fn action(&mut self, action: &syntax::Action) -> Statement {
        let kind = self.call(action).unwrap_or_else(|error| {
            self.give_up(error, action.targets());
            ResolvedKind::NOTHING
        });
        self.labelled(Statement { kind, span: action.target.span }, &action.labels)
    }

    fn call(&mut self, action: &syntax::Action) -> Checked<ResolvedKind> {
        match &action.ahead {
            None => self.plain_call(action.mode, &action.target),
            Some(ahead) => self.choice(action, ahead),
        }
    }

    pub(super) fn plain_call(&mut self, mode: Mode, target: &Expression) -> Checked<ResolvedKind> {
        if let ExpressionKind::Reference(name, arguments) = &target.kind
            && mode == Mode::First
            && let Meaning::Procedure(index) = self.meaning(name)?
        {
            let parameters = &self.procedures[index].parameters;
            return Ok(ResolvedKind::Call(index, self.procedure_arguments(name, parameters, arguments)?));
        }
        Ok(ResolvedKind::Apply(mode, self.finder(target)?))
    }

    pub(super) fn finder(&mut self, technique: &Expression) -> Checked<Finder> {
        match &technique.kind {
            ExpressionKind::Assume(body) => Ok(Finder::Assume(self.action(body).into(), Order::Scan)),
            ExpressionKind::Reference(name, arguments) if let Meaning::Refute = self.meaning(name)? => {
                let [body] = &arguments[..] else {
                    return self.fail(technique.span, "Refute takes one action, as in Refute(Singles)");
                };
                Ok(Finder::Assume(self.action_in_argument(body)?.into(), Order::Promise))
            }
            ExpressionKind::Set(members) => Ok(Finder::Set(self.set(members))),
            ExpressionKind::Reference(name, arguments) if let Meaning::Set(set) = self.meaning(name)? => {
                match arguments.first() {
                    None => Ok(Finder::Set(set)),
                    Some(extra) => {
                        self.fail(extra.span, format!("'{}' is a set, and takes no argument", name.text))
                    }
                }
            }
            _ => self.technique_call(technique).map(Finder::Technique),
        }
    }

    fn set(&mut self, members: &[Expression]) -> Arc<TechniqueSet> {
        let member = |member| self.finder(member).map_err(|error| self.give_up(error, [member])).ok();
        let finders: Vec<_> = members.iter().map(member).collect();
        let members =
            finders.into_iter().zip(members).filter_map(|(finder, member)| Some((finder?, member.span)));
        Arc::new(TechniqueSet { source: self.source.clone(), members: members.collect() })
    }

    /// What the name of a constant with this value means.
    pub(super) fn constant(&mut self, value: &Expression) -> Checked<Meaning> {
        match &value.kind {
            ExpressionKind::Set(members) => Ok(Meaning::Set(self.set(members))),
            ExpressionKind::Reference(name, arguments)
                if let (set @ Meaning::Set(_), []) = (self.meaning(name)?, &arguments[..]) =>
            {
                Ok(set)
            }
            _ => {
                let (term, r#type) = self.at(Place::Constant, |this| this.term(value))?;
                Ok(Meaning::Value(term, r#type))
            }
        }
    }

    pub fn condition(&mut self, condition: &syntax::Condition) -> Condition {
        let mut each = |conditions: &[_]| conditions.iter().map(|it| self.condition(it)).collect();
        match condition {
            syntax::Condition::And(conditions) => Condition::And(each(conditions)),
            syntax::Condition::Or(conditions) => Condition::Or(each(conditions)),
            syntax::Condition::Not(condition) => Condition::Not(self.condition(condition).into()),
            syntax::Condition::Compare(left, relation, right) => match self.comparison(left, right) {
                Ok((left, right)) => Condition::Compare(left, *relation, right),
                Err(error) => {
                    self.give_up(error, [left, right]);
                    Condition::NEVER
                }
            },
            syntax::Condition::Action(action) => self.simple_condition(action).unwrap_or_else(|error| {
                self.give_up(error, action.targets());
                self.look_up_labels(&action.labels);
                Condition::NEVER
            }),
        }
    }

    fn simple_condition(&mut self, action: &syntax::Action) -> Checked<Condition> {
        let span = action.target.span;
        let refuse_actions = |this: &Self| match this.place {
            Place::Filter => {
                this.fail(span, "a filter runs no technique; count its steps, as in Count(XWing) > 0")
            }
            _ => Ok(()),
        };
        let ExpressionKind::Reference(name, arguments) = &action.target.kind else {
            refuse_actions(self)?;
            return Ok(Condition::Changes(self.action(action)));
        };
        let condition = match (self.meaning(name)?, &arguments[..]) {
            (Meaning::Solved, []) => Condition::Solved,
            (Meaning::Stuck, []) => self.stuck(span)?,
            (Meaning::Classic, []) if self.place == Place::Filter => {
                self.fail(span, "Classic is for scripts; a filter cannot ask it")?
            }
            (Meaning::Classic, []) => Condition::Classic,
            (Meaning::Solved | Meaning::Classic | Meaning::Stuck, _) => {
                self.fail(span, format!("{} takes no argument", name.text))?
            }
            (Meaning::Finds, [technique]) => {
                refuse_actions(self)?;
                Condition::Finds(self.finder(technique)?, technique.span)
            }
            (Meaning::Finds, _) => self.fail(span, "Finds takes one technique, as in Finds(XWing)")?,
            (Meaning::Question(Question::Solves), _) => self.solves(arguments, span)?,
            (
                Meaning::Value(..)
                | Meaning::Measure(_)
                | Meaning::Variable(..)
                | Meaning::Function(_)
                | Meaning::Count
                | Meaning::Available
                | Meaning::Question(Question::Backdoor),
                _,
            ) => {
                self.fail(span, format!("'{}' is a value: compare it with =, <>, <, <=, > or >=", name.text))?
            }
            _ => {
                refuse_actions(self)?;
                return Ok(Condition::Changes(self.action(action)));
            }
        };
        let is_labelled = action.labels.rated.is_some() || action.labels.grade.is_some();
        if action.mode != Mode::First || action.ahead.is_some() || is_labelled {
            let message =
                "takes no step, so best, sweep, rated and as do not apply; begin … end can be labelled";
            return self.fail(span, format!("'{}' {message}", name.text));
        }
        Ok(condition)
    }

    fn stuck(&self, span: Span) -> Checked<Condition> {
        match self.place {
            Place::InLoop => Ok(Condition::Stuck),
            Place::Filter => Ok(Condition::Not(Condition::Solved.into())),
            // The loop may have been lost in a repair.
            Place::OutsideLoops if !self.scope.doubts.damage.spans.is_empty() => {
                Err(Diagnostic::consequence())
            }
            Place::OutsideLoops | Place::Formula | Place::Constant => {
                self.fail(span, "Stuck needs a repeat or while around it, in the same procedure")
            }
            Place::WhileCondition => self
                .fail(span, "Stuck would always hold in a while's own condition; use repeat … until Stuck"),
        }
    }
}
