//! Finding the words that are meant as the cells of a puzzle.

use std::ops::Range;

use sudocube_core::read::Ascii;

use super::spreadsheet;
use super::square::{is_blank, is_cell};
use super::symbols::{Symbols, UNKNOWN, runs};

/// A word of cells this long is meant as a puzzle.
const SHORTEST_ATTEMPT: usize = 30;
/// The share of cells in a word that is meant as a puzzle, which leaves room for a few slips.
const PERCENT_OF_CELLS: usize = 90;
/// The same at the exact length of a puzzle of some size, whose digits may be letters.
const PERCENT_AT_EXACT_LENGTH: usize = 30;
const EXACT_LENGTHS: [usize; 4] = [9 * 9, 12 * 12, 16 * 16, 25 * 25];
/// The cells of a 6x6 puzzle. A title, a date or an id has fewer.
const FEWEST_CELLS: usize = 36;
/// A sentence full of numbers still has more letters than one to so many digits.
const CELLS_A_LETTER: usize = 4;

/// Whether the line holds a word that is meant as a puzzle.
pub(crate) fn is_in(line: &Symbols) -> bool {
    attempts(line.bytes()).next().is_some()
}

/// The words of a line that are meant as puzzles.
pub(crate) fn attempts(line: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let is_link = line.contains(&b'/') && line.windows(3).any(|three| three == b"://");
    let is_part = move |symbol: u8| {
        (symbol.is_ascii_alphanumeric() || is_blank(symbol) || matches!(symbol, b'+' | UNKNOWN))
            && !(is_link && symbol == b'?')
    };
    runs(line, 0..line.len(), is_part).filter(|span| is_attempt(&line[span.clone()]))
}

fn is_attempt(word: &[u8]) -> bool {
    if word.len() < SHORTEST_ATTEMPT {
        return spreadsheet::is_rounded(word);
    }
    let cells = word.iter().filter(|&&symbol| is_cell(symbol) || symbol == b'+').count();
    let is_rule = !word.iter().any(u8::is_ascii_digit) && word.iter().any(|symbol| b"-_*+".contains(symbol));
    let percent_needed =
        if EXACT_LENGTHS.contains(&word.len()) { PERCENT_AT_EXACT_LENGTH } else { PERCENT_OF_CELLS };
    !is_rule && 100 * cells >= percent_needed * word.len()
}

/// Whether `text` has too many cells, and too few letters, to be a title, a date or an id.
pub(crate) fn is_mostly_cells(text: &str) -> bool {
    // Most are plain puzzles, which vector code knows at once.
    if text.as_bytes().try_into().ok().and_then(Ascii::new).is_some() {
        return true;
    }
    let symbols = Symbols::new(text);
    let cells = symbols.bytes().iter().filter(|&&symbol| is_cell(symbol)).count();
    let letters = symbols.bytes().iter().filter(|&&it| it.is_ascii_alphabetic() && !is_cell(it)).count();
    cells >= FEWEST_CELLS && cells > CELLS_A_LETTER * letters || is_in(&symbols)
}
