//! Reading puzzles.

use std::fmt::{self, Debug, Display, Formatter, Write};
use std::str::FromStr;

use crate::{Board, Candidate, Candidates, Cell, Digit};

/// Why a text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl FromStr for Board {
    type Err = ReadError;

    /// Reads 81 cells, or a HoDoKu library line.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let fields: Vec<&str> = text.split(':').collect();
        let (grid, deleted) = match fields[..] {
            ["", _, _, grid, deleted, ..] => (grid, deleted),
            _ => (text.split_whitespace().next().unwrap_or(""), ""),
        };
        let (mut givens, mut entries, mut cells, mut is_entry) =
            (Candidates::NONE, Candidates::NONE, 0, false);
        for byte in grid.bytes() {
            if let Some(digit) = Digit::new(byte.wrapping_sub(b'0')).filter(|_| cells < 81) {
                let set = if is_entry { &mut entries } else { &mut givens };
                set.insert(Candidate::new(Cell::from_index(cells), digit));
            }
            is_entry = byte == b'+';
            cells += usize::from(!is_entry);
        }
        if cells != 81 {
            return Err(ReadError(format!("expected 81 cells, found {cells}")));
        }
        let mut board = Self::from_givens(&givens);
        board.place_all(&entries);
        for mark in deleted.split_whitespace() {
            let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = mark.as_bytes() else {
                return Err(ReadError(format!("`{mark}` is not a digit, a row and a column")));
            };
            let [digit, row, column] = [digit, row, column].map(|byte| usize::from(byte - b'1'));
            board.eliminate(&Candidate::new(Cell::at(row, column), Digit::from_index(digit)).into());
        }
        Ok(board)
    }
}

/// 81 characters, with `.` for an empty cell.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let symbol = |cell| self.value(cell).map_or('.', |digit| char::from(b'0' + digit.value()));
        Cell::ALL.into_iter().try_for_each(|cell| f.write_char(symbol(cell)))
    }
}

/// A HoDoKu library line, which holds the whole position.
impl Debug for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(":0000:x:")?;
        for cell in Cell::ALL {
            match self.value(cell) {
                Some(digit) => write!(f, "{}{digit}", if self.givens().contains(cell) { "" } else { "+" })?,
                None => f.write_char('.')?,
            }
        }
        let deleted = *Self::from_givens(self.placed()).open() - *self.open();
        let mark =
            |it: Candidate| format!("{}{}{}", it.digit, it.cell.index() / 9 + 1, it.cell.index() % 9 + 1);
        write!(f, ":{}::", deleted.iter_by_digit().map(mark).collect::<Vec<_>>().join(" "))
    }
}
