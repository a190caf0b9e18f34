//! The next step for a player, or what the player must put right first.

use itertools::Itertools;
use sudocube_core::space::Set;
use sudocube_core::{Axis, BitSet, Board, Candidate, Candidates, exact};
use sudocube_dsl::{Outcome, Playable, Report, Runner};
use sudocube_formats::{Entry, Played, ReadError};
use sudocube_render::{Hint, Mistake};

use crate::to_digit::steps_to_digit;

/// What a hint is asked for. The digit and the time limit are the [`Runner`]'s.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HintOptions {
    /// Whether to list every step, and not only the first.
    pub all: bool,
    /// Whether to go on to the first placement, and give the steps that it needs. This overrides `all`.
    pub to_digit: bool,
    /// Whether to give the first step even if it erases none of the player's pencil marks. By default, such a hint
    /// goes on to a digit.
    pub one_step: bool,
    /// The puzzle that the position started from, if the position does not tell entries from givens.
    pub givens: Option<Board>,
}

/// What `sudocube hint` says: the player's mistakes, or else the next step, or else why there is none.
///
/// A position in which no candidate is eliminated counts as one without pencil marks. An elimination is of no use
/// there, so the hint goes on to a digit.
///
/// ```
/// # use sudocube_api as sudocube;
/// use sudocube::{HintOptions, Level};
///
/// let position = ".6...2.5.3..98..4.....6.8...1...8.......7.92.5..34...78..6....9..6.......517.....".parse()?;
/// let mut runner = sudocube::strategy("human")?.into_runner();
/// let hint = sudocube::hint(&mut runner, &position, &HintOptions::default());
/// assert_eq!(hint.text(Level::Where), "HiddenSingle  look at box 1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(runner: &mut Runner<'_>, position: &Board, options: &HintOptions) -> Hint {
    hint_as_played(runner, &Played::of_board(position), options)
}

/// Like [`hint`], for a position as a player wrote it down: an empty cell with no marks has all its candidates, and
/// a mark that a filled cell rules out is a mistake. A [`Board`] can tell neither.
pub fn hint_as_written(
    runner: &mut Runner<'_>,
    entry: &Entry,
    options: &HintOptions,
) -> Result<Hint, ReadError> {
    let puzzle = entry.unpack_for_player(None)?;
    let played = puzzle.classic_played().ok_or_else(|| puzzle.not_classic())?;
    Ok(hint_with_aside(runner, &played, options))
}

/// A hint that also says what to do if a lone digit was meant as filled in.
pub(crate) fn hint_with_aside(runner: &mut Runner<'_>, played: &Played, options: &HintOptions) -> Hint {
    let mut hint = hint_as_played(runner, played, options);
    if let [only] = &hint.steps[..]
        && let Some(lone) = only.step.effect.placed().filter(|&placed| played.last_marks.contains(placed))
    {
        let Candidate { cell, digit } = lone;
        let stale = hint.position.places(digit) & cell.peers();
        hint.aside = Some(format!("if {cell} is filled already, erase the mark {digit} from {stale}"));
    }
    hint
}

fn hint_as_played(runner: &mut Runner<'_>, played: &Played, options: &HintOptions) -> Hint {
    let position = &played.board;
    let mut hint = Hint::new(position.clone());
    if let Some(puzzle) = &options.givens {
        // A lone digit beside a stale one of its kind is read as a mark, until the givens say otherwise.
        let filled = *position.placed() | position.singles(Axis::Digit);
        if let Some(lost) = (*puzzle.placed() - filled).first() {
            hint.message = Some(format!("the position lacks the given {} in {}", lost.digit, lost.cell));
            return hint;
        }
        hint.position = played_from(puzzle, position);
    }
    hint.mistakes = mistakes(&hint.position);
    add_stale_marks(&mut hint, played.stale_marks | *position.open(), |cell| cell.peers());
    with_steps(hint, &Candidates::in_cells(played.marked), runner, options)
}

