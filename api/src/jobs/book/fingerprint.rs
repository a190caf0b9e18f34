//! What a new puzzle is compared with the others by. It errs towards taking two for the same.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use itertools::{Itertools, iproduct};
use sudocube_core::variant::{Cell, Cells};
use sudocube_core::{AnyBoard, Board, BoardRef, minlex};

use crate::jobs::Variant;

/// A board this small has so few solutions that sharing one means nothing.
const SMALL: usize = 4;

pub(super) struct Fingerprint {
    /// A symbol for each cell, and `.` where it is not given.
    pub givens: String,
    /// What equivalent puzzles share.
    pub kind: String,
    /// What puzzles with the same solution share.
    pub grid: Option<String>,
}

impl Fingerprint {
    pub fn of<B: AnyBoard>(puzzle: &B, solution: &B) -> Self {
        match (puzzle.layout(), solution.layout()) {
            (BoardRef::Classic(puzzle), BoardRef::Classic(solution)) => Self::of_classic(puzzle, solution),
            _ => Self::of_variant(&puzzle.general(), &solution.general()),
        }
    }

    fn of_classic(puzzle: &Board, solution: &Board) -> Self {
        Self {
            givens: puzzle.to_string(),
            kind: minlex(puzzle).to_string(),
            grid: Some(solution.to_string()),
        }
    }

    fn of_variant(puzzle: &Variant, solution: &Variant) -> Self {
        let digits_are_labels = puzzle.rules().clues().len() == 0 && puzzle.rules().bonds().is_empty();
        let is_all_givens = digits_are_labels && puzzle.givens().len() + 1 >= puzzle.side();
        Self {
            givens: puzzle.to_string(),
            kind: if is_all_givens {
                structure_hash(puzzle, solution).to_string()
            } else {
                least_image(puzzle, solution)
            },
            grid: (puzzle.side() > SMALL).then(|| solution.to_string()),
        }
    }
}

pub(super) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// A number that no renaming of digits or cells changes. Puzzles that differ rarely get the same.
fn structure_hash(puzzle: &Variant, solution: &Variant) -> u64 {
    cell_hashes(puzzle, solution).into_iter().fold(0, u64::wrapping_add)
}

/// A number for each cell, row by row, which stays with it under any renaming of digits or cells.
///
/// Each cell starts as given or not. Then it is described, again and again, by the cells that it shares each house with,
/// and its digit.
pub(super) fn cell_hashes(puzzle: &Variant, solution: &Variant) -> Vec<u64> {
    const ROUNDS: usize = 6;
    let (rules, cells) = (puzzle.rules(), puzzle.size().cells().collect_vec());
    let houses = rules.houses().iter().map(|&house| (true, rules.cells_of(house)));
    let digits = puzzle.size().digits().iter().map(|digit| {
        (false, cells.iter().copied().filter(|&it| solution.value(it) == Some(digit)).collect())
    });
    let groups: Vec<(bool, Cells)> = houses.chain(digits).collect();
    let mut colours = cells.iter().map(|&cell| hash(puzzle.givens().contains(cell))).collect_vec();
    let index = |cell: Cell| cell.row() * puzzle.side() + cell.column();
    for _ in 0..ROUNDS {
        let mut sums = vec![0_u64; cells.len()];
        for (is_house, members) in &groups {
            let colour =
                hash((is_house, members.iter().map(|cell| colours[index(cell)]).fold(0, u64::wrapping_add)));
            members.iter().map(index).for_each(|at| sums[at] = sums[at].wrapping_add(colour));
        }
        colours = colours.into_iter().zip(sums).map(hash).collect();
    }
    colours
}

/// The least of the solution's texts under the turns and mirrorings of the board, with its digits in either order.
///
/// That is all that keeps cages, lines and dots what they are. A given is set off from the other digits.
fn least_image(puzzle: &Variant, solution: &Variant) -> String {
    let side = puzzle.side();
    let image = |(turns, is_reversed): (u8, bool)| {
        let symbol = |(row, column): (usize, usize)| {
            let flipped = |line: usize, bit: u8| if turns & bit == 0 { line } else { side - 1 - line };
            let (row, column) = (flipped(row, 1), flipped(column, 2));
            let cell = if turns & 4 == 0 { Cell::at(row, column) } else { Cell::at(column, row) };
            let digit = solution.value(cell).map_or(0, |digit| digit.index());
            let first = if puzzle.givens().contains(cell) { b'A' } else { b'a' };
            char::from(first + if is_reversed { side - 1 - digit } else { digit } as u8)
        };
        iproduct!(0..side, 0..side).map(symbol).collect::<String>()
    };
    let least = iproduct!(0..8, [false, true]).map(image).min().unwrap_or_default();
    // Small killers have few solutions, and may differ in nothing but their cages.
    let sizes = puzzle.rules().clues().map(|(_, clue)| clue.cells().len()).sorted();
    format!("{least} {} {}", sizes.format(","), puzzle.rules().bonds().len())
}

#[cfg(test)]
mod tests {
    use sudocube_core::generate::puzzle;
    use sudocube_core::{Shuffle, Token};
    use sudocube_render::solved;

    use super::*;

    fn kind(puzzle: &Variant) -> String {
        Fingerprint::of(puzzle, &solved(puzzle, &Token::NEVER).unwrap()).kind
    }

    #[test]
    fn a_structure_hash_tells_puzzles_apart_but_not_their_shuffled_copies() {
        let kinds = (0..40).map(|seed| {
            let [own, shuffled] = [puzzle(seed), Shuffle::from_seed(seed).apply(&puzzle(seed))]
                .map(|it| kind(&Variant::from_classic(&it)));
            assert_eq!(own, shuffled);
            own
        });
        assert_eq!(kinds.unique().count(), 40);
    }

    #[test]
    fn the_least_image_is_that_of_a_mirrored_or_reversed_copy_too() {
        let image = |text: &str| {
            let puzzle = crate::variant::read(text, "4x4").unwrap();
            least_image(&puzzle, &solved(&puzzle, &Token::NEVER).unwrap())
        };
        let own = image("1..4.4..2..3...1");
        assert_eq!([image("4..1..4.3..21..."), image("4..1.1..3..2...4")], [own.clone(), own.clone()]);
        assert_ne!(image("2..4.4..1..3...2"), own);
    }
}
