//! HoDoKu's library line, `:technique:digits:grid:deleted:…`, and the `grid:deleted` that people cut out of it.

use std::ops::Range;

use sudocube_core::{Candidate, Cell};

use crate::cells::square::{digit, is_cell};
use crate::cells::symbols::{Symbols, runs};
use crate::entry::{Content, Reading};
use crate::error::{excerpt, fault};

/// The deleted candidates, and three fields that say what the technique finds.
const FIELDS_AFTER_GRID: usize = 4;
/// A deleted candidate is a digit, a row and a column.
const MARK_LENGTH: usize = 3;

pub(crate) struct LibraryLine {
    pub(crate) whole: Range<usize>,
    deleted: Range<usize>,
}

/// The library line that `grid` stands in, if it does.
pub(crate) fn around(line: &[u8], grid: Range<usize>) -> Option<LibraryLine> {
    let start = head_start(&line[..grid.start]);
    if line.get(grid.end) != Some(&b':') {
        return start.map(|start| LibraryLine { whole: start..grid.end, deleted: grid.end..grid.end });
    }
    let mut colons = (grid.end + 1..line.len()).filter(|&at| line[at] == b':');
    let deleted = grid.end + 1..colons.clone().next().unwrap_or(line.len());
    if let Some(start) = start {
        let end = colons.nth(FIELDS_AFTER_GRID - 1).map_or(line.len(), |at| at + 1);
        return Some(LibraryLine { whole: start..end, deleted });
    }
    // With no head, the numbers run up to any label. One alone, after a grid with no entries, is an id.
    let is_number = |word: &Range<usize>| line[word.start].is_ascii_digit();
    let numbers: Vec<_> =
        runs(line, deleted.clone(), |symbol| symbol != b' ').take_while(is_number).collect();
    let marks = numbers.iter().filter(|&word| mark(&line[word.clone()]).is_some()).count();
    let has_entries = line[grid.clone()].contains(&b'+');
    let end = numbers.last()?.end;
    (has_entries || numbers.len() > 1 && 2 * marks >= numbers.len())
        .then_some(LibraryLine { whole: grid.start..end, deleted: deleted.start..end })
}

/// Where `:technique:digits:` starts, if `before` ends in that.
fn head_start(before: &[u8]) -> Option<usize> {
    let mut fields = before.strip_suffix(b":")?.rsplitn(3, |&symbol| symbol == b':');
    let digits = fields.next()?;
    let technique = fields.next()?;
    let start = fields.next()?.len();
    technique.iter().chain(digits).all(|&symbol| is_cell(symbol)).then_some(start)
}

impl LibraryLine {
    /// `puzzle` less the deleted candidates.
    pub(crate) fn apply(&self, line: &Symbols, puzzle: Content) -> Reading {
        let Some(mut position) = puzzle.position() else { return Ok(puzzle) };
        position.implies_marks = true;
        for word in runs(line.bytes(), self.deleted.clone(), |symbol| !symbol.is_ascii_whitespace()) {
            position.erased.insert(mark(&line.bytes()[word.clone()]).ok_or_else(|| {
                fault!(
                    "the deleted candidate {} is not a digit, a row and a column",
                    excerpt(line.original(word))
                )
            })?);
        }
        Ok(position.into())
    }
}

fn mark(word: &[u8]) -> Option<Candidate> {
    let [value, row, column] = <[u8; MARK_LENGTH]>::try_from(word).ok()?.map(digit);
    Some(Candidate::new(Cell::at(row?.index(), column?.index()), value?))
}
