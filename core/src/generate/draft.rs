use crate::exact::{self, Marks, Solutions, some_solution};
use crate::{Board, Candidates, Cells, Digits};

/// A puzzle in the making: a full grid, and which of its cells are shown.
pub(super) struct Draft {
    solution: Marks,
    givens: Cells,
    /// The solution's digit in each given, and every digit elsewhere.
    shown: Marks,
}

impl Draft {
    pub(super) fn new(solution: Marks, givens: Cells) -> Self {
        let mut draft = Self { solution, givens: Cells::ALL, shown: solution };
        draft.hide(!givens);
        draft
    }

    pub(super) fn givens(&self) -> Cells {
        self.givens
    }

    pub(super) fn show(&mut self, cells: Cells) {
        self.givens |= cells;
        cells.iter().for_each(|cell| self.shown.set(cell, self.solution.get(cell)));
    }

    fn hide(&mut self, cells: Cells) {
        self.givens -= cells;
        cells.iter().for_each(|cell| self.shown.set(cell, Digits::ALL));
    }

    /// Hides givens of a puzzle with one solution, unless that lets in another.
    pub(super) fn hide_if_redundant(&mut self, cells: Cells) {
        self.hide(cells);
        if self.can_differ_in(cells) {
            self.show(cells);
        }
    }

    /// Where some other solution differs from the grid, if there is another.
    pub(super) fn rival_cells(&self) -> Option<Cells> {
        let Solutions::Several(one, other) = exact::solutions(&self.board()) else { return None };
        let grid = self.solution.candidates();
        Some((if one == grid { other } else { one } - grid).cells())
    }

    /// A search that is denied the known digit ends sooner than one that counts to two.
    fn can_differ_in(&self, cells: Cells) -> bool {
        let mut marks = self.shown;
        cells.iter().any(|cell| {
            let known = self.solution.get(cell);
            marks.set(cell, !known);
            let differs = some_solution(&marks, 0).is_some();
            marks.set(cell, known);
            differs
        })
    }

    pub(super) fn board(&self) -> Board {
        Board::from_givens(&(self.solution.candidates() & Candidates::in_cells(self.givens)))
    }
}
