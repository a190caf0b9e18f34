//! What a puzzle has that may be a rule and was not read, less prose that only repeats its rules.

use sudocube_core::inventory;
use sudocube_core::variant::Board;
use sudocube_core::variant::rules::Unread;

/// Whether a puzzle's prose says nothing but what its rules do. The crate that reads prose lies above this one.
#[derive(Debug)]
pub struct ProseCheck(pub fn(&Board) -> bool);

inventory::collect!(ProseCheck);

/// A sentence for a puzzle that came out ambiguous, if anything was left unread.
pub fn unread_note(board: &Board) -> Option<&'static str> {
    let unread = board.rules().unread();
    let is_repetition = || inventory::iter::<ProseCheck>.into_iter().any(|check| check.0(board));
    Unread { prose: unread.prose && !is_repetition(), ..unread }.note()
}
