//! A set of numbered blocks.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use wide::u64x2;

/// A set of numbers below `128 * W`.
///
/// It is made of vectors, unlike `Bits`: left to the compiler, the loop in `rounds` ran on words, at half the speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BlockSet<const W: usize>([u64x2; W]);

impl<const W: usize> BlockSet<W> {
    pub const NONE: Self = Self([u64x2::from_array([0; 2]); W]);
    pub const ALL: Self = Self([u64x2::from_array([u64::MAX; 2]); W]);
    pub const CAPACITY: usize = 128 * W;
    pub const WORDS: usize = 2 * W;

    #[inline]
    pub fn only(block: usize) -> Self {
        let mut set = Self::NONE;
        set.insert(block);
        set
    }

    #[inline]
    pub fn insert(&mut self, block: usize) {
        bytemuck::cast_slice_mut::<_, u64>(&mut self.0)[block / 64 % (2 * W)] |= 1 << (block % 64);
    }

    #[inline]
    pub fn contains(&self, block: usize) -> bool {
        self.words()[block / 64 % (2 * W)] >> (block % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        let [low, high] = self.0.into_iter().fold(u64x2::from_array([0; 2]), BitOr::bitor).to_array();
        low | high == 0
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The lowest member, found without a branch. `CAPACITY` if there is none.
    #[inline]
    pub fn lowest(&self) -> usize {
        let lower = |above: usize, &word: &u64| {
            std::hint::select_unpredictable(word == 0, 64 + above, word.trailing_zeros() as usize)
        };
        self.words().iter().rfold(0, lower)
    }

    /// The members, ascending.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let block = self.lowest();
            let word = bytemuck::cast_slice_mut::<_, u64>(&mut self.0).get_mut(block / 64)?;
            *word &= *word - 1;
            Some(block)
        })
    }

    /// The members from `64 * word` to the next multiple of 64, ascending.
    #[inline]
    pub fn in_word(&self, word: usize) -> impl Iterator<Item = usize> + use<W> {
        let mut bits = self.words()[word];
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(64 * word + lowest)
        })
    }

    #[inline]
    fn words(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline]
    fn combine(mut self, other: Self, vectors: impl Fn(u64x2, u64x2) -> u64x2) -> Self {
        for at in 0..W {
            self.0[at] = vectors(self.0[at], other.0[at]);
        }
        self
    }
}

impl<const W: usize> BitAnd for BlockSet<W> {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<const W: usize> BitOr for BlockSet<W> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<const W: usize> Sub for BlockSet<W> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<const W: usize> BitAndAssign for BlockSet<W> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for BlockSet<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
