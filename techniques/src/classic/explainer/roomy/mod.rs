//! Subsets and fish within Sudoku Explainer's limits.
//!
//! A subset of n in a house with e empty cells is also one of e - n of the other kind, and a fish likewise one of
//! the other orientation. Explainer sees only the smaller of the two. That changes nothing while all are in use,
//! so only a rating that leaves some out needs these.

mod fish;
mod generalized_naked_subset;
mod hidden_subset;
mod naked_subset;

use sudocube_core::{Board, Houses};

/// Those of `houses` that have this many empty cells or more.
fn with_room(board: &Board, houses: Houses, empty: usize) -> Houses {
    houses.iter().filter(|&house| board.empty().slots_in(house).len() >= empty).collect()
}
