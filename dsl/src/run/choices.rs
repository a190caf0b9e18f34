//! The latest choices of `best … before`.
//!
//! In `if Solves(Move) then Move`, the second `Move` faces the choices that the first has just made on a copy.

use std::collections::VecDeque;

use sudocube_core::{AnyBoard, Change, Rating};

use super::variables::Variables;

/// A trial that looks two moves ahead makes a choice for each first move, and few positions have more of those.
const MOST: usize = 256;

/// All that a choice depends on, within one puzzle.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Situation<B: AnyBoard> {
    /// Indices into `Plan::searches` and `Plan::trials`.
    pub search: usize,
    pub trial: usize,
    pub board: B,
    pub variables: Variables,
    pub digits: B::Digits,
    pub is_supposing: bool,
}

/// A step that could be chosen, without its explanation.
#[derive(Clone, Debug)]
pub(super) struct Move<B: AnyBoard> {
    pub effect: Change<B>,
    pub rating: Rating,
    pub counter: usize,
    pub truth_count: usize,
}

/// `None` stands for a situation with no move.
#[derive(Debug)]
pub(super) struct Choices<B: AnyBoard>(VecDeque<(Situation<B>, Option<Move<B>>)>);

impl<B: AnyBoard> Choices<B> {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn recall(&self, situation: &Situation<B>) -> Option<&Option<Move<B>>> {
        self.0.iter().find(|(known, _)| known == situation).map(|(_, chosen)| chosen)
    }

    pub fn keep(&mut self, situation: Situation<B>, chosen: Option<Move<B>>) {
        self.0.truncate(MOST - 1);
        self.0.push_front((situation, chosen));
    }
}
