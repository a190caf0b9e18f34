//! What a variable holds while a rule is run for all fillings together.
//!
//! A diagram can hold any function, but that of a total has a node for each partial total in each layer, and would be
//! built anew for each digit that is added. So a total or a count stays a [`Sum`] for as long as it can. That is also
//! how an equation is known for one.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use sudocube_core::variant::SIDE;

use super::diagram::{Diagrams, Node};
use super::{Fallible, Fault};
use crate::arithmetic::Operator;
use crate::limits;
use crate::number::Number;
use crate::syntax::Relation;

/// A sum stays below this, and so never reaches the point where arithmetic saturates.
const LARGEST_SUM: i64 = limits::NUMBER_IN_A_RUN / 10;

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Value {
    Diagram(Node),
    /// It depends on at least two cells.
    Sum(Rc<Sum>),
}

/// A whole number to which each of some cells adds an amount that depends on its digit alone.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Sum {
    pub constant: i64,
    /// For each cell, the amount by the index of its digit. That of the first digit is 0, as are those past the last.
    pub amounts: BTreeMap<usize, [i64; SIDE]>,
}

impl Sum {
    /// This plus `factor` times `other`, unless that might be too large.
    fn plus(&self, factor: i64, other: &Self) -> Option<Self> {
        let magnitude = other.magnitude().checked_mul(factor.abs())?.checked_add(self.magnitude())?;
        if magnitude > LARGEST_SUM {
            return None;
        }
        let mut sum = self.clone();
        sum.constant += factor * other.constant;
        for (&cell, amounts) in &other.amounts {
            let own = sum.amounts.entry(cell).or_default();
            own.iter_mut().zip(amounts).for_each(|(own, amount)| *own += factor * amount);
            if *own == [0; SIDE] {
                sum.amounts.remove(&cell);
            }
        }
        Some(sum)
    }

    fn magnitude(&self) -> i64 {
        let largest = |amounts: &[i64; SIDE]| amounts.iter().map(|amount| amount.abs()).max().unwrap_or(0);
        self.constant.abs() + self.amounts.values().map(largest).sum::<i64>()
    }

    /// For each of its cells and for the end, the least and the most that the cells from there on can add.
    fn rests(&self) -> Vec<[i64; 2]> {
        let mut rests = vec![[0, 0]];
        for amounts in self.amounts.values().rev() {
            let [least, most] = rests[rests.len() - 1];
            let lowest = amounts.iter().min().unwrap_or(&0);
            let highest = amounts.iter().max().unwrap_or(&0);
            rests.push([least + lowest, most + highest]);
        }
        rests.reverse();
        rests
    }

    /// A sum with small amounts that leaves the same remainders, if this one is never negative.
    fn reduced(&self, divisor: i64) -> Option<Self> {
        (divisor > 0 && self.constant + self.rests()[0][0] >= 0).then(|| {
            let reduce = |amounts: &[i64; SIDE]| amounts.map(|amount| amount.rem_euclid(divisor));
            Self {
                constant: self.constant.rem_euclid(divisor),
                amounts: self.amounts.iter().map(|(&cell, amounts)| (cell, reduce(amounts))).collect(),
            }
        })
    }
}

/// The making of a diagram from a sum, from the top down.
struct Expansion<'a> {
    terms: Vec<(usize, &'a [i64; SIDE])>,
    rests: Vec<[i64; 2]>,
    /// How the sum is compared with 0, unless its value is wanted.
    relation: Option<Relation>,
    known: HashMap<(usize, i64), Node>,
}

impl Expansion<'_> {
    fn node_for(&mut self, diagrams: &mut Diagrams, index: usize, so_far: i64) -> Fallible<Node> {
        let [least, most] = self.rests[index].map(|rest| so_far + rest);
        match self.relation {
            Some(relation) if least.signum() == most.signum() => {
                return Ok(Node::of_truth(relation.holds(least, 0)));
            }
            None if least == most => return diagrams.leaf(Number::whole(least)),
            Some(_) | None => {}
        }
        if let Some(&known) = self.known.get(&(index, so_far)) {
            return Ok(known);
        } else if self.known.len() >= limits::RULE_STATES {
            return Err(Fault::TooManyStates);
        }
        let (cell, amounts) = self.terms[index];
        let node = diagrams
            .branch(cell, |diagrams, digit| self.node_for(diagrams, index + 1, so_far + amounts[digit]))?;
        self.known.insert((index, so_far), node);
        Ok(node)
    }
}

impl Diagrams {
    fn expand(&mut self, sum: &Sum, relation: Option<Relation>) -> Fallible<Node> {
        let terms = sum.amounts.iter().map(|(&cell, amounts)| (cell, amounts)).collect();
        Expansion { terms, rests: sum.rests(), relation, known: HashMap::new() }.node_for(
            self,
            0,
            sum.constant,
        )
    }

