//! Tables with a puzzle to a record and a column to a cell, whose header numbers those: `0` to `80`, or `r1c1` on.

use std::ops::Range;

use super::record::Record;
use crate::cells::shape;
use crate::cells::square::{self, Square};
use crate::entry::{Entries, Entry, Reading};
use crate::error::{excerpt, fault};
use crate::names;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// A record that has lost more than half of its fields is none of this table's.
const FEWEST_DELIMITERS: usize = 40;

pub(crate) struct CellColumns {
    delimiter: u8,
    width: usize,
    cells: Range<usize>,
    label: Option<usize>,
}

/// The delimiter of a line that is wide enough for such a table.
fn delimiter_of(line: &str) -> Option<u8> {
    let is_wide =
        |&delimiter: &u8| memchr::memchr_iter(delimiter, line.as_bytes()).count() >= FEWEST_DELIMITERS;
    DELIMITERS.into_iter().find(is_wide)
}

impl CellColumns {
    /// Reads `line` if it belongs to the table.
    pub(crate) fn take(&self, number: u64, line: &str, entries: &mut Entries) -> bool {
        if delimiter_of(line) != Some(self.delimiter) {
            return false;
        }
        let record = Record::of(self.delimiter, line);
        if record.fields().any(|field| !field.is_empty()) {
            let label = self.label.map_or("", |at| record.field(at));
            entries.push_back(Entry::new(number, self.read(&record)).labelled(label));
        }
        true
    }

    /// The table that `line` is the header of.
    pub(crate) fn from_header(line: &str) -> Option<Self> {
        let delimiter = delimiter_of(line)?;
        let record = Record::of(delimiter, line);
        let number =
            |name: &str| name.chars().filter(char::is_ascii_digit).collect::<String>().parse::<usize>().ok();
        let numbers: Vec<Option<usize>> = record.fields().map(number).collect();
        // A cell's number is its index, or its row and its column side by side, counted from 0 or from 1.
        let numberings: [fn(usize) -> usize; 4] =
            [|at| at, |at| at + 1, |at| at / 9 * 10 + at % 9, |at| at / 9 * 10 + at % 9 + 11];
        let numbers_cells = |window: &[Option<usize>]| {
            numberings
                .iter()
                .any(|numbering| window.iter().enumerate().all(|(at, &it)| it == Some(numbering(at))))
        };
        let starts =
            numbers.windows(81).enumerate().filter(|(_, window)| numbers_cells(window)).map(|(at, _)| at);
        let is_solution = |at: &usize| record.field(*at).to_lowercase().starts_with("sol");
        let start = starts.min_by_key(is_solution)?;
        // The numbers of a larger puzzle go on.
        let goes_on =
            numbers.get(start + 81).is_some_and(|next| *next == numbers[start + 80].map(|last| last + 1));
        let labels =
            record.fields().enumerate().filter_map(|(at, name)| Some((names::label_rank(name)?, at)));
        let cells = if goes_on { start..numbers.len() } else { start..start + 81 };
        Some(Self { delimiter, width: record.width, cells, label: labels.min().map(|(_, at)| at) })
    }

    fn read(&self, record: &Record) -> Reading {
        if record.width != self.width {
            return Err(fault!("the record has {} fields where the header has {}", record.width, self.width));
        }
        // Twice the cells are a puzzle and its solution.
        if ![81, 2 * 81].contains(&self.cells.len()) {
            return Err(shape::wrong_line(self.cells.len()));
        }
        let has_zeros = self.cells.clone().any(|at| record.field(at) == "0");
        if has_zeros && record.field(self.cells.end - 1).is_empty() {
            return Err(fault!("the record is cut off before its last cell"));
        }
        let square = |at: usize| match record.field(at).trim() {
            "-1" => Ok(Square::EMPTY_FIELD),
            field => Square::from_number(field.as_bytes()).ok_or_else(|| {
                fault!("field {}, {}, is neither a digit nor a blank", at + 1, excerpt(field))
            }),
        };
        square::position(self.cells.clone().take(81).map(square).collect::<Result<Vec<_>, _>>()?)
    }
}
