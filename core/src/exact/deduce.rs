//! What the search concludes between two guesses, and where it guesses next. Each rule works on all cells at once.

use super::fields::{ALL_DIGITS, Fields};
use super::lanes::Lanes;

impl<L: Lanes> Fields<L> {
    /// Applies singles and intersections until nothing changes. `None` if a cell, or a digit in a box, runs empty.
    #[inline(always)]
    pub(super) fn settled(mut self) -> Option<Self> {
        loop {
            let naked = self & !self.without_lowest().occupied();
            let struck = self & !naked.elsewhere_in_box();
            let narrowed = struck & struck.fitting_band() & struck.fitting_stack();

            let elsewhere = narrowed.elsewhere_in_box();
            let hidden = narrowed & !elsewhere;
            // Of two digits that both need one cell only the lowest stays, and the next round misses the other.
            let next = narrowed & !(hidden.occupied() & (hidden.without_lowest() | elsewhere));

            let missing_from_box = (narrowed | elsewhere) ^ Self::all(ALL_DIGITS);
            if !(missing_from_box.first_rows() | narrowed.some_empty()).is_zero() {
                return None;
            }
            if (next ^ self).is_zero() {
                return Some(next);
            }
            self = next;
        }
    }

    /// For each cell, the digits in the other eight cells of its box.
    #[inline(always)]
    fn elsewhere_in_box(self) -> Self {
        let [left, right] = self.union_of_rows().other_columns();
        let [above, below] = self.other_rows();
        (above | below) | (left | right)
    }

    /// In a band, a digit takes a different row in each box. So it fits a row of one box only if the other two rows
    /// and the other two boxes can be paired off. This covers pointing and claiming, and clears the row of a single.
    #[inline(always)]
    fn fitting_band(self) -> Self {
        let [left, right] = self.other_columns();
        let [next, previous] = (self | left | right).other_stacks();
        paired_off(next.other_rows(), previous.other_rows())
    }

    /// The same for the columns of a stack.
    #[inline(always)]
    fn fitting_stack(self) -> Self {
        let [next, previous] = self.union_of_rows().other_bands();
        paired_off(next.other_columns(), previous.other_columns())
    }

    /// Of the cells with fewest digits, but more than one, the one with most unsolved peers. `None` when all are solved.
    #[inline(always)]
    pub(super) fn best_guess(self) -> Option<u32> {
        let mut spare = self.without_lowest();
        if spare.is_zero() {
            return None;
        }
        let scores = (spare.occupied() & Self::all(1)).sum_with_peers();
        loop {
            let fewer = spare.without_lowest();
            let smallest = spare.occupied() & !fewer.occupied();
            if !smallest.is_zero() {
                return Some((scores & smallest).greatest());
            }
            spare = fewer;
        }
    }

    /// For each cell, the sum over itself and its 20 peers.
    #[inline(always)]
    fn sum_with_peers(self) -> Self {
        let [left, right] = self.other_columns();
        let row_in_box = self + left + right;
        let [next_stack, previous_stack] = row_in_box.other_stacks();
        let [next_band, previous_band] = self.sum_of_rows().other_bands();
        (row_in_box.sum_of_rows() + next_band + previous_band) + (next_stack + previous_stack)
    }
}

/// The digits that two boxes can hold in different lines, given what each holds in the two lines.
#[inline(always)]
fn paired_off<L: Lanes>(one: [Fields<L>; 2], other: [Fields<L>; 2]) -> Fields<L> {
    (one[0] & other[1]) | (one[1] & other[0])
}
