//! The cube of 729 candidates, its parts, and sets of them.

mod block;
mod candidate;
mod candidates;
mod cell;
mod cells;
mod crossing;
mod digit;
mod house;

pub use block::{Axis, Block, Blocks};
pub use candidate::Candidate;
pub use candidates::Candidates;
pub use cell::Cell;
pub use cells::Cells;
pub use crossing::Crossing;
pub use digit::{Digit, Digits};
pub use house::{House, Houses, Slots};

/// An array whose element `$i` is `$value`, for constant tables.
macro_rules! table {
    ($len:expr, |$i:ident| $value:expr) => {{
        let mut table = [{
            let $i: usize = 0;
            $value
        }; $len];
        let mut $i = 1;
        while $i < $len {
            table[$i] = $value;
            $i += 1;
        }
        table
    }};
}
use table;

/// The size of a set of nine. A table, since a plain x86-64 build has no instruction for it.
#[inline]
fn len_of_nine(bits: u16) -> usize {
    static LEN: [u8; 512] = table!(512, |bits| bits.count_ones() as u8);
    LEN[usize::from(bits) & 511].into()
}

#[cfg(test)]
mod tests;
