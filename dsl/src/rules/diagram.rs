//! Functions of a clue's digits, as reduced decision diagrams.
//!
//! A branch asks for the digit of one cell, and cells are asked for in order. No node is stored twice, and no branch
//! has all its children alike. So equal functions are one node, and a diagram is as small as its order of cells allows.

use std::collections::{BTreeSet, HashMap};

use fnv::{FnvHashMap, FnvHashSet};
use itertools::Itertools;
use sudocube_core::variant::{SIDE, Size};

use super::{Fallible, Fault};
use crate::arithmetic::Operator;
use crate::limits;
use crate::number::Number;
use crate::syntax::Relation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node(u32);

impl Node {
    /// The leaf 0.
    pub const FALSE: Self = Self(0);
    /// The leaf 1.
    pub const TRUE: Self = Self(1);
    /// The value for fillings that are already known to break the rule. It spares telling those apart.
    pub const BROKEN: Self = Self(2);

    pub fn of_truth(holds: bool) -> Self {
        if holds { Self::TRUE } else { Self::FALSE }
    }
}

/// By the index of a digit. Those past the size of the board are `FALSE`.
pub(super) type Children = [Node; SIDE];

#[derive(Clone, Copy)]
enum Entry {
    Leaf(Number),
    Broken,
    Branch(usize, Children),
}

#[derive(Clone, Copy)]
enum Operation {
    Arithmetic(Operator),
    Compare(Relation),
    /// The second operand where the first holds, and else the third.
    Choose,
    /// Turns `BROKEN` into `FALSE`.
    IsTrue,
}

/// One operation under way.
struct Application {
    operation: Operation,
    results: FnvHashMap<[Node; 3], Node>,
    most_states: usize,
}

/// The nodes that are made for one clue, and the work that has gone into it.
pub(super) struct Diagrams {
    pub size: Size,
    entries: Vec<Entry>,
    leaves: HashMap<Number, Node>,
    branches: FnvHashMap<(usize, Children), Node>,
    work: usize,
    most_work: usize,
}

impl Diagrams {
    pub fn new(size: Size, most_work: usize) -> Self {
        let one = Number::whole(1);
        Self {
            size,
            entries: vec![Entry::Leaf(Number::ZERO), Entry::Leaf(one), Entry::Broken],
            leaves: HashMap::from([(Number::ZERO, Node::FALSE), (one, Node::TRUE)]),
            branches: FnvHashMap::default(),
            work: 0,
            most_work,
        }
    }

    pub fn work(&self) -> usize {
        self.work
    }

    /// Counts some steps, and fails once there are too many.
    pub fn spend(&mut self, steps: usize) -> Fallible<()> {
        self.work += steps;
        if self.work > self.most_work { Err(Fault::TooMuchWork) } else { Ok(()) }
    }

    fn add(&mut self, entry: Entry) -> Fallible<Node> {
        if self.entries.len() >= limits::RULE_NODES {
            return Err(Fault::TooMuchWork);
        }
        self.entries.push(entry);
        Ok(Node(self.entries.len() as u32 - 1))
    }

    pub fn leaf(&mut self, number: Number) -> Fallible<Node> {
        if let Some(&known) = self.leaves.get(&number) {
            return Ok(known);
        } else if self.leaves.len() >= 2 * limits::RULE_STATES {
            // Each value that a variable can have is a state of its own.
            return Err(Fault::TooManyStates);
        }
        let node = self.add(Entry::Leaf(number))?;
        self.leaves.insert(number, node);
        Ok(node)
    }

    /// The function that is `child` of the index of the digit in `cell`. The children ask only for later cells.
    pub fn branch(
        &mut self,
        cell: usize,
        mut child: impl FnMut(&mut Self, usize) -> Fallible<Node>,
    ) -> Fallible<Node> {
        let side = self.size.side();
        self.spend(side)?;
        let mut children = [Node::FALSE; SIDE];
        for (digit, slot) in children[..side].iter_mut().enumerate() {
            *slot = child(self, digit)?;
        }
        if children[..side].iter().all_equal() {
            return Ok(children[0]);
        } else if let Some(&known) = self.branches.get(&(cell, children)) {
            return Ok(known);
        }
        let node = self.add(Entry::Branch(cell, children))?;
        self.branches.insert((cell, children), node);
        Ok(node)
    }

    /// Its value, if that is the same for every filling.
    pub fn number(&self, node: Node) -> Option<Number> {
        if let Entry::Leaf(number) = self.entries[node.0 as usize] { Some(number) } else { None }
    }

    /// The first cell that it depends on.
    pub fn first_cell(&self, node: Node) -> Option<usize> {
        if let Entry::Branch(cell, _) = &self.entries[node.0 as usize] { Some(*cell) } else { None }
    }

