use super::{Candidates, Cell, Cells, Digit, House};
use crate::set_operators;

/// A direction through the cube. Along `Digit` lie the candidates of one cell; along the others, the places
/// of one digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Through one cell.
    Digit,
    /// Along a row.
    Row,
    /// Along a column.
    Column,
    /// Around a box.
    Box,
}

impl Axis {
    /// The four axes, in the language's order.
    pub const ALL: [Self; 4] = [Self::Digit, Self::Row, Self::Column, Self::Box];
}

/// Nine candidates of which exactly one is true.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Block {
    /// The nine digits of a cell.
    Cell(Cell),
    /// The nine places of a digit in a house.
    House(House, Digit),
}

impl Block {
    /// How many there are.
    pub const COUNT: usize = 324;

    /// The cells, then each house's digits.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The block at `index`, 0 to 323.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        match index {
            0..81 => Self::Cell(Cell::from_index(index)),
            _ => Self::House(House::from_index(index / 9 - 9), Digit::from_index(index % 9)),
        }
    }

    /// 0 to 323, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + 9 * house.index() + digit.index(),
        }
    }

    /// The cells that it passes through.
    #[inline]
    pub fn cells(self) -> Cells {
        match self {
            Self::Cell(cell) => Cells::only(cell),
            Self::House(house, _) => house.cells(),
        }
    }

    /// Its nine candidates.
    #[inline]
    pub fn candidates(self) -> Candidates {
        match self {
            Self::Cell(_) => Candidates::in_cells(self.cells()),
            Self::House(house, digit) => Candidates::of_digit(digit, house.cells()),
        }
    }

    /// How many of its candidates are in `set`.
    #[inline]
    pub fn count_in(self, set: &Candidates) -> usize {
        match self {
            Self::Cell(cell) => set.digits_at(cell).len(),
            Self::House(house, digit) => set[digit].slots_in(house).len(),
        }
    }
}

/// A set of blocks.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Blocks([u64; 6]);

impl Blocks {
    /// The set with no member.
    pub const NONE: Self = Self([0; 6]);

    /// Adds `block`.
    #[inline]
    pub fn insert(&mut self, block: Block) {
        self.0[block.index() / 64] |= 1 << (block.index() % 64);
    }

    /// Takes `block` out.
    #[inline]
    pub fn remove(&mut self, block: Block) {
        self.0[block.index() / 64] &= !(1 << (block.index() % 64));
    }

    /// Whether `block` is a member.
    #[inline]
    pub fn contains(&self, block: Block) -> bool {
        self.0[block.index() / 64] >> (block.index() % 64) & 1 != 0
    }

    /// Whether it has no member.
    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// How many blocks it holds.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, in the order of `Block::all`.
    pub fn iter(&self) -> impl Iterator<Item = Block> + Clone + use<> {
        self.0.into_iter().enumerate().flat_map(|(at, word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let block = move |rest: u64| Block::from_index(64 * at + rest.trailing_zeros() as usize);
            rests.take_while(|&rest| rest != 0).map(block)
        })
    }

    /// The candidates of all members.
    pub fn candidates(&self) -> Candidates {
        self.iter().map(Block::candidates).collect()
    }

    #[inline]
    fn combine(&mut self, other: &Self, words: impl Fn(u64, u64) -> u64) {
        *self = Self(std::array::from_fn(|at| words(self.0[at], other.0[at])));
    }
}

set_operators!(Blocks);

impl FromIterator<Block> for Blocks {
    fn from_iter<I: IntoIterator<Item = Block>>(blocks: I) -> Self {
        let mut set = Self::NONE;
        blocks.into_iter().for_each(|block| set.insert(block));
        set
    }
}
