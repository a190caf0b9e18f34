//! Rules that a puzzle only draws, and names in its prose.
//!
//! The `prose` is cut into sentences, and `naming` finds the kinds of rule that each names, by the table in `kinds`.
//! Each named kind looks for its `shapes` in the `picture`, and `choice` settles which of them are taken. That is a
//! guess, so it is trusted only if the puzzle then has exactly one solution, and one of two things holds:
//!
//! - The puzzle came with a solution, and it is that one. Then the answer is right, whatever else the prose says.
//! - It came with none, but every word of its prose is known and every drawing was taken. Otherwise an unknown word
//!   might change what a rule means, and the one solution might be that of another puzzle.
//!
//! A `puzzle` file states its rules by calls, so nothing is taken from its prose.

mod account;
mod choice;
mod colours;
mod findings;
mod kinds;
mod naming;
mod pattern;
mod picture;
mod prose;
mod shapes;
mod solution;

use account::{Account, Doubt};
use choice::Choice;
pub(crate) use findings::Findings;
use itertools::Itertools;
use naming::Namings;
use picture::Picture;
use serde_json::Value;
use solution::Found;
pub(crate) use solution::StoredSolution;
use sudocube_core::variant::{Board, Refusal, Size, fpuzzles};
use sudocube_dsl::{ProseCheck, call_with_key};
use sudocube_rules::text::RuleList;

use crate::fields;

inventory::submit! { ProseCheck(does_prose_only_repeat_rules) }

struct Outcome {
    board: Board,
    /// Whether `board` has rules from the prose and drawings.
    has_taken: bool,
    findings: Findings,
}

/// The puzzle of an f-puzzles object with the rules of `list`, and with those that it draws if they can be trusted.
pub(crate) fn load(object: Value, list: &RuleList) -> Result<(Board, Findings), Refusal> {
    let (board, findings) = with_drawn_rules(object, list)?;
    without_wrong_solution(board, findings)
}

/// The same for the object of a `puzzle` file, whose calls have these `warnings`.
pub(crate) fn load_puzzle_file(
    object: Value,
    list: &RuleList,
    warnings: &[String],
) -> Result<(Board, Findings), Refusal> {
    let board = list.load(object)?;
    let mut findings = Findings { warnings: warnings.into(), ..Findings::default() };
    if board.rules().unread().prose {
        findings.warnings.extend(missing_calls(&board));
    }
    without_wrong_solution(board, findings)
}

/// Advice on the rules that the prose of a `puzzle` file states, and its calls do not.
fn missing_calls(board: &Board) -> Option<String> {
    let object = Value::Object(fpuzzles::with_notes(board));
    let sentences = prose::sentences(&prose::of(&object), board.size());
    let picture = Picture::of(&object, board.rules());
    let choice = Choice::new(board, &picture, &Namings::of(&sentences, false), None);
    let calls =
        choice.rules.iter().map(|(kind, _)| call_with_key(kind.key).unwrap_or(kind.key)).unique().join(", ");
    (!calls.is_empty())
        .then(|| format!("its prose states a rule that no call does, and only calls count: add {calls}"))
}

fn does_prose_only_repeat_rules(board: &Board) -> bool {
    let object = Value::Object(fpuzzles::with_notes(board));
    let sentences = prose::sentences(&prose::of(&object), board.size());
    let namings = Namings::of(&sentences, false);
    let has_rule = |key: &str| object[key] == true || !fields::items(&object, key).is_empty();
    namings.is_all_understood() && namings.all().iter().all(|naming| has_rule(naming.kind.key))
}

/// The rules in the author's words, wherever the puzzle has them.
pub(crate) fn prose_of(board: &Board) -> String {
    prose::of(&Value::Object(fpuzzles::with_notes(board)))
}

/// The keys of the kinds of rule that this prose spells out.
pub(crate) fn keys_stated_in(text: &str, size: Size) -> Vec<&'static str> {
    Namings::of(&prose::sentences(text, size), false).stated_keys()
}

fn without_wrong_solution(board: Board, mut findings: Findings) -> Result<(Board, Findings), Refusal> {
    if !board.rules().has_notes() {
        return Ok((board, findings));
    }
    let stored = StoredSolution::in_notes(board.rules());
    // Unknown rules may change the known ones. The solution is then all that shows an answer to be wrong.
    let is_wrong = stored.contradicts(&board.given_candidates())
        || !findings.has_unknown_rules && stored.breaks(board.rules());
    if !is_wrong {
        return Ok((board, findings));
    }
    let mut object = Value::Object(fpuzzles::with_notes(&board));
    findings.leave_out_solution(&mut object);
    Ok((fpuzzles::read(object)?, findings))
}

