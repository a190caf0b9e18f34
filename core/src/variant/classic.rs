//! Between the classic board and the general one.

use std::sync::{Arc, LazyLock};

use crate as classic;
use crate::variant::{Board, Candidate, Candidates, Cell, Digit, Draft, Refusal, Rules, Size};

/// The rules of classic Sudoku.
pub fn rules() -> &'static Arc<Rules> {
    static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| {
        Draft::new(Size::CLASSIC).load().expect("the classic rules are valid").rules().clone()
    });
    &RULES
}

pub(crate) fn general_cell(cell: classic::Cell) -> Cell {
    let side = Size::CLASSIC.side();
    Cell::at(cell.index() / side, cell.index() % side)
}

/// Classic candidates as those of the general board.
pub fn general(set: &classic::Candidates) -> Candidates {
    set.iter_by_digit()
        .map(|it| Candidate::new(general_cell(it.cell), Digit::from_index(it.digit.index())))
        .collect()
}

/// The reverse, for candidates that lie on a 9×9.
pub fn classic(set: &Candidates) -> classic::Candidates {
    let index = |it: Candidate| {
        (classic::Cell::at(it.cell.row(), it.cell.column()), classic::Digit::from_index(it.digit.index()))
    };
    set.iter()
        .map(index)
        .map(|(cell, digit)| classic::Candidates::of_digit(digit, classic::Cells::only(cell)))
        .collect()
}

/// A position as a puzzle with the same solutions.
pub fn draft(position: &classic::Board) -> Result<Draft, Refusal> {
    let placed = general(position.placed());
    let mut draft = Draft::new(Size::CLASSIC);
    placed.iter().for_each(|given| draft.give(given.cell, given.digit));
    if position.has_marks() {
        let open = general(position.open());
        for cell in Size::CLASSIC.cells().filter(|&cell| placed.digits_at(cell).is_empty()) {
            if open.digits_at(cell).is_empty() {
                return Err(Refusal::new(cell, "it has no pencil mark left, which f-puzzles cannot say"));
            }
            draft.allow_only(cell, open.digits_at(cell));
        }
    }
    Ok(draft)
}

impl Board {
    /// This position on the classic board, if its rules are no more than the classic ones.
    pub fn to_classic(&self) -> Option<classic::Board> {
        let givens = self.given_candidates();
        let is_expressible = self.rules().is_classic() && givens.is_subset(self.rules().allowed());
        let mut board = is_expressible.then(|| classic::Board::from_givens(&classic(&givens)))?;
        classic(&(*self.placed() - givens)).iter().for_each(|candidate| board.place(candidate));
        board.eliminate(&(*board.open() - classic(self.open())));
        Some(board)
    }
}
