//! The almost locked sets of a board.
//!
//! Some n cells of a house that hold n + 1 digits lack exactly one of those digits in the solution. So any
//! two of the digits are strongly linked: if one is not in the set, the other is.

use std::fmt::{self, Display, Formatter};

use sudocube_core::{Board, Candidates, Cells, Digit, Digits, House, Slots};

/// Cells of one house that hold one digit more than they are many. A bivalue cell is the smallest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Als {
    pub cells: Cells,
    pub digits: Digits,
    /// A house that holds it: the first, if there are several.
    pub house: House,
    /// For each of its digits, the open candidates that see all of the digit's places in the set.
    pub rivals: Candidates,
}

impl Als {
    /// The set in these cells of `house`.
    pub fn new(board: &Board, house: House, cells: Cells) -> Self {
        let digits = board.open().digits_in(cells);
        let mut rivals = Candidates::NONE;
        for digit in digits {
            rivals[digit] = (board.places(digit) & cells).common_peers() & board.places(digit);
        }
        Self { cells, digits, house, rivals }
    }

    /// Each set of the board once: by size, then house (rows, columns, boxes), then last cell.
    pub fn all(board: &Board) -> Vec<Self> {
        let marks = board.marks();
        let mut found = Vec::with_capacity(512);
        for house in House::ALL {
            for_each_choice(board, &marks, house, |slots, digits| {
                if digits.len() == slots.len() + 1 {
                    found.push((house, slots, digits));
                }
            });
        }
        found.sort_by_key(|(_, slots, _)| slots.len());
        let mut sets = Vec::with_capacity(found.len());
        for (house, slots, digits) in found {
            let cells = house.cells_at(slots);
            if slots.len() > 3 || cells.common_houses().first() == Some(house) {
                let mut rivals = Candidates::of_digits(digits, Cells::ALL) & *board.open();
                for cell in cells {
                    marks[cell.index()].iter().for_each(|digit| rivals[digit] &= cell.peers());
                }
                sets.push(Self { cells, digits, house, rivals });
            }
        }
        sets
    }

    /// How many cells it has.
    #[inline]
    pub fn size(&self) -> usize {
        self.digits.len() - 1
    }

    /// Its cells where `digit` is open.
    #[inline]
    pub fn places(&self, board: &Board, digit: Digit) -> Cells {
        board.places(digit) & self.cells
    }

    /// Whether `digit` is a restricted common: both sets have it, and it cannot be true in both.
    #[inline]
    pub fn restricts(&self, board: &Board, digit: Digit, other: &Self) -> bool {
        other.digits.contains(digit) && other.places(board, digit).is_subset(self.rivals[digit])
    }

    /// Its open candidates of these digits.
    pub fn candidates(&self, board: &Board, digits: Digits) -> Candidates {
        Candidates::of_digits(digits, self.cells) & *board.open()
    }
}

/// `(123)r1c78`.
impl Display for Als {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digits, self.cells)
    }
}

/// Visits each choice of cells of `house` that have two candidates or more, with the digits that it holds.
#[inline]
pub(super) fn for_each_choice(
    board: &Board,
    marks: &[Digits; 81],
    house: House,
    mut visit: impl FnMut(Slots, Digits),
) {
    let mut choices = [(Slots::NONE, Digits::NONE); 512];
    let mut count = 1;
    for slot in board.empty().slots_in(house) {
        let added = marks[house.cell(slot).index()];
        if !added.has_several() {
            continue;
        }
        for earlier in 0..count {
            let slots = choices[earlier].0.with(slot);
            let digits = choices[earlier].1 | added;
            choices[count + earlier] = (slots, digits);
            visit(slots, digits);
        }
        count *= 2;
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use sudocube_core::generate;

    use super::*;

    #[test]
    fn each_set_is_listed_once_with_its_rivals() {
        for board in (0..4).map(generate::puzzle) {
            let usable = board.empty() - board.cells_with(1);
            let choices = House::ALL.into_iter().flat_map(|house| (house.cells() & usable).iter().powerset());
            let expected = choices
                .map(Cells::from_iter)
                .filter(|&cells| board.open().digits_in(cells).len() == cells.len() + 1);
            let sets = Als::all(&board);
            assert!(sets.iter().map(|set| set.cells).sorted().eq(expected.unique().sorted()));
            assert!(sets.is_sorted_by_key(Als::size));
            for (set, digit) in sets.iter().flat_map(|set| set.digits.iter().map(move |digit| (set, digit))) {
                assert_eq!(set.rivals[digit], set.places(&board, digit).common_peers() & board.places(digit));
            }
        }
    }
}
