use super::{Cell, Cells, Digit, Digits, Ones, SIDE};
use crate::set_operators;

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Its cell.
    pub cell: Cell,
    /// Its digit.
    pub digit: Digit,
}

impl Candidate {
    /// The length of a table that `index` indexes.
    pub const COUNT: usize = Cell::COUNT * SIDE;

    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The candidate with this `index`.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self::new(Cell::from_index(index / SIDE), Digit::from_index(index % SIDE))
    }

    /// 16 times its cell's index plus its digit's, whatever the size of the board.
    #[inline]
    pub const fn index(self) -> usize {
        self.cell.index() * SIDE + self.digit.index()
    }
}

const WORDS: usize = Candidate::COUNT / 64;
const CELLS_IN_WORD: usize = 64 / SIDE;
const WORDS_IN_ROW: usize = SIDE / CELLS_IN_WORD;
const LOWEST_OF_EACH_CELL: u64 = 0x0001_0001_0001_0001;

/// A set of candidates.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Candidates([u64; WORDS]);

set_operators!(Candidates);

impl Candidates {
    /// The set with no member.
    pub const NONE: Self = Self([0; WORDS]);

    /// The set with this one member.
    pub fn only(candidate: Candidate) -> Self {
        Self::from_iter([candidate])
    }

    /// Each of `digits` in each of `cells`.
    pub fn of(digits: Digits, cells: Cells) -> Self {
        let mut set = Self::NONE;
        cells.iter().for_each(|cell| set.set_digits(cell, digits));
        set
    }

    /// The digits that it has in `cell`.
    #[inline]
    pub fn digits_at(&self, cell: Cell) -> Digits {
        let shift = cell.index() % CELLS_IN_WORD * SIDE;
        Digits::from_bits((self.0[cell.index() / CELLS_IN_WORD] >> shift) as u16)
    }

    /// Makes `digits` all that it has in `cell`.
    #[inline]
    pub fn set_digits(&mut self, cell: Cell, digits: Digits) {
        let shift = cell.index() % CELLS_IN_WORD * SIDE;
        let word = &mut self.0[cell.index() / CELLS_IN_WORD];
        *word = *word & !(u64::from(u16::MAX) << shift) | u64::from(digits.bits()) << shift;
    }

    /// The cells in which it has `digit`.
    pub fn places(&self, digit: Digit) -> Cells {
        self.gather(|word| word >> digit.index())
    }

    /// The cells in which it has any digit.
    pub fn cells(&self) -> Cells {
        const ALL_BUT_HIGHEST: u64 = 0x7fff * LOWEST_OF_EACH_CELL;
        // Adding carries any lower bit of a cell into its highest.
        self.gather(|word| (((word & ALL_BUT_HIGHEST) + ALL_BUT_HIGHEST) | word) >> (SIDE - 1))
    }

    /// The cells whose lowest bit `mark` sets in their word. It must set none in an empty word.
    #[inline]
    fn gather(&self, mark: impl Fn(u64) -> u64) -> Cells {
        // Multiplying by this moves those four bits side by side, to the top of the word.
        const GATHER: u64 = 1 << 60 | 1 << 45 | 1 << 30 | 1 << 15;
        let mut cells = Cells::NONE;
        for (row, words) in self.0.as_chunks::<WORDS_IN_ROW>().0.iter().enumerate() {
            if words.iter().fold(0, |any, word| any | word) != 0 {
                let four = |word: u64| (mark(word) & LOWEST_OF_EACH_CELL).wrapping_mul(GATHER) >> 60;
                let columns = words.iter().rfold(0, |higher, &word| higher << CELLS_IN_WORD | four(word));
                cells.0[row * SIDE / 64] |= columns << (row * SIDE % 64);
            }
        }
        cells
    }

    /// Those of its members that have one of `digits`.
    #[must_use]
    pub fn with_digits(&self, digits: Digits) -> Self {
        Self(self.0.map(|word| word & (u64::from(digits.bits()) * LOWEST_OF_EACH_CELL)))
    }

    /// The candidates that are in just one of the two.
    #[inline]
    pub fn differences(mut self, other: &Self) -> Self {
        self.combine(other, |ours, theirs| ours ^ theirs);
        self
    }

    /// The digits that it has in any cell.
    pub fn digits(&self) -> Digits {
        let any = self.0.iter().fold(0, |any, word| any | word);
        (0..CELLS_IN_WORD).map(|at| Digits::from_bits((any >> (at * SIDE)) as u16)).collect()
    }

    /// The digits that it has in any of `cells`.
    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.digits_at(cell)).collect()
    }

    /// Those of its members that lie in `cells`.
    #[must_use]
    pub fn within(&self, cells: Cells) -> Self {
        let mut part = Self::NONE;
        cells.iter().for_each(|cell| part.set_digits(cell, self.digits_at(cell)));
        part
    }

    /// How many candidates it holds.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has no member.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether `candidate` is a member.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.index() / 64] >> (candidate.index() % 64) & 1 != 0
    }

    /// Whether the two share a member.
    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |any, (ours, theirs)| any | ours & theirs) != 0
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |any, (ours, theirs)| any | ours & !theirs) == 0
    }

    /// Adds `candidate`.
    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.index() / 64] |= 1 << (candidate.index() % 64);
    }

    /// Takes `candidate` out.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self.0[candidate.index() / 64] &= !(1 << (candidate.index() % 64));
    }

    /// The first member, by cell and then by digit.
    pub fn first(&self) -> Option<Candidate> {
        self.iter().next()
    }

    /// The members, by cell and then by digit.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        Ones::of(self.0).map(Candidate::from_index)
    }

    #[inline]
    fn combine(&mut self, other: &Self, words: impl Fn(u64, u64) -> u64) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, &theirs)| *ours = words(*ours, theirs));
    }
}

impl Default for Candidates {
    fn default() -> Self {
        Self::NONE
    }
}

impl From<Candidate> for Candidates {
    fn from(candidate: Candidate) -> Self {
        Self::only(candidate)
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
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, |union, set| union | set)
    }
}
