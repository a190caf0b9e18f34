//! A row and a column cross in the *centre*. Outside the centre's box, a digit has no place in either line but
//! one, its *tip*. Then the digit is in the centre or a tip: otherwise both lines would take it inside the box,
//! in two different cells.

use itertools::iproduct;
use sudocube_core::notation::list;
use sudocube_core::{Block, Board, Candidates, Cell, Cells, Digits, House, Role, Why};

/// Two digits or more with the same centre and tips.
#[derive(Clone, Copy)]
pub(super) struct Firework {
    pub centre: Cell,
    pub row_tip: Cell,
    pub column_tip: Cell,
    pub digits: Digits,
}

impl Firework {
    /// Those of a board that have `size` digits: by centre, then the tip in the row, then that in the column.
    pub fn all(board: &Board, size: usize) -> Vec<Self> {
        let marks = board.marks();
        let mut found = Vec::new();
        for centre in board.empty() {
            let open_in = |line: House| board.open().digits_in(line.cells());
            let in_both = open_in(centre.row()) & open_in(centre.column());
            let tips_in = |line: House| {
                let outside = (line.cells() - centre.r#box().cells()) & board.empty();
                let confined = move |tip| (tip, in_both - board.open().digits_in(outside.without(tip)));
                outside
                    .iter()
                    .map(confined)
                    .filter(|&(tip, digits)| digits.len() >= size && digits.intersects(marks[tip.index()]))
            };
            for ((row_tip, in_row), (column_tip, in_column)) in
                iproduct!(tips_in(centre.row()), tips_in(centre.column()))
            {
                let choices = (in_row & in_column).subsets().filter(|digits| digits.len() == size);
                let reach_each_cell = |digits: &Digits| {
                    [centre, row_tip, column_tip].iter().all(|cell| digits.intersects(marks[cell.index()]))
                };
                found.extend(choices.filter(reach_each_cell).map(|digits| Self {
                    centre,
                    row_tip,
                    column_tip,
                    digits,
                }));
            }
        }
        found
    }

    pub fn tips(&self) -> Cells {
        Cells::from_iter([self.row_tip, self.column_tip])
    }

    /// The centre and the tips.
    pub fn cells(&self) -> Cells {
        self.tips().with(self.centre)
    }

    /// The fourth corner of their rectangle.
    pub fn opposite(&self) -> Cell {
        Cell::at(self.column_tip.row().index_on_axis(), self.row_tip.column().index_on_axis())
    }

    /// What goes if each digit is in only one of the three cells: one of the two lines then takes it inside the
    /// box, so it goes from the box's cells in neither line.
    pub fn rest_of_box(&self) -> Candidates {
        let lines = self.centre.row().cells() | self.centre.column().cells();
        Candidates::of_digits(self.digits, self.centre.r#box().cells() - lines)
    }

    /// Gives its truths and its words, and draws its digits with `role`.
    pub fn explain(&self, board: &Board, role: Role, why: &mut Why) {
        let Self { centre, row_tip, column_tip, digits } = *self;
        let [r#box, row, column] = centre.houses();
        digits.iter().for_each(|digit| why.house_truths(digit, [row, column]));
        why.covers(self.cells().iter().map(Block::Cell));
        why.role(role, Candidates::of_digits(digits, row.cells() | column.cells()) & *board.open());
        write!(
            why,
            "outside {box}, {row} has {} only in {row_tip} and {column} only in {column_tip}, ",
            list(digits)
        );
        write!(why, "so each is in one of those or in {centre}");
    }
}
