//! Tables with a puzzle to a record, whose header names the column that holds it.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::entry::{Entries, Entry, excerpt, fault};
use super::symbols::Symbols;
use super::{limits, names, one_line, text};

pub(super) struct Table {
    delimiter: u8,
    width: usize,
    puzzle: usize,
    puzzle_name: String,
    label: Option<usize>,
    /// Whether a record has held a puzzle. Until then the header may have been a title with a comma in it.
    is_confirmed: bool,
    record: Record,
}

impl Table {
    /// The table that `line` is the header of, if it is one.
    pub(super) fn from_header(line: &str) -> Option<Box<Self>> {
        let words = || line.split(|character: char| !character.is_alphanumeric());
        if !words().any(|word| names::puzzle_rank(word).is_some()) {
            return None;
        }
        b",;\t|".iter().filter(|delimiter| line.as_bytes().contains(delimiter)).find_map(|&delimiter| {
            let mut record = Record::new(delimiter);
            record.push(0, line);
            let best = |rank: fn(&str) -> Option<usize>| {
                Some(record.fields().enumerate().filter_map(|(at, name)| Some((rank(name)?, at))).min()?.1)
            };
            let (puzzle, label, width) = (best(names::puzzle_rank)?, best(names::label_rank), record.width);
            let puzzle_name = excerpt(record.field(puzzle));
            let is_header = !record.is_open && !one_line::is_in(&Symbols::new(line));
            is_header.then(|| {
                Self { delimiter, width, puzzle, puzzle_name, label, is_confirmed: false, record }.into()
            })
        })
    }

    /// Whether a quoted field runs on into the next line.
    pub(super) fn is_open(&self) -> bool {
        self.record.is_open
    }

    /// Reads `line` if it belongs to the table.
    pub(super) fn take(&mut self, number: u64, line: &str, entries: &mut Entries) -> bool {
        if !self.is_open() && !line.as_bytes().contains(&self.delimiter) {
            return false;
        }
        self.record.push(number, line);
        if self.is_open() {
            if self.record.length > limits::LINE {
                self.close(entries);
            }
            return true;
        }
        let record = &self.record;
        let (first_line, cell) = (record.first_line, record.field(self.puzzle));
        let label = self.label.map_or("", |at| record.field(at));
        // Sudocube and others put an apostrophe before text that a spreadsheet would take for a formula.
        let label =
            label.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(label);
        let has_puzzle = |field: &str| one_line::is_in(&Symbols::new(field));
        let swallows =
            |(at, field): (usize, &str)| at != self.puzzle && field.lines().skip(1).any(has_puzzle);
        if number > first_line && record.fields().enumerate().any(swallows) {
            entries.push_back(Entry::fault(
                first_line,
                fault!("a quote runs on over other puzzles to line {number}"),
            ));
        } else if text::read_value(first_line, cell, label, entries) {
            self.is_confirmed = true;
        } else if record.fields().any(has_puzzle)
            || self.is_confirmed
                && record.width == self.width
                && record.fields().filter(|it| !it.is_empty()).count() > 1
                && names::puzzle_rank(cell).is_none()
        {
            let content = if cell.trim().is_empty() { "nothing".into() } else { excerpt(cell) };
            let cause = fault!("the column {} holds {content} where a puzzle is needed", self.puzzle_name);
            entries.push_back(Entry::fault(first_line, cause).labelled(label));
        } else {
            // A record of empty fields is no row of a grid.
            return self.is_confirmed && record.fields().all(str::is_empty);
        }
        true
    }

    pub(super) fn close(&mut self, entries: &mut Entries) {
        if self.is_open() {
            entries.push_back(Entry::fault(
                self.record.first_line,
                fault!("a quote opens here and is never closed"),
            ));
            self.record = Record::new(self.delimiter);
        }
    }
}

/// The fields of a record, parsed a line at a time.
struct Record {
    parser: Reader,
    bytes: Vec<u8>,
    length: usize,
    ends: Vec<usize>,
    width: usize,
    first_line: u64,
    is_open: bool,
}

impl Record {
    fn new(delimiter: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self {
            parser,
            bytes: Vec::new(),
            length: 0,
            ends: Vec::new(),
            width: 0,
            first_line: 0,
            is_open: false,
        }
    }

    fn push(&mut self, number: u64, line: &str) {
        if !self.is_open {
            (self.length, self.width, self.first_line) = (0, 0, number);
        }
        // With room for a byte and a field for each byte of input, the parser takes all of it.
        self.bytes.resize(self.bytes.len().max(self.length + line.len() + 2), 0);
        self.ends.resize(self.ends.len().max(self.width + line.len() + 2), 0);
        for input in [line.as_bytes(), b"\n"].into_iter().filter(|input| !input.is_empty()) {
            let (result, _, length, width) =
                self.parser.read_record(input, &mut self.bytes[self.length..], &mut self.ends[self.width..]);
            self.length += length;
            self.width += width;
            self.is_open = result != ReadRecordResult::Record;
        }
    }

    fn field(&self, at: usize) -> &str {
        let ends = &self.ends[..self.width];
        let Some(&end) = ends.get(at) else { return "" };
        str::from_utf8(&self.bytes[if at == 0 { 0 } else { ends[at - 1] }..end]).unwrap_or("")
    }

    fn fields(&self) -> impl Iterator<Item = &str> {
        (0..self.width).map(|at| self.field(at))
    }
}
