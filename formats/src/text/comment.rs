//! Comments, and the header lines of SudoCue and SadMan Sudoku.

use crate::cells::symbols::Line;
use crate::cells::word;

/// More digits after a `#` are the start of a puzzle that is commented out.
const LONGEST_NUMBER: usize = 8;

/// The comment that `line` is, without its sign.
pub(crate) fn of<'a>(line: &Line<'a>) -> Option<&'a str> {
    text(line.text).filter(|_| !is_numbered_puzzle(line) && !is_row(line.text))
}

/// What follows the sign, if `line` starts as a comment does.
pub(crate) fn text(line: &str) -> Option<&str> {
    ["#", "//"].iter().find_map(|sign| line.trim_start().strip_prefix(sign))
}

/// Whether the `#` is that of `#12`, before a puzzle.
fn is_numbered_puzzle(line: &Line) -> bool {
    let Some(rest) = line.symbols.bytes().trim_ascii_start().strip_prefix(b"#") else { return false };
    let digits = rest.iter().take_while(|symbol| symbol.is_ascii_digit()).count();
    (1..=LONGEST_NUMBER).contains(&digits)
        && matches!(rest[digits..], [b' ' | b'\t' | b',' | b';' | b':' | b'|', ..] | [b'.', b' ', ..])
        && word::is_in(&line.symbols)
}

/// Whether it is a row that has `#` for its blanks, which is to be reported.
fn is_row(line: &str) -> bool {
    let words = || line.split_whitespace();
    words().all(|word| matches!(word.as_bytes(), [b'#' | b'1'..=b'9']))
        && words().count() == 9
        && words().any(|it| it != "#")
}
