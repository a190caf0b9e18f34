//! Links to f-puzzles and SudokuPad that carry a whole puzzle: f-puzzles JSON or SudokuPad's own, packed with
//! lz-string, or SudokuPad's compact form.

use percent_encoding::percent_decode_str;
use serde_json::Value;
use sudocube_core::variant::Refusal;
use sudocube_rules::text::RuleList;

use super::address::Address;
use super::{lz_string, scf};
use crate::entry::{Content, Reading};
use crate::setters::sudokupad;

const FPUZZLES: &str = "f-puzzles.com";
const SUDOKUPAD: [&str; 4] =
    ["sudokupad.app", "sudokupad.svencodes.com", "crackingthecryptic.com", "cracking-the-cryptic.web.app"];

/// The longer first, since it starts with the shorter.
const JSON_PREFIXES: [&str; 2] = ["fpuzzles", "fpuz"];
const DRAWING_PREFIXES: [&str; 2] = ["scl", "ctc"];
const COMPACT_PREFIX: &str = "scf";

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
    let is_compact = word.strip_prefix(COMPACT_PREFIX).is_some_and(scf::is_whole);
    is_bare || is_compact || after_prefix.any(|packed| packed.starts_with(PACKED_START))
}

pub(crate) fn read_payload(word: &str) -> Option<Reading> {
    is_payload(word).then(|| Ok(Content::packed(word, unpack)))
}

pub(crate) fn is_link(text: &str) -> bool {
    let is_on_site = |link: Address| SUDOKUPAD.iter().chain(&[FPUZZLES]).any(|site| link.is_on(site));
    is_payload(text) || Address::of(text).is_some_and(is_on_site)
}

/// What to say of a link to one of these sites that holds only an id. None if it is to another site.
pub(super) fn way_to_whole_puzzle(link: &Address) -> Option<String> {
    if link.is_on(FPUZZLES) {
        return Some("open it, choose Export and Open With Link, and copy that address".into());
    }
    let id = id_in(link).split(['?', '#']).next().unwrap_or_default();
    let is_plain =
        id.len() <= 2 * LONGEST_ID && id.bytes().all(|it| it.is_ascii_alphanumeric() || b"/-_".contains(&it));
    let id = if is_plain { id } else { "ID" };
    let way = format!(
        "save the page https://sudokupad.app/api/puzzle/{id}, which has the whole of it, and read that file"
    );
    SUDOKUPAD.iter().any(|site| link.is_on(site)).then_some(way)
}

/// What a link to SudokuPad has in place of a puzzle's id.
fn id_in(link: &Address) -> &str {
    link.value("puzzleid").unwrap_or(link.path().trim_start_matches("sudoku/"))
}

/// Whether it is a link to SudokuPad with a whole puzzle in one of that site's own formats.
pub(super) fn has_own_format(link: &Address) -> bool {
    let id = id_in(link);
    SUDOKUPAD.iter().any(|site| link.is_on(site))
        && (own_json(id).is_some() || id.starts_with(COMPACT_PREFIX))
}

fn own_json(id: &str) -> Option<&str> {
    let is_packed = |packed: &&str| packed.starts_with(PACKED_START) || packed.len() > LONGEST_ID;
    packed_after(&DRAWING_PREFIXES, id).filter(is_packed)
}

pub(crate) fn unpack(text: &str, list: &RuleList) -> Result<Value, Refusal> {
    let link = Address::of(text);
    let only_id = || {
        let way = link
            .as_ref()
            .and_then(way_to_whole_puzzle)
            .unwrap_or_else(|| "use a link that has the whole puzzle".into());
        Refusal::new("link", format_args!("it holds only an id, which needs the site: {way}"))
    };
    let bare = percent_decode_str(text).decode_utf8_lossy();
    let id = link.as_ref().map_or(&*bare, id_in);
    if let Some(packed) = own_json(id) {
        return sudokupad::unpack(&lz_string::unpack_puzzle(packed, "SudokuPad (scl) link")?, list);
    }
    if let Some(code) = id.strip_prefix(COMPACT_PREFIX) {
        return scf::unpack(code.split_once("?setting").map_or(code, |(code, _)| code));
    }
    let packed = match &link {
        Some(link) if link.is_on(FPUZZLES) => link.value("load"),
        _ => packed_after(&JSON_PREFIXES, id).or(is_payload(id).then_some(id)),
    };
    let json = lz_string::unpack_puzzle(packed.ok_or_else(only_id)?, "link")?;
    serde_json::from_str(&json).map_err(|error| Refusal::new("JSON", error))
}
