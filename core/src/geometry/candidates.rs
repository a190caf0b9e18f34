use std::ops::{Index, IndexMut};

use super::{Candidate, Cell, Cells, Digit, Digits};
use crate::set_operators;

/// A set of candidates. Indexed by a digit, it gives that digit's cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Candidates([Cells; 9]);

impl Candidates {
    /// The set with no member.
    pub const NONE: Self = Self([Cells::NONE; 9]);
    /// The whole cube.
    pub const ALL: Self = Self([Cells::ALL; 9]);

    /// The set that has each digit in the cells given for it.
    // Always inlined, so that a kernel's nine vectors stay in registers, under its caller's instructions.
    #[inline(always)]
    pub fn from_fn(mut cells: impl FnMut(Digit) -> Cells) -> Self {
        let mut set = Self::NONE;
        for digit in Digit::ALL {
            set[digit] = cells(digit);
        }
        set
    }

    /// The set with this one member.
    #[inline]
    pub fn only(candidate: Candidate) -> Self {
        Self::of_digit(candidate.digit, Cells::only(candidate.cell))
    }

    /// One digit in each of `cells`.
    #[inline]
    pub fn of_digit(digit: Digit, cells: Cells) -> Self {
        let mut set = Self::NONE;
        set[digit] = cells;
        set
    }

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn of_digits(digits: Digits, cells: Cells) -> Self {
        Self::from_fn(|digit| if digits.contains(digit) { cells } else { Cells::NONE })
    }

    /// Every digit in each of `cells`.
    #[inline]
    pub const fn in_cells(cells: Cells) -> Self {
        Self([cells; 9])
    }

    /// The cells that hold a member.
    #[inline]
    pub fn cells(&self) -> Cells {
        self.0.into_iter().collect()
    }

    /// The digits that have a member.
    #[inline]
    pub fn digits(&self) -> Digits {
        self.digits_in(Cells::ALL)
    }

    /// The digits that have a member in any of `cells`.
    #[inline]
    pub fn digits_in(&self, cells: Cells) -> Digits {
        let bit = |index: usize| u16::from(self.0[index].intersects(cells)) << index;
        Digits::from_bits((0..9).map(bit).sum())
    }

    /// The digits that have a member in `cell`.
    #[inline]
    pub fn digits_at(&self, cell: Cell) -> Digits {
        // Only the cell's band is read. Each digit's bit is gathered at the cell's place, and moved down at the end.
        let (band, place) = cell.band_and_bit();
        let bit = |cells: &Cells| u64::from(cells.band(band) & 1 << place);
        let gathered = self.0.iter().rev().fold(0, |higher, cells| 2 * higher + bit(cells));
        Digits::from_bits((gathered >> place) as u16)
    }

    /// Whether it has no member.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// How many candidates it holds.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Whether `candidate` is a member.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    /// Whether the two share a member.
    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Adds `candidate`.
    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    /// Takes `candidate` out.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// The first member by row, column, then digit.
    #[inline]
    pub fn first(&self) -> Option<Candidate> {
        self.iter().next()
    }

    /// The members by row, column, then digit.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let set = *self;
        let in_cell = move |cell| set.digits_at(cell).iter().map(move |digit| Candidate::new(cell, digit));
        self.cells().iter().flat_map(in_cell)
    }

    /// The members by digit, then cell. Cheaper than `iter`.
    #[inline]
    pub fn iter_by_digit(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        let of_digit = |digit: Digit| self[digit].iter().map(move |cell| Candidate::new(cell, digit));
        Digit::ALL.into_iter().flat_map(of_digit)
    }

    #[inline]
    fn combine(&mut self, other: &Self, words: impl Fn(u128, u128) -> u128) {
        *self = Self::from_fn(|digit| Cells::from_bits(words(self[digit].bits(), other[digit].bits())));
    }
}

set_operators!(Candidates);

impl Index<Digit> for Candidates {
    type Output = Cells;
    #[inline]
    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Candidates {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut Cells {
        &mut self.0[digit.index()]
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::NONE;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl FromIterator<Candidates> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidates>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, |union, set| union | set)
    }
}

impl From<Candidate> for Candidates {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        Self::only(candidate)
    }
}
