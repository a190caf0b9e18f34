//! The general board as a [`Space`], for the kernels that serve both boards. They see its blocks and rivals, not its clues.

use itertools::Itertools;

use crate::space::{Set, Space};
use crate::variant::{Block, Candidate, Candidates, Digits, Rules};

impl Space for Rules {
    type Candidate = Candidate;
    type Block = Block;
    type Set = Candidates;

    fn blocks(&self) -> impl Iterator<Item = Block> {
        Self::blocks(self)
    }

    fn candidates_of(&self, block: Block) -> Candidates {
        Self::candidates_of(self, block)
    }

    fn blocks_of(&self, candidate: Candidate) -> impl Iterator<Item = Block> {
        Self::blocks_of(self, candidate)
    }

    #[inline]
    fn rivals(&self, candidate: Candidate) -> Candidates {
        self.rivals_of(candidate)
    }

    /// The places of a digit where two houses share several cells.
    fn groups(&self) -> impl Iterator<Item = Candidates> {
        let shared = self
            .houses()
            .iter()
            .tuple_combinations()
            .map(|(&one, &other)| self.cells_of(one) & self.cells_of(other));
        let of_each_digit =
            |cells| self.size().digits().iter().map(move |digit| Candidates::of(Digits::only(digit), cells));
        shared.filter(|cells| cells.len() > 1).unique().flat_map(of_each_digit)
    }
}

impl Set<Candidate> for Candidates {
    const NONE: Self = Self::NONE;

    #[inline]
    fn contains(&self, candidate: Candidate) -> bool {
        Self::contains(self, candidate)
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = Candidate> {
        Self::iter(self)
    }

    #[inline]
    fn is_subset(&self, other: &Self) -> bool {
        Self::is_subset(self, other)
    }

    #[inline]
    fn is_empty(&self) -> bool {
        Self::is_empty(self)
    }

    #[inline]
    fn intersects(&self, other: &Self) -> bool {
        Self::intersects(self, other)
    }

    #[inline]
    fn len(&self) -> usize {
        Self::len(self)
    }
}
