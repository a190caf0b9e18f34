//! The kernel of turbot fish, skyscrapers and kites.
//!
//! Take two conjugate pairs whose near ends see each other. Those cannot both be true, so one far end is.

use itertools::Itertools;
use smallvec::SmallVec;
use sudocube_core::variant::{Board, Cell, Digits, House, Sink};
use sudocube_core::{CONTINUE, Flow};

use crate::variant::shared::{changed_digits, eliminate, in_house};

/// The only two places of a digit in a house.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub house: House,
    pub near: Cell,
    pub far: Cell,
}

impl Pair {
    fn both_ways(self) -> [Self; 2] {
        [self, Self { near: self.far, far: self.near, ..self }]
    }
}

/// The rows and the columns.
pub(crate) fn lines(board: &Board) -> &[House] {
    &board.rules().houses()[..2 * board.size().side()]
}

/// Offers the turbots with both pairs in `houses` that `fit`: by digit, then first house, then second.
#[inline]
pub(crate) fn find(
    board: &Board,
    houses: &[House],
    fit: impl Fn(Pair, Pair) -> bool,
    sink: &mut Sink<'_>,
) -> Flow {
    let rules = board.rules();
    for digit in changed_digits(board, sink).iter() {
        let places = board.places(digit);
        let mut pairs = SmallVec::<[Pair; 32]>::new();
        for &house in houses {
            if let Some([near, far]) = (places & rules.cells_of(house)).pair()
                && !pairs.iter().any(|pair| (pair.near, pair.far) == (near, far))
            {
                pairs.push(Pair { house, near, far });
            }
        }
        for (first, second) in pairs.iter().tuple_combinations() {
            if [first.near, first.far].iter().any(|&end| end == second.near || end == second.far) {
                continue;
            }
            for a in first.both_ways() {
                for b in second.both_ways() {
                    if rules.peers(a.near).contains(b.near) && fit(a, b) {
                        let seen = rules.peers(a.far) & rules.peers(b.far);
                        eliminate(board, Digits::only(digit), seen, sink, |why| {
                            why.truths([in_house(a.house, digit), in_house(b.house, digit)]);
                            super::explain(why, board, [a.far, a.near, b.near, b.far].map(|it| (it, digit)));
                        })?;
                    }
                }
            }
        }
    }
    CONTINUE
}
