//! What stands between two rows.

use sudocube_core::write::NO_MARKS;

use crate::cells::row::{self, Row};

/// What rules are drawn with.
const RULES: &[u8] = b"-=_*~+";

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    #[default]
    None,
    EmptyLine,
    Rule,
    /// An empty line and then a rule, as above a grid with a frame.
    TopBorder,
    /// The end of one grid and the start of another, such as two rules.
    Boundary,
}

impl Gap {
    /// The gap that a line makes, if it is empty, a border or a code fence. `row` is what else it could be.
    pub(crate) fn of(line: &[u8], row: Option<&Row>) -> Option<Self> {
        let has = |symbols: &[u8]| line.iter().any(|symbol| symbols.contains(symbol));
        let is_empty_row = row.is_some_and(|row| match row.blank() {
            // Wider than any row, it is a banner of semicolons or the spacer of a wide sheet.
            Some(b' ') => (row.width() >= 9 || has(b",;")) && row.width() <= row::WIDEST,
            Some(b'.' | b'?') => !has(RULES),
            _ => row.width() == 9 && row.is_void() && !has(b"+="),
        });
        let has_cell = line.iter().any(u8::is_ascii_alphanumeric)
            || line.windows(NO_MARKS.len()).any(|it| it == NO_MARKS.as_bytes());
        if line.trim_ascii_start().starts_with(b"```") && row.is_none() {
            Some(Self::Boundary)
        } else if is_empty_row || has_cell {
            None
        } else if has(RULES) {
            Some(Self::Rule)
        } else if has(b"[]{}()") {
            Some(Self::Boundary)
        } else {
            Some(Self::EmptyLine)
        }
    }

    /// The gap that this one and `next` make together.
    pub(crate) fn then(self, next: Self) -> Self {
        match (self, next) {
            (Self::Rule | Self::TopBorder, Self::Rule) => Self::Boundary,
            (Self::EmptyLine, Self::Rule) => Self::TopBorder,
            (Self::TopBorder, Self::EmptyLine) => Self::Rule,
            _ => self.max(next),
        }
    }
}
