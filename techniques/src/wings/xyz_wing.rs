use sudocube_core::{Args, Board, Candidate, Flow, Role, Sink, Technique, register};

use super::pivoted::{Wing, for_each_wing};

register! {
    Technique::new("XYZWing", find)
        .family(super::FAMILY)
        .rated(44)
        .described(
            "When a pivot xyz sees a wing xz and a wing yz, one of the three is z, so z goes from every cell \
             that sees them all. The wings may see each other. Scans by pivot, then first wing, then second \
             wing.",
        )
        .examples(&[
            ":0000:x:8+6...4..3+4..6+3....2+3..7....5...9+3...+6.31....9+9.+8+5671+3.79.38.41.1..+7.6+3+9+8+38....7.5:::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for_each_wing(board, 3, |wing| {
        let Wing { pivot, xz, yz, x, y, z } = wing;
        sink.eliminate(z, wing.seen_by_wings() & pivot.peers(), |why| {
            wing.outline(why);
            why.role(Role::Extra, Candidate::new(pivot, z));
            write!(why, "{pivot} is {z}, or {x} and then {xz} is {z}, or {y} and then {yz} is {z}");
        })
    })
}