    /// What is left of it once `cell` has the digit of this index. It must depend on no earlier cell.
    pub fn child(&self, node: Node, cell: usize, digit: usize) -> Node {
        match &self.entries[node.0 as usize] {
            Entry::Branch(own, children) if *own == cell => children[digit],
            Entry::Branch(..) | Entry::Leaf(_) | Entry::Broken => node,
        }
    }

    /// `node` and all that lie below it.
    fn reachable(&mut self, node: Node) -> Fallible<Vec<Node>> {
        let side = self.size.side();
        let mut found = vec![node];
        let mut seen = FnvHashSet::default();
        let mut done = 0;
        while let Some(next) = found.get(done) {
            if let Entry::Branch(_, children) = &self.entries[next.0 as usize] {
                found.extend(children[..side].iter().filter(|&&child| seen.insert(child)));
            }
            done += 1;
        }
        self.spend(found.len() * side)?;
        Ok(found)
    }

    /// The cells that it depends on.
    pub fn cells(&mut self, node: Node) -> Fallible<BTreeSet<usize>> {
        Ok(self.reachable(node)?.into_iter().filter_map(|it| self.first_cell(it)).collect())
    }

    /// The values that it can have.
    pub fn numbers(&mut self, node: Node) -> Fallible<BTreeSet<Number>> {
        Ok(self.reachable(node)?.into_iter().filter_map(|it| self.number(it)).collect())
    }

    pub fn arithmetic(&mut self, left: Node, operator: Operator, right: Node) -> Fallible<Node> {
        self.apply(Operation::Arithmetic(operator), [left, right, Node::FALSE], limits::RULE_STATES)
    }

    pub fn compare(&mut self, left: Node, relation: Relation, right: Node) -> Fallible<Node> {
        self.apply(Operation::Compare(relation), [left, right, Node::FALSE], limits::RULE_STATES)
    }

    pub fn choose(&mut self, condition: Node, then: Node, otherwise: Node) -> Fallible<Node> {
        self.apply(Operation::Choose, [condition, then, otherwise], limits::RULE_STATES)
    }

    pub fn not(&mut self, condition: Node) -> Fallible<Node> {
        self.choose(condition, Node::FALSE, Node::TRUE)
    }

    pub fn and(&mut self, one: Node, other: Node) -> Fallible<Node> {
        self.and_within(one, other, limits::RULE_STATES)
    }

    pub fn and_within(&mut self, one: Node, other: Node, most_states: usize) -> Fallible<Node> {
        self.apply(Operation::Choose, [one, other, Node::FALSE], most_states)
    }

    pub fn or(&mut self, one: Node, other: Node) -> Fallible<Node> {
        self.choose(one, Node::TRUE, other)
    }

    /// `condition`, with `FALSE` in place of `BROKEN`.
    pub fn is_true(&mut self, condition: Node) -> Fallible<Node> {
        self.apply(Operation::IsTrue, [condition, Node::FALSE, Node::FALSE], limits::RULE_STATES)
    }

    fn apply(&mut self, operation: Operation, operands: [Node; 3], most_states: usize) -> Fallible<Node> {
        self.descend(&mut Application { operation, results: FnvHashMap::default(), most_states }, operands)
    }

    fn descend(&mut self, application: &mut Application, operands: [Node; 3]) -> Fallible<Node> {
        if let Some(result) = self.at_once(application.operation, operands)? {
            return Ok(result);
        } else if let Some(&known) = application.results.get(&operands) {
            return Ok(known);
        } else if application.results.len() >= application.most_states {
            return Err(Fault::TooManyStates);
        }
        let first_cells = operands.iter().filter_map(|&operand| self.first_cell(operand));
        let cell = first_cells.min().expect("leaves have a result at once");
        let result = self.branch(cell, |diagrams, digit| {
            let children = operands.map(|operand| diagrams.child(operand, cell, digit));
            diagrams.descend(application, children)
        })?;
        application.results.insert(operands, result);
        Ok(result)
    }

    /// The result, if no digit needs to be asked for.
    fn at_once(&mut self, operation: Operation, [first, second, third]: [Node; 3]) -> Fallible<Option<Node>> {
        let numbers = || self.number(first).zip(self.number(second));
        Ok(match operation {
            Operation::IsTrue => {
                self.first_cell(first).is_none().then(|| Node::of_truth(first == Node::TRUE))
            }
            _ if first == Node::BROKEN => Some(Node::BROKEN),
            Operation::Choose if first == Node::TRUE || second == third => Some(second),
            Operation::Choose if first == Node::FALSE => Some(third),
            Operation::Choose => (second == Node::TRUE && third == Node::FALSE).then_some(first),
            _ if second == Node::BROKEN => Some(Node::BROKEN),
            Operation::Compare(relation) => {
                numbers().map(|(left, right)| Node::of_truth(relation.holds(left, right)))
            }
            Operation::Arithmetic(operator) => match numbers() {
                Some((left, right)) => Some(self.leaf(operator.apply(left, right))?),
                None => None,
            },
        })
    }
}
