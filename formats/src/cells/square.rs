//! What a text says about one cell, and the position that 81 of those make.

use std::mem;

use sudocube_core::read::Ascii;
use sudocube_core::write::NO_MARKS;
use sudocube_core::{Candidate, Candidates, Cell, Digit, Digits};

use crate::entry::{Content, Reading};
use crate::position::{Position, Unmarked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Square {
    /// With the symbol that stood for it: a space for an empty field.
    Blank(u8),
    /// A given, or a lone candidate if other cells have marks.
    Digit(Digit),
    /// A digit that a player filled in.
    Entered(Digit),
    Marks(Digits),
}

#[inline]
pub(crate) fn is_blank(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'0' | b'_' | b'*' | b'-' | b'x' | b'X' | b'?')
}

#[inline]
pub(crate) fn is_cell(symbol: u8) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

pub(crate) fn digit(symbol: u8) -> Option<Digit> {
    Digit::new(symbol.wrapping_sub(b'0'))
}

impl Square {
    pub(crate) const EMPTY_FIELD: Self = Self::Blank(b' ');

    pub(crate) fn from_symbol(symbol: u8) -> Option<Self> {
        if is_blank(symbol) { Some(Self::Blank(symbol)) } else { digit(symbol).map(Self::Digit) }
    }

    /// A cell that is set apart from its neighbours, and so may be longer than one symbol.
    pub(crate) fn from_field(field: &[u8]) -> Option<Self> {
        match *field {
            [] | [b'N', b'A'] => Some(Self::EMPTY_FIELD),
            [symbol] | [b'*', b'*', symbol, b'*', b'*'] => Self::from_symbol(symbol),
            [b'u' | b'+', symbol] => digit(symbol).map(Self::Entered),
            _ if field == NO_MARKS.as_bytes() => Some(Self::Marks(Digits::NONE)),
            _ if [&b"null"[..], b"none", b"nan"].iter().any(|word| field.eq_ignore_ascii_case(word)) => {
                Some(Self::EMPTY_FIELD)
            }
            _ => {
                let marks: Digits = field.iter().map(|&symbol| digit(symbol)).collect::<Option<_>>()?;
                (marks.len() == field.len()).then_some(Self::Marks(marks))
            }
        }
    }

    /// A cell of a spreadsheet or an array, where a whole number may have become `5.0`.
    pub(crate) fn from_number(field: &[u8]) -> Option<Self> {
        Self::from_field(if let [_, b'.', b'0'] = field { &field[..1] } else { field })
    }

    /// Pencil marks with the tags that forums point at a pattern with: `a12`, `12*`, `12-3`, `(12)3`.
    pub(crate) fn from_tagged_marks(field: &[u8]) -> Option<Self> {
        let is_tag = |symbol: &u8| matches!(symbol, b'a'..=b'h' | b'A'..=b'H' | b'*' | b'#' | b'^' | b'@');
        let inner =
            &field[field.iter().position(|it| !is_tag(it))?..=field.iter().rposition(|it| !is_tag(it))?];
        let marks: Vec<u8> = inner.iter().copied().filter(|symbol| !b"-+()[]".contains(symbol)).collect();
        let is_marks = !marks.is_empty() && marks.iter().all(|&symbol| digit(symbol).is_some());
        Self::from_field(&marks).filter(|_| is_marks)
    }

    pub(crate) fn blank(self) -> Option<u8> {
        if let Self::Blank(symbol) = self { Some(symbol) } else { None }
    }

    pub(crate) fn is_marks(self) -> bool {
        matches!(self, Self::Marks(_))
    }
}

/// The position that 81 squares make, row by row.
pub(crate) fn position(squares: impl IntoIterator<Item = Square>) -> Reading {
    let mut position = Position::of_givens(Candidates::NONE);
    position.is_a_grid = true;
    let mut marked_cells = 0;
    let mut underscores = 0;
    let mut other_blanks = 0;
    for (cell, square) in Cell::ALL.into_iter().zip(squares) {
        match square {
            Square::Blank(b'_') => underscores += 1,
            Square::Blank(_) => other_blanks += 1,
            Square::Digit(digit) => position.lone.insert(Candidate::new(cell, digit)),
            Square::Entered(digit) => position.entries.insert(Candidate::new(cell, digit)),
            Square::Marks(digits) => {
                marked_cells += 1;
                position.mark_or_fill(cell, digits);
            }
        }
    }
    if marked_cells == 0 {
        position.givens = mem::replace(&mut position.lone, Candidates::NONE);
        if position.entries.is_empty() {
            return Ok(Content::Givens(Ascii::of(&position.givens)));
        }
    } else if other_blanks == 0 && underscores < marked_cells {
        // The `sudoku` crate draws a cell with no candidate so. Where most are, they are a grid's blanks.
        position.unmarked = Unmarked::NoCandidates;
    } else {
        position.unmarked = Unmarked::Unknown;
    }
    Ok(position.into())
}
