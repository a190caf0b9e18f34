//! Texts that hold one puzzle.

use std::str::FromStr;

use sudocube_core::Board;
use sudocube_core::read::BoardParser;
use sudocube_core::variant::{Board as GeneralBoard, Refusal};
use sudocube_rules::text::RuleList;

use crate::cells::symbols::Symbols;
use crate::cells::{any_size, square, word};
use crate::codes::{self, fpuzzles_link, link, solo, sudokuwiki_variants};
use crate::documents::json::{fpuzzles, setters};
use crate::documents::pascal;
use crate::entry::{Content, Entry, Packed, Unpack};
use crate::error::{ReadError, fault};
use crate::puzzle::Puzzle;
use crate::reader::Reader;
use crate::setters::sudokupad;
use crate::text::{iss, killer_line, other_size_line};

inventory::submit! { BoardParser(read_board) }

/// Reads a text that holds exactly one classic puzzle, in any format.
pub fn read_board(text: &str) -> Result<Board, ReadError> {
    only(text, Entry::board)
}

/// Reads a text that holds exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        only(text, Entry::puzzle)
    }
}

fn only<T>(text: &str, unpack: fn(&Entry) -> Result<T, ReadError>) -> Result<T, ReadError> {
    let mut entries = Reader::new(text.as_bytes()).flatten();
    let with_place = |entry: Entry| match unpack(&entry) {
        Err(cause) if text.trim_end().contains(['\n', '\r']) => Err(fault!("line {}: {cause}", entry.line())),
        puzzle => puzzle,
    };
    let first = entries.next().map_or_else(|| Err(fault!("no puzzle found")), with_place)?;
    match entries.next() {
        None => Ok(first),
        Some(second) => with_place(second).and(Err(fault!("several puzzles where one is needed"))),
    }
}

/// The rules and givens of a text that is one f-puzzles object, link or game id, or else plain cells of any size.
/// It also has the rules of `list`.
pub fn read_general(text: &str, list: &RuleList) -> Result<GeneralBoard, Refusal> {
    let text = text.trim();
    let puzzle_file = pascal::is_puzzle(text).then(Vec::new);
    let unpack: Unpack = if puzzle_file.is_some() {
        pascal::unpack
    } else if iss::starts_with_item(text) {
        iss::unpack
    } else if sudokupad::is_shortened(text) {
        sudokupad::unpack
    } else if text.starts_with('{') {
        setters::format_of_text(text).unwrap_or(fpuzzles::unpack)
    } else if killer_line::is_killer(text) {
        killer_line::unpack
    } else if let Some(Ok(Content::Packed(packed))) = codes::read(text) {
        packed.unpack
    } else if fpuzzles_link::is_link(text) {
        fpuzzles_link::unpack
    } else if sudokuwiki_variants::is_link(text) {
        sudokuwiki_variants::unpack
    } else if solo::is_id(text) {
        solo::unpack
    } else {
        |cells, list| Ok(any_size::read(cells, list)?.into_json())
    };
    Ok(Packed { puzzle_file, ..Packed::new(text, unpack) }.read(list)?.board)
}

/// Whether `text` is a puzzle or a link, perhaps a mistyped one, rather than a name such as a file's.
pub fn is_puzzle_like(text: &str) -> bool {
    let is_only_cells = text.len() >= 9 && text.bytes().all(square::is_cell);
    is_only_cells
        || text.contains('\n')
        || link::is_link(text)
        || pascal::is_puzzle(text)
        || iss::starts_with_item(text) && text.contains('~')
        || codes::is_in(text)
        || word::is_mostly_cells(text)
        || text.trim_start().starts_with('{')
            && ["\"grid\"", "\"cells\""].iter().any(|key| text.contains(key))
        || sudokupad::is_shortened(text)
        || killer_line::is_killer(text)
        || other_size_line::is_in(&Symbols::new(text))
}
