//! The proof checker. It knows no technique.
//!
//! A step is proved when its opposite is impossible within its truths alone: suppose an eliminated candidate
//! true, or a placed one false; then no choice of one live candidate in each truth avoids picking two rivals.

mod claim;
#[doc(hidden)]
pub mod filling;

use std::fmt::{self, Display, Formatter};

#[doc(hidden)]
pub use claim::Claim;
use filling::{Filling, GaveUp, Premises};
use itertools::Itertools;

use crate::exact::Solutions;
use crate::{AnyBoard, Block, Blocks, Board, Candidate, Candidates, Effect, Step, Truths};

/// Far more than any real step needs. It keeps a made-up trace from holding the checker for ever.
const MOST_PICKS: u32 = 5_000_000;

/// What is wrong with a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It neither places nor eliminates.
    #[error("it changes nothing")]
    NoChange,
    /// It touches a candidate that is already placed or eliminated.
    #[error("{0} is not open")]
    NotOpen(Candidate),
    /// Its truths leave room for the opposite.
    #[error("its truths do not decide {0}")]
    Unproved(Candidate),
    /// The checker gave up on it.
    #[error("its truths are not decided within the limit of {MOST_PICKS} picks")]
    TooIntricate,
    /// It assumes one solution where there are none or several.
    #[error("it assumes a unique solution, which the puzzle does not have")]
    NotUnique,
    /// It assumes one solution, and disagrees with it.
    #[error("the solution says otherwise of {0}")]
    AgainstSolution(Candidate),
}

/// A step that the proof checker rejects.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Unsound<B: AnyBoard = Board> {
    /// The position that it was found on.
    pub board: B,
    /// The step.
    pub step: Step<B>,
    /// What is wrong with it.
    pub flaw: B::Flaw,
}

impl<B: AnyBoard> Unsound<B> {
    /// Checks a step on the board that it was found on.
    pub fn check(board: &B, step: &Step<B>) -> Result<(), Box<Self>> {
        board.check(step).map_err(|flaw| Box::new(Self { board: board.clone(), step: step.clone(), flaw }))
    }
}

impl<B: AnyBoard> Display for Unsound<B> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { board, step, flaw } = self;
        let (name, effect) = (step.technique, board.effect_text(&step.effect));
        let truths = step.truths.iter().map(|truth| board.name_of(&truth)).join(" ");
        write!(
            f,
            "{name} is unsound: it claims {effect} (truths: {truths}), but {flaw}; the position is {board:?}"
        )
    }
}

impl<B: AnyBoard> std::error::Error for Unsound<B> {}

/// Checks a step on the board that it was found on.
pub fn check(board: &Board, step: &Step) -> Result<(), Flaw> {
    if step.assumes_unique {
        check_by_solution(board, &step.effect, &crate::exact::solutions(board))
    } else {
        check_by_truths(board, &step.effect, &step.truths)
    }
}

/// Checks that `effect` follows from `truths` alone.
pub fn check_by_truths(board: &Board, effect: &Effect, truths: &Blocks) -> Result<(), Flaw> {
    decided(board, effect)?;
    follows(board.live(), effect, truths)
}

/// Checks that `effect` follows from the `live` candidates of `truths`, whether or not it is still to do.
pub fn follows(live: Candidates, effect: &Effect, truths: &Blocks) -> Result<(), Flaw> {
    let truths: Vec<Block> = truths.iter().collect();
    let mut filling = Filling::new(&truths, MOST_PICKS);
    for candidate in effect.decided().iter() {
        let opposite = live - if effect.placed().is_some() { candidate.into() } else { candidate.rivals() };
        if filling.find(opposite).map_err(|GaveUp| Flaw::TooIntricate)?.is_some() {
            return Err(Flaw::Unproved(candidate));
        }
    }
    Ok(())
}

/// Checks a uniqueness step, which has no proof but agreement with the one solution.
pub fn check_by_solution(board: &Board, effect: &Effect, solutions: &Solutions) -> Result<(), Flaw> {
    let (decided, solution) = (decided(board, effect)?, *solutions.unique().ok_or(Flaw::NotUnique)?);
    let wrong = if effect.placed().is_some() { decided - solution } else { decided & solution };
    wrong.first().map_or(Ok(()), |candidate| Err(Flaw::AgainstSolution(candidate)))
}

/// The candidates that `effect` places or eliminates, which must be open.
pub(crate) fn decided(board: &Board, effect: &Effect) -> Result<Candidates, Flaw> {
    let decided = effect.decided();
    match (decided - *board.open()).first() {
        Some(candidate) => Err(Flaw::NotOpen(candidate)),
        None if decided.is_empty() => Err(Flaw::NoChange),
        None => Ok(decided),
    }
}

impl Premises for Vec<Block> {
    type Candidate = Candidate;
    type Live = Candidates;

    fn blocks(&self) -> usize {
        self.len()
    }

    fn choices(&self, block: usize, live: &Candidates) -> impl Iterator<Item = Candidate> {
        (*live & self[block].candidates()).iter()
    }

    fn count(&self, block: usize, live: &Candidates) -> usize {
        self[block].count_in(live)
    }

    fn holds(&self, block: usize, candidate: Candidate) -> bool {
        candidate.blocks().contains(&self[block])
    }

    fn pick(&self, candidate: Candidate, live: &Candidates) -> Result<Candidates, usize> {
        Ok(*live - candidate.rivals())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Cells, Digit, House};

    /// 1 lies only in columns 1 and 5 of rows 1 and 5.
    fn x_wing() -> Board {
        let mut board = Board::BLANK;
        let rows = House::ROWS[0].cells() | House::ROWS[4].cells();
        let columns = House::COLUMNS[0].cells() | House::COLUMNS[4].cells();
        board.eliminate(&Candidates::of_digit(Digit::ALL[0], rows - columns));
        board
    }

    fn strike(row: usize, column: usize, truths: &[&str]) -> Result<(), Flaw> {
        let effect = Effect::eliminate(Digit::ALL[0], Cells::only(Cell::at(row - 1, column - 1)));
        check_by_truths(
            &x_wing(),
            &effect,
            &truths.iter().filter_map(|name| Block::from_name(name)).collect(),
        )
    }

    #[test]
    fn an_x_wing_needs_both_its_truths_and_reaches_only_its_columns() {
        assert_eq!(strike(9, 5, &["r1n1", "r5n1"]), Ok(()));
        assert!(matches!(strike(9, 5, &["r1n1"]), Err(Flaw::Unproved(_))));
        assert!(matches!(strike(9, 9, &["r1n1", "r5n1"]), Err(Flaw::Unproved(_))));
        assert!(matches!(strike(1, 5, &["r1n1", "r5n1"]), Err(Flaw::Unproved(_))));
        assert!(matches!(strike(1, 2, &["r1n1", "r5n1"]), Err(Flaw::NotOpen(_))));
    }

    #[test]
    fn a_uniqueness_step_needs_one_solution() {
        let (board, effect) = (x_wing(), Effect::place(Candidate::from_index(0)));
        assert_eq!(
            check_by_solution(&board, &effect, &crate::exact::solutions(&board)),
            Err(Flaw::NotUnique)
        );
    }
}
