use sudocube_core::{Args, Board, Candidate, Candidates, Cells, Flow, Role, Sink, Technique};

use super::pivoted::{Wing, for_each_wing};

register! {
    Technique::new("XYZWing", find)
        .on_variants(crate::variant::short_chains::xyz_wing::find)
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

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for_each_wing(board, 3, |wing| {
        let Wing { pivot, xz, yz, x, y, z } = wing;
        sink.eliminate(z, wing.seen_by_wings() & pivot.peers(), |why| {
            why.cell_truths(wing.cells());
            why.role(Role::Extra, Candidates::of_digit(z, wing.cells()));
            for (end, digit) in [(xz, x), (yz, y)] {
                why.role(Role::Pattern, Candidates::of_digit(digit, Cells::from_iter([pivot, end])));
                why.weak_link(Candidate::new(pivot, digit), Candidate::new(end, digit));
                why.strong_link(Candidate::new(end, digit), Candidate::new(end, z));
            }
            write!(why, "{pivot} is {z}, or {x} and then {xz} is {z}, or {y} and then {yz} is {z}");
        })
    })
}
