//! The exact solver of the general board: it counts solutions by search, and explains nothing.
//!
//! The rules become jobs that narrow the digits of their cells (`network`), which run until none has more to say
//! (`deduce`). A depth-first search guesses where conflicts have been most frequent (`choice`), and starts afresh now and then
//! (`search`). Only a puzzle that resists pays for the jobs that follow from several rules together (`derived`).

mod choice;
mod deduce;
mod derived;
mod lookahead;
mod memo;
mod network;
mod search;

use std::ops::ControlFlow;

use crate::Token;
use crate::variant::{Board, Candidates};
#[doc(hidden)]
pub use lookahead::Lookahead;
pub use search::{Ending, Solver};

/// How many solutions a position has, with up to two of them. A solution has one candidate in each cell.
pub type Solutions = crate::exact::Solutions<Candidates>;

/// The search was stopped before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("time ran out after {found} solutions")]
#[non_exhaustive]
pub struct OutOfTime {
    /// The solutions counted by then.
    pub found: u64,
}

/// Finds out whether a position has no solution, one or several.
pub fn solutions(board: &Board, token: &Token) -> Result<Solutions, OutOfTime> {
    let mut found = Vec::new();
    visit(board, 2, token, |solution| found.push(*solution))?;
    Ok(match found[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [one, other, ..] => Solutions::Several(one, other),
    })
}

/// Whether a short search shows that a position has just one solution. The answer is the same on every machine.
pub fn is_plainly_proper(board: &Board) -> bool {
    const MOST_GUESSES: u64 = 20_000;
    let mut found = 0;
    let live = board.live() & *board.rules().allowed();
    let ending = Solver::new(board.rules(), 0).run(&live, MOST_GUESSES, &Token::NEVER, &mut |_| {
        found += 1;
        if found == 1 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    matches!(ending, Ending::Exhausted) && found == 1
}

/// The number of solutions, or `limit` if there are that many or more.
pub fn count(board: &Board, limit: u64, token: &Token) -> Result<u64, OutOfTime> {
    visit(board, limit, token, |_| {})
}

/// As `count`, and shows each solution to `visitor`.
pub fn visit(
    board: &Board,
    limit: u64,
    token: &Token,
    mut visitor: impl FnMut(&Candidates),
) -> Result<u64, OutOfTime> {
    let mut found = 0;
    if limit == 0 {
        return Ok(found);
    }
    // A given that its cell does not allow leaves the cell empty.
    let live = board.live() & *board.rules().allowed();
    let ending = Solver::new(board.rules(), 0).run(&live, u64::MAX, token, &mut |solution| {
        visitor(solution);
        found += 1;
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    match ending {
        Ending::Exhausted | Ending::Satisfied => Ok(found),
        Ending::Interrupted => Err(OutOfTime { found }),
    }
}
