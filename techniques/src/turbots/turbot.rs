//! The kernel of turbot fish, skyscrapers and kites.
//!
//! Take two conjugate pairs whose near ends see each other. Those cannot both be true, so one far end is, and
//! the digit goes from every cell that sees both far ends.

use sudocube_core::{Board, CONTINUE, Candidate, Cells, Flow, Houses, Sink};

use crate::classic::one_digit::pair::Pair;
use crate::classic::one_digit::{Prospect, for_each_prospect};
use crate::shared::short_chain::explain_chain;

/// Offers the turbots with both pairs in `houses` that `fit`: by digit, then first house, then second.
#[inline]
pub(super) fn find(board: &Board, houses: Houses, fit: impl Fn(Pair, Pair) -> bool, sink: &mut Sink) -> Flow {
    for_each_prospect(board, sink, |Prospect { digit, places, strays }, sink| {
        let linked = distinct_pairs(places, houses, strays.any_peers());
        for first in Pair::all(places, linked) {
            for second in Pair::all(places, linked.after(first.house)) {
                if first.cells().intersects(second.cells()) {
                    continue;
                }
                for (a, b) in itertools::iproduct!(first.both_ways(), second.both_ways()) {
                    if a.near.sees(b.near) && fit(a, b) {
                        sink.eliminate(digit, a.far.peers() & b.far.peers(), |why| {
                            why.house_truths(digit, [a.house, b.house]);
                            let cells = [a.far, a.near, b.near, b.far];
                            explain_chain(why, cells.map(|cell| Candidate::new(cell, digit).into()));
                        })?;
                    }
                }
            }
        }
        CONTINUE
    })
}

/// Those of `houses` whose pair has an end in `useful`. A pair in both a line and a box counts as the line's.
fn distinct_pairs(places: Cells, houses: Houses, useful: Cells) -> Houses {
    let is_repeat = |pair: &Pair| {
        let earlier = pair.cells().common_houses() - Houses::ALL.after(pair.house).with(pair.house);
        Pair::all(places, earlier).next().is_some()
    };
    let pairs = Pair::all(places, houses).filter(|pair| pair.cells().intersects(useful) && !is_repeat(pair));
    pairs.map(|pair| pair.house).collect()
}
