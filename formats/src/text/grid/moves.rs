//! The moves under the grid of a Simple Sudoku save, which HoDoKu writes too.
//!
//! `I471` puts 1 in cell 47, counted from 00. `E08009` erases the pencil mark 9 from cell 8.

use sudocube_core::{Candidate, Cell, Digit};

use crate::error::{ReadError, excerpt, fault};
use crate::position::Position;

/// A move with a character lost or gained is still within these lengths.
const LENGTHS: std::ops::RangeInclusive<usize> = 3..=7;

enum Move {
    /// Fills a cell, or empties it again.
    Enter(Cell, Option<Digit>),
    Erase(Candidate),
}

/// Whether `text`, under a grid with this `title`, is a move, though perhaps a damaged one.
pub(crate) fn is_move(text: &str, title: &str, follows_move: bool) -> bool {
    // Where grids have titles, `E12` may be the next one.
    let may_be_first = match title {
        "" => text.starts_with(['I', 'E']),
        _ => parse(text).is_some() && !is_like_move(title),
    };
    is_like_move(text) && (follows_move || may_be_first)
}

fn is_like_move(text: &str) -> bool {
    let [b'A'..=b'Z', rest @ ..] = text.as_bytes() else { return false };
    // One slip among the digits leaves it a move, though a damaged one.
    LENGTHS.contains(&text.len()) && rest.iter().filter(|symbol| !symbol.is_ascii_digit()).count() <= 1
}

fn parse(text: &str) -> Option<Move> {
    let (kind, numbers) =
        text.split_at_checked(1).filter(|(_, it)| it.bytes().all(|it| it.is_ascii_digit()))?;
    let (cell, value) = numbers.split_at_checked(2)?;
    let cell = *Cell::ALL.get(cell.parse::<usize>().ok()?)?;
    let digit = Digit::new(value.parse().ok()?);
    match (kind, value.len()) {
        ("I", 1) => Some(Move::Enter(cell, digit)),
        ("E", 3) => Some(Move::Erase(Candidate::new(cell, digit?))),
        _ => None,
    }
}

pub(crate) fn play(text: &str, position: &mut Position) -> Result<(), ReadError> {
    match parse(text) {
        Some(Move::Enter(cell, _)) if position.givens.cells().contains(cell) => {
            return Err(fault!("the move {} fills {cell}, which holds a given", excerpt(text)));
        }
        Some(Move::Enter(cell, digit)) => position.enter(cell, digit),
        Some(Move::Erase(mark)) => position.erased.insert(mark),
        None => {
            return Err(fault!(
                "{} is no move: an entry is like I471, an erased mark like E08009",
                excerpt(text)
            ));
        }
    }
    Ok(())
}
