use sudocube_core::activity::{self, Activity};
use sudocube_core::variant::{Board as Variant, exact as variant_exact};
use sudocube_core::write::{self, Form};
use sudocube_core::{Board, Token, exact};
use sudocube_dsl::unread_note;
use sudocube_formats::{BoardRef, Puzzle};
use sudocube_render::put;

/// How many solutions a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The solutions found.
    pub solutions: u64,
    /// Whether there are no others: the search reached neither its limit nor the end of its time.
    pub is_complete: bool,
    /// Where a puzzle with no solution is plainly broken, or that the time ran out.
    pub message: Option<String>,
}

/// Counts the solutions of a position by search, up to `limit`. A limit of 2 tells whether a puzzle is proper.
///
/// ```
/// # use sudocube_api as sudocube;
/// let count = sudocube::count(&sudocube::Board::BLANK, 1000);
/// assert_eq!((count.solutions, count.is_complete), (1000, false));
/// ```
pub fn count(position: &Board, limit: u64) -> Count {
    count_until(position, limit, &Token::NEVER)
}

/// Like [`count`], but ends within a few milliseconds of when `token` stops.
#[inline]
pub fn count_until(position: &Board, limit: u64, token: &Token) -> Count {
    Count::new(position, limit, exact::count_by(position, limit, token))
}

impl Count {
    #[inline]
    pub(crate) fn new(position: &Board, limit: u64, found: Result<u64, exact::OutOfTime>) -> Self {
        match found {
            Ok(solutions) => {
                let breach = if solutions == 0 { position.breach() } else { None };
                Self { solutions, is_complete: solutions < limit, message: breach.map(|it| it.to_string()) }
            }
            Err(late) => Self { solutions: late.found, is_complete: false, message: Some(late.to_string()) },
        }
    }
}

#[inline]
pub(crate) fn count_board(board: BoardRef<'_>, limit: u64, token: &Token) -> Count {
    let _counting = activity::begin(|| Activity::Counting);
    match board {
        BoardRef::Classic(board) => count_until(board, limit, token),
        BoardRef::General(board) => variant_count(board, limit, variant_exact::count(board, limit, token)),
    }
}

/// Counts, and writes the first `most` solutions, one a line.
pub(crate) fn list_solutions(
    puzzle: &Puzzle,
    limit: u64,
    token: &Token,
    most: u64,
    lines: &mut Vec<u8>,
) -> Count {
    let _counting = activity::begin(|| Activity::Counting);
    match puzzle.board() {
        BoardRef::Classic(board) => {
            let found = exact::list_by(board, limit, token, most, |solution| {
                write::position(Form::Line, &Board::from_givens(solution), lines);
                lines.push(b'\n');
            });
            Count::new(board, limit, found)
        }
        BoardRef::General(board) => {
            let mut room = 0..most;
            let found = variant_exact::visit(board, limit, token, |solution| {
                if room.next().is_some() {
                    put!(lines, "{}\n", board.size().line_text(solution));
                }
            });
            variant_count(board, limit, found)
        }
    }
}

fn variant_count(board: &Variant, limit: u64, found: Result<u64, variant_exact::OutOfTime>) -> Count {
    let unread = || unread_note(board).map(String::from);
    match found {
        Ok(solutions) => {
            let message = match solutions {
                0 => board.breach().map(|breach| breach.to_string()).or_else(unread),
                1 => None,
                _ => unread(),
            };
            Count { solutions, is_complete: solutions < limit, message }
        }
        Err(late) => {
            let note =
                unread().filter(|_| late.found > 1).map(|note| format!("; {note}")).unwrap_or_default();
            Count { solutions: late.found, is_complete: false, message: Some(format!("{late}{note}")) }
        }
    }
}
