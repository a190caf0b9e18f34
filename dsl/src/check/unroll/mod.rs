//! Unrolls `for` loops and procedure calls into a plan.

mod finders;
mod measures;
mod slots;

use std::collections::HashMap;
use std::sync::Arc;

use sudocube_core::registry::Registry;

use self::finders::SearchKey;
use super::Checked;
use super::findings::Findings;
use super::grades::grade_index;
use super::tree::{Binding, Condition, Measure, Procedure, ResolvedKind, Statement, Term, Value};
use crate::call::Call;
use crate::number::Number;
use crate::plan::{self, Action, Labels, Node, Plan, Scale, Site, Test};
use crate::source::{Source, Span};
use crate::syntax::{Mode, Rounds};
use crate::{Diagnostic, limits};

/// Where in the unrolled program a statement stands.
#[derive(Clone, Copy)]
struct Frame<'a> {
    source: &'a Arc<Source>,
    /// The line of the program that has called into a unit, once one has.
    caller: Option<usize>,
    variables: &'a [Binding],
    labels: Labels,
    worked_out_rating: Option<usize>,
    /// How many temporary slots the statements around it hold.
    temporaries: usize,
    nesting: usize,
    assumptions: usize,
    /// Of the board: one for each assumption around it, and for each look ahead.
    copies: usize,
}

impl<'a> Frame<'a> {
    fn top(source: &'a Arc<Source>) -> Self {
        Self {
            source,
            caller: None,
            variables: &[],
            labels: Labels::default(),
            worked_out_rating: None,
            temporaries: 0,
            nesting: 0,
            assumptions: 0,
            copies: 0,
        }
    }

    /// The value of a term that must be constant. `span` is what needs it.
    fn value(&self, term: &Term, span: Span) -> Checked<Value> {
        let message =
            "a constant is needed here, but a call gives this parameter a number that only the run knows";
        term.value(self.variables).ok_or_else(|| Diagnostic::error(self.source, span, message))
    }

    fn action(&self, mode: Mode, finder: plan::Finder, ahead: Option<usize>, site: usize) -> Node {
        Node::Action(Action {
            mode,
            finder,
            ahead,
            labels: self.labels,
            worked_out_rating: self.worked_out_rating,
            site,
            caller: self.caller,
        })
    }

    /// The frame of an action that `what` runs on a copy of the board.
    fn on_a_copy(self, what: &str, span: Span) -> Checked<Self> {
        if self.copies >= limits::ASSUME_NESTING {
            return self
                .fail(span, format!("{what} is nested deeper than the limit of {}", limits::ASSUME_NESTING));
        }
        Ok(Self { labels: Labels::default(), worked_out_rating: None, copies: self.copies + 1, ..self })
    }

    fn site(&self, span: Span) -> Site {
        Site { source: self.source.clone(), span, line: self.source.line_at(span.start) }
    }

    fn fail<T>(&self, span: Span, message: String) -> Checked<T> {
        Err(Diagnostic::error(self.source, span, message))
    }
}

pub(crate) struct Unroller<'a> {
    registry: &'a Registry,
    procedures: &'a [Procedure],
    findings: &'a Findings,
    plan: Plan,
    searches: HashMap<SearchKey, usize>,
    /// The search that stands for each list of searches that a set has named.
    joined_searches: HashMap<Vec<usize>, usize>,
    /// The latest trial that was unrolled from each place.
    trials: HashMap<(*const Source, Span), usize>,
    sites: HashMap<(*const Source, Span), usize>,
    distinct_calls: Vec<Call>,
    statements: usize,
    conditions: usize,
    deepest_assumption: usize,
    /// Each `for` loop, with its site until it has had a round.
    loops: HashMap<(*const Source, Span), Option<Site>>,
    keeps_calls: bool,
    is_after_the_run: bool,
}

impl<'a> Unroller<'a> {
    pub fn new(
        registry: &'a Registry,
        procedures: &'a [Procedure],
        findings: &'a Findings,
        scale: Scale,
    ) -> Self {
        let plan = Plan {
            body: Node::All(Vec::new()),
            scale,
            formula: None,
            stuck_grade: None,
            searches: Vec::new(),
            trials: Vec::new(),
            counted: Vec::new(),
            worked_out_ratings: Vec::new(),
            declared_slots: 0,
            temporary_slots: 0,
            sites: Vec::new(),
            counters: Vec::new(),
            memos: 0,
            can_assume: true,
            reads_clues: false,
            idle_loops: Vec::new(),
        };
        Self {
            registry,
            procedures,
            findings,
            plan,
            searches: HashMap::new(),
            joined_searches: HashMap::new(),
            trials: HashMap::new(),
            sites: HashMap::new(),
            distinct_calls: Vec::new(),
            statements: 0,
            conditions: 0,
            deepest_assumption: 0,
            loops: HashMap::new(),
            keeps_calls: false,
            is_after_the_run: false,
        }
    }

