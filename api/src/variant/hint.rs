//! The next step in a puzzle that is not classic, or what the player must put right first.

use sudocube_core::Token;
use sudocube_core::variant::{Board, Candidates, exact};
use sudocube_dsl::Runner;
use sudocube_render::{Hint, VariantMistake as Mistake};

use crate::HintOptions;
use crate::hint::with_steps;

/// What `sudocube hint` says: the player's mistakes, or else the next step, or else why there is none.
///
/// The position tells entries from givens by itself, so the `givens` of `options` are not used.
pub fn hint(runner: &mut Runner<'_>, position: &Board, options: &HintOptions) -> Hint<Board> {
    let mut hint = Hint::new(position.clone());
    hint.mistakes = mistakes(position, &runner.deadline());
    with_steps(hint, &pencil_marks(position), runner, options)
}

/// The candidates that the player keeps as pencil marks. A position that does not say has all of them, or none.
fn pencil_marks(position: &Board) -> Candidates {
    let marked = position.marked_cells();
    if marked.is_empty() && position.has_marks() {
        *position.open()
    } else {
        Candidates::of(position.size().digits(), marked)
    }
}

/// Like [`hint`], for a position whose digits are the player's unless they are among `givens`.
pub(crate) fn hint_from(
    givens: &Candidates,
    runner: &mut Runner<'_>,
    position: &Board,
    options: &HintOptions,
) -> Hint<Board> {
    if let Some(lost) = (*givens - *position.placed()).first() {
        let mut hint = Hint::new(position.clone());
        hint.message = Some(format!("the position lacks the given {} in {}", lost.digit, lost.cell));
        return hint;
    }
    let mut played = Board::new(position.rules().clone(), givens);
    (*position.placed() - *givens).iter().for_each(|entry| played.place(entry));
    played.eliminate(&(*played.open() - *position.open()));
    hint(runner, &played, options)
}

/// There are none to name unless the puzzle is found to have exactly one solution.
fn mistakes(position: &Board, token: &Token) -> Vec<Mistake> {
    let puzzle = position.givens_alone();
    let solutions = (*position != puzzle).then(|| exact::solutions(&puzzle, token).ok()).flatten();
    let Some(&solution) = solutions.as_ref().and_then(|it| it.unique()) else { return Vec::new() };
    let wrong = *position.placed() - solution;
    // A mark that a wrong entry removed is that entry's fault.
    let erased =
        (solution & *Board::new(position.rules().clone(), position.placed()).open()) - *position.open();
    wrong.iter().map(Mistake::WrongEntry).chain(erased.cells().iter().map(Mistake::ErasedMark)).collect()
}
