//! A grid of another size, with letters or numbers of two figures.
//!
//! Its first rows may be anything else, such as a word or a classic row with its name. So they are held back from
//! the formats, which get them after all if no such grid comes of them.

use super::format::{Before, Start};
use crate::block::{Block, Finished, Fit, NumberedLines};
use crate::cells::glyph::{self, CLASSIC_SIDE, Glyph, SIDES, fit, glyphs, has_many_blanks, is_side};
use crate::cells::symbols::{Line, Symbols};
use crate::entry::Entry;
use crate::error::fault;

/// The largest grid, with a rule and two empty lines after each row.
const MOST_LINES: usize = 4 * *SIDES.end();
/// Fewer rows may be anything. So many letters in order are the names of rows or columns.
const FEWEST_ROWS: usize = 4;
/// The longest row, with two figures or dots for each cell.
const MOST_FIGURES: usize = 2 * *SIDES.end();
const SMALLEST_SIDE: usize = *SIDES.start();

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    let bytes = line.symbols.bytes();
    let has_cells = bytes.iter().any(|symbol| symbol.is_ascii_alphanumeric() || *symbol == b'.');
    let first_row = row(bytes)
        .filter(|row| !is_rule(bytes) && (has_cells || row.len() > CLASSIC_SIDE && is_spaced(bytes)))?;
    Some(Start::block(OtherSizeGrid { lines: Vec::new(), side: first_row.len(), rows: Vec::new() }))
}

/// Whether each symbol stands apart, as the blanks of an empty row do and the dashes of a rule do not.
fn is_spaced(line: &[u8]) -> bool {
    line.trim_ascii().split(u8::is_ascii_whitespace).all(|word| word.len() <= 1)
}

fn is_rule(line: &[u8]) -> bool {
    !line.iter().any(u8::is_ascii_alphanumeric) && line.iter().any(|symbol| b"-=".contains(symbol))
}

struct OtherSizeGrid {
    /// The gaps between its rows are among them.
    lines: NumberedLines,
    side: usize,
    rows: Vec<Vec<Glyph>>,
}

impl Block for OtherSizeGrid {
    fn offer(&mut self, number: u64, line: &str) -> Fit {
        let symbols = Symbols::new(line);
        let bytes = symbols.bytes();
        let has_text = bytes.iter().any(u8::is_ascii_alphanumeric);
        let is_empty_row = || is_spaced(bytes) && self.has_dashes_for_blanks();
        match row(bytes).filter(|_| !is_rule(bytes) || is_empty_row()) {
            Some(row) if row.len() == self.side => self.rows.push(row),
            None if !has_text && self.lines.len() < MOST_LINES => {}
            Some(_) | None => return Fit::Outside,
        }
        self.lines.push((number, line.into()));
        if self.rows.len() == self.side && self.is_foreign() && self.has_column_numbers() {
            self.rows.remove(0);
        }
        if self.is_settled() { Fit::Last } else { Fit::Inside }
    }

    fn finish(self: Box<Self>) -> Finished {
        let side = self.side;
        let is_whole = self.rows.len() == side;
        let cells = self.rows.concat();
        let is_cut_off = self.rows.len() >= FEWEST_ROWS && has_many_blanks(&cells);
        if !(is_whole || is_cut_off) || !self.is_foreign() || self.are_smallest_puzzles() {
            return Finished::Unrecognised(self.lines);
        }
        let first = self.lines[0].0;
        let name = format!("the grid on lines {first} to {}", self.lines[self.lines.len() - 1].0);
        let reading = match is_whole {
            true => Ok(glyph::content(&format!("{name} is"), &cells)),
            false => {
                Err(fault!("{name} has {} rows of {side} cells where {side} are needed", self.rows.len()))
            }
        };
        Finished::Puzzles(vec![Entry::new(first, reading)])
    }
}

impl OtherSizeGrid {
    /// Whether no further line would change what it is.
    fn is_settled(&self) -> bool {
        // No row of a 16×16 has more than four givens that are so low, and hardly any has just those.
        let givens = self.rows.last().map_or(0, |row| row.iter().filter(|cell| cell.is_filled()).count());
        self.rows.len() == self.side || givens >= SMALLEST_SIDE && self.are_smallest_puzzles()
    }

    fn has_dashes_for_blanks(&self) -> bool {
        self.lines.iter().any(|(_, line)| line.contains('-') && line.contains(char::is_alphanumeric))
    }

    /// Whether each row could be a 4×4 puzzle.
    fn are_smallest_puzzles(&self) -> bool {
        self.rows.iter().all(|row| row.len() == SMALLEST_SIDE.pow(2) && fit(row, SMALLEST_SIDE))
    }

    /// Whether it has a symbol that no classic grid has, not even as the name of a row or a column.
    fn is_foreign(&self) -> bool {
        let names: [Glyph; FEWEST_ROWS] = [1, 2, 3, 4].map(Glyph::Letter);
        let are_names =
            |line: &[Glyph]| self.side > CLASSIC_SIDE && line.windows(names.len()).any(|it| it == names);
        let column = |at: usize| self.rows.iter().map(|row| row[at]).collect::<Vec<_>>();
        let mut rows = self.rows.iter().filter(|row| !are_names(row));
        rows.any(|row| (1..row.len()).any(|at| row[at].is_foreign() && !are_names(&column(at))))
    }

    /// Whether the first row counts up, and clashes with those below it.
    fn has_column_numbers(&self) -> bool {
        let Some((first, rest)) = self.rows.split_first() else { return false };
        first.is_sorted_by(|one, next| Glyph::Blank < *one && one < next)
            && rest
                .iter()
                .any(|row| row.iter().zip(first).any(|(cell, above)| cell.is_filled() && cell == above))
    }
}

/// The cells of a line that could be a row. A small grid of figures is left to the formats.
fn row(line: &[u8]) -> Option<Vec<Glyph>> {
    // This spares a closer look at every line that holds a whole puzzle.
    if line.iter().filter(|&&symbol| symbol.is_ascii_digit() | (symbol == b'.')).count() > MOST_FIGURES {
        return None;
    }
    let cells = fields(line).or_else(|| glyphs(line)).filter(|cells| is_side(cells.len()))?;
    let has_figures = cells.iter().any(|cell| cell.is_filled() && !cell.is_letter());
    (cells.len() > CLASSIC_SIDE || !has_figures && fit(&cells, cells.len())).then_some(cells)
}

/// The cells of a sheet's row that leaves its blanks empty.
fn fields(line: &[u8]) -> Option<Vec<Glyph>> {
    let has_empty_field = line.windows(2).any(|two| matches!(two, b",," | b";;" | b"\t\t"));
    let glyph = |field: &[u8]| if field.is_empty() { Some(Glyph::Blank) } else { Glyph::read(field) };
    let fields = line.split(|symbol| b",;\t".contains(symbol));
    has_empty_field.then(|| fields.map(|field| glyph(field.trim_ascii())).collect())?
}
