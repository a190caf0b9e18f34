//! Runs a rule once for all fillings, and collects what it requires.
//!
//! Where a condition depends on the digits, both branches are run, and each variable then takes the value of one or
//! the other by that condition. A `require` in a branch holds only for the fillings that get there.

use std::collections::{BTreeSet, HashSet};
use std::mem;

use sudocube_core::variant::SIDE;

use super::diagram::{Diagrams, Node};
use super::liveness::only;
use super::tree::{NUMBER, Range, Requirement, Statement, Term, Variables};
use super::value::{Sum, Value};
use super::{CustomRule, Fallible, Fault, Usage};
use crate::arithmetic::Operator;
use crate::number::Number;
use crate::syntax::Relation;

/// What the weights of an equation may add up to, so that no sum of equations can overflow.
const HEAVIEST_EQUATION: i64 = 20_000;
/// The steps that one statement or term counts as. It takes about as long as that many steps in a diagram.
const STEPS_OF_A_TERM: usize = 4;
/// Of one loop.
const MOST_ROUNDS: i64 = 50_000;

/// All that a filling must obey.
#[derive(Default)]
pub(super) struct Requirements {
    /// Each has its cells with their weights, and a total.
    pub equations: Vec<(Vec<(usize, i32)>, i32)>,
    pub tests: Vec<Test>,
}

/// A diagram that must come out true, and the cells that it depends on.
pub(super) struct Test {
    pub node: Node,
    pub cells: BTreeSet<usize>,
}

pub(super) fn requirements(
    rule: &CustomRule,
    usage: &Usage,
    diagrams: &mut Diagrams,
) -> Fallible<Requirements> {
    let mut variables = vec![Value::Diagram(Node::FALSE); rule.variable_count];
    variables[NUMBER] = Value::Diagram(diagrams.leaf(Number::whole(usage.number.into()))?);
    let mut execution = Execution {
        diagrams,
        cells: &usage.cells,
        variables,
        path: Node::TRUE,
        found: Requirements::default(),
        known_tests: HashSet::from([Node::TRUE]),
    };
    execution.statement(&rule.body)?;
    Ok(execution.found)
}

struct Execution<'a> {
    diagrams: &'a mut Diagrams,
    cells: &'a [usize],
    variables: Vec<Value>,
    /// The fillings that get to the statement at hand.
    path: Node,
    found: Requirements,
    known_tests: HashSet<Node>,
}