    pub fn keeping_calls(self, keeps_calls: bool) -> Self {
        Self { keeps_calls, ..self }
    }

    /// The plan that tries each of `alternatives` until one changes the board. A program is a list of one.
    pub fn plan(mut self, alternatives: &[(Arc<Source>, Statement)]) -> Checked<Plan> {
        let nodes = alternatives.iter().map(|(source, body)| self.statement(body, Frame::top(source)));
        let body = joined(nodes.collect::<Checked<_>>()?, Node::First);
        Ok(self.finish(body))
    }

    fn finish(self, body: Node) -> Plan {
        let idle_loops = self.loops.into_values().flatten().collect();
        let plan = Plan { body, idle_loops, memos: self.distinct_calls.len(), ..self.plan };
        let reads_clues = plan.techniques().any(|technique| technique.reads_clues());
        Plan { stuck_grade: plan.grade_left_for_stuck_runs(), reads_clues, ..plan }
    }

    pub fn filter(mut self, condition: &Condition, source: &Arc<Source>) -> Checked<Test> {
        self.is_after_the_run = true;
        self.test(condition, Span::default(), Frame::top(source))
    }

    fn enter<'f>(&mut self, span: Span, frame: Frame<'f>) -> Checked<Frame<'f>> {
        self.statements += 1;
        if self.findings.is_full() {
            Err(Diagnostic::consequence())
        } else if self.statements > limits::STATEMENTS || self.conditions > limits::CONDITIONS {
            let what = if self.statements > limits::STATEMENTS {
                "100,000 statements"
            } else {
                "1,000,000 conditions"
            };
            frame.fail(
                span,
                format!("with its loops and calls unrolled, the program is over the limit of {what}"),
            )
        } else if frame.nesting >= limits::UNROLLED_NESTING {
            let limit = limits::UNROLLED_NESTING;
            frame.fail(
                span,
                format!("counted through procedure calls, this is nested deeper than the limit of {limit}"),
            )
        } else {
            Ok(Frame { nesting: frame.nesting + 1, ..frame })
        }
    }

    fn statement(&mut self, statement: &Statement, outer: Frame<'_>) -> Checked<Node> {
        let span = statement.span;
        let frame = if matches!(statement.kind, ResolvedKind::Labelled { .. }) {
            outer
        } else {
            self.enter(span, outer)?
        };
        Ok(match &statement.kind {
            ResolvedKind::Apply(mode, finder) => {
                let site = self.site(span, frame);
                let finder = self.finder(finder, span, frame)?;
                frame.action(*mode, finder, None, site)
            }
            ResolvedKind::Choose(finder, ahead) => {
                let site = self.site(span, frame);
                let finder = self.finder(finder, span, frame)?;
                let ahead = Some(self.trial(ahead, frame)?);
                frame.action(Mode::Best, finder, ahead, site)
            }
            ResolvedKind::Call(index, arguments) => self.call(*index, arguments, span, frame)?,
            ResolvedKind::Assign(variable, number) => {
                Node::Assign(self.declared_slot(*variable), self.measure(number, span, frame)?.into())
            }
            ResolvedKind::Labelled { rated, grade, body } => {
                let mut frame = frame;
                let mut nodes = Vec::new();
                if let Some((rating, span)) = rated {
                    nodes.extend(self.rated(rating, *span, &mut frame)?);
                }
                if let Some(name) = grade {
                    let grade = grade_index(&self.plan.scale.grades, name, frame.source);
                    frame.labels.grade = self.findings.keep(grade).unwrap_or_default();
                }
                nodes.push(self.statement(body, frame)?);
                joined(nodes, Node::All)
            }
            ResolvedKind::All(statements) => self.all(statements, frame)?,
            ResolvedKind::First(statements) => {
                let mut nodes = Vec::new();
                statements.iter().try_for_each(|statement| self.rounds(statement, frame, &mut nodes))?;
                joined(nodes, Node::First)
            }
            ResolvedKind::For(..) => {
                let mut nodes = Vec::new();
                self.statements -= 1;
                self.rounds(statement, outer, &mut nodes)?;
                joined(nodes, Node::All)
            }
            ResolvedKind::Repeat(body, until) => {
                Node::Repeat(self.all(body, frame)?.into(), self.test(until, span, frame)?.into())
            }
            ResolvedKind::While(test, body) => {
                Node::While(self.test(test, span, frame)?.into(), self.statement(body, frame)?.into())
            }
            ResolvedKind::If(test, then, otherwise) => {
                let (test, then) = (self.test(test, span, frame)?, self.statement(then, frame)?);
                let otherwise =
                    otherwise.as_ref().map_or(Ok(Node::All(Vec::new())), |it| self.statement(it, frame))?;
                Node::If(test.into(), then.into(), otherwise.into())
            }
        })
    }

    fn call(
        &mut self,
        procedure: usize,
        arguments: &[Measure],
        span: Span,
        mut frame: Frame<'_>,
    ) -> Checked<Node> {
        let Procedure { source, body, .. } = &self.procedures[procedure];
        let mut nodes = Vec::new();
        let mut variables = Vec::new();
        for argument in arguments {
            variables.push(self.bind(argument, span, &mut frame, &mut nodes)?);
        }
        let leaves_file = !Arc::ptr_eq(source, frame.source);
        let caller = frame.caller.or_else(|| leaves_file.then(|| frame.source.line_at(span.start).number));
        let body = self.statement(body, Frame { source, caller, variables: &variables, ..frame })?;
        // On a classic puzzle, one test then stands for all its calls.
        let body = match &body {
            Node::First(_) if self.plan.is_for_other_rules(&body) => {
                Node::If(Test::Classic.into(), Node::All(Vec::new()).into(), body.into())
            }
            _ => body,
        };
        // A procedure that only measures would be listed as one that never fires.
        let is_kept = self.keeps_calls && body.has_action();
        nodes.push(if is_kept { Node::Call(self.site(span, frame), body.into()) } else { body });
        Ok(joined(nodes, Node::All))
    }

    fn all(&mut self, statements: &[Statement], frame: Frame<'_>) -> Checked<Node> {
        let nodes = statements.iter().map(|statement| self.statement(statement, frame));
        Ok(joined(nodes.collect::<Checked<_>>()?, Node::All))
    }

    /// Adds a node for each round of a `for`, and of any `for` directly inside. Other statements add one.
    fn rounds(&mut self, statement: &Statement, frame: Frame<'_>, nodes: &mut Vec<Node>) -> Checked<()> {
        let ResolvedKind::For(rounds, body) = &statement.kind else {
            nodes.push(self.statement(statement, frame)?);
            return Ok(());
        };
        let frame = self.enter(statement.span, frame)?;
        let known = |term: &Term| frame.value(term, statement.span);
        let integer = |term: &Term| known(term).map(|value| value.number().integer());
        let value = |integer: i64| Value::Number(Number::whole(integer));
        let values: Box<dyn Iterator<Item = Value>> = match rounds {
            Rounds::Count { from, to, is_down: false } => {
                Box::new((integer(from)?..=integer(to)?).map(value))
            }
            Rounds::Count { from, to, is_down: true } => {
                Box::new((integer(to)?..=integer(from)?).rev().map(value))
            }
            Rounds::List(terms) => {
                Box::new(terms.iter().map(known).collect::<Checked<Vec<_>>>()?.into_iter())
            }
        };
        let mut values = values.peekable();
        let idle = self.loops.entry((Arc::as_ptr(frame.source), statement.span));
        idle.or_insert_with(|| Some(frame.site(statement.span))).take_if(|_| values.peek().is_some());
        values.try_for_each(|value| {
            let variables = &[frame.variables, &[Binding::Known(value)]].concat();
            self.rounds(body, Frame { variables, ..frame }, nodes)
        })
    }

    /// A part of a condition nests like a statement, but counts against a limit of its own.
    fn enter_condition<'f>(&mut self, span: Span, outer: Frame<'f>) -> Checked<Frame<'f>> {
        self.conditions += 1;
        let frame = self.enter(span, outer)?;
        self.statements -= 1;
        Ok(frame)
    }

    fn test(&mut self, condition: &Condition, span: Span, outer: Frame<'_>) -> Checked<Test> {
        let frame = self.enter_condition(span, outer)?;
        let mut each = |all: &[_]| all.iter().map(|one| self.test(one, span, frame)).collect::<Checked<_>>();
        Ok(match condition {
            Condition::And(all) => Test::And(each(all)?),
            Condition::Or(all) => Test::Or(each(all)?),
            Condition::Not(condition) => Test::Not(self.test(condition, span, frame)?.into()),
            Condition::Changes(action) => Test::Changes(self.statement(action, frame)?),
            Condition::Finds(finder, span) => {
                Test::Finds { site: self.site(*span, frame), finder: self.finder(finder, *span, frame)? }
            }
            Condition::Solved => Test::Solved,
            Condition::Classic => Test::Classic,
            Condition::Stuck => Test::Stuck,
            Condition::Compare(left, relation, right) => {
                Test::Compare(self.measure(left, span, frame)?, *relation, self.measure(right, span, frame)?)
            }
        })
    }

    fn site(&mut self, span: Span, frame: Frame<'_>) -> usize {
        *self.sites.entry((Arc::as_ptr(frame.source), span)).or_insert_with(|| {
            self.plan.sites.push(frame.site(span));
            self.plan.sites.len() - 1
        })
    }
}

/// Drops empty statements, and needs no list for a single node.
fn joined(mut nodes: Vec<Node>, list: fn(Vec<Node>) -> Node) -> Node {
    nodes.retain(|node| !matches!(node, Node::All(all) | Node::First(all) if all.is_empty()));
    if nodes.len() == 1 { nodes.remove(0) } else { list(nodes) }
}
