//! Reading puzzles.

use std::io::{self, BufRead, BufReader, Read};
use std::str::FromStr;

use crate::board::Ascii;
use crate::{Board, Candidate, Candidates, Cell, Digit};

/// Why a text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl FromStr for Board {
    type Err = ReadError;

    /// Reads 81 cells, or a HoDoKu library line.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let fields: Vec<&str> = text.split(':').collect();
        let (grid, deleted) = match fields[..] {
            ["", _, _, grid, deleted, ..] => (grid, deleted),
            _ => (text.split_whitespace().next().unwrap_or(""), ""),
        };
        let (mut givens, mut entries, mut cells, mut is_entry) =
            (Candidates::NONE, Candidates::NONE, 0, false);
        for byte in grid.bytes() {
            if let Some(digit) = Digit::new(byte.wrapping_sub(b'0')).filter(|_| cells < 81) {
                let set = if is_entry { &mut entries } else { &mut givens };
                set.insert(Candidate::new(Cell::from_index(cells), digit));
            }
            is_entry = byte == b'+';
            cells += usize::from(!is_entry);
        }
        if cells != 81 {
            return Err(ReadError(format!("expected 81 cells, found {cells}")));
        }
        let mut board = Self::from_givens(&givens);
        board.place_all(&entries);
        for mark in deleted.split_whitespace() {
            let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = mark.as_bytes() else {
                return Err(ReadError(format!("`{mark}` is not a digit, a row and a column")));
            };
            let [digit, row, column] = [digit, row, column].map(|byte| usize::from(byte - b'1'));
            board.eliminate(&Candidate::new(Cell::at(row, column), Digit::from_index(digit)).into());
        }
        Ok(board)
    }
}

/// Reads exactly one puzzle.
pub fn one(text: &str) -> Result<Board, ReadError> {
    text.parse()
}

/// A puzzle of the input, or a part of it that could not be read.
#[derive(Clone, Debug)]
pub struct Entry {
    line: u64,
    text: smallvec::SmallVec<[u8; 128]>,
}

impl Entry {
    /// The line on which the puzzle starts, or the fault lies, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The title, id or comment that came with the puzzle.
    pub fn label(&self) -> Option<&str> {
        Some(str::from_utf8(&self.text).ok()?.split_once(' ')?.1.trim()).filter(|label| !label.is_empty())
    }

    /// The position, or why there is none.
    pub fn board(&self) -> Result<Board, ReadError> {
        match self.text.first_chunk().and_then(Ascii::new) {
            Some(cells) if self.text.get(81).is_none_or(u8::is_ascii_whitespace) => {
                Ok(Board::from_givens(&cells.digits()))
            }
            _ => String::from_utf8_lossy(&self.text).parse(),
        }
    }
}

/// The puzzles of a stream, in order.
pub struct Reader<R> {
    input: BufReader<R>,
    text: Vec<u8>,
    line: u64,
    bytes_read: u64,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self { input: BufReader::with_capacity(1 << 16, input), text: Vec::new(), line: 0, bytes_read: 0 }
    }

    /// Whether `next` is very likely to return without waiting for input.
    pub fn is_ready(&self) -> bool {
        memchr::memchr(b'\n', self.input.buffer()).is_some()
    }

    /// How many bytes of the input have been used.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.text.clear();
            match self.input.read_until(b'\n', &mut self.text) {
                Ok(0) => return None,
                Ok(length) => self.bytes_read += length as u64,
                Err(error) => return Some(Err(error)),
            }
            self.line += 1;
            let text = self.text.trim_ascii();
            if text.first().is_some_and(|&first| first != b'#') {
                return Some(Ok(Entry { line: self.line, text: smallvec::SmallVec::from_slice(text) }));
            }
        }
    }
}
