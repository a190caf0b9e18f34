//! Reading puzzles, in whatever format their content shows.
//!
//! ```
//! use crate::read::Reader;
//!
//! let text = format!("{} Monday\n{}\n", ".".repeat(81), ".".repeat(80));
//! let entries: Vec<_> = Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
//! assert_eq!(entries[0].label(), Some("Monday"));
//! assert_eq!(entries[1].board().unwrap_err().to_string(), "80 cells where 81 are needed");
//! # Ok::<(), std::io::Error>(())
//! ```

// Bytes pass through `source` and `lines` to `reader`, which hands each line to `json`, `xml` or `text`. Those
// three find their way about a document or a text, and ask the `formats` what its parts are.
mod bulk;
mod encoding;
mod entry;
mod foreign;
mod formats;
mod json;
mod limits;
mod lines;
mod names;
mod other_size;
mod page;
mod position;
mod reader;
mod results;
mod row;
mod shape;
mod source;
mod spreadsheet;
mod square;
mod symbols;
mod text;
mod utf16;
mod variant;
mod xml;

use std::str::FromStr;

pub use encoding::{Encoding, decode, decode_line};
pub use entry::{Entry, ReadError};
pub use foreign::{Foreign, Notation};
pub use position::Played;
pub use reader::Reader;
pub use source::TextStream;
pub use variant::Mention;

use crate::Board;
use crate::board::Ascii;
use entry::fault;

/// The cells of a 6x6 puzzle. A title, a date or an id has fewer.
const FEWEST_CELLS: usize = 36;
/// A sentence full of numbers still has more letters than one to so many digits.
const CELLS_A_LETTER: usize = 4;

/// Reads a text that holds exactly one puzzle, in any format.
pub fn one(text: &str) -> Result<Board, ReadError> {
    let mut entries = Reader::new(text.as_bytes()).flatten();
    let board = |entry: Entry| match entry.board() {
        Err(cause) if text.trim_end().contains(['\n', '\r']) => Err(fault!("line {}: {cause}", entry.line())),
        board => board,
    };
    let first = entries.next().map_or_else(|| Err(fault!("no puzzle found")), board)?;
    match entries.next() {
        None => Ok(first),
        Some(second) => board(second).and(Err(fault!("several puzzles where one is needed"))),
    }
}

/// Whether `text` is a puzzle or a link, perhaps a mistyped one, rather than a name such as a file's.
pub fn is_puzzle_like(text: &str) -> bool {
    let is_only_cells = text.len() >= 9 && text.bytes().all(square::is_cell);
    is_only_cells
        || text.contains('\n')
        || formats::is_link(text)
        || formats::has_code(text)
        || is_mostly_cells(text)
        || text.trim_start().starts_with('{') && text.contains("\"grid\"")
        || other_size::line::is_in(&symbols::Symbols::new(text))
}

/// Whether a value that no name vouches for is meant as a puzzle.
fn is_whole_puzzle(text: &str) -> bool {
    is_mostly_cells(text) || formats::read_code(text).is_some_and(|it| it.is_ok() || !formats::is_link(text))
}

/// Whether `text` has too many cells, and too few letters, to be a title, a date or an id.
fn is_mostly_cells(text: &str) -> bool {
    // Most are plain puzzles, which vector code knows at once.
    if text.as_bytes().try_into().ok().and_then(Ascii::new).is_some() {
        return true;
    }
    let symbols = symbols::Symbols::new(text);
    let cells = symbols.bytes().iter().filter(|&&symbol| square::is_cell(symbol)).count();
    let letters =
        symbols.bytes().iter().filter(|&&it| it.is_ascii_alphabetic() && !square::is_cell(it)).count();
    cells >= FEWEST_CELLS && cells > CELLS_A_LETTER * letters || formats::one_line::is_in(&symbols)
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        one(text)
    }
}
