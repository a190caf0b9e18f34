//! The fields of a CSV record, parsed a line at a time.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

pub(crate) struct Record {
    parser: Reader,
    delimiter: u8,
    bytes: Vec<u8>,
    pub(crate) length: usize,
    ends: Vec<usize>,
    pub(crate) width: usize,
    pub(crate) first_line: u64,
    pub(crate) is_open: bool,
}

impl Record {
    pub(crate) fn new(delimiter: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self {
            parser,
            delimiter,
            bytes: Vec::new(),
            length: 0,
            ends: Vec::new(),
            width: 0,
            first_line: 0,
            is_open: false,
        }
    }

    /// The record that is all on `line`.
    pub(crate) fn of(delimiter: u8, line: &str) -> Self {
        let mut record = Self::new(delimiter);
        record.push(0, line);
        record
    }

    pub(crate) fn push(&mut self, number: u64, line: &str) {
        if !self.is_open {
            (self.length, self.width, self.first_line) = (0, 0, number);
        }
        // With room for a byte and a field for each byte of input, the parser takes all of it.
        self.bytes.resize(self.bytes.len().max(self.length + line.len() + 2), 0);
        self.ends.resize(self.ends.len().max(self.width + line.len() + 2), 0);
        let is_plain = !line.is_empty() && memchr::memchr3(b'"', b'\r', b'\n', line.as_bytes()).is_none();
        if is_plain && !self.is_open {
            return self.split(line.as_bytes());
        }
        for input in [line.as_bytes(), b"\n"].into_iter().filter(|input| !input.is_empty()) {
            let (result, _, length, width) =
                self.parser.read_record(input, &mut self.bytes[self.length..], &mut self.ends[self.width..]);
            self.length += length;
            self.width += width;
            self.is_open = result != ReadRecordResult::Record;
        }
    }

    /// Takes a record without quotes, which needs no parser that goes byte by byte.
    fn split(&mut self, line: &[u8]) {
        let mut start = 0;
        for end in memchr::memchr_iter(self.delimiter, line).chain([line.len()]) {
            let field = &line[start..end];
            self.bytes[self.length..][..field.len()].copy_from_slice(field);
            self.length += field.len();
            self.ends[self.width] = self.length;
            self.width += 1;
            start = end + 1;
        }
    }

    pub(crate) fn field(&self, at: usize) -> &str {
        let ends = &self.ends[..self.width];
        let Some(&end) = ends.get(at) else { return "" };
        str::from_utf8(&self.bytes[if at == 0 { 0 } else { ends[at - 1] }..end]).unwrap_or("")
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &str> {
        (0..self.width).map(|at| self.field(at))
    }
}
