//! Rows as numerical libraries print them: `5. 0. 3.`, `5.0e+00`, or `-1` for a blank.

use super::Row;
use crate::cells::square::Square;
use crate::cells::symbols::runs;

/// The row in `text`, if its cells are all floating-point numbers, or all digits and `-1`.
pub(crate) fn row(text: &[u8]) -> Option<Row> {
    if !text.windows(2).any(|two| matches!(two, b"-1" | [b'0'..=b'9', b'.'])) {
        return None;
    }
    let words: Vec<&[u8]> =
        runs(text, 0..text.len(), |it| !b" \t,;|".contains(&it)).map(|it| &text[it]).collect();
    // An empty field is a cell too, which `split` knows.
    let has_empty_field = text.windows(2).any(|two| matches!(two, b",," | b";;" | b"\t\t"));
    // A data frame puts the row's number first.
    let (index, cells) = words.split_at(usize::from(words.len() == 10 && words[0].len() == 1));
    let are_floats = cells.iter().all(|&word| is_float(word) || word.eq_ignore_ascii_case(b"nan"));
    // Beside other blanks, `-1` is a slip.
    let are_integers = cells.iter().all(|&word| matches!(word, b"-1" | [b'1'..=b'9']));
    if has_empty_field || !are_floats && !are_integers {
        return None;
    }
    let square = |word: &&[u8]| match word[0] {
        digit @ b'0'..=b'9' => Square::from_symbol(digit),
        _ => Some(Square::Blank(b'0')),
    };
    Some(Row { squares: index.iter().chain(cells).filter_map(square).collect(), ..Row::default() })
}

/// Whether it is a digit or -1 with a point, and then zeros alone.
fn is_float(word: &[u8]) -> bool {
    let ([b'0'..=b'9', b'.', fraction @ ..] | [b'-', b'1', b'.', fraction @ ..]) = word else { return false };
    fraction.strip_suffix(b"e+00").unwrap_or(fraction).iter().all(|&digit| digit == b'0')
}
