//! The position that a trace starts from, and grids that it names.

use sudocube_core::space::Set;
use sudocube_core::variant::{Board as Variant, Digit};
use sudocube_core::{AnyBoard, Change};

use super::Rejection;

/// The candidate that a symbol stands for in the cell at `position` in reading order.
fn candidate<B: AnyBoard>(board: &B, position: usize, symbol: char) -> Option<B::Candidate> {
    let side = board.side();
    let digit = (0..side).position(|index| Digit::from_index(index).symbol() == symbol)?;
    board.candidate_at([position / side + 1, position % side + 1, digit + 1])
}

/// A character a cell, with `.` for an empty one.
pub(super) fn grid<B: AnyBoard>(board: &B, text: &str) -> Option<B::Candidates> {
    let filled = text.chars().enumerate().filter(|&(_, symbol)| symbol != '.');
    let digits = filled.map(|(position, symbol)| candidate(board, position, symbol));
    if text.len() == board.side().pow(2) { digits.collect() } else { None }
}

/// A character a candidate: digit d at position d of its cell, or `.`.
fn marks<B: AnyBoard>(board: &B, text: &str) -> Option<B::Candidates> {
    let side = board.side();
    let written = text.chars().enumerate().filter(|&(_, symbol)| symbol != '.');
    let marks = written.map(|(at, symbol)| {
        candidate(board, at / side, symbol).filter(|&mark| B::coordinates(mark)[2] == at % side + 1)
    });
    if text.len() == side.pow(3) { marks.collect() } else { None }
}

/// The puzzle that `rules` describe, with any further digits that `cells` have.
pub(super) fn variant(rules: serde_json::Value, cells: &str) -> Result<Variant, Rejection> {
    let read = sudocube_core::variant::fpuzzles::read(rules);
    let mut board = read.map_err(|refusal| Rejection::Unreadable(format!("its rules: {refusal}")))?;
    let filled = grid(&board, cells)
        .ok_or_else(|| Rejection::Unreadable(format!("its puzzle is not the cells of a {}", board.size())))?;
    if let Some(lost) = (*board.placed() - filled).first() {
        return Err(Rejection::Wrong(format!("its puzzle lacks the given {} in {}", lost.digit, lost.cell)));
    }
    (filled - *board.placed()).iter().for_each(|entry| board.place(entry));
    Ok(board)
}

/// `board` with only the candidates of `start`.
pub(super) fn marked<B: AnyBoard>(mut board: B, start: Option<&str>) -> Result<B, Rejection> {
    let Some(start) = start else { return Ok(board) };
    let marks = marks(&board, start).ok_or_else(|| {
        Rejection::Unreadable(format!("its start is not {} candidates", board.side().pow(3)))
    })?;
    if let Some([row, column, digit]) = (*board.placed() - marks).first().map(B::coordinates) {
        return Err(Rejection::Wrong(format!("its start lacks the given {digit} in r{row}c{column}")));
    } else if let Some(stray) = (marks - board.live()).first() {
        return Err(Rejection::Wrong(format!("its start has {stray}, which the givens rule out")));
    }
    board.apply(&Change::eliminate_all(*board.open() - marks));
    Ok(board)
}