    pub fn diagram_of(&mut self, value: &Value) -> Fallible<Node> {
        match value {
            Value::Diagram(node) => Ok(*node),
            Value::Sum(sum) => self.expand(sum, None),
        }
    }

    fn value_of(&mut self, sum: Sum) -> Fallible<Value> {
        if sum.amounts.len() < 2 {
            self.expand(&sum, None).map(Value::Diagram)
        } else {
            Ok(Value::Sum(sum.into()))
        }
    }

    fn whole(&self, node: Node) -> Option<i64> {
        let number = self.number(node)?;
        Some(number.integer()).filter(|&whole| Number::whole(whole) == number && whole.abs() <= LARGEST_SUM)
    }

    /// The whole number that it is for every filling.
    pub fn constant(&self, value: &Value) -> Option<i64> {
        if let Value::Diagram(node) = value { self.whole(*node) } else { None }
    }

    /// A diagram is a sum too, if its values are whole and it depends on one cell at most.
    fn as_sum(&self, value: &Value) -> Option<Rc<Sum>> {
        let node = match value {
            Value::Sum(sum) => return Some(sum.clone()),
            Value::Diagram(node) => *node,
        };
        let Some(cell) = self.first_cell(node) else {
            return Some(Sum { constant: self.whole(node)?, ..Sum::default() }.into());
        };
        let constant = self.whole(self.child(node, cell, 0))?;
        let mut amounts = [0; SIDE];
        for (digit, amount) in amounts[..self.size.side()].iter_mut().enumerate() {
            *amount = self.whole(self.child(node, cell, digit))? - constant;
        }
        Some(Sum { constant, amounts: BTreeMap::from([(cell, amounts)]) }.into())
    }

    /// `left` plus `factor` times `right`, if that is a sum and they are not both constant.
    pub fn combined(&mut self, left: &Value, factor: i64, right: &Value) -> Fallible<Option<Sum>> {
        if self.constant(left).is_some() && self.constant(right).is_some() {
            return Ok(None);
        }
        let Some((left, right)) = self.as_sum(left).zip(self.as_sum(right)) else { return Ok(None) };
        self.spend(left.amounts.len() + right.amounts.len())?;
        Ok(left.plus(factor, &right))
    }

    pub fn calculate(&mut self, left: &Value, operator: Operator, right: &Value) -> Fallible<Value> {
        let zero = Value::Diagram(Node::FALSE);
        let sum = match (operator, self.constant(left), self.constant(right)) {
            (Operator::Add, ..) => self.combined(left, 1, right)?,
            (Operator::Subtract, ..) => self.combined(left, -1, right)?,
            (Operator::Multiply, Some(factor), _) => self.combined(&zero, factor, right)?,
            (Operator::Multiply, _, Some(factor)) => self.combined(&zero, factor, left)?,
            _ => None,
        };
        if let Some(sum) = sum {
            return self.value_of(sum);
        }
        let left = match (left, operator, self.constant(right)) {
            // So the digits may spell a long number, whose remainder is then asked for.
            (Value::Sum(sum), Operator::Remainder, Some(divisor))
                if divisor <= limits::RULE_STATES as i64 =>
            {
                self.expand(sum.reduced(divisor).as_ref().unwrap_or(sum), None)?
            }
            _ => self.diagram_of(left)?,
        };
        let right = self.diagram_of(right)?;
        self.arithmetic(left, operator, right).map(Value::Diagram)
    }

    pub fn test(&mut self, left: &Value, relation: Relation, right: &Value) -> Fallible<Node> {
        if let Some(difference) = self.combined(left, -1, right)? {
            return self.expand(&difference, Some(relation));
        }
        let left = self.diagram_of(left)?;
        let right = self.diagram_of(right)?;
        self.compare(left, relation, right)
    }

    /// `then` where `condition` holds, and else `otherwise`.
    pub fn select(&mut self, condition: Node, then: &Value, otherwise: &Value) -> Fallible<Value> {
        if then == otherwise {
            return Ok(then.clone());
        } else if let Some(sum) = self.select_as_sum(condition, then, otherwise)? {
            return self.value_of(sum);
        }
        let then = self.diagram_of(then)?;
        let otherwise = self.diagram_of(otherwise)?;
        self.choose(condition, then, otherwise).map(Value::Diagram)
    }

    /// `if d[i] = 5 then count := count + 1` adds an amount that depends on one digit, so `count` stays a sum.
    fn select_as_sum(&mut self, condition: Node, then: &Value, otherwise: &Value) -> Fallible<Option<Sum>> {
        let gain = self.combined(then, -1, otherwise)?.filter(|gain| gain.amounts.len() < 2);
        let Some(gain) = gain else { return Ok(None) };
        let gain = self.expand(&gain, None)?;
        let gain = self.choose(condition, gain, Node::FALSE)?;
        self.combined(otherwise, 1, &Value::Diagram(gain))
    }
}
