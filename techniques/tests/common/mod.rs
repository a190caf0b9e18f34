//! Positions and calls for tests and for finding examples.

use sudocube_core::registry::{Call, Registry};
use sudocube_core::{Axis, Board, Candidates, generate};

/// Every search that a name stands for.
pub fn calls(name: &str, registry: &Registry) -> Vec<Call> {
    let callee = registry.callee(name).unwrap_or_else(|| panic!("no technique is named {name}"));
    callee.calls(&[], registry).unwrap()
}

/// Where singles get stuck.
pub fn after_singles(mut board: Board) -> Board {
    loop {
        let singles: Candidates = Axis::ALL.into_iter().map(|axis| board.singles(axis)).collect();
        if singles.is_empty() {
            return board;
        }
        board.place_all(&singles);
    }
}

/// Where singles get stuck on the seeded puzzles that they do not solve.
pub fn positions_beyond_singles(first_seed: u64) -> impl Iterator<Item = Board> {
    (first_seed..).map(|seed| after_singles(generate::puzzle(seed))).filter(|board| !board.is_solved())
}
