use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::guarded::offer_each;
use super::trivalue::Tridagon;

/// As many as one cell can hold. Guardians in several cells have a rival in common only if they are fewer.
const MOST_GUARDIANS: usize = 6;

register! {
    Technique::new("Tridagon", find)
        .family(super::FAMILY)
        .rated(90)
        .described(
            "Three digits cannot fill twelve cells that lie on diagonals of four boxes, if one diagonal slants \
             against the other three. The boxes form a rectangle, and each has one of the cells in each of its \
             rows and columns; read downwards, they step to the right or to the left, wrapping round. The other \
             candidates of the cells are the guardians, and one of them is true: a lone guardian is placed, and \
             a rival of them all goes. Each cell has two of the three digits at least, but one may be filled \
             with one. Scans by number of guardians, then digits, then boxes.",
        )
        .examples(&[
            ":0000:x:.74.+56.+9.5.89.+4+6.7+69.8+7.+45..4+5+7..9.+68.+7+6.+9.45+96..457+8.7.+95..3+64....6..7+9..6.97.2.:::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    offer_each(board, &Tridagon::all(board, MOST_GUARDIANS), sink)
}
