//! The hint for a puzzle of either layout.

use sudocube_dsl::Runner;
use sudocube_formats::Puzzle;
use sudocube_render::Hint;

use crate::hint::{HintOptions, hint_with_aside};
use crate::variant;

#[derive(Clone, Debug)]
pub(crate) enum AnyHint {
    Classic(Box<Hint>),
    General(Box<Hint<variant::Board>>),
}

/// `start` is the puzzle that the position started from, if its format does not tell entries from givens.
/// It must be of the same size.
pub(crate) fn hint_on_puzzle(
    runner: &mut Runner<'_>,
    puzzle: &Puzzle,
    start: Option<&Puzzle>,
    options: &HintOptions,
) -> AnyHint {
    match (puzzle.classic_played(), start.map(Puzzle::classic).transpose()) {
        (Some(played), Ok(givens)) => {
            let mut options = options.clone();
            options.givens = givens.cloned().or(options.givens);
            AnyHint::Classic(hint_with_aside(runner, &played, &options).into())
        }
        _ => AnyHint::General(variant::hint::hint_on_puzzle(runner, puzzle, start, options).into()),
    }
}
