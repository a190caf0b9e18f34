//! 729 characters of pencil marks, nine a cell: digit d at position d, or a blank.

use sudocube_core::{Candidate, Candidates, Cell, Digits};

use crate::cells::square::digit;
use crate::entry::Reading;
use crate::error::fault;
use crate::position::{Position, Unmarked};

pub(crate) const LENGTH: usize = 9 * 81;

/// Reads `LENGTH` digits and blanks. `column` tells where one of them stands.
pub(crate) fn read(symbols: &[u8], column: impl Fn(usize) -> usize) -> Reading {
    let mut marks = [Digits::NONE; 81];
    for (index, &symbol) in symbols.iter().enumerate() {
        let Candidate { cell, digit: due } = Candidate::from_index(index);
        match digit(symbol) {
            Some(digit) if digit == due => marks[cell.index()].insert(digit),
            Some(digit) => {
                let column = column(index);
                return Err(fault!(
                    "{digit} in column {column} stands where the pencil marks of {cell} have {due}"
                ));
            }
            None => {}
        }
    }
    let mut position = Position::of_givens(Candidates::NONE);
    position.unmarked = Unmarked::NoCandidates;
    for (cell, digits) in Cell::ALL.into_iter().zip(marks).filter(|(_, digits)| !digits.is_empty()) {
        position.mark_or_fill(cell, digits);
    }
    Ok(position.into())
}
