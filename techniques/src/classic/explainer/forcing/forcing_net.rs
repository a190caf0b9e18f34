use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::Level;

register! {
    Technique::new("ForcingNet", find)
        .family(super::FAMILY)
        .rated(Level::Net.base())
        .also_called(&["Dynamic Forcing Chain", "Contradiction Forcing Chain"])
        .described(
            "Suppose a candidate true, or false, and follow the singles. If a block is left empty, the opposite \
             holds; and whatever follows from both, or from every candidate of a block, holds too. This is \
             Sudoku Explainer's dynamic forcing chain. Rated from 8.5, rising with the number of nodes; the \
             one with fewest comes first.",
        )
        .examples(&[
            ":0000:x:..6+498....+4176+5...8.+5+12+34+6...+4+25+7+6....+28.+973...9+6+3...24.35.......+8+37.1.6.2+7+9.....:151",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    super::offer(Level::Net, board, sink)
}
