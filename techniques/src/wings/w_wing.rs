use sudocube_core::{Args, BitSet, CONTINUE, Flow, Sink, Technique};

use crate::geometry::{Geometry, eliminate};
use crate::shared::short_chain::explain_chain;

register! {
    Technique::new("WWing", find)
        .on_variants(find)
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

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    let mut bivalue = board.cells_with(2);
    while let Some(first) = bivalue.pop() {
        let Some((low, high)) = board.digits(first).pair() else { continue };
        for second in (bivalue & board.places(low) & board.places(high)).iter() {
            for (z, x) in [(low, high), (high, low)] {
                let targets = board.peers(first) & board.peers(second) & board.places(z);
                if targets.is_empty() {
                    continue;
                }
                let Some((house, near, far)) = bridge(board, x, first, second) else { continue };
                eliminate(board, z, targets, sink, |why| {
                    why.truths([B::cell_block(first), B::house_block(house, x), B::cell_block(second)]);
                    let terms = [(first, z), (first, x), (near, x), (far, x), (second, x), (second, z)];
                    explain_chain(
                        why,
                        board,
                        terms.into_iter().map(|(cell, digit)| B::candidate(cell, digit).into()),
                    );
                })?;
            }
        }
    }
    CONTINUE
}

/// A house with just two places of `digit`, neither a wing: one that sees `first` and one that sees `second`.
fn bridge<B: Geometry>(
    board: &B,
    digit: B::Digit,
    first: B::Cell,
    second: B::Cell,
) -> Option<(B::House, B::Cell, B::Cell)> {
    let places = board.places(digit);
    let ends = places.without(first).without(second);
    (ends & board.peers(first)).iter().find_map(|near| {
        board.houses_at(near).find_map(|house| {
            let far = (places & board.cells_of(house)).without(near).single()?;
            (ends & board.peers(second)).contains(far).then_some((house, near, far))
        })
    })
}
