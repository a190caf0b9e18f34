//! Goes through the fillings of a few truths without copying the board.
//!
//! One filling is changed in place, and only the digits that the truths have are looked at. Any other digit can be
//! ruled out only in a cell that every filling fills.

use sudocube_core::{Candidates, Cells, Digit, Digits};

use super::tables::ClassicGrid;
use crate::patterns::grid::{Grid, Members};
use crate::patterns::terms::{Table, Truth};

/// Takes from `suspects` what some filling of `truths` leaves alive.
pub(super) fn in_place(grid: &ClassicGrid<'_>, truths: &[Truth], suspects: &mut Candidates) {
    let own_digits: Digits = truths.iter().map(|&truth| digits_of(grid, truth)).collect();
    let mut search = Search {
        grid,
        seen: [Cells::NONE; 9],
        chosen: [Cells::NONE; 9],
        filled: Cells::NONE,
        always_filled: suspects.cells(),
        suspected_digits: own_digits,
        suspects,
    };
    search.fill(truths);
    let always_filled = search.always_filled;
    for digit in Digit::ALL {
        suspects[digit] &= if own_digits.contains(digit) { Cells::ALL } else { always_filled };
    }
}

#[inline]
fn digits_of(grid: &ClassicGrid<'_>, truth: Truth) -> Digits {
    match truth {
        Truth::Cell(cell) => Digits::from_bits(grid.table(Table::Digits)[cell].0 as u16),
        Truth::Places { digit, .. } => Digits::only(Digit::from_index(digit)),
    }
}

struct Search<'a> {
    grid: &'a ClassicGrid<'a>,
    /// By digit, the cells that see a choice of it, and the cells of those choices.
    seen: [Cells; 9],
    chosen: [Cells; 9],
    /// The cells of all choices.
    filled: Cells,
    /// The cells with suspects that each whole filling so far has filled.
    always_filled: Cells,
    /// Those of the truths' digits that may still have suspects.
    suspected_digits: Digits,
    suspects: &'a mut Candidates,
}

impl Search<'_> {
    /// The cells in which `digit` is a rival of a choice.
    #[inline]
    fn struck(&self, digit: Digit) -> Cells {
        self.seen[digit.index()] | (self.filled - self.chosen[digit.index()])
    }

    /// Tries each way to fill `truths` too, while there are suspects.
    fn fill(&mut self, truths: &[Truth]) {
        let Some((&truth, rest)) = truths.split_first() else { return self.acquit() };
        match truth {
            Truth::Cell(cell) => {
                for digit in digits_of(self.grid, truth) {
                    if !self.struck(digit).intersects(self.grid.table(Table::Same)[cell].into()) {
                        self.choose(cell, digit, rest);
                    }
                }
            }
            Truth::Places { house, digit } => {
                let digit = Digit::from_index(digit);
                let alive = self.grid.open()[digit] - self.struck(digit);
                for cell in (self.grid.table(Table::Cells)[house] & alive.into()).members() {
                    self.choose(cell, digit, rest);
                }
            }
        }
    }

    #[inline(always)]
    fn choose(&mut self, cell: usize, digit: Digit, rest: &[Truth]) {
        if self.suspected_digits.is_empty() && self.always_filled.is_empty() {
            return;
        }
        let at = digit.index();
        let before = [self.seen[at], self.chosen[at], self.filled];
        let own = Cells::from(self.grid.table(Table::Same)[cell]);
        self.seen[at] |= Cells::from(self.grid.table(Table::Peers)[cell]);
        self.chosen[at] |= own;
        self.filled |= own;
        if rest.is_empty() {
            self.acquit()
        } else {
            self.fill(rest)
        }
        [self.seen[at], self.chosen[at], self.filled] = before;
    }

    /// Clears all that the filling leaves alive.
    #[inline(always)]
    fn acquit(&mut self) {
        self.always_filled &= self.filled;
        for digit in self.suspected_digits {
            let struck = self.struck(digit);
            self.suspects[digit] &= struck;
            self.suspected_digits -=
                if self.suspects[digit].is_empty() { Digits::only(digit) } else { Digits::NONE };
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use sudocube_core::generate;

    use super::*;
    use crate::patterns::grid::{Watch, acquit_from};
    use crate::patterns::terms::{Count, Type};

    #[test]
    fn it_agrees_with_the_plain_search() {
        let mut fruitful = 0;
        for board in (0..10).map(|seed| generate::puzzle(seed).after_singles()) {
            let grid = ClassicGrid::new(&board, Table::ALL.into_iter());
            let mut blocks: Vec<Truth> = grid.cells_with(Count::Two).members().map(Truth::Cell).collect();
            for digit in grid.all(Type::Digit).members() {
                let houses = grid.table(Table::HousesWith(Count::TwoOrThree))[digit];
                blocks.extend(houses.members().map(|house| Truth::Places { house, digit }));
            }
            for (first, stride, count) in iproduct!((0..blocks.len()).step_by(3), [1, 2, 11], 0..=5) {
                let truths: Vec<Truth> =
                    blocks[first..].iter().step_by(stride).take(count).copied().collect();
                let mut quickly = *board.open();
                let mut plainly = quickly;
                in_place(&grid, &truths, &mut quickly);
                assert!(
                    acquit_from(&grid, &truths, board.open(), &mut plainly, &mut Watch::new(&|| false))
                        .is_ok()
                );
                assert_eq!(quickly, plainly, "{truths:?} on {board}");
                fruitful += usize::from(!plainly.is_empty());
            }
        }
        assert!(fruitful > 100);
    }
}
