use std::fmt::{self, Display, Formatter};

use serde_json::{Value, json};
use sudocube_core::variant as variants;
use sudocube_core::{Candidate, Cell};

/// Where a player has gone wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// This entry is not in the solution.
    WrongEntry(Candidate),
    /// The pencil mark of this cell's true digit is erased.
    ErasedMark(Cell),
    /// This pencil mark still stands, though its digit fills this other cell, which it sees.
    StaleMark(Candidate, Cell),
}

impl Mistake {
    /// Where it is.
    pub fn cell(&self) -> Cell {
        match *self {
            Self::WrongEntry(candidate) | Self::StaleMark(candidate, _) => candidate.cell,
            Self::ErasedMark(cell) => cell,
        }
    }

    pub(crate) fn record(&self) -> Value {
        let cell = [self.cell().row(), self.cell().column()].map(|line| line.index_on_axis() + 1);
        match self {
            Self::WrongEntry(_) => json!({ "kind": "wrong_entry", "cell": cell }),
            Self::ErasedMark(_) => json!({ "kind": "erased_mark", "cell": cell }),
            Self::StaleMark(mark, _) => {
                json!({ "kind": "stale_mark", "cell": cell, "digit": mark.digit.value() })
            }
        }
    }
}

/// It names the cell, and does not give away the right digit.
impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongEntry(Candidate { cell, digit }) => write!(f, "the {digit} in {cell} is wrong"),
            Self::ErasedMark(cell) => write!(f, "the right digit is erased from the marks of {cell}"),
            Self::StaleMark(Candidate { cell, digit }, filled) => {
                write!(f, "erase the mark {digit} from {cell}, which sees the {digit} in {filled}")
            }
        }
    }
}

/// Where a player has gone wrong in a puzzle that is not classic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VariantMistake {
    /// This entry is not in the solution.
    WrongEntry(variants::Candidate),
    /// The pencil mark of this cell's true digit is erased.
    ErasedMark(variants::Cell),
}

impl VariantMistake {
    /// Where it is.
    pub fn cell(&self) -> variants::Cell {
        match *self {
            Self::WrongEntry(candidate) => candidate.cell,
            Self::ErasedMark(cell) => cell,
        }
    }

    pub(crate) fn record(&self) -> Value {
        let kind = if matches!(self, Self::WrongEntry(_)) { "wrong_entry" } else { "erased_mark" };
        json!({ "kind": kind, "cell": [self.cell().row() + 1, self.cell().column() + 1] })
    }
}

impl Display for VariantMistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongEntry(entry) => write!(f, "the {} in {} is wrong", entry.digit, entry.cell),
            Self::ErasedMark(cell) => write!(f, "the right digit is erased from the marks of {cell}"),
        }
    }
}
