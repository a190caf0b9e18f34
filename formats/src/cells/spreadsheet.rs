//! What a spreadsheet does to 81 digits that it takes for a number.

use std::ops::Range;

use super::symbols::Symbols;
use crate::error::{ReadError, excerpt, fault};

const DIGITS_KEPT: usize = 15;
/// A puzzle seldom starts with more blanks.
const MOST_LEADING_ZEROS: usize = 11;
const REMEDY: &str = "format its column as text and enter it again";

/// `5.3007E+80`, with as many as 30 leading zeros lost.
pub(crate) fn is_rounded(word: &[u8]) -> bool {
    let [mantissa @ .., b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9'] = word else { return false };
    !mantissa.is_empty() && mantissa.iter().all(|&symbol| symbol.is_ascii_digit() || symbol == b'.')
}

pub(crate) fn may_lack_leading_zeros(word: &[u8]) -> bool {
    (81 - MOST_LEADING_ZEROS..81).contains(&word.len()) && word[0] != b'0' && word.contains(&b'0')
}

/// Whether `word` is the digits that a spreadsheet keeps, and then zeros alone.
pub(crate) fn is_cut(word: &[u8]) -> bool {
    (81 - MOST_LEADING_ZEROS..=81).contains(&word.len())
        && word[0] != b'0'
        && word.iter().all(u8::is_ascii_digit)
        && word[DIGITS_KEPT..].iter().all(|&digit| digit == b'0')
}

pub(crate) fn cut_number() -> ReadError {
    fault!("a spreadsheet took the puzzle for a number and kept only {DIGITS_KEPT} digits: {REMEDY}")
}

/// The error for a word that has been a number.
pub(crate) fn damage(line: &Symbols, span: Range<usize>) -> Option<ReadError> {
    let word = &line.bytes()[span.clone()];
    if is_rounded(word) {
        let number = excerpt(line.original(span));
        return Some(fault!("{number} is a puzzle that a spreadsheet has rounded as a number: {REMEDY}"));
    }
    // People do count the solutions of a grid with its first row alone, or with a clash of two digits.
    let is_typed =
        || word[9..].iter().all(|&it| it == b'0') || word.iter().filter(|&&it| it != b'0').count() <= 2;
    (is_cut(word) && !is_typed()).then(cut_number)
}
