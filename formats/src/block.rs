//! Formats that take several lines.

use crate::entry::Entry;

/// The lines of one puzzle or document, while they are gathered.
///
/// From its first line on, a block is offered every line until it ends. It sees nothing else, and changes nothing
/// else, so what it makes of its lines cannot depend on when they arrive.
pub(crate) trait Block: Send + Sync {
    fn offer(&mut self, number: u64, line: &str) -> Fit;

    fn finish(self: Box<Self>) -> Finished;
}

/// What a line is to a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    /// It is the block's, and more may follow.
    Inside,
    /// It is the block's last.
    Last,
    /// The block ended before it.
    Outside,
    /// It passes a limit, and nothing after it can be understood.
    Fatal,
}

/// What a block turned out to be.
pub(crate) enum Finished {
    /// Puzzles, or errors, that the title above the block is about.
    Puzzles(Vec<Entry>),
    /// A document with titles of its own, whose entries are found as they are asked for.
    Document(Box<dyn Iterator<Item = Entry> + Send + Sync>),
    /// Not of this format after all. These lines go to the formats after it.
    Unrecognised(NumberedLines),
}

pub(crate) type NumberedLines = Vec<(u64, String)>;

/// The lines of a `text` that starts on `first_line`.
pub(crate) fn numbered_lines(first_line: u64, text: &str) -> NumberedLines {
    (first_line..).zip(text.lines().map(String::from)).collect()
}
