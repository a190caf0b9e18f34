//! What two sets of cells that hold the same digits rule out.

use sudocube_core::variant::clue::{Condition, SameDigits};
use sudocube_core::variant::{Board, Candidates, Cell, Cells, Digits};

use super::reading::Reading;
use crate::intersections::common_rival::common_rivals;

/// The candidates that go, if any do, because the first half of `cells` and the second are alike.
pub(crate) fn suspects(board: &Board, cells: &[Cell]) -> Option<Candidates> {
    if !cells.iter().any(|&cell| board.empty().contains(cell)) {
        return None;
    }
    let reading = Reading::new(board, cells, |digits| SameDigits.narrow(digits));
    let mut suspects = reading.lost(cells);
    let (first, second) = cells.split_at(cells.len() / 2);
    let count = |half: &[Cell], digit| half.iter().filter(|&&cell| board.value(cell) == Some(digit)).count();
    for (own, other) in [(first, second), (second, first)] {
        let placed: Digits = other.iter().filter_map(|&cell| board.value(cell)).collect();
        let own_cells: Cells = own.iter().copied().collect();
        for digit in placed.iter().filter(|&digit| count(other, digit) > count(own, digit)) {
            let places = Some(board.places(digit) & own_cells).filter(|places| !places.is_empty());
            if let Some(rivals) = places.and_then(|places| common_rivals(board, digit, places)) {
                suspects |= rivals;
            }
        }
    }
    (!suspects.is_empty()).then_some(suspects)
}
