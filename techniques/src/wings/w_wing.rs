use sudocube_core::{Args, Block, Board, CONTINUE, Candidate, Cell, Cells, Flow, House, Sink, Technique};

use crate::shared::short_chain::explain_chain;

register! {
    Technique::new("WWing", find)
        .on_variants(crate::variant::short_chains::w_wing::find)
        .family(super::FAMILY)
        .rated(44)
        .described(
            "When two wings hold the same pair xz, and x has two places in some house, one seen by each \
             wing, the wings cannot both be x. So z goes from every cell that sees both. Scans by first \
             wing, then second wing, then z; the first house that links them is named.",
        )
        .examples(&[
            ":0000:x:..2...8.356....9.+7.7.....1.+6..92..3.1.9......+2...45.........+37+5.2+5..7468+7.645.1..:174 175 176 296 352 364 412 443 472 634 635 636 842 852 872 992 996::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let mut bivalue = board.cells_with(2);
    while let Some(first) = bivalue.pop() {
        let Some((low, high)) = board.digits(first).pair() else { continue };
        for second in bivalue & board.places(low) & board.places(high) {
            for (z, x) in [(low, high), (high, low)] {
                let targets = first.peers() & second.peers() & board.places(z);
                if targets.is_empty() {
                    continue;
                }
                let Some((house, near, far)) = bridge(board.places(x), first, second) else { continue };
                sink.eliminate(z, targets, |why| {
                    why.truths([Block::Cell(first), Block::House(house, x), Block::Cell(second)]);
                    let terms = [(first, z), (first, x), (near, x), (far, x), (second, x), (second, z)];
                    explain_chain(why, terms.map(|(cell, digit)| Candidate::new(cell, digit).into()));
                })?;
            }
        }
    }
    CONTINUE
}

/// A house with just two of `places`, neither a wing: one that sees `first` and one that sees `second`.
fn bridge(places: Cells, first: Cell, second: Cell) -> Option<(House, Cell, Cell)> {
    let ends = places.without(first).without(second);
    (ends & first.peers()).iter().find_map(|near| {
        near.houses().into_iter().find_map(|house| {
            let far = (places & house.cells()).without(near).single()?;
            (ends & second.peers()).contains(far).then_some((house, near, far))
        })
    })
}
