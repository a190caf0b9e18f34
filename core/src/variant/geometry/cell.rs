use super::{Ones, SIDE};
use crate::{BitSet, set_operators};

/// A cell. Cells are ordered as they are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The length of a table that `index` indexes.
    pub const COUNT: usize = SIDE * SIDE;

    /// The cell in this row and column, counted from 0.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        debug_assert!(row < SIDE && column < SIDE);
        Self((row * SIDE + column) as u8)
    }

    /// The cell with this `index`.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// 16 times its row plus its column, whatever the size of the board.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / SIDE
    }

    /// Its column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % SIDE
    }
}

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(pub(super) [u64; 4]);

set_operators!(Cells);

impl Cells {
    /// The set with no member.
    pub const NONE: Self = Self([0; 4]);

    /// The set with this one member.
    #[inline]
    pub fn only(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    /// How many cells it holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has no member.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether `cell` is a member.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    /// Whether the two share a member.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Adds `cell`.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Takes `cell` out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// The first member in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// Whether it has two members or more. Cheaper than `len`.
    #[inline]
    pub fn has_several(self) -> bool {
        let [a, b, c, d] = self.0;
        let any = a | b | c | d;
        // Two members have different bits, or the same bit of two words.
        (any & any.wrapping_sub(1)) | (a & b) | (c & d) | ((a | b) & (c | d)) != 0
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        if self.has_several() { None } else { self.first() }
    }

    /// The members, if there are exactly two.
    #[inline]
    pub fn pair(self) -> Option<[Cell; 2]> {
        let first = self.first()?;
        Some([first, self.without(first).single()?])
    }

    /// This set less `cell`.
    #[inline]
    #[must_use]
    pub fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    /// Bit `i` is set if it has the cell in this row and column `i`.
    #[doc(hidden)]
    #[inline]
    pub fn columns_in(&self, row: usize) -> u16 {
        (self.0[row * SIDE / 64] >> (row * SIDE % 64)) as u16
    }

    /// The members, in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        Ones::of(self.0).map(Cell::from_index)
    }

    #[inline]
    fn combine(&mut self, other: &Self, words: impl Fn(u64, u64) -> u64) {
        self.0 = std::array::from_fn(|at| words(self.0[at], other.0[at]));
    }
}

impl BitSet for Cells {
    type Item = Cell;

    const NONE: Self = Self::NONE;

    #[inline]
    fn bit_of(cell: Cell) -> usize {
        cell.index()
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        Self::first(*self).inspect(|&first| self.remove(first))
    }

    #[inline]
    fn only(cell: Cell) -> Self {
        Self::only(cell)
    }

    #[inline]
    fn len(self) -> usize {
        Self::len(self)
    }

    #[inline]
    fn is_empty(self) -> bool {
        Self::is_empty(self)
    }

    #[inline]
    fn has_several(self) -> bool {
        Self::has_several(self)
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        Self::contains(&self, cell)
    }

    #[inline]
    fn first(self) -> Option<Cell> {
        Self::first(self)
    }

    #[inline]
    fn iter(self) -> impl Iterator<Item = Cell> {
        Self::iter(self)
    }
}

impl FromIterator<Cell> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl FromIterator<Cells> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cells>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, |union, set| union | set)
    }
}
