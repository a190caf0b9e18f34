//! What a format of plain text is.

use crate::block::Block;
use crate::cells::symbols::Line;
use crate::entry::Entry;

/// Gives `None` for a line that is not of its format. It changes nothing.
pub(crate) type Format = fn(&Line, Before) -> Option<Start>;

/// What stands right before a line.
#[derive(Clone, Copy)]
pub(crate) struct Before {
    /// A one-line puzzle, and perhaps empty lines.
    pub(crate) is_one_line_puzzle: bool,
    /// Rows of a grid.
    pub(crate) is_grid: bool,
}

/// What a format makes of a line that it recognises.
pub(crate) enum Start {
    /// The line holds these whole.
    Puzzles(Vec<Entry>),
    /// The line starts this block, which is offered it next.
    Block(Box<dyn Block>),
}

impl Start {
    pub(crate) fn puzzle(entry: Entry) -> Self {
        Self::Puzzles(vec![entry])
    }

    pub(crate) fn block(block: impl Block + 'static) -> Self {
        Self::Block(Box::new(block))
    }
}
