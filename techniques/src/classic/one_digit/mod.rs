//! Patterns among the places of one digit, built on strong links.

mod cluster;
mod empty_rectangle;
mod multi_colors;
mod pair;
mod simple_colors;
mod split;
mod split_chain;
mod strong_link_fish;

use sudocube_core::{Board, CONTINUE, Cells, Digit, Flow, Sink};

pub(crate) const FAMILY: &str = "One digit";

/// A digit that is worth a search.
#[derive(Clone, Copy)]
pub(crate) struct Prospect {
    pub digit: Digit,
    /// Where it is open.
    pub places: Cells,
    /// The places that no layout uses, which alone can be removed. There is at least one.
    pub strays: Cells,
}

/// Searches, in ascending order, the digits that have changed and that have something to remove.
#[inline]
pub(crate) fn for_each_prospect(
    board: &Board,
    sink: &mut Sink,
    mut search: impl FnMut(Prospect, &mut Sink) -> Flow,
) -> Flow {
    for digit in sink.changed_digits() & board.open().digits() {
        let strays = board.strays(digit);
        if !strays.is_empty() {
            search(Prospect { digit, places: board.places(digit), strays }, sink)?;
        }
    }
    CONTINUE
}
