//! The kernel of turbot fish, skyscrapers and kites.
//!
//! Take two conjugate pairs whose near ends see each other. Those cannot both be true, so one far end is, and
//! the digit goes from every cell that sees both far ends.

use itertools::Itertools;
use smallvec::SmallVec;
use sudocube_core::{Axis, BitSet, CONTINUE, Flow, Sink};

use crate::geometry::{Geometry, eliminate};
use crate::shared::short_chain::explain_chain;

pub(super) const LINES: &[Axis] = &[Axis::Row, Axis::Column];

/// The only two places of a digit in a house.
pub(super) struct Pair<B: Geometry> {
    pub axis: Axis,
    pub house: B::House,
    pub near: B::Cell,
    pub far: B::Cell,
}

impl<B: Geometry> Pair<B> {
    /// Itself, and itself from the other end.
    #[inline]
    fn both_ways(&self) -> [Self; 2] {
        [Self { ..*self }, Self { near: self.far, far: self.near, ..*self }]
    }

    #[inline]
    fn has(&self, cell: B::Cell) -> bool {
        self.near == cell || self.far == cell
    }
}

/// Offers the turbots with both pairs along `axes` that `fit`: by digit, then first house, then second.
#[inline]
pub(super) fn find<B: Geometry>(
    board: &B,
    axes: &[Axis],
    fit: impl Fn(&Pair<B>, &Pair<B>) -> bool,
    sink: &mut Sink<B>,
) -> Flow {
    for digit in board.changed_digits(sink).iter() {
        let useful = board.cells_seeing_a_target(digit);
        if useful.is_empty() {
            continue;
        }
        for (first, second) in distinct_pairs(board, digit, axes, useful).iter().tuple_combinations() {
            if second.has(first.near) || second.has(first.far) {
                continue;
            }
            for a in &first.both_ways() {
                for b in &second.both_ways() {
                    if board.peers(a.near).contains(b.near) && fit(a, b) {
                        offer(board, digit, a, b, sink)?;
                    }
                }
            }
        }
    }
    CONTINUE
}

/// The pairs that have an end in `useful`. One that lies in several houses counts as the first one's.
#[inline]
fn distinct_pairs<B: Geometry>(
    board: &B,
    digit: B::Digit,
    axes: &[Axis],
    useful: B::Cells,
) -> SmallVec<[Pair<B>; 32]> {
    let places = board.places(digit);
    let mut pairs = SmallVec::<[Pair<B>; 32]>::new();
    for &axis in axes {
        for house in board.houses_along(axis) {
            let cells = places & board.cells_of(house);
            if let Some((near, far)) = cells.pair()
                && cells.intersects(useful)
                && !pairs.iter().any(|known| known.near == near && known.far == far)
            {
                pairs.push(Pair { axis, house, near, far });
            }
        }
    }
    pairs
}

#[inline]
fn offer<B: Geometry>(board: &B, digit: B::Digit, a: &Pair<B>, b: &Pair<B>, sink: &mut Sink<B>) -> Flow {
    eliminate(board, digit, board.peers(a.far) & board.peers(b.far), sink, |why| {
        why.truths([a.house, b.house].map(|house| B::house_block(house, digit)));
        let cells = [a.far, a.near, b.near, b.far];
        explain_chain(why, board, cells.into_iter().map(|cell| B::candidate(cell, digit).into()));
    })
}