/// Adds the steps to a hint that has its position, unless it has mistakes. The player can erase any of `marks`.
pub(crate) fn with_steps<B: Playable>(
    mut hint: Hint<B>,
    marks: &B::Candidates,
    runner: &mut Runner<'_>,
    options: &HintOptions,
) -> Hint<B> {
    if !hint.mistakes.is_empty() {
        hint.message = Some(hint.mistakes.iter().join("; "));
        return hint;
    }
    hint.is_sequence = options.to_digit;
    let mut report = match options {
        HintOptions { to_digit: true, .. } => steps_to_digit(runner, &hint.position),
        HintOptions { all: true, .. } => runner.all_hints(&hint.position),
        HintOptions { .. } => runner.hint(&hint.position),
    };
    let wants_one_step = options.one_step || runner.strategy().is_list_of_techniques();
    if !options.all && !options.to_digit && !wants_one_step && is_of_no_use(&report, marks) {
        let longer = steps_to_digit(runner, &hint.position);
        // Where the strategy reaches no digit, its first step is still better than none.
        if !longer.steps.is_empty() {
            hint.is_sequence = true;
            report = longer;
        }
    }
    // A run that stops after a hint's steps counts as stuck.
    let has_a_hint = matches!(report.outcome, Outcome::Stuck) && !report.steps.is_empty();
    hint.message = report.message().filter(|_| !has_a_hint).or_else(|| {
        let lack = if options.to_digit { "no steps found that lead to a digit" } else { "no step found" };
        let reason = if hint.position.is_solved() { "the puzzle is solved" } else { lack };
        report.steps.is_empty().then(|| reason.into())
    });
    // Steps towards no solution would only lead the player further astray.
    if !matches!(report.outcome, Outcome::Contradiction) {
        hint.steps = report.steps;
    }
    hint
}

/// Whether the first step would change nothing that the player has written, so that they would get it again.
fn is_of_no_use<B: Playable>(report: &Report<B>, marks: &B::Candidates) -> bool {
    report.steps.first().is_some_and(|first| {
        let effect = &first.step.effect;
        effect.placed().is_none() && (*effect.eliminated() & *marks).is_empty()
    })
}

/// `position` with the givens of `puzzle`, and all else in it as the player's.
fn played_from(puzzle: &Board, position: &Board) -> Board {
    let mut played = Board::from_givens(puzzle.placed());
    played.place_all(&(*position.placed() - *puzzle.placed()));
    played.eliminate(&(*played.open() - *position.open()));
    played
}

/// Adds to the mistakes those of `marks` that are in empty cells and see their own digit.
pub(crate) fn add_stale_marks<B: Playable>(
    hint: &mut Hint<B>,
    marks: B::Candidates,
    peers: impl Fn(B::Cell) -> B::Cells,
) {
    // A wrong entry makes right marks look stale.
    if hint.mistakes.iter().any(|mistake| matches!(mistake, Mistake::WrongEntry(_))) {
        return;
    }
    let placed = hint.position.placed();
    let filled = B::cells_in(placed);
    let stale = |mark| {
        let (cell, digit) = B::cell_and_digit(mark);
        let is_seen = |&(other, its_digit): &(B::Cell, _)| its_digit == digit && peers(cell).contains(other);
        let (seen, _) = placed.iter().map(B::cell_and_digit).find(is_seen)?;
        (!filled.contains(cell)).then_some(Mistake::StaleMark(mark, seen))
    };
    hint.mistakes.extend(marks.iter().filter_map(stale));
}

/// The entries and erased marks of a position that contradict the one solution of its givens.
///
/// There are none to name if the givens do not have exactly one.
pub fn mistakes(position: &Board) -> Vec<Mistake> {
    let Some(&solution) = exact::solutions(&position.givens_alone()).unique() else { return Vec::new() };
    contradicting(position, &solution)
}

/// The entries and erased marks of a position that contradict `solution`.
pub(crate) fn contradicting<B: Playable>(position: &B, solution: &B::Candidates) -> Vec<Mistake<B>> {
    let wrong = *position.placed() - *solution;
    // A mark that a wrong entry removed is that entry's fault.
    let erased = (*solution & *position.with_givens(position.placed()).open()) - *position.open();
    wrong
        .iter()
        .map(Mistake::WrongEntry)
        .chain(B::cells_in(&erased).iter().map(Mistake::ErasedMark))
        .collect()
}
