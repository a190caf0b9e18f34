//! The finished entries of a text, less the full grids that are the solution of their neighbour.

use sudocube_rules::text::RuleList;

use crate::cells::any_size;
use crate::entry::{Content, Entries, Entry};
use crate::names;
use crate::puzzle::BoardRef;

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) entries: Entries,
    /// A solution with no puzzle before it. That may be the next one.
    early_solution: Option<Box<Entry>>,
    /// Whether the last puzzle had empty cells, so that its solution may follow.
    awaits_solution: bool,
    /// The last puzzle, if it has rules of its own. Without them, its solution would be another puzzle.
    last_with_rules: Option<Box<Entry>>,
}

impl Output {
    pub(crate) fn push(&mut self, entry: Entry) {
        let is_solution = entry.is_full() && entry.label().is_some_and(names::mentions_solution);
        let solves_last =
            || self.last_with_rules.as_ref().is_some_and(|last| is_solution_of_variant(&entry, last));
        if is_solution && self.awaits_solution || solves_last() {
            return;
        }
        self.last_with_rules = matches!(entry.reading, Ok(Content::Packed(_))).then(|| entry.clone().into());
        self.early_solution.take_if(|solution| !entry.is_full() && solution.continues(&entry));
        self.flush();
        self.awaits_solution = !entry.is_full();
        if is_solution {
            self.early_solution = Some(entry.into());
        } else {
            self.entries.push_back(entry);
        }
    }

    /// Lets the bulk path `add` a puzzle, and tells whether it did.
    #[inline]
    pub(crate) fn take_ordinary(&mut self, add: impl FnOnce(&mut Entries) -> bool) -> bool {
        let has_added =
            self.early_solution.is_none() && self.last_with_rules.is_none() && add(&mut self.entries);
        self.awaits_solution |= has_added;
        has_added
    }

    /// Hands out a solution whose puzzle has not come.
    pub(crate) fn flush(&mut self) {
        self.entries.extend(self.early_solution.take().map(|solution| *solution));
    }
}

/// Whether `grid` is full, and solves a `puzzle` that is not classic.
fn is_solution_of_variant(grid: &Entry, puzzle: &Entry) -> bool {
    let cells = match &grid.reading {
        _ if !grid.is_full() => return false,
        Ok(Content::Givens(cells)) => String::from_utf8_lossy(cells.bytes()),
        Ok(Content::OtherSize(other)) => other.cells.as_str().into(),
        _ => return false,
    };
    let list = RuleList::default();
    let full = any_size::read(&cells, &list).and_then(|draft| list.load(draft.into_json()));
    let (Ok(full), Ok(puzzle)) = (full, puzzle.puzzle()) else { return false };
    matches!(puzzle.board(), BoardRef::General(board)
        if board.placed().is_subset(full.placed()) && board.rules().are_obeyed_by(full.placed()))
}
