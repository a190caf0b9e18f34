//! Input that is not UTF-8, such as Windows-1252. Its cells are ASCII and are read, but a lost letter reaches no result.

use std::borrow::Cow;

use sudocube_core::read::{LOST_LETTER, NOT_UTF8};

use crate::entry::{Content, Entry};
use crate::error::fault;

#[derive(Default)]
pub(crate) struct LostLetters {
    /// The number of the last line that had any.
    last_line: Option<u64>,
}

impl LostLetters {
    /// The text of a line. What it loses is noted.
    pub(crate) fn text_of<'a>(&mut self, number: u64, line: &'a [u8]) -> Cow<'a, str> {
        let text = String::from_utf8_lossy(line);
        if matches!(text, Cow::Owned(_)) {
            self.last_line = Some(number);
        }
        text
    }

    #[inline]
    pub(crate) fn has_any(&self) -> bool {
        self.last_line.is_some()
    }

    /// For an input that has turned out to be no text. An image or an archive has its own cause and cure.
    pub(crate) fn forget(&mut self) {
        self.last_line = None;
    }

    /// Refuses an entry that has just been made if it holds a lost letter, or adds the likely cause to its error.
    pub(crate) fn review(&self, entry: &mut Entry) {
        let Some(number) = self.last_line else { return };
        let damaged_label = entry.label().filter(|label| label.contains(LOST_LETTER));
        let cause = match &entry.reading {
            Err(cause) if entry.line() <= number => fault!("{cause}; line {number} is {NOT_UTF8}"),
            Ok(Content::Packed(packed)) if packed.text.contains(LOST_LETTER) => {
                fault!("the text of the puzzle is {NOT_UTF8}")
            }
            _ if damaged_label.is_some() => fault!("the label or title of the puzzle is {NOT_UTF8}"),
            _ => return,
        };
        if damaged_label.is_some() {
            entry.clear_label();
        }
        entry.reading = Err(cause);
    }
}
