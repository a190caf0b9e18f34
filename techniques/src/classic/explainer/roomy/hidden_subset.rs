use sudocube_core::{Args, Board, Flow, Pattern, Sink, Technique};

use super::with_room;
use crate::subsets::{FAMILY, HOUSES, SIZE, hidden_subset};

register! {
    Technique::new("RoomyHiddenSubset", find)
        .family(FAMILY)
        .parameters(&[SIZE, HOUSES])
        .patterns(&[
            Pattern::new("RoomyHiddenPair", 34),
            Pattern::new("RoomyHiddenTriple", 40),
            Pattern::new("RoomyHiddenQuad", 54),
        ])
        .described(
            "A `HiddenSubset` that takes less than half of its house's empty cells, as Sudoku Explainer asks.",
        )
        .examples(&[
            ":0000:x:..4.86.....1..3.....5.7..2....72.4......6.837..+7......9.......5...4...1.7.3..9...:142 152 162 261 262 274 294 361 362 452 462 942 952 962::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let size = args.integer(0);
    let houses = board.open().houses_with_hidden_subset(args.axis(1), size);
    hidden_subset::find_in(board, with_room(board, houses, 2 * size + 1), size, sink)
}
