//! The 729 characters of a position in nine lines, each of which would pass for a puzzle.

use super::format::{Before, Start};
use super::marks_line;
use crate::block::{Block, Finished, Fit};
use crate::cells::shape;
use crate::cells::square::{self, Square, digit, is_cell};
use crate::cells::symbols::{Line, Symbols};
use crate::entry::Entry;
use crate::error::fault;

/// With marks in fewer of its nine cells, a line is likelier a sparse grid that somebody typed.
const FEWEST_MARKED_CELLS: usize = 5;
/// A line with a slip in it is still this near to 81 characters.
const MOST_SLIPS: usize = 1;

/// After a hundred improper positions, they are taken to be meant so.
const MOST_ROWS: usize = 100 * 9;

/// The rows since the last proper position. A lost row would shift all later ones, as in a run of grids.
#[derive(Default)]
struct WrappedMarks {
    /// The position that ended the doubt about the rows before it.
    last: Option<Entry>,
    rows: Vec<Row>,
}

struct Row {
    line: u64,
    symbols: Vec<u8>,
}

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    let bytes = line.symbols.bytes();
    // Most lines fail at their first digits, before anything is copied.
    if bytes.len() < 81 || !cells(bytes).enumerate().all(|(at, symbol)| is_cell(symbol) && fits(at, symbol)) {
        return None;
    }
    let row = unspaced(bytes);
    let marked = row.chunks(9).filter(|cell| cell.iter().any(|&it| digit(it).is_some())).count();
    // Nine times `123456789`, set apart, is a row of a grid of pencil marks.
    let is_of_grid = row.len() < bytes.trim_ascii().len() && row.iter().all(|&it| digit(it).is_some());
    (row.len() == 81 && marked >= FEWEST_MARKED_CELLS && !is_of_grid)
        .then(|| Start::block(WrappedMarks::default()))
}

impl Block for WrappedMarks {
    fn offer(&mut self, number: u64, line: &str) -> Fit {
        let symbols = Symbols::new(line);
        let row = unspaced(symbols.bytes());
        if !self.rows.is_empty() && is_rule(symbols.bytes()) {
            return Fit::Inside;
        } else if !is_nearly_row(&row) {
            return Fit::Outside;
        }
        self.rows.push(Row { line: number, symbols: row });
        let Some(start) = self.rows.len().checked_sub(9) else { return Fit::Inside };
        let last = entry(&self.rows[start..]);
        if !last.is_proper() && self.rows.len() < MOST_ROWS {
            return Fit::Inside;
        }
        self.rows.truncate(start);
        self.last = Some(last);
        Fit::Last
    }

    fn finish(self: Box<Self>) -> Finished {
        let length = if self.rows.len().is_multiple_of(9) { 9 } else { self.rows.len() };
        Finished::Puzzles(self.rows.chunks(length).map(entry).chain(self.last).collect())
    }
}

fn entry(rows: &[Row]) -> Entry {
    let first = &rows[0];
    let symbols: Vec<u8> = rows.iter().flat_map(|row| row.symbols.iter().copied()).collect();
    match (rows.iter().find(|row| !is_row(&row.symbols)), rows.len()) {
        (Some(row), _) => Entry::fault(
            row.line,
            fault!("the row of pencil marks is not 9 cells of 9 places, with digit d at place d"),
        ),
        // Alone it is a puzzle after all, unless its digits clash as pencil marks would.
        (None, 1) if !is_marks(&symbols) => {
            Entry::new(first.line, square::position(symbols.into_iter().filter_map(Square::from_symbol)))
        }
        (None, 9) => Entry::new(first.line, marks_line::read(&symbols, |at| at % 81 + 1)),
        (None, count) => {
            Entry::fault(first.line, shape::wrong_height("the wrapped line of pencil marks", count))
        }
    }
}

/// Whether a row has blanks, and more digits than a diagonal.
fn is_marks(row: &[u8]) -> bool {
    (10..81).contains(&row.iter().filter(|&&symbol| digit(symbol).is_some()).count())
}

fn cells(line: &[u8]) -> impl Iterator<Item = u8> {
    line.iter().copied().filter(|symbol| !b" \t|,".contains(symbol))
}

fn unspaced(line: &[u8]) -> Vec<u8> {
    cells(line).collect()
}

fn is_rule(line: &[u8]) -> bool {
    !line.iter().any(u8::is_ascii_alphanumeric) && !is_row(&unspaced(line)) || line.starts_with(b"---")
}

fn fits(at: usize, symbol: u8) -> bool {
    digit(symbol).is_none_or(|digit| digit.index() == at % 9)
}

fn is_row(row: &[u8]) -> bool {
    row.len() == 81 && row.iter().enumerate().all(|(at, &symbol)| is_cell(symbol) && fits(at, symbol))
}

/// Whether it is a row but for a slip, which may have moved all that follows by one place.
fn is_nearly_row(row: &[u8]) -> bool {
    let is_near =
        |at: usize, symbol| is_cell(symbol) && [at + 8, at, at + 1].iter().any(|&at| fits(at, symbol));
    row.len().abs_diff(81) <= MOST_SLIPS
        && row.iter().enumerate().filter(|&(at, &symbol)| !is_near(at, symbol)).count() <= MOST_SLIPS
}
