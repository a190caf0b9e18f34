//! The stream of entries.

use std::io::{self, Read};
use std::iter::FusedIterator;
use std::mem;
use std::path::Path;
use std::sync::Arc;

use sudocube_core::read::{HEAD_BYTES, check_is_text};
use sudocube_dsl::Loader;

use crate::documents::Documents;
use crate::documents::pascal::InputFile;
use crate::entry::Entry;
use crate::error::ReadError;
use crate::input::{Lines, LostLetters, Next};

/// How many entries are read ahead, when the input for them is at hand.
const READ_AHEAD: usize = 32;

/// The puzzles of a stream, in order.
///
/// An unreadable puzzle is an [`Entry`] too, and reading goes on after it. An input that holds no puzzle
/// yields one entry that says so. After an I/O error the iterator ends. Memory is bounded on any input.
pub struct Reader<R> {
    lines: Lines<R>,
    documents: Documents,
    /// The lines before the first entry, by which a file that is not text is known.
    head: Vec<u8>,
    lost_letters: LostLetters,
    has_yielded: bool,
    keeps_lines: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            documents: Documents::new(),
            head: Vec::new(),
            lost_letters: LostLetters::default(),
            has_yielded: false,
            keeps_lines: false,
        }
    }

    /// Takes the input for the file at `path`, so that a `puzzle` in it can use the units that `loader` finds beside it.
    #[must_use]
    pub fn of_file(mut self, path: &Path, loader: Arc<dyn Loader>) -> Self {
        self.documents.file = Some(InputFile { path: path.into(), loader });
        self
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

    /// How many bytes of the input have been used, for showing progress. Those of UTF-16 count as their UTF-8.
    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read()
    }

    /// Makes entries of the input at hand.
    fn read_ahead(&mut self) {
        loop {
            let known = self.documents.entry_count();
            if known >= READ_AHEAD || !self.advance() {
                return;
            }
            if self.lost_letters.has_any() {
                self.documents.entries().range_mut(known..).for_each(|entry| self.lost_letters.review(entry));
            }
        }
    }

    /// Reads one line, or one entry of a document. False if nothing is at hand.
    #[inline]
    fn advance(&mut self) -> bool {
        let documents = &mut self.documents;
        if documents.read_on_in_document() {
            return true;
        } else if documents.has_ended() {
            return false;
        }
        let next = self.lines.next(documents.is_in_document());
        if !self.has_yielded
            && documents.entry_count() == 0
            && let Next::Line(_, line) | Next::TooLong(_, line, _) = &next
            && let Err(cause) = extend_head(&mut self.head, line)
        {
            self.lost_letters.forget();
            documents.refuse(1, cause);
            documents.abandon();
            return true;
        }
        match next {
            Next::Line(number, line) => {
                if !documents.take_ordinary(number, line) {
                    // Files that were joined keep their byte-order marks.
                    documents
                        .take(number, self.lost_letters.text_of(number, line).trim_start_matches('\u{feff}'));
                }
                if self.keeps_lines {
                    attach_line(documents, number, line);
                }
            }
            Next::TooLong(number, _, cause) => documents.refuse(number, cause),
            Next::Starved => return false,
            Next::End => documents.end(),
        }
        true
    }
}

/// Adds a line to the `head` of an input, and fails if that shows it not to be text.
#[cold]
fn extend_head(head: &mut Vec<u8>, line: &[u8]) -> Result<(), ReadError> {
    if head.len() >= HEAD_BYTES {
        return Ok(());
    }
    head.extend_from_slice(&line[..line.len().min(HEAD_BYTES)]);
    head.push(b'\n');
    check_is_text(head)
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
                return is_barren.then(|| {
                    let mut entry = self.documents.why_no_puzzle();
                    self.lost_letters.review(&mut entry);
                    Ok(entry)
                });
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
