//! What a run has left of each block, kept so that the last candidate is known without a search.

use sudocube_core::{Block, Cell};

use crate::classic::explainer::implication::links::{BlockId, Id, Links};

/// How many candidates a block has left, in the high bits, and the exclusive or of their ids in the low.
///
/// Once the count is one, the low bits are that candidate's id.
#[derive(Clone, Copy)]
pub(super) struct Remainder(u16);

impl Remainder {
    pub const EMPTY: Self = Self(0);
    /// Above every id.
    const ONE: u16 = 1 << 10;
    /// More than a block can lose, so its count never comes down to one.
    const SILENCE: u16 = 16 * Self::ONE;

    fn with(self, id: Id) -> Self {
        Self((self.0 ^ id) + Self::ONE)
    }

    #[inline]
    pub fn without(self, id: Id) -> Self {
        Self((self.0 ^ id) - Self::ONE)
    }

    /// The same block, but it turns nothing on any more.
    #[inline]
    pub fn silenced(self) -> Self {
        Self(self.0 | Self::SILENCE)
    }

    #[inline]
    pub fn is_single(self) -> bool {
        self.0 / Self::ONE == 1
    }

    /// The candidate, if `is_single`.
    #[inline]
    pub fn single(self) -> Id {
        self.0 % Self::ONE
    }
}

/// The remainder of every block.
#[derive(Clone, Copy)]
pub(super) struct Remainders([Remainder; Block::COUNT]);

impl Remainders {
    /// Before anything is off. Unless `changes_digit`, cells turn nothing on.
    #[inline]
    pub fn full(links: &Links, changes_digit: bool) -> Self {
        let mut full = Self([Remainder::EMPTY; Block::COUNT]);
        if !changes_digit {
            full.0[..Cell::ALL.len()].fill(Remainder::EMPTY.silenced());
        }
        for id in links.ids() {
            for block in links.blocks(id) {
                *full.of(block) = full.of(block).with(id);
            }
        }
        full
    }

    #[inline]
    pub fn of(&mut self, block: BlockId) -> &mut Remainder {
        &mut self.0[usize::from(block)]
    }
}
