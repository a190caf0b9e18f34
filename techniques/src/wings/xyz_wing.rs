use sudocube_core::argument::{Argument, Branch, Inference, Split};
use sudocube_core::{Args, Flow, Role, Sink, Technique, Why};

use super::pivoted::{Wing, for_each_wing};
use crate::geometry::{Geometry, eliminate};

register! {
    Technique::new("XYZWing", find)
        .on_variants(find)
        .family(super::FAMILY)
        .rated(44)
        .described(
            "When a pivot xyz sees a wing xz and a wing yz, one of the three is z, so z goes from every \
             cell that sees them all. The wings may see each other. Scans by pivot, then first wing, then \
             second wing.",
        )
        .examples(&[
            ":0000:x:8+6...4..3+4..6+3....2+3..7....5...9+3...+6.31....9+9.+8+5671+3.79.38.41.1..+7.6+3+9+8+38....7.5:::",
        ])
}

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    for_each_wing(board, 3, |wing| {
        let seeing_all = board.peers(wing.pivot) & board.peers(wing.xz) & board.peers(wing.yz);
        eliminate(board, wing.z, seeing_all, sink, |why| explain(&wing, why))
    })
}

fn explain<B: Geometry>(wing: &Wing<B>, why: &mut Why<B>) {
    let Wing { pivot, xz, yz, x, y, z } = *wing;
    for cell in [pivot, xz, yz] {
        why.truth(B::cell_block(cell));
        why.role(Role::Extra, B::candidate(cell, z));
    }
    for (end, digit) in [(xz, x), (yz, y)] {
        why.role(Role::Pattern, B::candidate(pivot, digit));
        why.role(Role::Pattern, B::candidate(end, digit));
        why.weak_link(B::candidate(pivot, digit), B::candidate(end, digit));
        why.strong_link(B::candidate(end, digit), B::candidate(end, z));
    }
    // The usual words for a wing name no rule by which its cells see each other. Those of an argument do.
    if !B::PEERS_SHARE_A_HOUSE {
        why.argument(|| argument(wing));
    }
    write!(why, "{pivot} is {z}, or {x} and then {xz} is {z}, or {y} and then {yz} is {z}");
}

fn argument<B: Geometry>(&Wing { pivot, xz, yz, x, y, z }: &Wing<B>) -> Argument<B> {
    let through = |digit, end| Branch {
        inferences: vec![Inference::Last(B::cell_block(end), B::candidate(end, z).into())],
        ..Branch::on(B::candidate(pivot, digit))
    };
    let branches = vec![Branch::on(B::candidate(pivot, z)), through(x, xz), through(y, yz)];
    Argument { split: Some(Split::Block(B::cell_block(pivot))), branches }
}
