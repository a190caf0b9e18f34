//! The input's bytes, in an encoding that agrees with ASCII.

use std::io::{self, BufRead, ErrorKind, Read};

use sudocube_core::read::{Decoder, decode_line};

use crate::error::ReadError;

/// Reads start small, since most inputs are one puzzle, and double up to the largest.
const FIRST_READ: usize = 1 << 13;
const LARGEST_READ: usize = 1 << 18;

pub(crate) enum Supply {
    More,
    End,
    /// The input is not text, and nothing more is read.
    Refused(ReadError),
}

pub(crate) struct Source<R> {
    input: R,
    raw: Vec<u8>,
    decoder: Decoder,
    bytes_read: u64,
}

impl<R: Read> Source<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, raw: vec![0; FIRST_READ], decoder: Decoder::default(), bytes_read: 0 }
    }

    /// The bytes taken from the input, less about as many as became the last `unused` bytes of text.
    pub(crate) fn bytes_used(&self, unused: usize) -> u64 {
        self.bytes_read.saturating_sub(unused as u64 * self.decoder.bytes_per_letter())
    }

    /// Waits for input, and appends what has come to `text`.
    pub(crate) fn supply(&mut self, text: &mut Vec<u8>) -> io::Result<Supply> {
        let length = loop {
            match self.input.read(&mut self.raw) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.bytes_read += length as u64;
        if let Err(cause) = self.decoder.push(&self.raw[..length], text) {
            return Ok(Supply::Refused(cause));
        }
        if length == self.raw.len() && length < LARGEST_READ {
            self.raw.resize(2 * length, 0);
        }
        Ok(if length == 0 { Supply::End } else { Supply::More })
    }
}

/// A stream of text without its byte-order mark, with UTF-16 turned into UTF-8. Its lines are for `decode_line`.
pub struct TextStream<R> {
    source: Source<R>,
    text: Vec<u8>,
    consumed: usize,
    has_ended: bool,
}

impl<R: Read> TextStream<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self { source: Source::new(input), text: Vec::new(), consumed: 0, has_ended: false }
    }

    /// The text that can be had without waiting.
    pub fn buffer(&self) -> &[u8] {
        &self.text[self.consumed..]
    }
}

impl<R: Read> BufRead for TextStream<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.buffer().is_empty() && !self.has_ended {
            self.text.clear();
            self.consumed = 0;
            match self.source.supply(&mut self.text)? {
                Supply::More => {}
                Supply::End => self.has_ended = true,
                Supply::Refused(cause) => return Err(io::Error::new(ErrorKind::InvalidData, cause)),
            }
        }
        Ok(self.buffer())
    }

    fn consume(&mut self, length: usize) {
        self.consumed += length;
    }
}

impl<R: Read> Read for TextStream<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(out)?;
        self.consume(length);
        Ok(length)
    }
}

/// The whole of a file that a person has typed, in any encoding that puzzles are read in.
pub fn short_text(file: impl Read) -> io::Result<String> {
    const MOST_BYTES: usize = 1 << 20;
    let mut bytes = Vec::new();
    if TextStream::new(file).take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_BYTES {
        return Err(io::Error::other("it is longer than the limit of 1 MiB"));
    }
    Ok(decode_line(&bytes).into())
}
