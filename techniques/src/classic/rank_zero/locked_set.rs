//! Some n cells, and n *links* that hold all their candidates. A link is one digit in one house.
//!
//! Each cell's digit uses up a link of its own, so none is left for a cell outside, and no cell can use two.

use itertools::Itertools;
use sudocube_core::{Block, Board, Candidates, Cells, Digit, Digits, House, Houses, Role, Why};

#[derive(Clone, Copy)]
pub(super) struct LockedSet {
    pub cells: Cells,
    /// By digit, the houses of its links.
    pub links: [Houses; 9],
}

impl LockedSet {
    /// The open candidates that are in a link but outside the cells, or in two links.
    pub fn victims(&self, board: &Board) -> Candidates {
        Candidates::from_fn(|digit| {
            let mut once = Cells::NONE;
            let mut twice = Cells::NONE;
            for house in self.links[digit.index()] {
                twice |= once & house.cells();
                once |= house.cells();
            }
            ((once - self.cells) | twice) & board.places(digit)
        })
    }

    /// The digits that are linked in `house`.
    fn digits_in(&self, house: House) -> Digits {
        Digit::ALL.into_iter().filter(|digit| self.links[digit.index()].contains(house)).collect()
    }

    /// Gives its truths and its picture, and lists the links of `houses` in their order. Candidates whose link
    /// is in one of `tinted` get the second colour.
    pub fn explain(&self, board: &Board, houses: &[House], tinted: Houses, why: &mut Why) {
        why.cell_truths(self.cells);
        for digit in Digit::ALL {
            let links = self.links[digit.index()];
            let places = board.places(digit) & self.cells;
            why.covers(links.iter().map(|house| Block::House(house, digit)));
            why.role(Role::Pattern, Candidates::of_digit(digit, places - (links & tinted).cells()));
            why.role(Role::Extra, Candidates::of_digit(digit, places & (links & tinted).cells()));
        }
        let linked = houses.iter().filter(|&&house| !self.digits_in(house).is_empty());
        let links = linked.map(|&house| format!("{} in {house:#}", self.digits_in(house)));
        let count = self.cells.len();
        write!(why, "have just {count} digits to share ({}), so they use them all up", links.format(", "));
        let doubly_linked = self.victims(board) & Candidates::in_cells(self.cells);
        if !doubly_linked.is_empty() {
            write!(why, "; {doubly_linked} would use two at once");
        }
    }
}
