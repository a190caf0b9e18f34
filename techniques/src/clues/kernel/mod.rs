//! Finds the candidates that clues rule out.

pub(super) mod areas;
pub(super) mod fillings;
pub(super) mod groups;
pub(super) mod ledgers;
pub(super) mod reading;
pub(super) mod rings;
pub(super) mod same_digits;
pub(super) mod search;
pub(super) mod trail;
pub(super) mod unknown;

use sudocube_core::variant::{Board, Candidates, Cells};
use sudocube_core::variant_steps::Sink;

/// The cells that have changed since this call last found nothing. That is all of them unless it was on the way here.
pub(super) fn changed_since_miss(board: &Board, sink: &Sink<'_>) -> Cells {
    match sink.last_miss().filter(|then| board.open().is_subset(then) && !sink.is_supposing()) {
        Some(then) => then.differences(board.open()).cells(),
        None => board.size().cells().collect(),
    }
}

/// Candidates of the board that a technique last looked at. Clues read placed digits, which a sink's `last_miss` does
/// not have.
#[derive(Default)]
pub(super) struct Seen(Candidates);

impl Seen {
    /// Moves on to those of another board, and returns the cells that differ there.
    #[inline]
    pub fn update(&mut self, now: Candidates) -> Cells {
        std::mem::replace(&mut self.0, now).differences(&now).cells()
    }
}
