//! Sets of numbered candidates, as wide as a position needs and no wider.

use std::ops::{Index, IndexMut};

/// One set of numbers for each row.
#[derive(Clone)]
pub(super) struct Table {
    words: Vec<u64>,
    width: usize,
}

impl Table {
    /// Empty sets, with room for the numbers below `numbers`.
    pub fn new(rows: usize, numbers: usize) -> Self {
        let width = numbers.div_ceil(64);
        Self { words: vec![0; rows * width], width }
    }

    pub fn same_as(&self, other: &Self) -> bool {
        self.words == other.words
    }
}

impl Index<usize> for Table {
    type Output = [u64];

    #[inline]
    fn index(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }
}

impl IndexMut<usize> for Table {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }
}

#[inline]
pub(super) fn insert(set: &mut [u64], number: usize) {
    set[number / 64] |= 1 << (number % 64);
}

#[inline]
pub(super) fn contains(set: &[u64], number: usize) -> bool {
    set[number / 64] >> (number % 64) & 1 != 0
}

#[inline]
pub(super) fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(ours, theirs)| *ours |= theirs);
}

/// The numbers that are in both, ascending.
#[inline]
pub(super) fn common<'a>(one: &'a [u64], other: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
    one.iter().zip(other).enumerate().flat_map(|(at, (one, other))| {
        sudocube_core::variant::Ones::of([one & other]).map(move |bit| 64 * at + bit)
    })
}

/// Whether some number is in both, and not in `known`.
#[inline]
pub(super) fn share_more_than(one: &[u64], other: &[u64], known: &[u64]) -> bool {
    one.iter().zip(other).zip(known).any(|((one, other), known)| one & other & !known != 0)
}
