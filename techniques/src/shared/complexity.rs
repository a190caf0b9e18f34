//! How the number of nodes in a chain or net adds to its rating, on Sudoku Explainer's scale.

use sudocube_core::Rating;

/// The tenths that a complexity adds: one for each of 4, 6, 8, 12, 16, 24, … that it exceeds by more than two.
pub(crate) fn bonus(complexity: u32) -> u64 {
    match complexity.saturating_sub(3) {
        0..4 => 0,
        // Two thresholds lie in each power of two, and the second highest bit tells the halves apart.
        passed => u64::from(2 * passed.ilog2() - 3 + (passed >> (passed.ilog2() - 1) & 1)),
    }
}

/// A base rating in tenths, with its bonus.
pub(crate) fn rating(base: u64, complexity: u32) -> Rating {
    Rating::from_tenths(base + bonus(complexity))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bonus_rises_just_after_each_threshold() {
        for (tenths, most) in (0..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258]) {
            assert_eq!([bonus(most), bonus(most + 1)], [tenths, tenths + 1]);
        }
    }
}
