//! The cube of 729 candidates, its parts, and sets of them.

mod bit_set;
mod block;
mod candidate;
mod candidates;
mod cell;
mod cells;
mod crossing;
mod digit;
mod house;

pub use bit_set::Members;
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

#[cfg(test)]
mod tests;
