//! The boards under an assumption: its eliminated candidate is supposed true, and its inner steps follow.

use sudocube_core::space::Set;
use sudocube_core::{AnyBoard, Change, Role, Step, Truths};

pub(crate) fn assumed<B: AnyBoard>(step: &Step<B>) -> Option<B::Candidate> {
    step.effect.eliminated().iter().next().filter(|_| !step.inner.is_empty())
}

/// The board before each inner step, and last the one after all. There are none without inner steps.
pub(crate) fn boards<B: AnyBoard>(board: &B, step: &Step<B>) -> Vec<B> {
    let Some(assumed) = assumed(step) else { return Vec::new() };
    let mut supposing = board.clone();
    supposing.apply(&Change::place(assumed));
    let mut boards = vec![supposing.clone()];
    for inner in &step.inner {
        supposing.apply(&inner.effect);
        boards.push(supposing.clone());
    }
    boards
}

/// Each inner step with the board that it speaks of: the one before it, or the one on which its sweep began.
///
/// Its own `found_on` would also show what the steps did that the contradiction does not need.
pub(crate) fn inner_steps<'a, B: AnyBoard>(
    board: &B,
    step: &'a Step<B>,
) -> impl Iterator<Item = (B, &'a Step<B>)> + use<'a, B> {
    let boards = boards(board, step);
    step.inner.iter().take(boards.len()).enumerate().map(move |(at, inner)| {
        let found_on = inner.board(&boards[at]);
        let shown = boards[..=at].iter().rfind(|board| (*found_on.open() - *board.open()).is_empty());
        (shown.unwrap_or(found_on).clone(), inner)
    })
}

/// The truth that the inner steps break. Of several, that which the step marks and its text names.
pub(crate) fn broken<B: AnyBoard>(board: &B, step: &Step<B>) -> Option<B::Truth> {
    let live = boards(board, step).pop()?.live();
    let is_marked = |truth: &B::Truth| {
        let candidates = board.candidates_of(truth);
        step.roles.iter().any(|(role, marked)| *role == Role::Extra && (*marked - candidates).is_empty())
    };
    let dead_ends = board.dead_ends(&live).filter(|truth| step.truths.contains(truth));
    dead_ends.min_by_key(|truth| !is_marked(truth))
}
