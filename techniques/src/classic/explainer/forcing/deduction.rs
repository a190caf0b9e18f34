//! What a search finds: a conclusion, and the branches that lead to it.

use std::rc::Rc;

use sudocube_core::{Block, Blocks, Candidate, Candidates, Effect, Rating};

use crate::classic::explainer::implication::node::Node;

/// A conclusion with its proof, which holds on the position that it was found on.
#[derive(Debug)]
pub(super) struct Deduction {
    pub form: Form,
    pub placed: Option<Candidate>,
    /// What it eliminates, or the rest of the cell that it fills, in the order in which an outer run takes them.
    pub gone: Vec<Candidate>,
    pub complexity: u32,
    pub rating: Rating,
    pub branches: Vec<Branch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// One chain from a node to its opposite.
    Chain,
    /// One chain from a node back to itself.
    Cycle,
    /// Two branches from one assumption, to a candidate on and to the same candidate off.
    Contradiction,
    /// A branch from a candidate on and one from it off, to the same node.
    Double,
    /// A chain from each candidate of a block, to the same node.
    Chains(Block),
    /// A net from each candidate of a block, to the same node.
    Nets(Block),
}

/// The nodes that lead from an assumption to one node.
#[derive(Debug)]
pub(super) struct Branch {
    /// From the end back to the assumption, breadth first.
    pub inferences: Vec<Inference>,
    /// How many of them the complexity counts. The rest are needed only by lemmas within lemmas, which Sudoku
    /// Explainer overlooks and a proof cannot.
    pub counted: usize,
}

#[derive(Debug)]
pub(super) struct Inference {
    pub node: Node,
    /// It comes after all that it rests on.
    pub time: u16,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub(super) enum Reason {
    Assumed,
    /// It is off, since this rival is on.
    Rival(Candidate),
    /// It is on, since the rest of this block is off.
    Last(Block),
    /// It is off by a pattern.
    Pattern(Pattern),
    /// It is off by the deduction of an inner level.
    Inner(Rc<Deduction>),
}

/// Truths whose candidates all lie in as many covers: a lock, a pair or an X-Wing. A lock names each twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern {
    pub truths: [Block; 2],
    pub covers: [Block; 2],
}

impl Branch {
    pub fn counted(&self) -> &[Inference] {
        &self.inferences[..self.counted]
    }
}

impl Deduction {
    pub fn effect(&self) -> Effect {
        let eliminate = || Effect::eliminate_all(self.gone.iter().copied().collect::<Candidates>());
        self.placed.map_or_else(eliminate, Effect::place).rated(self.rating)
    }

    /// The blocks that it rests on, with those of its lemmas.
    pub fn truths(&self) -> Blocks {
        let mut truths: Blocks = self.root().into_iter().collect();
        for inference in self.branches.iter().flat_map(|branch| &branch.inferences) {
            match &inference.reason {
                Reason::Last(block) => truths.insert(*block),
                Reason::Pattern(pattern) => pattern.truths.into_iter().for_each(|it| truths.insert(it)),
                Reason::Inner(inner) => truths |= inner.truths(),
                Reason::Assumed | Reason::Rival(_) => {}
            }
        }
        truths
    }

    /// Visits the blocks whose lost candidates an outer run counts as its parents. A block may come twice.
    #[inline]
    pub fn for_each_premise(&self, mut visit: impl FnMut(Block)) {
        for inference in self.branches.iter().flat_map(Branch::counted) {
            match inference.reason {
                Reason::Last(block) => visit(block),
                Reason::Assumed => self.root().into_iter().for_each(&mut visit),
                _ => {}
            }
        }
        if self.form == Form::Cycle {
            for Inference { node, reason, .. } in self.branches[0].inferences.iter().rev() {
                if let Reason::Rival(rival) = reason {
                    let shared =
                        rival.blocks().into_iter().zip(node.candidate.blocks()).find(|(a, b)| a == b);
                    shared.into_iter().for_each(|(block, _)| visit(block));
                }
            }
        }
    }

    /// Whether the two count as one in a complexity.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let same = |(a, b): (&Branch, &Branch)| {
            a.counted == b.counted && a.counted().iter().zip(b.counted()).all(|(a, b)| a.node == b.node)
        };
        self.branches.len() == other.branches.len() && self.branches.iter().zip(&other.branches).all(same)
    }

    fn root(&self) -> Option<Block> {
        match self.form {
            Form::Chains(block) | Form::Nets(block) => Some(block),
            _ => None,
        }
    }
}

/// The nodes that branches count, and the complexity of each inner deduction that those carry, once.
pub(super) fn complexity(branches: &[Branch]) -> u32 {
    let mut distinct: Vec<&Rc<Deduction>> = Vec::new();
    for inference in branches.iter().flat_map(Branch::counted) {
        if let Reason::Inner(inner) = &inference.reason
            && !distinct.iter().any(|known| Rc::ptr_eq(known, inner) || known.is_same_as(inner))
        {
            distinct.push(inner);
        }
    }
    let nodes: usize = branches.iter().map(|branch| branch.counted).sum();
    nodes as u32 + distinct.iter().map(|inner| inner.complexity).sum::<u32>()
}
