//! Splitting the input at LF, CRLF or CR, without ever waiting for a byte after a line's end.

use std::io::{self, Read};

use super::source::{Source, Supply};
use crate::error::ReadError;
use crate::limits;

pub(crate) enum Next<'a> {
    /// A line's number and bytes.
    Line(u64, &'a [u8]),
    /// A line's number, and why it is passed over.
    Refused(u64, ReadError),
    /// No whole line is at hand: `wait` for one.
    Starved,
    End,
}

pub(crate) struct Lines<R> {
    source: Source<R>,
    buffer: Vec<u8>,
    /// Where the next line starts in `buffer`.
    start: usize,
    /// How much of that line is known to hold no line end.
    searched: usize,
    number: u64,
    follows_cr: bool,
    /// Whether the rest of a refused line is still to come.
    is_skipping: bool,
    refusal: Option<ReadError>,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            number: 0,
            follows_cr: false,
            is_skipping: false,
            refusal: None,
            has_ended: false,
        }
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.source.bytes_used(self.buffer.len() - self.start)
    }

    pub(crate) fn wait(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        self.start = 0;
        match self.source.supply(&mut self.buffer)? {
            Supply::More => {}
            Supply::End => self.has_ended = true,
            Supply::Refused(cause) => (self.has_ended, self.refusal) = (true, Some(cause)),
        }
        Ok(())
    }

    /// The next line among the bytes at hand. Within a document, a line may be as long as the document.
    #[inline]
    pub(crate) fn next(&mut self, in_document: bool) -> Next<'_> {
        loop {
            if self.follows_cr && self.start < self.buffer.len() {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.follows_cr = false;
            }
            let (start, rest) = (self.start, &self.buffer[self.start..]);
            let end = memchr::memchr2(b'\n', b'\r', &rest[self.searched..]).map(|at| self.searched + at);
            let length = end.unwrap_or(rest.len());
            let excess = if length > limits::LINE { excess(&rest[..length], in_document) } else { None };
            let is_whole = end.is_some() || self.has_ended && length > 0;
            if !is_whole && excess.is_none() && !self.is_skipping {
                self.searched = length;
                return self.idle();
            }

            self.follows_cr = rest.get(length) == Some(&b'\r');
            self.start += length + usize::from(end.is_some());
            self.searched = 0;
            if !std::mem::replace(&mut self.is_skipping, end.is_none() && !self.has_ended) {
                self.number += 1;
                return match excess {
                    Some(cause) => Next::Refused(self.number, cause),
                    None => Next::Line(self.number, &self.buffer[start..start + length]),
                };
            } else if end.is_none() {
                return self.idle();
            }
        }
    }

    fn idle(&mut self) -> Next<'static> {
        match self.refusal.take() {
            Some(cause) => Next::Refused(1, cause),
            None if self.has_ended => Next::End,
            None => Next::Starved,
        }
    }
}

/// The limit that a line longer than `limits::LINE` is past, if any.
#[cold]
fn excess(line: &[u8], in_document: bool) -> Option<ReadError> {
    let language = match line.trim_ascii_start().first() {
        _ if in_document => "document",
        Some(b'[' | b'{') => "JSON",
        Some(b'<') => "XML",
        _ => return Some(limits::long_line()),
    };
    (line.len() > limits::DOCUMENT).then(|| limits::large_document(language))
}
