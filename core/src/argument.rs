//! The course of a step that supposes something: a chain, a whip or a net.
//!
//! A technique takes it down from the same find as its text and its arrows, and the words retell it. So all three
//! give one proof.

use crate::{AnyBoard, Board};

/// Some suppositions, each of which leads to the conclusion or is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument<B: AnyBoard = Board> {
    /// Why one of the branches must hold. One that is refuted needs no reason, nor do a supposition and its denial.
    pub split: Option<Split<B>>,
    pub branches: Vec<Branch<B>>,
}

/// Candidates of which one is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Split<B: AnyBoard = Board> {
    /// Those that a block has left.
    Block(B::Truth),
    /// Those without which the truths of a pattern could not be filled.
    Guardians { pattern: B::Truths, guardians: B::Candidates },
}

/// One supposition, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch<B: AnyBoard = Board> {
    pub start: B::Candidates,
    /// Whether one of `start` is supposed true, or all of them false.
    pub is_on: bool,
    /// Each rests only on those before it. That the rivals of a true candidate are false goes without saying.
    pub inferences: Vec<Inference<B>>,
    pub end: End<B>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference<B: AnyBoard = Board> {
    /// A block has only these candidates left.
    Last(B::Truth, B::Candidates),
    /// A strong link, in whichever of the step's truths has both its ends.
    Link { from: B::Candidates, to: B::Candidates },
    /// An almost locked set has lost a digit, and so holds all its others.
    Locked { cells: B::Cells, lost: B::Candidates },
    /// What is left of some truths lies in as many covers, as in an intersection, a pair or an X-Wing.
    Pattern { truths: B::Truths, covers: B::Truths, removes: B::Candidates },
    /// An argument of its own, under all that has been supposed so far.
    Lemma { argument: Argument<B>, removes: B::Candidates },
}

/// Where a branch leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End<B: AnyBoard = Board> {
    /// To the conclusion of the argument.
    Conclusion,
    /// To the opposite of what it supposed.
    Opposite,
    /// To a block with no candidate left.
    Empty(B::Truth),
    /// To a further split, all of whose branches are impossible.
    Cases(Argument<B>),
}

impl<B: AnyBoard> Argument<B> {
    /// One whose branches need no split.
    pub fn of(branches: Vec<Branch<B>>) -> Self {
        Self { split: None, branches }
    }
}

impl<B: AnyBoard> Branch<B> {
    /// Supposes that one of `start` is true. It has no inference yet.
    pub fn on(start: impl Into<B::Candidates>) -> Self {
        Self { start: start.into(), is_on: true, inferences: Vec::new(), end: End::Conclusion }
    }
}
