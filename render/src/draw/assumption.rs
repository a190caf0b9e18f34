//! The arrows of a step that has inner steps.

use sudocube_core::AnyBoard;
use sudocube_core::variant::{Board, Candidate, Candidates, Truth};
use sudocube_core::variant_steps::Step;

use super::arrow::Arrow;
use crate::supposing::{assumed, broken};

/// More arrows than this would hide the board. The colours still show what follows.
const MOST_ARROWS: usize = 48;

/// Leads from the assumption through the singles that follow, to the block that runs empty.
pub(super) fn arrows(board: &Board, step: &Step) -> Vec<Arrow> {
    let Some(assumed) = assumed(step) else { return Vec::new() };
    let mut placed = vec![assumed];
    let mut arrows = Vec::new();
    let mut join = |from: Candidate, to: Candidate, is_strong| {
        let arrow = Arrow { from: from.into(), to: to.into(), is_strong, case: None };
        if !arrows.contains(&arrow) {
            arrows.push(arrow);
        }
    };
    // What a clue has lost is too much to draw.
    let open = |truth: &Truth| match truth {
        Truth::Block(_) => board.candidates_of(truth) & *board.open(),
        _ => Candidates::NONE,
    };
    let cause = |placed: &[Candidate], lost| {
        placed.iter().copied().find(|&it| board.rules().rivals(it).contains(lost))
    };
    for inner in &step.inner {
        let Some(single) = inner.effect.placed() else { continue };
        let others: Candidates = inner.truths.iter().filter(|_| inner.truths.len() == 1).map(open).collect();
        for lost in (others - single.into()).iter() {
            cause(&placed, lost).into_iter().for_each(|rival| join(rival, lost, false));
            join(lost, single, true);
        }
        placed.push(single);
    }
    for lost in broken(board, step).iter().flat_map(|it| open(it).iter()) {
        cause(&placed, lost).into_iter().for_each(|rival| join(rival, lost, false));
    }
    if arrows.len() <= MOST_ARROWS { arrows } else { Vec::new() }
}
