//! Sudoku Explainer's direct forms: a simple pattern that uncovers a hidden single.
//!
//! The step places that single and does not make the pattern's own eliminations.

mod claiming;
mod hidden_subset;
mod pointing;

use sudocube_core::{
    Axis, Block, Board, CONTINUE, Candidate, Candidates, Cell, Cells, Flow, Houses, Role, Sink,
};

use crate::shared::locks::{Lock, for_each_lock};

const FAMILY: &str = "Direct forms";

/// The one of `places`, two or more, that is not in `cleared`.
#[inline]
fn last_place(places: Cells, cleared: Cells) -> Option<Cell> {
    (places - cleared).single().filter(|_| places.has_several())
}

/// A lock leaves its digit one place in another house of its base's kind.
#[inline]
fn place_beside_lock(board: &Board, (bases, covers): (Axis, Axis), sink: &mut Sink) -> Flow {
    for_each_lock(board.open(), sink.digits(), (bases, covers), |Lock { digit, base, cover }| {
        let places = board.places(digit);
        if (places - (cover.cells() - base.cells())).alone_along(bases).is_subset(places.alone_along(bases)) {
            return CONTINUE;
        }
        for house in Houses::along(bases).without(base) {
            let Some(cell) = last_place(board.places(digit) & house.cells(), cover.cells()) else { continue };
            sink.place(Candidate::new(cell, digit), |why| {
                why.house_truths(digit, [base, house]);
                why.covers([Block::House(cover, digit)]);
                why.role(Role::Pattern, Candidates::of_digit(digit, board.places(digit) & base.cells()));
                why.role(
                    Role::Off,
                    Candidates::of_digit(digit, board.places(digit) & house.cells() & cover.cells()),
                );
                write!(why, "in {base}, {digit} lies only in {cover}, which leaves it one place in {house}");
            })?;
        }
        CONTINUE
    })
}
