//! A line of text as the row of a grid.

mod split;

use std::ops::Range;

use super::entry::ReadError;
use super::square::{Square, is_cell};
use super::symbols::{Symbols, runs};

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) squares: Vec<Square>,
    /// What is wrong with it, other than its width.
    pub(super) fault: Option<ReadError>,
    /// Whether text had to be cut away, so that on its own it is likelier to be prose.
    pub(super) is_annotated: bool,
}

impl Row {
    /// The row in `line`, unless the line is prose. It may be of any width, even a whole puzzle.
    pub(super) fn read(line: &Symbols) -> Option<Self> {
        let bytes = line.bytes();
        let whole = quotation_length(bytes)..bytes.len();
        if starts_with_date(bytes[whole.clone()].trim_ascii_start()) {
            return None;
        }
        let row = split::row(line, whole.clone());
        if row.as_ref().is_some_and(Self::is_sound) {
            return row;
        }
        let start = row_name_end(bytes, whole.clone());
        let end = note_start(bytes, start..whole.end);
        let bare = [start..whole.end, whole.start..end, start..end].into_iter().filter(|part| *part != whole);
        let annotated = bare.filter_map(|part| split::row(line, part)).find(Self::is_sound);
        annotated.map(|row| Self { is_annotated: true, ..row }).or(row)
    }

    /// The rows of an array in a program's source, such as `{{5, 3, 0, …}, {6, 0, 0, …},`, and for each
    /// whether it opens a new array.
    pub(super) fn in_brackets(line: &Symbols) -> impl Iterator<Item = (Self, bool)> {
        let bytes = line.bytes();
        let is_opener = |symbol: &u8| b"[{(".contains(symbol);
        runs(bytes, 0..bytes.len(), |symbol| !b"[{()}]".contains(&symbol)).filter_map(move |inner| {
            let (opener, before) = bytes[..inner.start].split_last()?;
            if !is_opener(opener) || bytes.get(inner.end).is_none_or(is_opener) {
                return None;
            }
            let row = split::row(line, inner).filter(|row| row.width() >= 7)?;
            // A cell with many pencil marks is no row.
            let is_row = row.squares.iter().any(|square| square.blank().is_some()) || !bytes.contains(&b'|');
            is_row.then_some((row, before.trim_ascii_end().last().is_some_and(is_opener)))
        })
    }

    pub(super) fn width(&self) -> usize {
        self.squares.len()
    }

    fn is_sound(&self) -> bool {
        self.fault.is_none() && matches!(self.width(), 9 | 81)
    }

    /// The symbol of its first blank.
    pub(super) fn blank(&self) -> Option<u8> {
        self.squares.iter().find_map(|square| square.blank())
    }

    /// Whether it has only blanks that also draw rules and gaps, and so may be no row at all.
    pub(super) fn is_void(&self) -> bool {
        self.blank().is_some_and(|symbol| {
            b" -*_".contains(&symbol) && self.squares.iter().all(|&square| square == Square::Blank(symbol))
        })
    }

    /// Whether it could be the numbers of the columns.
    pub(super) fn is_heading(&self) -> bool {
        counts_up(self.squares.iter().copied().filter(|&square| square != Square::EMPTY_FIELD))
    }
}

/// Whether `squares` are 1 to 9, or 0 to 8.
pub(super) fn counts_up(squares: impl Iterator<Item = Square> + Clone) -> bool {
    [b'1'..=b'9', b'0'..=b'8'].into_iter().any(|run| squares.clone().eq(run.filter_map(Square::from_symbol)))
}

/// The length of the `> > ` with which mail quotes a line.
fn quotation_length(line: &[u8]) -> usize {
    let margin = line.iter().take_while(|symbol| b"> ".contains(symbol)).count();
    line[..margin].iter().rposition(|&symbol| symbol == b'>').map_or(0, |last| last + 1)
}

/// `2024-03-05` or `5.03.2024`, which are all digits and blanks. A row has one kind of blank, and nine cells.
fn starts_with_date(line: &[u8]) -> bool {
    let word = line.split(|symbol| !is_cell(*symbol) && *symbol != b'/').next().unwrap_or(line);
    let has_shape = |separator: &u8| {
        let lengths: Vec<usize> = word.split(|symbol| symbol == separator).map(<[u8]>::len).collect();
        word.iter().all(|symbol| symbol.is_ascii_digit() || symbol == separator)
            && matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4] | [2, 2, 2])
    };
    (word.len() == 10 || word.contains(&b'0')) && b"-./".iter().any(has_shape)
}

/// Where the cells start after a row's name: `A`, `r1` or `Row 1`, and a separator.
fn row_name_end(line: &[u8], range: Range<usize>) -> usize {
    let margin = line[range.clone()].iter().take_while(|symbol| b" |\"".contains(symbol)).count();
    let start = range.start + margin;
    let length = match line[start..] {
        [b'R' | b'r', b'o', b'w', b' ', b'1'..=b'9', ..] => 5,
        [b'R' | b'r', b'o', b'w', b'1'..=b'9', ..] => 4,
        [b'R' | b'r', b'1'..=b'9', ..] => 2,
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
fn note_start(line: &[u8], range: Range<usize>) -> usize {
    let is_letter = |symbol: u8| symbol.is_ascii_alphabetic() && !is_cell(symbol);
    let starts_note = |&at: &usize| match line[at..] {
        [b' ' | b'\t' | b'|', b'<', ..] | [b' ' | b'\t', b'/', b'/', ..] | [b' ' | b'\t', b'#', b' ', ..] => {
            true
        }
        [b' ' | b'\t' | b'|', b'A'..=b'J'] | [b' ' | b'\t' | b'|', b'r' | b'R', b'1'..=b'9', ..] => true,
        [b' ' | b'\t' | b'|', first, second, ..] => (is_letter(first) || first == b'(') && is_letter(second),
        _ => false,
    };
    range.clone().find(starts_note).map_or(range.end, |at| at + usize::from(line[at] == b'|'))
}
