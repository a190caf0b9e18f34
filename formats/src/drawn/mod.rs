//! Rules that a puzzle only draws, and names in its prose.
//!
//! The `prose` is cut into sentences, and `naming` finds the kinds of rule that each names, by the table in `kinds`.
//! Each named kind looks for its `shapes` in the `picture`, and `choice` settles which of them are taken. That is a
//! guess, so it is trusted only if the puzzle then has exactly one solution, and one of two things holds:
//!
//! - The puzzle came with a solution, and it is that one. Then the answer is right, whatever else the prose says.
//! - It came with none, but every word of its prose is known and every drawing was taken. Otherwise an unknown word
//!   might change what a rule means, and the one solution might be that of another puzzle.

mod account;
mod choice;
mod colours;
mod kinds;
mod naming;
mod pattern;
mod picture;
mod prose;
mod shapes;
mod solution;

pub(crate) use account::Account;
use account::Doubt;
use choice::Choice;
use naming::Namings;
use picture::Picture;
use serde_json::Value;
use solution::{Found, StoredSolution};
use sudocube_core::variant::{Board, Refusal, fpuzzles};
use sudocube_rules::text::RuleList;

struct Outcome {
    board: Board,
    /// Whether `board` has rules from the prose and drawings.
    has_taken: bool,
    account: Option<Account>,
}

/// The puzzle of an f-puzzles object with the rules of `list`, and with those that it draws if they can be trusted.
pub(crate) fn load(object: Value, list: &RuleList) -> Result<(Board, Option<Account>), Refusal> {
    let prose = prose::of(&object);
    if prose.is_empty() {
        return Ok((list.load(object)?, None));
    }
    let with_list = (*list != RuleList::default()).then(|| list.load(object.clone())).transpose()?;
    let board = fpuzzles::read(object)?;
    // What Sudocube has written has all its rules under their keys. If one is gone, somebody has taken it out.
    let first_sentence = board.rules().sentences().swap_remove(0);
    if prose.lines().any(|line| line == first_sentence) {
        return Ok((with_list.unwrap_or(board), None));
    }
    let outcome = match (read(board), with_list) {
        (Ok(own), Some(_)) if own.has_taken => {
            Outcome { board: list.load(fpuzzles::with_notes(&own.board).into())?, ..own }
        }
        // The list may have the rule that was missing.
        (_, Some(with_list)) => read(with_list)?,
        (own, None) => own?,
    };
    Ok((outcome.board, outcome.account))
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
                return Ok(Outcome { board, has_taken: true, account });
            }
            Err(cause) => doubt = Some(cause),
        }
    }
    let account = Account::new(&picture, &namings, &choice, doubt);
    let Some(account) = account else { return Ok(Outcome { board, has_taken: false, account: None }) };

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
    Ok(Outcome { board, has_taken: false, account: is_worth_saying.then_some(account) })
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
