//! Links. One with 81 plain cells in it is left to `one_line`, unless it names a variant.

use super::address::Address;
use super::{fpuzzles_link, solo, sudoku_exchange, sudokuwiki, sudokuwiki_variants};
use crate::cells::square::{self, Square};
use crate::cells::symbols::Symbols;
use crate::cells::{shape, word};
use crate::entry::{Content, Reading};
use crate::error::{ReadError, fault};
use crate::mention;

/// The sites on which every address but the home page is a puzzle.
const PLAYERS: [&str; 6] = [
    "sudokupad.app",
    "sudokupad.svencodes.com",
    "crackingthecryptic.com",
    "cracking-the-cryptic.web.app",
    "f-puzzles.com",
    "sudokumaker.app",
];
/// What stands before f-puzzles JSON in a link to one of those.
const FPUZZLES_SIGNS: [&str; 3] = ["/fpuz", "=fpuz", "?load="];
/// What a link has in it if it carries a format that is not read, and whose format that is.
const OTHER_PROGRAMS: [(&str, &str); 4] = [
    ("penpa-edit/#m=", "Penpa+"),
    ("penpa-edit/?m=", "Penpa+"),
    ("lisudoku.xyz/solver?import=", "Lisudoku"),
    ("puzz.link/p?", "puzz.link"),
];
const SHORTENERS: [&str; 5] = ["tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd"];
/// What a query calls a puzzle, or its number on the server.
const PUZZLE_KEYS: [&str; 9] = ["bd", "s", "p", "id", "set_id", "puzzle", "puzzleid", "load", "grid"];
/// A piece this long is no id, but the puzzle itself in some packing.
const SHORTEST_PACKING: usize = 60;
/// The cells of the smallest puzzle. Fewer values between commas are something else.
const FEWEST_CELLS: usize = 16;

pub(crate) fn is_link(word: &str) -> bool {
    Address::of(word).is_some()
}

pub(crate) fn read(word: &str) -> Option<Reading> {
    let link = Address::of(word)?;
    let is_on_player = PLAYERS.iter().any(|site| link.is_on(site)) && link.pieces().nth(1).is_some();
    let has_fpuzzles = is_on_player && FPUZZLES_SIGNS.iter().any(|sign| link.text().contains(sign));
    if has_fpuzzles || fpuzzles_link::has_own_format(&link) {
        return Some(Ok(Content::packed(word, fpuzzles_link::unpack)));
    }
    let reading = sudoku_exchange::read(&link)
        .or_else(|| sudokuwiki::read_link(&link))
        .or_else(|| link.pieces().find_map(cells_between_commas))
        .or_else(|| solo::read(link.text().split_once('#')?.1));
    let has_cells = reading.is_none() && word::is_in(&Symbols::new(word));
    let has_packing = is_about_sudoku(&link) && is_packed(&link);
    if reading.is_none() && !has_cells && !is_on_player && !has_packing {
        return None;
    }
    if sudokuwiki_variants::is_link(word) {
        return Some(Ok(Content::packed(word, sudokuwiki_variants::unpack)));
    }
    if let Some(name) = mention::in_link(link.text()) {
        return Some(Err(mention::unsupported("the link is to", name)));
    }
    // Other players' packings have long runs of digits too.
    if has_cells && !has_letters_packed(&link) {
        None
    } else {
        reading.or_else(|| Some(Err(unreadable(&link))))
    }
}

/// The error for a line that is a link and nothing else, if that looks like one to a puzzle.
pub(crate) fn unreadable_alone(line: &str) -> Option<ReadError> {
    let link = Address::of(line)?;
    let is_shortened = SHORTENERS.iter().any(|site| link.is_on(site));
    // Topics and posts are numbered too.
    let is_forum = link.text().contains("forum") || link.text().contains("viewtopic");
    let has_key = PUZZLE_KEYS.iter().any(|key| link.value(key).is_some());
    let has_id = link.text().contains("/s/") || link.pieces().skip(1).any(is_id);
    (is_shortened || is_about_sudoku(&link) && !is_forum && (has_key || has_id)).then(|| unreadable(&link))
}

fn is_about_sudoku(link: &Address) -> bool {
    let address = link.text().to_lowercase();
    ["sudoku", "penpa", "puzz.link"].iter().any(|word| address.contains(word))
}

fn is_packed(link: &Address) -> bool {
    // The title of an article is long too, but in words.
    link.pieces().flat_map(|piece| piece.split('-')).any(|piece| piece.len() >= SHORTEST_PACKING)
}

/// Whether it has a packing that is mostly letters.
fn has_letters_packed(link: &Address) -> bool {
    let is_letters = |piece: &str| 2 * piece.bytes().filter(|&it| !square::is_cell(it)).count() > piece.len();
    (PLAYERS.iter().any(|site| link.is_on(site)) || other_program(link).is_some())
        && link.pieces().any(|it| it.len() >= SHORTEST_PACKING && is_letters(it))
}

fn other_program(link: &Address) -> Option<&'static str> {
    OTHER_PROGRAMS.iter().find(|(sign, _)| link.text().contains(sign)).map(|&(_, program)| program)
}

fn unreadable(link: &Address) -> ReadError {
    match (other_program(link), is_packed(link)) {
        (Some(program), _) => fault!(
            "the link packs its puzzle in the format of {program}, which is not read: export it as f-puzzles JSON \
             or as 81 cells"
        ),
        (None, true) => fault!("the link packs its puzzle in a code of its own: export it as 81 cells"),
        (None, false) => {
            let way = fpuzzles_link::way_to_whole_puzzle(link);
            let way = way
                .as_deref()
                .unwrap_or("open it, and copy the long address that it leads to, or export 81 cells");
            fault!("the link is a short one, which holds no puzzle: {way}")
        }
    }
}

/// Whether a piece is like `aB3dE5f`, and unlike a word or a date.
fn is_id(piece: &str) -> bool {
    let has = |kind: fn(&u8) -> bool| piece.as_bytes().iter().any(kind);
    let changes = piece.as_bytes().windows(2).filter(|it| it[0].is_ascii_digit() != it[1].is_ascii_digit());
    piece.bytes().all(|it| it.is_ascii_alphanumeric()) && has(u8::is_ascii_uppercase) && changes.count() > 1
}

fn cells_between_commas(piece: &str) -> Option<Reading> {
    // Where blanks are zeros, a full stop ends the sentence, and an empty last field is a cut.
    let piece = if piece.contains('0') { piece.trim_end_matches(['.', ',']) } else { piece };
    let fields: Vec<&str> = piece.split(',').collect();
    if fields.len() < FEWEST_CELLS {
        return None;
    }
    if fields.len() != 81 {
        return Some(Err(shape::wrong_line(fields.len())));
    }
    let cell = |(at, field): (usize, &&str)| {
        let square = Square::from_field(field.as_bytes());
        square.ok_or_else(|| fault!("cell {} of the link is neither a digit nor a blank", at + 1))
    };
    Some(fields.iter().enumerate().map(cell).collect::<Result<Vec<_>, _>>().and_then(square::position))
}
