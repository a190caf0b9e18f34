//! What cages, lines and dots allow, alone and added up.

mod areas;
mod cage_combination;
mod clue_filling;
mod innies;
mod neighbour;
mod reading;
mod required_digit;

use sudocube_core::variant::{Candidates, Cells};

/// Candidates of the board that a technique last looked at. Clues read placed digits, which a sink's `last_miss` does
/// not have.
#[derive(Default)]
struct Seen(Candidates);

impl Seen {
    /// Moves on to those of another board, and returns the cells that differ there.
    #[inline]
    fn update(&mut self, now: Candidates) -> Cells {
        std::mem::replace(&mut self.0, now).differences(&now).cells()
    }
}
