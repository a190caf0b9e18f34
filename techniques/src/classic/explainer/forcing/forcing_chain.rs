use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::Level;

register! {
    Technique::new("ForcingChain", find)
        .family(super::FAMILY)
        .rated(Level::Branches.base())
        .also_called(&["Cell Forcing Chain", "Region Forcing Chain", "Unit Forcing Chain"])
        .described(
            "When a chain leads from each candidate of a cell, or from each place of a digit in a house, to the \
             same conclusion, that conclusion holds. The cell, or that of the first place, has three \
             candidates or more. Rated from 8.0, rising with the number of nodes; the one with fewest comes \
             first.",
        )
        .examples(&[
            ":0000:x:+6+42+51+9+83+7+89+5+4+3+762+11+37+28+6+4+59..+6+1+52.....174+35...53+6+9+8.....+89657....+98.+4....64+3.1...:259",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    super::offer(Level::Branches, board, sink)
}
