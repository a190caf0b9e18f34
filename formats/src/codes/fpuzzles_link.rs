//! Links to f-puzzles and SudokuPad that carry f-puzzles JSON, packed with lz-string.

use percent_encoding::percent_decode_str;
use serde_json::Value;
use sudocube_core::variant::Refusal;
use sudocube_rules::text::RuleList;

use super::address::Address;
use super::lz_string::{self, Fault};
use crate::entry::{Content, Reading};
use crate::limits::LONGEST_PUZZLE;

const FPUZZLES: &str = "f-puzzles.com";
const SUDOKUPAD: [&str; 4] =
    ["sudokupad.app", "sudokupad.svencodes.com", "crackingthecryptic.com", "cracking-the-cryptic.web.app"];

/// The longer first, since it starts with the shorter.
const JSON_PREFIXES: [&str; 2] = ["fpuzzles", "fpuz"];
const DRAWING_PREFIXES: [&str; 2] = ["scl", "ctc"];

/// What the packed form of every JSON object starts with.
const PACKED_START: &str = "N4";
/// A short id may start with the same letters, but is far shorter than any packed puzzle.
const LONGEST_ID: usize = 40;

fn packed_after<'a>(prefixes: &[&str], id: &'a str) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| id.strip_prefix(prefix))
}

/// Whether `word` is the packed part of a link alone, as SudokuPad's dialog takes it or as programs store it.
fn is_payload(word: &str) -> bool {
    let is_bare = word.starts_with("N4I") && word.len() > LONGEST_ID;
    let mut after_prefix =
        [JSON_PREFIXES, DRAWING_PREFIXES].into_iter().filter_map(|it| packed_after(&it, word));
    is_bare || after_prefix.any(|packed| packed.starts_with(PACKED_START))
}

pub(crate) fn read_payload(word: &str) -> Option<Reading> {
    is_payload(word).then(|| Ok(Content::packed(word, unpack)))
}

pub(crate) fn is_link(text: &str) -> bool {
    let is_on_site = |link: Address| SUDOKUPAD.iter().chain(&[FPUZZLES]).any(|site| link.is_on(site));
    is_payload(text) || Address::of(text).is_some_and(is_on_site)
}

/// The packed JSON in a link, or in the packed part of one.
fn payload(text: &str) -> Result<String, Refusal> {
    let only_id = || {
        Refusal::new(
            "link",
            "it holds only an id, which needs the site; use a link that has the whole puzzle in it",
        )
    };
    let id = match Address::of(text) {
        Some(link) if link.is_on(FPUZZLES) => {
            return link.value("load").map(String::from).ok_or_else(only_id);
        }
        Some(link) => link.value("puzzleid").unwrap_or(link.path().trim_start_matches("sudoku/")).to_owned(),
        None => percent_decode_str(text).decode_utf8_lossy().into_owned(),
    };
    let is_packed = |packed: &str| packed.starts_with(PACKED_START) || packed.len() > LONGEST_ID;
    if packed_after(&DRAWING_PREFIXES, &id).is_some_and(is_packed) {
        return Err(Refusal::new(
            "link",
            "it is in SudokuPad's own format, which holds only drawings of the rules; use its f-puzzles link",
        ));
    }
    let packed = packed_after(&JSON_PREFIXES, &id).or(is_payload(&id).then_some(&id));
    packed.map(String::from).ok_or_else(only_id)
}

pub(crate) fn unpack(text: &str, _: &RuleList) -> Result<Value, Refusal> {
    let json = lz_string::unpack(payload(text)?.as_bytes(), LONGEST_PUZZLE).map_err(|fault| match fault {
        Fault::Damaged => Refusal::new("link", "its puzzle is cut short or damaged"),
        Fault::TooLong => {
            Refusal::new("link", format_args!("it unpacks past the limit of {LONGEST_PUZZLE} characters"))
        }
    })?;
    serde_json::from_str(&json).map_err(|error| Refusal::new("JSON", error))
}
