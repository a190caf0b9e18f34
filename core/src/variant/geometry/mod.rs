//! Cells, digits, candidates and their sets. They are laid out for the largest board, so none needs a size to
//! be understood, and a smaller board is the top left corner of it.

mod candidate;
mod cell;
mod digit;
mod house;
mod notation;
mod size;

pub use candidate::{Candidate, Candidates};
pub use cell::{Cell, Cells};
pub use digit::{Digit, Digits};
pub use house::{Block, Family, House};
pub use size::Size;

/// The side of the largest board.
pub const SIDE: usize = 16;

/// The positions of the bits that are set, ascending.
#[derive(Clone, Debug)]
pub struct Ones<const WORDS: usize> {
    words: [u64; WORDS],
    at: usize,
}

impl<const WORDS: usize> Ones<WORDS> {
    /// Those of `words`, the lowest word first.
    #[inline]
    pub fn of(words: [u64; WORDS]) -> Self {
        Self { words, at: 0 }
    }
}

impl<const WORDS: usize> Iterator for Ones<WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        loop {
            let word = self.words.get_mut(self.at)?;
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(64 * self.at + bit);
            }
            self.at += 1;
        }
    }
}
