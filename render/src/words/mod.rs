//! A step in plain sentences, and in the notation of the forums.
//!
//! A step that supposes something has taken down its argument, and one on clues its reasons. Other wordings look for
//! their own shape in the step's truths. Each checks on the board all that it is about to say, and declines if any of
//! it fails. None goes by a step's name, so a plugin's or a script's pattern gets the words of what it is.

mod assumption;
mod basic;
mod cases;
mod clues;
mod colours;
mod counting;
mod deadly;
mod fillings;
mod fireworks;
mod follow;
mod impossible;
mod moves;
mod narration;
mod net_lemmas;
mod passage;
mod phrase;
mod refutation;
mod replay;
mod rivals;
mod sight;
mod singles;
#[cfg(test)]
mod tests;
mod trail;
mod wings;

use std::borrow::Cow;

use itertools::Itertools;
pub(crate) use net_lemmas::NetLemmas;
pub(crate) use phrase::{clue_name, dead_end, supposition};
use sight::Sight;
use sudocube_core::space::Set;
use sudocube_core::variant::Candidates;
use sudocube_core::{AnyBoard, Step};
use sudocube_dsl::Playable;

use crate::lemmas::Lemma;

/// The sentences for a step of one shape, and nothing for any other.
type Wording = fn(&Sight<'_>) -> Option<String>;

/// A step's own argument comes first. The rest go from the plainest to the most general.
const WORDINGS: &[Wording] = &[
    assumption::told,
    clues::as_written,
    deadly::two_solutions,
    replay::argued,
    singles::single,
    basic::intersection,
    basic::naked_subset,
    basic::hidden_subset,
    singles::uncovered,
    rivals::of_one_block,
    colours::coloured,
    counting::fish,
    wings::two_houses,
    wings::pivoted,
    wings::bridged,
    counting::cells_in_covers,
    fireworks::filling_their_cells,
    fillings::each_fails,
    impossible::guarded,
    impossible::recurring,
    replay::drawn,
    refutation::by_forced_moves,
];

/// What to see and why the step follows, in plain sentences. `board` is the position before it.
pub fn words<B: Playable>(board: &B, step: &Step<B>) -> String {
    as_shown(step.board(board), step, "")
}

/// [`words`] on just this board. A step that is a lemma has a `number`, which those of its own lemmas extend.
pub(crate) fn as_shown<B: Playable>(board: &B, step: &Step<B>, number: &str) -> String {
    told(&Sight { number, ..Sight::new(&board.general(), &B::general_step(step)) })
}

/// The words of a lemma, after what it takes as given.
pub(crate) fn of_lemma<B: Playable>(lemma: &Lemma<'_, B>) -> String {
    let board = lemma.board.general();
    let general = |candidate: B::Candidate| {
        board.candidate_at(B::coordinates(candidate)).expect("the two boards are of one size")
    };
    let placed = lemma.placed.iter().map(|&placed| supposition(general(placed), true));
    let eliminated: Candidates = lemma.eliminated.iter().map(general).collect();
    let given = placed.chain(phrase::absence(&eliminated)).collect_vec();
    format!(
        "{} {}",
        phrase::premises(&lemma.number, &given),
        as_shown(&lemma.board, lemma.step, &lemma.number)
    )
}

/// The lemmas of a nested net, as its words have them. Any other step has none.
pub(crate) fn net_lemmas<B: Playable>(board: &B, step: &Step<B>, number: &str) -> NetLemmas {
    let lemmas = replay::lemmas(&Sight { number, ..Sight::new(&board.general(), &B::general_step(step)) });
    lemmas.unwrap_or_default()
}

fn told(sight: &Sight<'_>) -> String {
    let text = WORDINGS.iter().find_map(|wording| wording(sight));
    phrase::with_first_cell_spelled_out(text.unwrap_or_else(|| refutation::summary(sight)))
}

/// A step's text as the forums write it. Almost locked sets are in Eureka notation, each with all its digits.
pub fn notation<'a, B: Playable>(_board: &B, step: &'a Step<B>) -> Cow<'a, str> {
    step.eureka.as_deref().unwrap_or(&step.text).into()
}
