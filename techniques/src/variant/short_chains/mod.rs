//! The short chains that have names. Their cells see each other by any rule that makes two cells differ.

pub(crate) mod pivoted;
pub(crate) mod skyscraper;
pub(crate) mod turbot;
pub(crate) mod turbot_fish;
pub(crate) mod two_string_kite;
pub(crate) mod w_wing;
pub(crate) mod xy_wing;
pub(crate) mod xyz_wing;

use sudocube_core::variant::{Board, Candidate, Cell, Digit, Why};

use crate::chains::explain_chain;

/// Writes and draws a chain of single candidates.
fn explain<const N: usize>(why: &mut Why, board: &Board, terms: [(Cell, Digit); N]) {
    explain_chain(why, board, terms.into_iter().map(|(cell, digit)| Candidate::new(cell, digit).into()));
}
