//! What a Junior Exocet is, and where a board has one.
//!
//! ```text
//!   B B . | . . . | . . .     B  the base
//!   . . . | T . . | / . .     T  a target
//!   . . . | / . . | T . .     /  its companion, which holds no base digit
//!   ------+-------+------
//!   . . S | S . . | S . .     S  the three cross lines, outside the band
//! ```
//!
//! Each base digit fits into the S cells at most twice, so one cross line at least takes it inside the band.
//! For a digit that is in the base, only a target is free there. The base has two digits, and each takes one.

use std::ops::RangeInclusive;

use itertools::Itertools;
use sudocube_core::{
    Axis, Block, Board, Candidates, Cell, Cells, Crossing, Digit, Digits, House, Houses, Role, Why,
};

use crate::shared::cover::fewest_houses;

const BASE_DIGITS: RangeInclusive<usize> = 3..=5;

#[derive(Clone, Copy)]
pub(super) struct Exocet {
    pub base: Cells,
    pub digits: Digits,
    pub targets: [Cell; 2],
    /// The row or column of the base.
    pub line: House,
    pub cross_lines: Houses,
    /// The cells of the cross lines outside the band.
    pub outside: Cells,
}

impl Exocet {
    /// Those of a board: with the base in a column, then in a row; each by box, then line.
    pub fn all(board: &Board) -> Vec<Self> {
        let live = board.live();
        let mut found = Vec::new();
        for crossing in Crossing::all() {
            for spare in crossing.shared {
                let base = crossing.shared.without(spare);
                let digits = board.open().digits_in(base);
                if !base.is_subset(board.empty()) || !BASE_DIGITS.contains(&digits.len()) {
                    continue;
                }
                let line = crossing.line;
                let band: Cells = line.cells().iter().map(|cell| cell.r#box().cells()).collect();
                let holders: Cells = digits.iter().map(|digit| live[digit]).collect();
                let target_beside = |cell: Cell| {
                    let facing = (across(line, cell).cells() & band).without(cell);
                    (facing & holders).single().filter(|&target| board.empty().contains(target))
                };
                let targets: Cells = crossing.rest_of_line.iter().filter_map(target_beside).collect();
                for (one, other) in targets.iter().tuple_combinations() {
                    let cross_lines = Houses::from_iter([spare, one, other].map(|cell| across(line, cell)));
                    let outside = cross_lines.cells() - band;
                    let exocet = Self { base, digits, targets: [one, other], line, cross_lines, outside };
                    let is_covered = |digit| exocet.cover(board, digit).is_some();
                    if one.r#box() != other.r#box() && digits.iter().all(is_covered) {
                        found.push(exocet);
                    }
                }
            }
        }
        found
    }

    pub fn target_cells(&self) -> Cells {
        Cells::from_iter(self.targets)
    }

    /// The cross line through a target.
    pub fn cross_line(&self, target: Cell) -> House {
        across(self.line, target)
    }

    /// Two houses, or fewer, that hold the places of `digit` in the cross lines outside the band.
    pub fn cover(&self, board: &Board, digit: Digit) -> Option<Houses> {
        let places = (board.places(digit) | board.placed()[digit]) & self.outside;
        fewest_houses(places, 2, self.line.axis())
    }

    /// The digits of the targets that the base lacks.
    pub fn strangers(&self) -> Candidates {
        Candidates::of_digits(!self.digits, self.target_cells())
    }

    /// Gives its truths and its picture.
    pub fn draw(&self, board: &Board, why: &mut Why) {
        why.cell_truths(self.base);
        self.digits.iter().for_each(|digit| why.house_truths(digit, self.cross_lines));
        why.covers(self.targets.map(Block::Cell));
        let open = |cells| Candidates::of_digits(self.digits, cells) & *board.open();
        why.role(Role::Pattern, open(self.base | self.outside));
        why.role(Role::Extra, open(self.target_cells()));
    }

    /// `base (123)r1c12, targets r2c4 and r3c7`.
    pub fn name(&self) -> String {
        let [one, other] = self.targets;
        format!("base ({}){}, targets {one} and {other}", self.digits, self.base)
    }

    /// Says why each of `digits` must come into the band.
    pub fn explain_covers(&self, board: &Board, digits: Digits, why: &mut Why) {
        let band = if self.line.axis() == Axis::Row { "band" } else { "stack" };
        let covers = digits.iter().map(|digit| match self.cover(board, digit) {
            Some(houses) if !houses.is_empty() => format!("{digit} in {houses:#}"),
            Some(_) | None => format!("{digit} nowhere"),
        });
        write!(why, "outside their {band}, {} take each base digit at most twice ", self.cross_lines);
        write!(why, "({})", covers.format(", "));
    }
}

/// The line through `cell` that crosses `line`.
fn across(line: House, cell: Cell) -> House {
    if line.axis() == Axis::Row { cell.column() } else { cell.row() }
}
