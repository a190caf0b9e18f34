//! Finds the pairs that aligned exclusion removes something from, without trying each.
//!
//! Fix one cell. The other loses z if each digit of the fixed one is z and seen by it, or makes an excluder with z
//! that both see.

use sudocube_core::{Board, Cells, Digit};

/// Visits each pair that loses a candidate, some more than once. The `excluders` have two candidates each.
pub(super) fn for_each_fruitful_pair(board: &Board, excluders: Cells, mut visit: impl FnMut(Cells)) {
    let undecided = board.empty() - board.cells_with(1) - board.cells_with(0);
    let seeing = seeing_excluders(board, excluders);
    for lost in Digit::ALL {
        let unbarred = |own: Digit| board.places(own) - seeing[lost.index()][own.index()];
        for fixed in undecided - Digit::ALL.into_iter().map(unbarred).collect() {
            let near = excluders & board.places(lost) & fixed.peers();
            let barring =
                |own| if own == lost { fixed.peers() } else { (near & board.places(own)).any_peers() };
            let others = (undecided & board.places(lost)).without(fixed);
            for other in board.digits(fixed).iter().map(barring).fold(others, |others, it| others & it) {
                visit(Cells::only(fixed).with(other));
            }
        }
    }
}

/// By two digits, the cells that see an excluder of those. For one digit twice, all cells.
fn seeing_excluders(board: &Board, excluders: Cells) -> [[Cells; 9]; 9] {
    let mut seeing = [[Cells::NONE; 9]; 9];
    (0..9).for_each(|digit| seeing[digit][digit] = Cells::ALL);
    for excluder in excluders {
        if let Some((low, high)) = board.digits(excluder).pair() {
            seeing[low.index()][high.index()] |= excluder.peers();
            seeing[high.index()][low.index()] |= excluder.peers();
        }
    }
    seeing
}
