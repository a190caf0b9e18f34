use sudocube_core::{Args, Board, Flow, Pattern, Sink, Technique};

use super::with_room;
use crate::subsets::{FAMILY, HOUSES, SIZE, naked_subset};

register! {
    Technique::new("RoomyNakedSubset", find)
        .family(FAMILY)
        .parameters(&[SIZE, HOUSES])
        .patterns(&[
            Pattern::new("RoomyNakedPair", 30),
            Pattern::new("RoomyNakedTriple", 36),
            Pattern::new("RoomyNakedQuad", 50),
        ])
        .described(
            "A `NakedSubset` that takes at most half of its house's empty cells, as Sudoku Explainer asks.",
        )
        .examples(&[
            ":0000:x:5+97...1+4+8+23+6..8+59+7.4.95+73...6..........8.......5.63..4..2..1+4.5....7.8..4.32..6..:248 249 258 259 268 748 758 768 949 959::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let size = args.integer(0);
    let houses = board.open().houses_with_naked_subset(args.axis(1), size);
    naked_subset::find_in(board, with_room(board, houses, 2 * size), size, sink)
}
