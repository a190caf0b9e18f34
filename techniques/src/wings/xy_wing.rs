use sudocube_core::{Args, Flow, Sink, Technique};

use super::pivoted::{Wing, for_each_wing};
use crate::geometry::{Geometry, eliminate};
use crate::shared::short_chain::explain_chain;

register! {
    Technique::new("XYWing", find)
        .on_variants(find)
        .family(super::FAMILY)
        .rated(42)
        .also_called(&["Y-Wing", "Bent Triple"])
        .described(
            "When a pivot xy sees a wing xz and a wing yz, one wing is z, so z goes from every cell that \
             sees both wings. The wings may see each other. Scans by pivot, then first wing, then second \
             wing.",
        )
        .examples(&[
            ":0000:x:+24+9.+65.8+33.6.9...58+5....69+29....7...+5..439...1..6..+9.7+7+9...+6..462.+9..5.1+4.5....6+9:124 126 147 148 247 248 253 268 296 343 363 392 426 724 843 847 857 863 886 896::",
        ])
}

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    for_each_wing(board, 2, |Wing { pivot, xz, yz, x, y, z }| {
        eliminate(board, z, board.peers(xz) & board.peers(yz), sink, |why| {
            why.truths([pivot, xz, yz].map(B::cell_block));
            let terms = [(xz, z), (xz, x), (pivot, x), (pivot, y), (yz, y), (yz, z)];
            explain_chain(
                why,
                board,
                terms.into_iter().map(|(cell, digit)| B::candidate(cell, digit).into()),
            );
        })
    })
}
