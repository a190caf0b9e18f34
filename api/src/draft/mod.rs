//! A setter's questions about an unfinished puzzle. Each is answered by the exact solvers alone.
//!
//! `parts` takes a puzzle apart and puts some of it together again, `names` says what a part is called, and `search`
//! shares out the time. Each other file answers one question.

mod clash;
mod names;
mod parts;
mod possible;
mod redundant;
mod search;
mod suggestions;
mod suspects;

use sudocube_core::Token;
use sudocube_core::activity::{self, Activity};
use sudocube_core::variant::{Board, Candidates};
use sudocube_formats::{BoardRef, Puzzle};
use sudocube_render::json::Fields;
use sudocube_render::{Draft, Suspects};

use self::parts::Parts;
use self::possible::Witnesses;
use self::search::{Effort, Searcher};

/// The first count gets this many guesses, so that a slow one leaves time for the possible digits.
const FIRST_COUNT_GUESSES: u64 = 20_000;

/// What the suspects may cost where they only go with another answer. Unlike a time, it is the same on every machine.
const PASSING_GUESSES: u64 = 300_000;

/// What `sudocube draft` finds out. It counts solutions up to `limit`, or 2 if that is less.
///
/// If `token` stops, it gives what it has, and names the parts that are `incomplete`.
///
/// ```
/// # use sudocube_api as sudocube;
/// let puzzle = "1.....2..3......".parse()?;
/// let draft = sudocube::puzzle::draft(&puzzle, 1000, &sudocube::Token::NEVER);
/// assert!(draft.solutions > 1 && !draft.unique_by.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draft(puzzle: &Puzzle, limit: u64, token: &Token) -> Draft {
    draft_with_fields(puzzle, limit, token, Fields::USUAL)
}

/// The same without the lists of clues that `fields` lacks, which can cost more than all the rest.
pub(crate) fn draft_with_fields(puzzle: &Puzzle, limit: u64, token: &Token, fields: &Fields) -> Draft {
    let _counting = activity::begin(|| Activity::Counting);
    let parts = Parts::of(position_of(puzzle));
    let effort = Effort::new(token, u64::MAX);
    let mut draft = Draft::new(parts.position.clone());
    let mut searcher = Searcher::new(&parts.rules, &effort);
    let mut witnesses = Witnesses::default();
    let limit = limit.max(2);

    let live = parts.live(|_| true);
    let mut is_counted = count(&mut draft, &mut searcher, &live, limit, FIRST_COUNT_GUESSES, &mut witnesses);
    if !is_counted && draft.solutions < 2 {
        is_counted =
            count(&mut draft, &mut searcher, &live, 2, u64::MAX, &mut witnesses) && draft.is_complete;
    }
    match (draft.solutions, draft.is_complete) {
        (0, true) => explain_no_solution(&mut draft, &parts, fields, &effort),
        (1, true) => {
            draft.possible = witnesses.possible();
            if fields.has("redundant") {
                let found = redundant::find(&parts, &draft.possible, &effort);
                draft.redundant = found.parts.iter().map(|&at| parts.named(at)).collect();
                draft.incomplete.extend((!found.is_complete).then_some("redundant"));
            }
        }
        (0 | 1, false) => {
            draft.possible = witnesses.possible();
            draft.undecided = parts.position.live() - draft.possible;
            // It is not known which of the lists apply.
            draft.incomplete.extend(["solutions", "possible", "unique_by", "suggestions", "redundant"]);
            if draft.solutions == 0 {
                draft.incomplete.extend(["suspects", "clash"]);
            }
        }
        _ => {
            let open = if draft.is_complete { Candidates::NONE } else { parts.position.live() };
            let unsettled = witnesses.settle(&open, &mut searcher);
            draft.possible = witnesses.possible();
            draft.undecided = unsettled - draft.possible;
            draft.unique_by = witnesses.seen_once() - unsettled;
            draft.incomplete.extend((!draft.undecided.is_empty()).then_some("possible"));
            draft.incomplete.extend((!unsettled.is_empty()).then_some("unique_by"));
            if !is_counted {
                let live = draft.possible | draft.undecided;
                is_counted =
                    count(&mut draft, &mut searcher, &live, limit, u64::MAX, &mut Witnesses::default());
                draft.incomplete.extend((!is_counted).then_some("solutions"));
            }
            if fields.has("suggestions") {
                let found = suggestions::find(&parts, &draft, witnesses.into_sample(), &effort);
                draft.suggestions = found.suggestions;
                draft.incomplete.extend((!found.is_complete).then_some("suggestions"));
            }
        }
    }
    if draft.solutions != 1 {
        draft.message = puzzle.unread().map(String::from);
    }
    draft
}

/// Counts into `draft`, and tells whether the search came to its end or to the limit.
fn count(
    draft: &mut Draft,
    searcher: &mut Searcher<'_>,
    live: &Candidates,
    limit: u64,
    guesses: u64,
    witnesses: &mut Witnesses,
) -> bool {
    let mut found = 0;
    let ending = searcher.visit(live, limit, guesses, &mut |solution| {
        found += 1;
        witnesses.add(solution);
    });
    draft.solutions = draft.solutions.max(found);
    draft.is_complete = ending.is_some() && found < limit;
    ending.is_some()
}

fn explain_no_solution(draft: &mut Draft, parts: &Parts, fields: &Fields, effort: &Effort) {
    if !fields.has("suspects") && !fields.has("clash") {
        return;
    }
    let suspected = suspects::find(parts, effort);
    draft.incomplete.extend((!suspected.suspects.is_complete).then_some("suspects"));
    draft.suspects = suspected.suspects.list;
    if fields.has("clash") {
        let clash = clash::find(parts, &suspected.parts, effort);
        draft.clash = clash.parts.iter().map(|&at| parts.named(at)).collect();
        draft.incomplete.extend((!clash.is_complete).then_some("clash"));
    }
}

/// The suspects that `sudocube solve` names, or `None` unless the puzzle is shown to have no solution.
///
/// Their search is short, and may leave them incomplete. That of [`draft`] goes on to the end.
///
/// ```
/// # use sudocube_api as sudocube;
/// let puzzle = "1..1..2..3.....4".parse()?;
/// let suspects = sudocube::puzzle::suspects(&puzzle, &sudocube::Token::NEVER).expect("it is broken");
/// assert_eq!(suspects.list[0].clue.name, "the given 1 in r1c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn suspects(puzzle: &Puzzle, token: &Token) -> Option<Suspects> {
    let count = crate::count::count_board(puzzle.board(), 1, token);
    (count.solutions == 0 && count.is_complete).then(|| suspects_of_broken(position_of(puzzle), token))
}

/// The same for a position that is known to have no solution.
pub(crate) fn suspects_of_broken(position: Board, token: &Token) -> Suspects {
    let _counting = activity::begin(|| Activity::Counting);
    suspects::find(&Parts::of(position), &Effort::new(token, PASSING_GUESSES)).suspects
}

/// The position that a solver starts from, with its author's drawings and given pencil marks if it has any.
pub(crate) fn position_of(puzzle: &Puzzle) -> Board {
    match (puzzle.board(), puzzle.authored()) {
        (BoardRef::General(board), _) => board.clone(),
        (BoardRef::Classic(_), Some((authored, _))) if !puzzle.is_save() => authored.clone(),
        (BoardRef::Classic(board), _) => Board::from_classic(board),
    }
}
