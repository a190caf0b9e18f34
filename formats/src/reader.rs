//! The stream of entries.

use std::io::{self, Read};
use std::iter::FusedIterator;
use std::mem;

use sudocube_core::read::decode_line;

use crate::documents::Documents;
use crate::entry::Entry;
use crate::input::{Lines, Next};

/// How many entries are read ahead, when the input for them is at hand.
const READ_AHEAD: usize = 32;

/// The puzzles of a stream, in order.
///
/// An unreadable puzzle is an [`Entry`] too, and reading goes on after it. An input that holds no puzzle
/// yields one entry that says so. After an I/O error the iterator ends. Memory is bounded on any input.
pub struct Reader<R> {
    lines: Lines<R>,
    documents: Documents,
    has_yielded: bool,
    keeps_lines: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), documents: Documents::new(), has_yielded: false, keeps_lines: false }
    }

    /// Has each puzzle of one line bring that line along, as [`Entry::text`].
    #[doc(hidden)]
    #[must_use]
    pub fn keeping_lines(self, keeps_lines: bool) -> Self {
        Self { keeps_lines, ..self }
    }

    /// Whether `next` is sure to return without waiting for input.
    pub fn is_ready(&self) -> bool {
        self.documents.entry_count() > 0 || self.documents.has_ended()
    }

    /// About how many bytes of the input have been used, for showing progress.
    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read()
    }

    /// Makes entries of the input at hand.
    fn read_ahead(&mut self) {
        let documents = &mut self.documents;
        while documents.entry_count() < READ_AHEAD {
            if documents.read_on_in_document() {
                continue;
            } else if documents.has_ended() {
                return;
            }
            match self.lines.next(documents.is_in_document()) {
                Next::Line(number, line) => {
                    if !documents.take_ordinary(number, line) {
                        // Files that were joined keep their byte-order marks.
                        documents.take(number, decode_line(line).trim_start_matches('\u{feff}'));
                    }
                    if self.keeps_lines {
                        attach_line(documents, number, line);
                    }
                }
                Next::Refused(number, cause) => documents.refuse(number, cause),
                Next::Starved => return,
                Next::End => documents.end(),
            }
        }
    }
}

/// Gives a line to its entry. A line with several has no one text for any of them.
fn attach_line(documents: &mut Documents, number: u64, line: &[u8]) {
    let mut of_line = documents.entries().iter_mut().rev().take_while(|entry| entry.line() == number);
    if let (Some(entry), None) = (of_line.next(), of_line.next()) {
        entry.text = Some(line.into());
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        // Entries are read ahead before the last one is taken, so none here means that the input at hand is used up.
        while self.documents.entry_count() == 0 {
            if self.documents.has_ended() {
                let is_barren = !mem::replace(&mut self.has_yielded, true);
                return is_barren.then(|| Ok(self.documents.why_no_puzzle()));
            }
            if let Err(error) = self.lines.wait() {
                self.documents.abandon();
                self.has_yielded = true;
                return Some(Err(error));
            }
            self.read_ahead();
        }
        self.has_yielded = true;
        if self.documents.entry_count() == 1 {
            self.read_ahead();
        }
        self.documents.entries().pop_front().map(Ok)
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
