//! Grids that are too large to be read, such as a Samurai or a 25×25. They are refused whole, and by name.

use std::ops::RangeInclusive;

use super::format::{Before, Start};
use super::other_size_line;
use crate::block::{Block, Finished, Fit, NumberedLines};
use crate::cells::shape::{self, LARGEST_SIDE};
use crate::cells::square::is_blank;
use crate::cells::symbols::{Line, Symbols};
use crate::entry::Entry;
use crate::error::fault;

const SIDES: RangeInclusive<usize> = 17..=LARGEST_SIDE;
/// Five 9×9 grids that share their corner boxes.
const SAMURAI_SIDE: usize = 21;
/// The widths of a Samurai's rows if the gaps between its grids are left empty.
const SAMURAI_WIDTHS: [usize; 3] = [18, SAMURAI_SIDE, 9];
/// The largest grid, with a rule and two empty lines after each row.
const MOST_LINES: usize = 4 * LARGEST_SIDE;

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    let first_width = width(&line.symbols).filter(|width| SIDES.contains(width))?;
    // The 25 cells of a 5×5 look like a row too.
    let grid = LargeGrid { lines: Vec::new(), first_width, widths: Vec::new() };
    (!other_size_line::is_in(&line.symbols)).then(|| Start::block(grid))
}

/// The number of cells in a line that has nothing else: a word each, or a symbol each. At least one is a figure.
fn width(line: &Symbols) -> Option<usize> {
    let words = || line.bytes().split(|symbol| b" \t,;|".contains(symbol)).filter(|word| !word.is_empty());
    let is_symbol = |symbol: u8| is_blank(symbol) || symbol.is_ascii_digit() || symbol.is_ascii_uppercase();
    let is_cell = |word: &[u8]| word.len() <= 2 && word.iter().copied().all(is_symbol);
    let symbols = words().flatten();
    if line.bytes().len() > 8 * LARGEST_SIDE
        || !symbols.clone().any(|it| it.is_ascii_alphanumeric() || *it == b'.')
    {
        None
    } else if words().all(is_cell) {
        Some(words().count())
    } else {
        // Nine words are a row of pencil marks.
        (words().count() < 9 && symbols.clone().copied().all(is_symbol)).then(|| symbols.count())
    }
}

struct LargeGrid {
    lines: NumberedLines,
    first_width: usize,
    widths: Vec<usize>,
}

impl LargeGrid {
    fn is_samurai_with_gaps(&self) -> bool {
        self.first_width == SAMURAI_WIDTHS[0] && self.widths.contains(&SAMURAI_SIDE)
    }

    fn side(&self) -> usize {
        if self.is_samurai_with_gaps() { SAMURAI_SIDE } else { self.first_width }
    }
}

impl Block for LargeGrid {
    fn offer(&mut self, number: u64, line: &str) -> Fit {
        let may_have_gaps = self.first_width == SAMURAI_WIDTHS[0];
        match width(&Symbols::new(line)) {
            Some(width) if width == self.first_width || may_have_gaps && SAMURAI_WIDTHS.contains(&width) => {
                self.widths.push(width)
            }
            None if !line.contains(char::is_alphanumeric) && self.lines.len() < MOST_LINES => {}
            Some(_) | None => return Fit::Outside,
        }
        self.lines.push((number, line.into()));
        if self.widths.len() == self.side() { Fit::Last } else { Fit::Inside }
    }

    fn finish(self: Box<Self>) -> Finished {
        let side = self.side();
        if self.widths.len() < side {
            return Finished::Unrecognised(self.lines);
        }
        let first = self.lines[0].0;
        let grid = format!("the grid on lines {first} to {} is", self.lines[self.lines.len() - 1].0);
        let cause = match side {
            SAMURAI_SIDE => fault!("{grid} a Samurai Sudoku, and puzzles of several grids are not read"),
            _ => shape::other_size(&grid, side),
        };
        Finished::Puzzles(vec![Entry::fault(first, cause)])
    }
}
