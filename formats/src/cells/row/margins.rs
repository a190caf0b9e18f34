//! The text that stands beside a row, or only looks like one.

use std::ops::Range;

use crate::cells::square::is_cell;

/// The length of the `> > ` with which mail quotes a line.
pub(crate) fn quotation_length(line: &[u8]) -> usize {
    let margin = line.iter().take_while(|symbol| b"> ".contains(symbol)).count();
    line[..margin].iter().rposition(|&symbol| symbol == b'>').map_or(0, |last| last + 1)
}

/// `2024-03-05` or `5.03.2024`, which are all digits and blanks. A row has one kind of blank, and nine cells.
pub(crate) fn starts_with_date(line: &[u8]) -> bool {
    let word = line.split(|symbol| !is_cell(*symbol) && *symbol != b'/').next().unwrap_or(line);
    let has_shape = |separator: &u8| {
        let lengths: Vec<usize> = word.split(|symbol| symbol == separator).map(<[u8]>::len).collect();
        word.iter().all(|symbol| symbol.is_ascii_digit() || symbol == separator)
            && matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4] | [2, 2, 2])
    };
    (word.len() == 10 || word.contains(&b'0')) && b"-./".iter().any(has_shape)
}

/// Where the cells start after a row's name (`A`, `1.`, `r1`, `Row 1`) or a program's `grid = [`.
pub(crate) fn row_name_end(line: &[u8], range: Range<usize>) -> usize {
    if let Some(at) = range.clone().find(|&at| line[at..].starts_with(b" =")) {
        return at + line[at..].iter().take_while(|symbol| b" =[{(".contains(symbol)).count();
    }
    let margin = line[range.clone()].iter().take_while(|symbol| b" |\"".contains(symbol)).count();
    let start = range.start + margin;
    // The dash of a list, before a row that is one word.
    if let [b'-', b' ', row @ ..] = line[start..range.end].trim_ascii_end()
        && !row.contains(&b' ')
    {
        return start + 1;
    }
    let length = match line[start..] {
        [b'R' | b'r', b'o', b'w', b' ', b'1'..=b'9', ..] => 5,
        [b'R' | b'r', b'o', b'w', b'1'..=b'9', ..] => 4,
        [b'R' | b'r', b'1'..=b'9', ..] | [b'1'..=b'9', b'.' | b')', ..] => 2,
        [b'A'..=b'J' | b'a'..=b'j', ..] => 1,
        _ => return range.start,
    };
    let end = start + length + usize::from(line.get(start + length) == Some(&b'"'));
    match line.get(end) {
        Some(b' ' | b'|') => end,
        Some(b'\t' | b',' | b';' | b':') => end + 1,
        _ => range.start,
    }
}

/// Where a remark starts after the cells: at a space or border, then a word, an arrow or a comment sign.
/// The bracket that ends an array counts as one.
pub(crate) fn note_start(line: &[u8], range: Range<usize>) -> usize {
    let is_letter = |symbol: u8| symbol.is_ascii_alphabetic() && !is_cell(symbol);
    let has_word_first = |text: &[u8]| {
        let before_digits = text.split(u8::is_ascii_digit).next().unwrap_or(text);
        before_digits.windows(2).any(|two| is_letter(two[0]) && two[1].is_ascii_alphabetic())
    };
    let starts_note = |&at: &usize| match line[at..] {
        [b' ' | b'\t' | b'|', b'<', ..] | [b' ' | b'\t', b'/', b'/', ..] | [b' ' | b'\t', b'#', ..] => true,
        [b' ' | b'\t' | b'|', b'A'..=b'J'] | [b' ' | b'\t' | b'|', b'r' | b'R', b'1'..=b'9', ..] => true,
        [b']' | b'}' | b')'] | [b']' | b'}' | b')', b';'] => true,
        [b' ' | b'\t', b'-', b'-' | b'>', b' ' | b'>', ..] if has_word_first(&line[at..]) => true,
        [b' ' | b'\t' | b'|', first, ..] if !is_cell(first) && !b" \t|".contains(&first) => {
            has_word_first(&line[at..])
        }
        _ => false,
    };
    range.clone().find(starts_note).map_or(range.end, |at| at + usize::from(line[at] == b'|'))
}
