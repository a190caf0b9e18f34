//! The rectangles that unique and hidden rectangles start from.

use sudocube_core::{Board, CONTINUE, Candidates, Cell, Cells, Digit, Digits, Flow, Houses, Rating, Sink};

use super::deadly::{Deadly, Deduction};

/// Four empty cells in two rows, two columns and two boxes, one of which holds just two digits. Each holds one
/// of the two at least, and sees neither placed.
#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    pub digits: Digits,
    pub cells: Cells,
    /// The cells with other digits too.
    pub roof: Cells,
}

impl Rectangle {
    /// Visits each rectangle once: by first bivalue cell, then the other column, then the other row.
    #[inline]
    pub fn for_each(board: &Board, mut visit: impl FnMut(Self) -> Flow) -> Flow {
        let unmarked = Board::from_givens(board.placed());
        let bivalue = board.cells_with(2);
        let mut earlier = Cells::NONE;
        for start in bivalue {
            let digits = board.digits(start);
            let Some((a, b)) = digits.pair() else { continue };
            let floor = bivalue & board.places(a) & board.places(b);
            let allowed = unmarked.places(a) & unmarked.places(b) & (board.places(a) | board.places(b));
            earlier.insert(start);
            let pool = allowed - (floor & earlier);
            let [r#box, row, column] = start.houses().map(|house| house.cells());
            for beside in pool & row {
                for below in pool & column & if r#box.contains(beside) { !r#box } else { r#box } {
                    let opposite = corner(below, beside);
                    if pool.contains(opposite) {
                        let cells: Cells = [start, beside, below, opposite].into_iter().collect();
                        let others: Cells = (!digits).iter().map(|digit| board.places(digit)).collect();
                        visit(Self { digits, cells, roof: cells & others })?;
                    }
                }
            }
        }
        CONTINUE
    }

    /// Its deadly pattern.
    #[inline]
    pub fn deadly(&self, board: &Board) -> Deadly {
        Deadly::of_loop(board, self.digits, self.cells, self.roof)
    }

    /// Each of its two digits, with the other.
    pub fn both_ways(&self) -> impl Iterator<Item = (Digit, Digit)> + use<> {
        self.digits.pair().into_iter().flat_map(|(a, b)| [(a, b), (b, a)])
    }

    /// Whether `digit` has no place in `lines` but its corners.
    pub fn confines(&self, board: &Board, digit: Digit, lines: Houses) -> bool {
        (board.places(digit) & lines.cells()).is_subset(self.cells)
    }

    /// Offers `deduction`. If a corner has lost one of the two digits, the second solution would not fit the
    /// pencil marks, so the argument needs the givens alone to have one solution.
    pub fn offer(&self, board: &Board, deduction: Deduction, tenths: u64, sink: &mut Sink) -> Flow {
        let deadly = self.deadly(board);
        let is_whole = || Candidates::of_digits(self.digits, self.cells).is_subset(board.open());
        if deadly.victims(board, deduction).is_empty() || !(is_whole() || sink.givens_are_proper()) {
            return CONTINUE;
        }
        deadly.offer(board, deduction, Rating::from_tenths(tenths), sink)
    }
}

/// The cell in the row of one cell and the column of another.
#[inline]
pub(super) fn corner(in_row: Cell, in_column: Cell) -> Cell {
    Cell::at(in_row.row().index_on_axis(), in_column.column().index_on_axis())
}

/// The rows and columns of these cells.
pub(super) fn lines(cells: Cells) -> Houses {
    cells.iter().flat_map(|cell| [cell.row(), cell.column()]).collect()
}
