//! The tridagon, or trivalue oddagon: twelve cells that three digits cannot fill.
//!
//! ```text
//!   x . . | x . .      Four boxes form a rectangle. Each has three of the cells, one in each of its rows
//!   . x . | . x .      and columns. Read downwards, they step to the right or to the left, wrapping round.
//!   . . x | . . x
//!   ------+------      Two boxes side by side differ in each row, so their digits, read downwards, are
//!   x . . | . . x      rotations of each other. So are those of two boxes in a stack, read rightwards.
//!   . x . | . x .      The two readings of a box turn opposite ways if it steps to the left, so with one
//!   . . x | x . .      or three such boxes the digits come back round the rectangle turning the wrong way.
//! ```

use itertools::{Itertools, iproduct};
use sudocube_core::notation::list;
use sudocube_core::{Board, Candidates, Cells, Digits, House, Houses, Role, Why};

use super::guarded::Guarded;

/// A box's slots that step to the right, and those that step to the left.
const RIGHTWARDS: [[usize; 3]; 3] = [[0, 4, 8], [1, 5, 6], [2, 3, 7]];
const LEFTWARDS: [[usize; 3]; 3] = [[0, 5, 7], [1, 3, 8], [2, 4, 6]];
/// How many of the twelve cells may be filled, with one of the three digits.
const MOST_FILLED: usize = 1;

#[derive(Clone, Copy)]
pub(super) struct Tridagon {
    digits: Digits,
    cells: Cells,
    guardians: Candidates,
}

/// The three cells of one box.
#[derive(Clone, Copy)]
struct Diagonal {
    cells: Cells,
    steps_left: bool,
    guardians: usize,
}

impl Tridagon {
    /// Those of a board that have from one to `most` guardians: by that number, then digits, then boxes.
    pub fn all(board: &Board, most: usize) -> Vec<Self> {
        let live = board.live();
        let mut found = Vec::new();
        for digits in Digits::ALL.subsets().filter(|digits| digits.len() == 3) {
            let body = Candidates::of_digits(digits, Cells::ALL);
            let open = body & *board.open();
            let usable = open.cells_with(2) | open.cells_with(3) | (body & *board.placed()).cells();
            let others = *board.open() - body;
            let diagonals = House::BOXES.map(|r#box| {
                let mut diagonals = Diagonal::all(r#box, usable, &others, most);
                // Three cells of a box that lack one of the digits are impossible on their own.
                diagonals.retain(|diagonal| digits.is_subset(live.digits_in(diagonal.cells)));
                diagonals
            });
            let two_of_three = || (0..3).tuple_combinations();
            for ((top, bottom), (left, right)) in iproduct!(two_of_three(), two_of_three()) {
                let boxes = [3 * top + left, 3 * top + right, 3 * bottom + left, 3 * bottom + right];
                let choices = boxes.map(|r#box: usize| &diagonals[r#box][..]);
                for_each_choice(&choices, Cells::NONE, false, most, &mut |cells| {
                    let guardians = others & Candidates::in_cells(cells);
                    if !guardians.is_empty() && (cells - board.empty()).len() <= MOST_FILLED {
                        found.push(Self { digits, cells, guardians });
                    }
                });
            }
        }
        found.sort_by_cached_key(|tridagon| tridagon.guardians.len());
        found
    }
}

impl Diagonal {
    /// Those of a box that lie in `usable` and hold at most `most` of `others`.
    fn all(r#box: House, usable: Cells, others: &Candidates, most: usize) -> Vec<Self> {
        let slots = usable.slots_in(r#box);
        let shapes =
            RIGHTWARDS.map(|shape| (shape, false)).into_iter().chain(LEFTWARDS.map(|shape| (shape, true)));
        let fitting = shapes.filter(|(shape, _)| shape.iter().all(|&slot| slots.contains(slot)));
        let diagonals = fitting.map(|(shape, steps_left)| {
            let cells = shape.map(|slot| r#box.cell(slot));
            let guardians = cells.iter().map(|&cell| others.digits_at(cell).len()).sum();
            Self { cells: Cells::from_iter(cells), steps_left, guardians }
        });
        diagonals.filter(|diagonal| diagonal.guardians <= most).collect()
    }
}

/// Adds a diagonal of each of `boxes` to `cells`, with `spare` more guardians at most, and visits the results
/// in which an odd number step to the left.
fn for_each_choice(
    boxes: &[&[Diagonal]],
    cells: Cells,
    is_odd: bool,
    spare: usize,
    visit: &mut impl FnMut(Cells),
) {
    let Some((first, rest)) = boxes.split_first() else {
        if is_odd {
            visit(cells);
        }
        return;
    };
    for diagonal in first.iter().filter(|diagonal| diagonal.guardians <= spare) {
        let is_odd = is_odd != diagonal.steps_left;
        for_each_choice(rest, cells | diagonal.cells, is_odd, spare - diagonal.guardians, visit);
    }
}

impl Guarded for Tridagon {
    fn guardians(&self) -> Candidates {
        self.guardians
    }

    fn explain_pattern(&self, board: &Board, why: &mut Why) {
        let Self { digits, cells, .. } = *self;
        why.cell_truths(cells);
        why.role(Role::Pattern, Candidates::of_digits(digits, cells) & *board.open());
        let boxes: Houses = cells.iter().map(|cell| cell.r#box()).collect();
        let in_box = |r#box: House| (cells & r#box.cells()).iter().join(",");
        write!(why, "{} alone cannot fill {}, ", list(digits), boxes.iter().map(in_box).format(" / "));
        write!(why, "which slant one way in three of {boxes} and the other way in the fourth");
    }
}
