//! Puzzles that are one word, but not plain cells: links, game ids and packings. To add one, list it in [`CODES`].

pub(crate) mod address;
pub(crate) mod fpuzzles_link;
mod jsudoku;
pub(crate) mod link;
mod lz_string;
mod opensudoku;
mod scf;
pub(crate) mod solo;
mod sudoku_exchange;
mod sudoku_maker_link;
mod sudokuwiki;
pub(crate) mod sudokuwiki_variants;
mod sumocue;

use std::ops::Range;

use crate::cells::symbols::runs;
use crate::cells::word;
use crate::entry::Reading;

/// Each gives `None` for a word that is not of its format. The first that recognises a word owns it.
const CODES: [fn(&str) -> Option<Reading>; 8] = [
    sudoku_maker_link::read,
    link::read,
    fpuzzles_link::read_payload,
    opensudoku::read,
    jsudoku::read,
    sumocue::read,
    solo::read,
    sudokuwiki::read,
];

/// The shortest is an id of Solo's, such as `2x2#1`.
const SHORTEST_CODE: usize = 5;

pub(crate) fn read(word: &str) -> Option<Reading> {
    CODES.iter().find_map(|read| read(word))
}

pub(crate) fn is_in(line: &str) -> bool {
    find(line).next().is_some()
}

/// Whether a value that no name vouches for is meant as a puzzle, in cells or in a code.
pub(crate) fn is_whole_puzzle(text: &str) -> bool {
    word::is_mostly_cells(text) || read(text).is_some_and(|reading| reading.is_ok() || !link::is_link(text))
}

/// The codes among the words of a line.
pub(crate) fn find(line: &str) -> impl Iterator<Item = (Range<usize>, Reading)> {
    let is_part = |byte: u8| byte.is_ascii_graphic() && !b"\"'`<>[]()|".contains(&byte);
    runs(line.as_bytes(), 0..line.len(), is_part).filter(|word| word.len() >= SHORTEST_CODE).filter_map(
        |word| {
            let text = &line[word.clone()];
            // A link may follow a name and a comma, and anything may end a sentence or stand in stars.
            let start = text.find("://").and_then(|at| text[..at].rfind("http"));
            let start = start.unwrap_or(text.len() - text.trim_start_matches('*').len());
            let code = text[start..].trim_end_matches([',', ';', '*']);
            let code = if link::is_link(code) { code } else { code.trim_end_matches(['.', '?', '!']) };
            let span = word.start + start..word.start + start + code.len();
            Some((span, read(code)?))
        },
    )
}
