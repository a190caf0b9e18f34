use sudocube_core::{Args, Board, Candidate, Flow, Sink, Technique};

use super::pivoted::{Wing, for_each_wing};
use crate::shared::short_chain::explain_chain;

register! {
    Technique::new("XYWing", find)
        .on_variants(crate::variant::short_chains::xy_wing::find)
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

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for_each_wing(board, 2, |wing| {
        let Wing { pivot, xz, yz, x, y, z } = wing;
        sink.eliminate(z, wing.seen_by_wings(), |why| {
            why.cell_truths(wing.cells());
            let terms = [(xz, z), (xz, x), (pivot, x), (pivot, y), (yz, y), (yz, z)];
            explain_chain(why, terms.map(|(cell, digit)| Candidate::new(cell, digit).into()));
        })
    })
}
