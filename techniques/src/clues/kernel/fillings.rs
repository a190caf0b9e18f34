//! All the fillings of a group, if they are few, as bits. Two groups, or a group and a block, then meet in a few steps.

use itertools::Itertools;
use sudocube_core::variant::{Board, Candidate, Candidates, Cells, Size};

use super::groups::{Group, PerGroup};

/// A bit for each filling.
pub(crate) type FillingSet = u128;

pub(crate) struct Fillings {
    size: Size,
    /// The candidates that each filling has in the empty cells.
    pub each: Vec<Vec<Candidate>>,
    pub all: FillingSet,
    /// The candidates, open or not, that rule out some filling.
    pub touched: Candidates,
    /// For each candidate of the board, the fillings that it rules out.
    ruled_out: Vec<FillingSet>,
}

impl Fillings {
    /// `None` if there are too many, or fewer than two.
    fn of(board: &Board, group: &Group) -> Option<Self> {
        let size = board.size();
        let search = group.search(board.rules());
        let found = search
            .all(search.marks(&board.live()), FillingSet::BITS as usize)
            .ok()
            .filter(|it| it.len() > 1)?;
        let is_open = |candidate: &Candidate| board.empty().contains(candidate.cell);
        let each = found
            .iter()
            .map(|filling| search.candidates(filling).filter(is_open).collect_vec())
            .collect_vec();

        let mut having = vec![0; size.area() * size.side()];
        for (bit, filling) in each.iter().enumerate() {
            filling.iter().for_each(|&candidate| having[slot(size, candidate)] |= 1 << bit);
        }
        let mut touched = Candidates::NONE;
        let mut ruled_out = vec![0; having.len()];
        for candidate in board.open().within(group.cells).iter().filter(|&it| having[slot(size, it)] != 0) {
            let rivals = board.rules().rivals(candidate);
            touched |= *rivals;
            rivals.iter().for_each(|rival| ruled_out[slot(size, rival)] |= having[slot(size, candidate)]);
        }
        let all = FillingSet::MAX >> (FillingSet::BITS as usize - each.len());
        Some(Self { size, each, all, touched, ruled_out })
    }

    /// The fillings that go with `candidate`.
    #[inline]
    pub fn with(&self, candidate: Candidate) -> FillingSet {
        self.all & !self.ruled_out[slot(self.size, candidate)]
    }
}

#[inline]
fn slot(size: Size, candidate: Candidate) -> usize {
    size.position(candidate.cell) * size.side() + candidate.digit.index()
}

/// A group whose fillings are known.
pub(crate) struct Filled<'a> {
    pub group: &'a Group,
    pub fillings: &'a Fillings,
    /// The open candidates that rule out some of its fillings, but not all.
    pub suspects: Candidates,
    /// Their cells, and its own.
    pub reach: Cells,
    /// Its cells, or for a piece, those of its whole. While they stay the same, so does this.
    pub whole_cells: Cells,
}

/// Each whole that has few enough fillings, and the pieces of any other.
pub(crate) fn filled_groups<'a>(board: &Board, table: &'a PerGroup<Option<Fillings>>) -> Vec<Filled<'a>> {
    let fillings_of = |number: usize| table.get(number, |group| Fillings::of(board, group)).as_ref();
    let filled = |(number, group): (usize, &'a Group)| {
        let is_wanted = group.cells.intersects(board.empty()) && group.whole.and_then(fillings_of).is_none();
        let fillings = is_wanted.then(|| fillings_of(number))??;
        let suspects: Candidates =
            (fillings.touched & *board.open()).iter().filter(|&it| fillings.with(it) != 0).collect();
        let whole_cells = table.groups[group.whole.unwrap_or(number)].cells;
        Some(Filled { group, fillings, suspects, reach: suspects.cells() | group.cells, whole_cells })
    };
    table.groups.iter().enumerate().filter_map(filled).collect()
}
