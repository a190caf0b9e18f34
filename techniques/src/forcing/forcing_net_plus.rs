use sudocube_core::{Args, Board, Flow, Sink, Technique, register};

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
            ":0000:x:..71+9....+924.7.8.+1+1..4...+79+7+49.8..1..1.7.+9..4....+4+17+9.+4.+1.23..+7672+95+41..3...+1+7...:217",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    super::offer(Level::Plus, board, sink)
}
