use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use crate::{Board, Candidate, Candidates, Cell, Digit};

/// One of Sudoku's symmetries: it reorders bands, stacks, rows, columns and digits, and may transpose.
#[derive(Clone, Debug)]
pub struct Shuffle {
    rows: [usize; 9],
    columns: [usize; 9],
    digits: [Digit; 9],
    transposes: bool,
}

impl Shuffle {
    /// The shuffle that `seed` picks.
    pub fn from_seed(seed: u64) -> Self {
        let rng = &mut rand_pcg::Pcg64Mcg::seed_from_u64(seed);
        let mut digits = Digit::ALL;
        digits.shuffle(rng);
        Self { rows: shuffled_lines(rng), columns: shuffled_lines(rng), digits, transposes: rng.random() }
    }

    /// The image of a position, with its entries and pencil marks.
    pub fn apply(&self, board: &Board) -> Board {
        let mut image = Board::from_givens(&self.image(board.givens_alone().placed()));
        image.place_all(&(self.image(board.placed()) - *image.placed()));
        image.eliminate(&(Candidates::ALL - self.image(board.open())));
        image
    }

    pub(crate) fn image(&self, candidates: &Candidates) -> Candidates {
        let image = |Candidate { cell, digit }| {
            let (row, column) = (self.rows[cell.index() / 9], self.columns[cell.index() % 9]);
            let cell = if self.transposes { Cell::at(column, row) } else { Cell::at(row, column) };
            Candidate::new(cell, self.digits[digit.index()])
        };
        candidates.iter_by_digit().map(image).collect()
    }
}

fn shuffled_lines(rng: &mut impl Rng) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(rng);
    bands.iter_mut().for_each(|band| band.shuffle(rng));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
