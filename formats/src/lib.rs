//! Puzzles from text, in whatever format its content shows.
//!
//! ```
//! let text = format!("{} Monday\n{}\n", ".".repeat(81), ".".repeat(80));
//! let entries: Vec<_> = sudocube_formats::Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
//! assert_eq!(entries[0].puzzle().unwrap().title(), Some("Monday"));
//! assert_eq!(entries[1].puzzle().unwrap_err().to_string(), "80 cells where 81 are needed");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! Programs should depend on the `sudocube` crate, which re-exports the stable part of this one.

// `input` cuts bytes into lines. Each line goes to the first layer that recognises it: `documents`, then `tables`,
// then `text`. A layer reads its fields with those below it, down to `codes` (one word) and `cells` (one row).
// All that makes an `Entry`, quickly and in order. `unpack` makes a `Puzzle` of it, on any thread. For that,
// `setters` turns other programs' JSON into f-puzzles objects, and `drawn` reads the rules that an object only draws.
mod block;
mod cells;
mod codes;
mod documents;
mod drawn;
mod entry;
mod error;
mod fields;
mod input;
mod limits;
mod mention;
mod names;
mod one;
mod position;
mod progress;
mod puzzle;
mod reader;
mod setters;
mod tables;
mod text;
mod unpack;
pub mod write;

pub use entry::Entry;
pub use input::{short_text, short_text_lossy};
pub use limits::LONGEST_PUZZLE;
pub use one::{is_puzzle_like, read_board, read_general};
pub use position::Played;
pub use progress::Progress;
pub use puzzle::{BoardRef, Puzzle};
pub use reader::Reader;
pub use sudocube_core::read::ReadError;
