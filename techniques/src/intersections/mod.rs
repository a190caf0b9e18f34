//! Patterns that lie where two houses cross, and so see something outside each.

mod claiming;
pub(crate) mod common_rival;
mod locked_subset;
mod pointing;

use sudocube_core::{Axis, Flow, Sink};

use crate::geometry::{Geometry, eliminate};

const FAMILY: &str = "Intersections";

/// When a digit's places in a house along `bases` all lie in another house, it goes from the rest of that.
#[inline]
fn eliminate_locked<B: Geometry>(board: &B, bases: Axis, sink: &mut Sink<B>) -> Flow {
    board.for_each_lock(bases, sink, |digit, base, cover, sink| {
        eliminate(board, digit, board.cells_of(cover) - board.cells_of(base), sink, |why| {
            why.truth(B::house_block(base, digit));
            why.covers([B::house_block(cover, digit)]);
            write!(why, "in {base}, {digit} lies only in {cover}");
        })
    })
}