fn with_drawn_rules(object: Value, list: &RuleList) -> Result<(Board, Findings), Refusal> {
    let prose = prose::of(&object);
    if prose.is_empty() {
        return Ok((list.load(object)?, Findings::default()));
    }
    let with_list = (*list != RuleList::default()).then(|| list.load(object.clone())).transpose()?;
    let board = fpuzzles::read(object)?;
    // What Sudocube has written has all its rules under their keys. If one is gone, somebody has taken it out.
    let first_sentence = board.rules().sentences().swap_remove(0);
    if prose.lines().any(|line| line == first_sentence) {
        return Ok((with_list.unwrap_or(board), Findings::default()));
    }
    let outcome = match (read(board), with_list) {
        (Ok(own), Some(_)) if own.has_taken => {
            Outcome { board: list.load(fpuzzles::with_notes(&own.board).into())?, ..own }
        }
        // The list may have the rule that was missing.
        (_, Some(with_list)) => read(with_list)?,
        (own, None) => own?,
    };
    Ok((outcome.board, outcome.findings))
}

fn read(board: Board) -> Result<Outcome, Refusal> {
    let object = Value::Object(fpuzzles::with_notes(&board));
    let size = board.size();
    let sentences = prose::sentences(&prose::of(&object), size);
    let picture = Picture::of(&object, board.rules());
    let stored = StoredSolution::of(&object, size);
    let namings = Namings::of(&sentences, stored.grid().is_some());
    let choice = Choice::new(&board, &picture, &namings, stored.grid());

    let mut doubt = None;
    if !choice.is_empty() {
        match trusted(&object, &picture, &choice, &namings, &stored) {
            Ok(board) => {
                let account = Account::new(&picture, &namings, &choice, None);
                return Ok(Outcome {
                    board,
                    has_taken: true,
                    findings: Findings { account, ..Findings::default() },
                });
            }
            Err(cause) => doubt = Some(cause),
        }
    }
    let account = Account::new(&picture, &namings, &choice, doubt);
    let Some(account) = account else {
        return Ok(Outcome { board, has_taken: false, findings: Findings::default() });
    };

    // What is left may have one solution by chance, though the prose gives its rules another meaning.
    let is_confirmed = stored.grid().is_some_and(|grid| board.rules().are_obeyed_by(grid));
    if stored.is_known()
        && !is_confirmed
        && let Found::One(found) = solution::search(&board)
        && !stored.agrees_with(&found)
    {
        let cause = "the rules that were read have one solution, and the puzzle comes with another";
        return Err(Refusal::new("solution", format_args!("{cause}; {account}")));
    }
    if !is_confirmed
        && let Some(sentence) = namings.sentence_that_changes_rules()
        && matches!(solution::search(&board), Found::One(_))
    {
        let cause = "changes the usual rules, so the one solution that they give may be wrong";
        return Err(Refusal::new("prose", format_args!("{} {cause}", sentence.quoted())));
    }
    // Beside rules that its solution confirms, prose most likely only repeats them.
    let is_worth_saying =
        !is_confirmed || !choice.is_empty() || picture.unread(&choice.used).next().is_some();
    let findings = Findings {
        may_lack_rules: !account.is_complete,
        account: is_worth_saying.then_some(account),
        has_unknown_rules: !is_confirmed && !namings.is_all_understood(),
        warnings: Vec::new(),
    };
    Ok(Outcome { board, has_taken: false, findings })
}

/// The puzzle with the chosen rules in place of their drawings, or why that is not to be trusted.
fn trusted(
    object: &Value,
    picture: &Picture,
    choice: &Choice,
    namings: &Namings,
    stored: &StoredSolution,
) -> Result<Board, Doubt> {
    if stored.grid().is_none() {
        let is_all_read = namings.is_all_understood() && picture.unread(&choice.used).next().is_none();
        if !is_all_read || choice.has_tie {
            return Err(Doubt::Unchecked);
        }
    }
    let mut object = object.clone();
    picture.remove(&mut object, &choice.used);
    choice.add_to(&mut object);
    let board = fpuzzles::read(object).map_err(Doubt::Refused)?;
    match solution::search(&board) {
        Found::One(found) if stored.agrees_with(&found) => Ok(board),
        Found::One(_) => Err(Doubt::OtherSolution),
        Found::None => Err(Doubt::NoSolution),
        Found::Several => Err(Doubt::SeveralSolutions),
        Found::Undecided => Err(Doubt::LongSearch),
    }
}
