use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::Level;

register! {
    Technique::new("ForcingNetPlus", find)
        .family(super::FAMILY)
        .rated(Level::Plus.base())
        .described(
            "A `ForcingNet` that goes on, when it has no more singles, with pointing and claiming, hidden pairs, \
             naked pairs and X-Wings. Rated from 9.0, rising with the number of nodes; the one with fewest \
             comes first.",
        )
        .examples(&[
            ":0000:x:..5.3.4.96..........4..5.62.....89..2..7....5.135.......1.4..+9..4.9..7....2....8+4:716 748 824 955::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    super::offer(Level::Plus, board, sink)
}
