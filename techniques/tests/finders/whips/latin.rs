//! Another board: a Latin square in which a digit may not repeat a knight's move away.

use std::ops::{BitAnd, BitOr, Sub};

use sudocube_core::space::{Set, Space};

/// Its candidates are numbered by row, column and digit, and must fit `64 * W` bits.
pub struct Latin<const W: usize> {
    pub size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers<const W: usize>([u64; W]);

impl<const W: usize> Latin<W> {
    pub fn candidates(&self) -> impl Iterator<Item = usize> {
        0..self.size.pow(3)
    }

    /// How far apart the candidates of a block are numbered, along each axis.
    fn strides(&self) -> [usize; 3] {
        [1, self.size, self.size * self.size]
    }
}

impl<const W: usize> Space for Latin<W> {
    type Candidate = usize;
    /// Its first candidate, and its stride.
    type Block = (usize, usize);
    type Set = Numbers<W>;

    fn blocks(&self) -> impl Iterator<Item = Self::Block> {
        self.candidates().flat_map(|it| self.blocks_of(it).filter(move |&(first, _)| first == it))
    }

    fn candidates_of(&self, (first, stride): Self::Block) -> Numbers<W> {
        (0..self.size).map(|at| first + at * stride).collect()
    }

    fn blocks_of(&self, candidate: usize) -> impl Iterator<Item = Self::Block> {
        self.strides().map(|stride| (candidate - candidate / stride % self.size * stride, stride)).into_iter()
    }

    fn rivals(&self, candidate: usize) -> Numbers<W> {
        let [digit, column, row] = self.strides().map(|stride| candidate / stride % self.size);
        let is_a_leap =
            |cell: &usize| row.abs_diff(cell / self.size) * column.abs_diff(cell % self.size) == 2;
        let leaps =
            (0..self.size * self.size).filter(is_a_leap).map(|cell| cell * self.size + digit).collect();
        let with_blocks =
            self.blocks_of(candidate).fold(leaps, |set: Numbers<W>, it| set | self.candidates_of(it));
        with_blocks - [candidate].into_iter().collect()
    }

    fn groups(&self) -> impl Iterator<Item = Numbers<W>> {
        std::iter::empty()
    }
}

impl<const W: usize> Set<usize> for Numbers<W> {
    const NONE: Self = Self([0; W]);

    fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 != 0
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        let words = (0..W).filter(|&word| self.0[word] != 0);
        words.flat_map(|word| 64 * word..64 * (word + 1)).filter(|&number| self.contains(number))
    }
}

impl<const W: usize> FromIterator<usize> for Numbers<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::NONE;
        numbers.into_iter().for_each(|number| set.0[number / 64] |= 1 << (number % 64));
        set
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $words:expr) => {
        impl<const W: usize> $name for Numbers<W> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| $words(self.0[at], other.0[at])))
            }
        }
    };
}
operator!(BitAnd, bitand, u64::bitand);
operator!(BitOr, bitor, u64::bitor);
operator!(Sub, sub, |a: u64, b: u64| a & !b);
