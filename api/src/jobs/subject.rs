//! A puzzle on either board. What differs between the two is here, so that a job is written once.

use serde::Serialize;
use sudocube_core::activity::{self, Activity};
pub use sudocube_core::variant::Board as Variant;
use sudocube_core::variant::exact as variant_exact;
use sudocube_core::write::{self, Form};
use sudocube_core::{AnyBoard, Board, Token, exact};
use sudocube_render::{Origin, csv, json, put};

use crate::{Count, count_until};

/// What a job works on.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// A classic position.
    Classic(&'a Board),
    /// A puzzle of another size, or with other rules.
    Variant(&'a Variant),
}

/// Evaluates `$work` with `$board` as the board of a [`Subject`], whichever it is.
macro_rules! on_either {
    ($subject:expr, |$board:ident| $work:expr) => {
        match $subject {
            $crate::jobs::Subject::Classic($board) => $work,
            $crate::jobs::Subject::Variant($board) => $work,
        }
    };
}
pub(crate) use on_either;

/// A [`Subject`] that is kept.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "the common case should not allocate")]
pub enum Kept {
    /// A classic position.
    Classic(Board),
    /// Any other.
    Variant(Box<Variant>),
}

impl Kept {
    /// It, for a job.
    pub fn subject(&self) -> Subject<'_> {
        match self {
            Self::Classic(board) => Subject::Classic(board),
            Self::Variant(board) => Subject::Variant(board),
        }
    }
}

impl<'a> Subject<'a> {
    /// A copy of its board.
    pub fn keep(self) -> Kept {
        match self {
            Self::Classic(board) => Kept::Classic(board.clone()),
            Self::Variant(board) => Kept::Variant(board.clone().into()),
        }
    }

    /// The board, or the refusal of a job that takes only classic ones.
    #[inline]
    pub fn classic(self) -> Result<&'a Board, String> {
        match self {
            Self::Classic(board) => Ok(board),
            Self::Variant(board) => Err(format!("{}, and this takes only classic ones", described(board))),
        }
    }

    /// Writes its filled cells, a character each.
    #[inline]
    pub(super) fn line(self, out: &mut Vec<u8>) {
        on_either!(self, |board| board.write(Form::Line, out));
    }

    pub(super) fn json(self, origin: Origin<'_>, results: impl Serialize, out: &mut Vec<u8>) {
        on_either!(self, |board| json::record(origin, board, results, out));
    }

    pub(super) fn csv(self, origin: Origin<'_>, results: &[&str], out: &mut Vec<u8>) {
        on_either!(self, |board| csv::record(origin, board, results, out));
    }

    #[inline]
    pub(crate) fn count(self, limit: u64, token: &Token) -> Count {
        let _counting = activity::begin(|| Activity::Counting);
        match self {
            Self::Classic(board) => count_until(board, limit, token),
            Self::Variant(board) => variant_count(board, limit, variant_exact::count(board, limit, token)),
        }
    }

    /// Like `count`, and writes the first `most` solutions, one a line.
    pub(super) fn list(self, limit: u64, token: &Token, most: u64, lines: &mut Vec<u8>) -> Count {
        let _counting = activity::begin(|| Activity::Counting);
        match self {
            Self::Classic(board) => {
                let found = exact::list_by(board, limit, token, most, |solution| {
                    write::position(Form::Line, &Board::from_givens(solution), lines);
                    lines.push(b'\n');
                });
                Count::new(board, limit, found)
            }
            Self::Variant(board) => {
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
}

/// A sentence that says why a puzzle is not classic.
pub(super) fn described(board: &Variant) -> String {
    let rules = board.rules();
    let extras = rules.extras();
    match rules.unread().note() {
        Some(note) if rules.is_classic() => format!("the puzzle has no single classic solution: {note}"),
        _ if extras.is_empty() => format!("the puzzle is a {}", board.size()),
        _ => format!("the puzzle is a {} with {}", board.size(), extras.join(", ")),
    }
}

fn variant_count(board: &Variant, limit: u64, found: Result<u64, variant_exact::OutOfTime>) -> Count {
    let unread = board.rules().unread().note().map(String::from);
    match found {
        Ok(solutions) => {
            let message = match solutions {
                0 => board.breach().map(|breach| breach.to_string()).or(unread),
                1 => None,
                _ => unread,
            };
            Count { solutions, is_complete: solutions < limit, message }
        }
        Err(late) => {
            let note = unread.filter(|_| late.found > 1).map(|note| format!("; {note}")).unwrap_or_default();
            Count { solutions: late.found, is_complete: false, message: Some(format!("{late}{note}")) }
        }
    }
}
