use sudocube_core::variant::{Board, Digits, Sink};
use sudocube_core::{Args, Flow};

use super::pivoted::{Wing, for_each_wing};
use crate::variant::shared::{eliminate, in_cells};

pub(crate) fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    for_each_wing(board, 2, |wing| {
        let Wing { pivot, xz, yz, x, y, z } = wing;
        eliminate(board, Digits::only(z), board.rules().peers(xz) & board.rules().peers(yz), sink, |why| {
            why.truths(in_cells(wing.cells()));
            super::explain(why, board, [(xz, z), (xz, x), (pivot, x), (pivot, y), (yz, y), (yz, z)]);
        })
    })
}
