//! Sets of small numbers, as wide as a position needs.

use sudocube_core::set_operators;

/// A set of numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits<const W: usize>([u64; W]);

/// The width that holds every candidate of the cube.
pub(crate) const WIDEST: usize = 12;

impl<const W: usize> Bits<W> {
    pub const NONE: Self = Self([0; W]);
    pub const ALL: Self = Self([u64::MAX; W]);
    pub const CAPACITY: usize = 64 * W;

    #[inline]
    pub fn only(member: usize) -> Self {
        let word = |at: usize| if at == member / 64 { 1 << (member % 64) } else { 0 };
        Self(std::array::from_fn(word))
    }

    /// The numbers below `end`.
    #[inline]
    pub fn below(end: usize) -> Self {
        let word = |at: usize| !u64::MAX.unbounded_shl(end.saturating_sub(64 * at) as u32);
        Self(std::array::from_fn(word))
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64 % W] |= 1 << (member % 64);
    }

    /// `insert` under a condition, without a branch.
    #[inline]
    pub fn insert_if(&mut self, condition: bool, member: usize) {
        self.0[member / 64 % W] |= u64::from(condition) << (member % 64);
    }

    #[inline]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64 % W] >> (member % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.into_iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, ascending.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let word = self.0[at];
            self.0[at] &= word - 1;
            Some(64 * at + word.trailing_zeros() as usize)
        })
    }

    #[inline]
    fn combine(&mut self, other: &Self, words: impl Fn(u64, u64) -> u64) {
        self.0 = std::array::from_fn(|at| words(self.0[at], other.0[at]));
    }
}

set_operators!([const W: usize] Bits<W>);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_come_back_in_order_from_every_word() {
        let members = [0, 63, 64, 200, 767];
        let mut set = Bits::<WIDEST>::NONE;
        members.into_iter().rev().for_each(|member| set.insert(member));
        assert!(set.iter().eq(members));
        assert_eq!(set, members.into_iter().map(Bits::only).fold(Bits::NONE, std::ops::BitOr::bitor));
        assert_eq!((set - Bits::only(64)).len(), 4);
        assert!(Bits::<WIDEST>::below(130).iter().eq(0..130));
        assert!(set.contains(200) && !set.contains(201));
    }
}
