//! Writing positions as text. Each form reads back, as far as it can hold the position.

mod grid;

use std::fmt::{self, Debug, Display, Formatter};

use crate::board::Ascii;
use crate::{Board, Cell};

/// A way to write a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// 81 characters, with `.` for an empty cell.
    Line,
    /// The filled cells in nine rows, with borders around the boxes.
    Grid,
    /// 729 characters, nine a cell: digit d at position d, or `.`.
    Candidates,
    /// Each cell's digit or pencil marks in nine rows, with borders around the boxes.
    Marks,
    /// A HoDoKu library line, the one form that tells givens from entries.
    Hodoku,
}

/// What `Form::Marks` shows in a cell that has no candidate left. A blank would read as "not known".
pub const NO_MARKS: &str = "{}";

/// Appends `board` to `out` in ASCII, with no line end after the last line.
#[inline]
pub fn position(form: Form, board: &Board, out: &mut Vec<u8>) {
    match form {
        Form::Line => out.extend_from_slice(Ascii::of(board.placed()).bytes()),
        Form::Grid => grid::filled_cells(board, out),
        Form::Candidates => candidates(board, out),
        Form::Marks => grid::marks(board, out),
        Form::Hodoku => hodoku(board, out),
    }
}

fn candidates(board: &Board, out: &mut Vec<u8>) {
    let mut text = [b'.'; 729];
    board.live().iter_by_digit().for_each(|it| text[it.index()] = b'0' + it.digit.value());
    out.extend_from_slice(&text);
}

fn hodoku(board: &Board, out: &mut Vec<u8>) {
    out.extend_from_slice(b":0000:x:");
    let entries = !(board.empty() | board.givens());
    for (cell, &symbol) in Cell::ALL.into_iter().zip(Ascii::of(board.placed()).bytes()) {
        if entries.contains(cell) {
            out.push(b'+');
        }
        out.push(symbol);
    }
    out.push(b':');
    let deleted = *Board::from_givens(board.placed()).open() - *board.open();
    for (at, mark) in deleted.iter_by_digit().enumerate() {
        if at > 0 {
            out.push(b' ');
        }
        let cell = mark.cell.index();
        out.extend([mark.digit.index(), cell / 9, cell % 9].map(|index| b'1' + index as u8));
    }
    out.extend_from_slice(b"::");
}

/// 81 characters, with `.` for an empty cell.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(Ascii::of(self.placed()).bytes()).map_err(|_| fmt::Error)?)
    }
}

/// A HoDoKu library line, which holds the whole position.
impl Debug for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        hodoku(self, &mut line);
        f.write_str(&String::from_utf8_lossy(&line))
    }
}
