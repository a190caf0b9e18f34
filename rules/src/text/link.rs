//! Links to f-puzzles and SudokuPad that carry f-puzzles JSON, packed with lz-string.

use sudocube_core::variant::{Board, Refusal, fpuzzles};

use super::LONGEST_PUZZLE;
use super::lz_string::{self, Fault};

const FPUZZLES: &str = "f-puzzles.com";
const SUDOKUPAD: [&str; 3] = ["sudokupad.app", "app.crackingthecryptic.com", "sudokupad.svencodes.com"];

/// The longer first, since it starts with the shorter.
const JSON_PREFIXES: [&str; 2] = ["fpuzzles", "fpuz"];
const DRAWING_PREFIXES: [&str; 2] = ["scl", "ctc"];

/// What the packed form of every JSON object starts with.
const PACKED_START: &str = "N4";

/// What follows the host, if `text` is a link to `host` or to a name under it.
pub(super) fn path_at<'a>(text: &'a str, host: &str) -> Option<&'a str> {
    let address = ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme)).unwrap_or(text);
    let (name, path) = address.split_at(address.find(['/', '?'])?);
    let (under, domain) = name.split_at_checked(name.len().checked_sub(host.len())?)?;
    (domain.eq_ignore_ascii_case(host) && (under.is_empty() || under.ends_with('.'))).then_some(path)
}

/// The value of a parameter of a link's query.
pub(super) fn parameter<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    let query = path.split('#').next()?.split_once('?')?.1;
    query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

pub(super) fn percent_decoded(text: &str) -> Vec<u8> {
    let mut pieces = text.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        match piece
            .split_at_checked(2)
            .and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest)))
        {
            Some((byte, rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            None => bytes.extend([b'%'].into_iter().chain(piece.bytes())),
        }
    }
    bytes
}

fn packed_after<'a>(prefixes: &[&str], id: &'a str) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| id.strip_prefix(prefix))
}

pub(super) fn is_link(text: &str) -> bool {
    let is_packed =
        |prefixes| packed_after(prefixes, text).is_some_and(|packed| packed.starts_with(PACKED_START));
    is_packed(&JSON_PREFIXES)
        || is_packed(&DRAWING_PREFIXES)
        || SUDOKUPAD.iter().chain(&[FPUZZLES]).any(|host| path_at(text, host).is_some())
}

fn payload(text: &str) -> Result<&str, Refusal> {
    let only_id = || {
        Refusal::new(
            "link",
            "it holds only an id, which needs the site; use a link that has the whole puzzle in it",
        )
    };
    if let Some(path) = path_at(text, FPUZZLES) {
        return parameter(path, "load").ok_or_else(only_id);
    }
    let path = SUDOKUPAD.iter().find_map(|host| path_at(text, host)).unwrap_or(text);
    let id = parameter(path, "puzzleid")
        .unwrap_or_else(|| path.strip_prefix("/sudoku/").unwrap_or(path).trim_start_matches('/'));
    // A short id may start with these letters too, but is far shorter than any packed puzzle.
    const LONGEST_ID: usize = 40;
    if packed_after(&DRAWING_PREFIXES, id)
        .is_some_and(|packed| packed.starts_with(PACKED_START) || packed.len() > LONGEST_ID)
    {
        return Err(Refusal::new(
            "link",
            "it is in SudokuPad's own format, which holds only drawings of the rules; use its f-puzzles link",
        ));
    }
    packed_after(&JSON_PREFIXES, id).ok_or_else(only_id)
}

/// The JSON that a link carries.
pub(super) fn unpack(text: &str) -> Result<String, Refusal> {
    lz_string::unpack(&percent_decoded(payload(text)?), LONGEST_PUZZLE).map_err(|fault| match fault {
        Fault::Damaged => Refusal::new("link", "its puzzle is cut short or damaged"),
        Fault::TooLong => {
            Refusal::new("link", format_args!("it unpacks past the limit of {LONGEST_PUZZLE} characters"))
        }
    })
}

/// A link that shows the whole position in SudokuPad.
pub fn sudokupad(board: &Board) -> String {
    let mut object = fpuzzles::with_progress(fpuzzles::write(board), board);
    fpuzzles::show_entries(&mut object, board);
    of_object(&object)
}

/// A link with only the rules and the position, which no title, drawing or wording changes. It names a snapshot.
pub fn position(board: &Board) -> String {
    of_object(&fpuzzles::with_progress(fpuzzles::write_rules(board), board))
}

/// The link that opens an f-puzzles object in SudokuPad.
pub fn of_object(object: &serde_json::Value) -> String {
    let packed = lz_str::compress_to_base64(object.to_string().as_str());
    format!(
        "https://sudokupad.app/fpuzzles{}",
        packed.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F")
    )
}