impl Execution<'_> {
    fn statement(&mut self, statement: &Statement) -> Fallible<()> {
        self.diagrams.spend(STEPS_OF_A_TERM)?;
        match statement {
            Statement::Block(statements) => statements.iter().try_for_each(|it| self.statement(it)),
            Statement::Require(requirement) => self.require(&requirement.condition, requirement),
            Statement::Assign(variable, term) => {
                self.variables[*variable] = self.value(term)?;
                Ok(())
            }
            Statement::If { condition, then, otherwise, needed } => {
                let condition = self.diagram(condition)?;
                self.either(condition, then, otherwise, *needed)
            }
            Statement::For { variable, ranges, is_down, body, needed } => {
                let bounds: Vec<_> =
                    ranges.iter().map(|range| self.bounds(range)).collect::<Fallible<_>>()?;
                bounds
                    .into_iter()
                    .try_for_each(|bounds| self.count(*variable, bounds, *is_down, body, *needed))
            }
        }
    }

    /// Does `work` for those of the fillings at hand that obey `condition`, unless there are none.
    fn under<T>(
        &mut self,
        condition: Node,
        work: impl FnOnce(&mut Self) -> Fallible<T>,
    ) -> Fallible<Option<T>> {
        let path = self.diagrams.and(self.path, condition)?;
        if path == Node::FALSE {
            return Ok(None);
        }
        let outer = mem::replace(&mut self.path, path);
        let result = work(self);
        self.path = outer;
        result.map(Some)
    }

    fn either(
        &mut self,
        condition: Node,
        then: &Statement,
        otherwise: &Statement,
        needed: Variables,
    ) -> Fallible<()> {
        match condition {
            Node::TRUE => return self.statement(then),
            Node::FALSE => return self.statement(otherwise),
            _ => self.diagrams.spend(self.variables.len())?,
        }
        let before = self.variables.clone();
        self.under(condition, |it| it.statement(then))?;
        let after_then = mem::replace(&mut self.variables, before);
        let opposite = self.diagrams.not(condition)?;
        self.under(opposite, |it| it.statement(otherwise))?;
        for (variable, (value, then)) in self.variables.iter_mut().zip(&after_then).enumerate() {
            if needed & only(variable) != 0 {
                *value = self.diagrams.select(condition, then, value)?;
            }
        }
        Ok(())
    }

    fn bounds(&mut self, range: &Range) -> Fallible<[Node; 2]> {
        let from = self.diagram(&range.from)?;
        Ok([from, range.to.as_ref().map_or(Ok(from), |to| self.diagram(to))?])
    }

    /// Bounds may depend on the digits. Each round that any filling has is then run for those that have it.
    fn count(
        &mut self,
        variable: usize,
        bounds: [Node; 2],
        is_down: bool,
        body: &Statement,
        needed: Variables,
    ) -> Fallible<()> {
        let [low, high] = if is_down { [bounds[1], bounds[0]] } else { bounds };
        let least = self.diagrams.numbers(low)?.first().map(|least| least.integer());
        let most = self.diagrams.numbers(high)?.last().map(|most| most.integer());
        let Some((least, most)) = least.zip(most) else { return Ok(()) };
        if most - least > MOST_ROUNDS {
            return Err(Fault::TooMuchWork);
        }
        for offset in 0..=most - least {
            self.diagrams.spend(STEPS_OF_A_TERM)?;
            let round =
                self.diagrams.leaf(Number::whole(if is_down { most - offset } else { least + offset }))?;
            let is_reached = self.diagrams.compare(low, Relation::AtMost, round)?;
            let is_within = self.diagrams.compare(round, Relation::AtMost, high)?;
            let is_run = self.diagrams.and(is_reached, is_within)?;
            self.variables[variable] = Value::Diagram(round);
            self.either(is_run, body, &Statement::Block(Vec::new()), needed)?;
        }
        // Nothing reads it any more, so no branch need tell its values apart.
        self.variables[variable] = Value::Diagram(Node::FALSE);
        Ok(())
    }

    /// `condition` is that of `requirement`, or a part of it.
    fn require(&mut self, condition: &Term, requirement: &Requirement) -> Fallible<()> {
        let holds = match condition {
            Term::And(parts) => return parts.iter().try_for_each(|part| self.require(part, requirement)),
            Term::Compare(left, Relation::Equal, right) if self.path == Node::TRUE => {
                let left = self.value(left)?;
                let right = self.value(right)?;
                if self.add_equation(&left, &right)? {
                    return Ok(());
                }
                self.diagrams.test(&left, Relation::Equal, &right)?
            }
            _ => self.diagram(condition)?,
        };
        let test = self.demand(holds, || format!("'require {}' never holds", requirement.text))?;
        let mut variables =
            (0..self.variables.len()).filter(|&variable| requirement.reads & only(variable) != 0);
        variables.try_for_each(|variable| self.forget_failures(variable, test))
    }

    /// Notes that `holds` is true of each filling at hand, and returns the test for that.
    fn demand(&mut self, holds: Node, cause: impl FnOnce() -> String) -> Fallible<Node> {
        let test = self.diagrams.choose(self.path, holds, Node::TRUE)?;
        let node = self.diagrams.is_true(test)?;
        if node == Node::FALSE {
            return Err(Fault::NoFilling(Some(cause())));
        } else if self.known_tests.insert(node) {
            self.found.tests.push(Test { node, cells: self.diagrams.cells(node)? });
        }
        Ok(node)
    }

    /// Drops the values that a variable has only where `test` fails. So `require product <= n` keeps `product` small.
    fn forget_failures(&mut self, variable: usize, test: Node) -> Fallible<()> {
        let Value::Diagram(value) = self.variables[variable] else { return Ok(()) };
        if self.diagrams.first_cell(value).is_none() {
            return Ok(());
        }
        // It must not come to depend on further cells, and one that depends on a single cell may yet join a sum.
        let cells = self.diagrams.cells(value)?;
        if cells.len() > 1 && self.diagrams.cells(test)?.is_subset(&cells) {
            self.variables[variable] = Value::Diagram(self.diagrams.choose(test, value, Node::BROKEN)?);
        }
        Ok(())
    }

    /// Adds `left = right` if it is an equation, and says whether that is all there is to do.
    fn add_equation(&mut self, left: &Value, right: &Value) -> Fallible<bool> {
        let side = self.diagrams.size.side();
        let difference = self.diagrams.combined(left, -1, right)?;
        let Some((terms, total)) = difference.and_then(|sum| equation(&sum, side)) else { return Ok(false) };
        // One or two cells are better narrowed by a table. Their total can still be added to others.
        let is_long = terms.len() > 2;
        if is_long || terms.iter().all(|&(_, weight)| weight > 0) {
            self.diagrams.spend(SIDE * terms.len())?;
            self.found.equations.push((terms, total));
        }
        Ok(is_long)
    }

    fn diagram(&mut self, term: &Term) -> Fallible<Node> {
        let value = self.value(term)?;
        self.diagrams.diagram_of(&value)
    }

    fn value(&mut self, term: &Term) -> Fallible<Value> {
        self.diagrams.spend(STEPS_OF_A_TERM)?;
        let node = match term {
            Term::Variable(variable) => return Ok(self.variables[*variable].clone()),
            Term::Arithmetic(operands) => return self.arithmetic(operands),
            Term::Number(number) => self.diagrams.leaf(*number)?,
            Term::Length => self.diagrams.leaf(self.cells.len().into())?,
            Term::Size => self.diagrams.leaf(self.diagrams.size.side().into())?,
            Term::Digit(place) => self.digit(place)?,
            Term::Compare(left, relation, right) => {
                let left = self.value(left)?;
                let right = self.value(right)?;
                self.diagrams.test(&left, *relation, &right)?
            }
            Term::In(member, ranges) => self.membership(member, ranges)?,
            Term::Not(condition) => {
                let condition = self.diagram(condition)?;
                self.diagrams.not(condition)?
            }
            Term::And(conditions) => self.all(conditions)?,
            Term::Or(conditions) => self.any(conditions)?,
            Term::Matches(regex) => regex.automaton(self.diagrams)?.diagram(self.cells, self.diagrams)?,
            Term::Accepts(automaton) => automaton.diagram(self.cells, self.diagrams)?,
        };
        Ok(Value::Diagram(node))
    }

    fn arithmetic(&mut self, operands: &[(Operator, Term)]) -> Fallible<Value> {
        let mut result = Value::Diagram(Node::FALSE);
        for (index, (operator, operand)) in operands.iter().enumerate() {
            let operand = self.value(operand)?;
            result = match (index, operator) {
                (0, Operator::Add) => operand,
                _ => self.diagrams.calculate(&result, *operator, &operand)?,
            };
        }
        Ok(result)
    }

    /// A place outside the list breaks the rule.
    fn digit(&mut self, place: &Term) -> Fallible<Node> {
        let place = self.diagram(place)?;
        let mut digit = Node::BROKEN;
        let mut is_inside = Node::FALSE;
        for number in self.diagrams.numbers(place)? {
            let index = usize::try_from(number.integer() - 1).ok();
            let Some(&cell) = index.and_then(|index| self.cells.get(index)) else { continue };
            let there = self.diagrams.branch(cell, |diagrams, digit| diagrams.leaf((digit + 1).into()))?;
            let number = self.diagrams.leaf(number)?;
            let is_there = self.diagrams.compare(place, Relation::Equal, number)?;
            digit = self.diagrams.choose(is_there, there, digit)?;
            is_inside = self.diagrams.or(is_inside, is_there)?;
        }
        self.demand(is_inside, || "it asks for a digit outside the list".into())?;
        Ok(digit)
    }

    fn membership(&mut self, member: &Term, ranges: &[Range]) -> Fallible<Node> {
        let member = self.value(member)?;
        let mut is_member = Node::FALSE;
        for range in ranges {
            let from = self.value(&range.from)?;
            let is_in_range = match &range.to {
                None => self.diagrams.test(&member, Relation::Equal, &from)?,
                Some(to) => {
                    let to = self.value(to)?;
                    let is_high_enough = self.diagrams.test(&member, Relation::AtLeast, &from)?;
                    let is_low_enough = self.diagrams.test(&member, Relation::AtMost, &to)?;
                    self.diagrams.and(is_high_enough, is_low_enough)?
                }
            };
            is_member = self.diagrams.or(is_member, is_in_range)?;
        }
        Ok(is_member)
    }

    /// Conditions run only as far as needed, so an earlier one can keep a later one inside the list.
    fn all(&mut self, conditions: &[Term]) -> Fallible<Node> {
        let mut all = Node::TRUE;
        for condition in conditions {
            let Some(next) = self.under(all, |it| it.diagram(condition))? else { break };
            all = self.diagrams.and(all, next)?;
        }
        Ok(all)
    }

    fn any(&mut self, conditions: &[Term]) -> Fallible<Node> {
        let mut any = Node::FALSE;
        for condition in conditions {
            let is_open = self.diagrams.not(any)?;
            let Some(next) = self.under(is_open, |it| it.diagram(condition))? else { break };
            any = self.diagrams.or(any, next)?;
        }
        Ok(any)
    }
}

/// The weights and the total of the equation that `difference` is 0, if each cell adds a multiple of its digit.
fn equation(difference: &Sum, side: usize) -> Option<(Vec<(usize, i32)>, i32)> {
    let weight_of = |amounts: &[i64; SIDE]| {
        let weight = amounts[1];
        amounts[..side].iter().zip(0..).all(|(&amount, index)| amount == weight * index).then_some(weight)
    };
    let weights: Vec<i64> = difference.amounts.values().map(weight_of).collect::<Option<_>>()?;
    // An amount is counted from the digit 1.
    let total = weights.iter().sum::<i64>() - difference.constant;
    let heft: i64 = weights.iter().map(|weight| weight.abs()).sum();
    if weights.is_empty() || heft > HEAVIEST_EQUATION || total.abs() > heft * side as i64 {
        return None;
    }
    let sign = if weights.iter().all(|&weight| weight < 0) { -1 } else { 1 };
    let weights = weights.iter().map(|weight| (sign * weight) as i32);
    Some((difference.amounts.keys().copied().zip(weights).collect(), (sign * total) as i32))
}
