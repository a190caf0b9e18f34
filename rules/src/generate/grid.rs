//! Full grids.

use std::ops::ControlFlow;

use itertools::iproduct;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use sudocube_core::Token;
use sudocube_core::variant::exact::{Ending, Solver};
use sudocube_core::variant::{Board, Candidate, Candidates, Cell, Digit, Digits, Rules};

use super::NoPuzzle;

/// What the first search for a grid may cost, and the last.
const FEW_GUESSES: u64 = 20_000;
pub(super) const MOST_GUESSES: u64 = 1_000_000;

/// Some solution within `live`.
pub(super) fn search(
    rules: &Rules,
    live: &Candidates,
    guesses: u64,
    rng: &mut Pcg64Mcg,
    token: &Token,
) -> Result<Candidates, NoPuzzle> {
    let mut grid = Candidates::NONE;
    let ending = Solver::new(rules, rng.random()).run(live, guesses, token, &mut |solution| {
        grid = *solution;
        ControlFlow::Break(())
    });
    match ending {
        Ending::Satisfied => Ok(grid),
        Ending::Exhausted => Err(NoPuzzle::NoGrid(rules.size())),
        Ending::Interrupted if token.is_stopped() => Err(NoPuzzle::Stopped),
        Ending::Interrupted => Err(NoPuzzle::NoGridFound(rules.size())),
    }
}

pub(super) fn completing(board: &Board, rng: &mut Pcg64Mcg, token: &Token) -> Option<Candidates> {
    search(board.rules(), &board.live(), MOST_GUESSES, rng, token).ok()
}

/// A grid that obeys `rules`, which have no clues.
///
/// A search soon finds one for most rules. Where it does not, as for knights on a large board, grids tend to be regular.
pub(super) fn random(rules: &Rules, rng: &mut Pcg64Mcg, token: &Token) -> Result<Candidates, NoPuzzle> {
    let start = start(rules, rng);
    match search(rules, &start, FEW_GUESSES, rng, token) {
        Err(NoPuzzle::NoGridFound(_)) => match regular(rules, rng, token) {
            Some(grid) => Ok(stirred(rules, grid, rng, token)),
            None => search(rules, &start, MOST_GUESSES, rng, token),
        },
        settled => settled,
    }
}

/// Where the digits are mere labels, the first row can be anything. Fixing it shortens a proof that there is no grid.
pub(super) fn start(rules: &Rules, rng: &mut Pcg64Mcg) -> Candidates {
    let mut live = *rules.allowed();
    if rules.bonds().is_empty() {
        let mut digits: Vec<Digit> = rules.size().digits().iter().collect();
        digits.shuffle(rng);
        rules.size().cells().zip(digits).for_each(|(cell, digit)| live.set_digits(cell, Digits::only(digit)));
    }
    live
}

/// A grid in which each row is the first one shifted, by so much a row and so much more a band.
fn regular(rules: &Rules, rng: &mut Pcg64Mcg, token: &Token) -> Option<Candidates> {
    let size = rules.size();
    let side = size.side();
    let (height, width) = (size.box_height(), size.box_width());
    let mut strides: Vec<_> = iproduct!(0..side, 0..side, 0..side, 0..side).collect();
    strides.shuffle(rng);
    let offset = rng.random_range(0..side as u32) as usize;
    strides.into_iter().find_map(|(by_row, by_band, by_column, by_stack)| {
        let class = |cell: Cell| {
            let down = cell.row() % height * by_row + cell.row() / height * by_band;
            (offset + down + cell.column() % width * by_column + cell.column() / width * by_stack) % side
        };
        let clashes = |cell| rules.peers(cell).iter().any(|peer| class(peer) == class(cell));
        if size.cells().any(clashes) || token.is_stopped() {
            return None;
        }
        let grid = size.cells().map(|cell| Candidate::new(cell, Digit::from_index(class(cell)))).collect();
        rules.are_obeyed_by(&grid).then_some(grid)
    })
}

/// Takes a grid some way from its pattern, by solving a few digits anew at a time.
fn stirred(rules: &Rules, mut grid: Candidates, rng: &mut Pcg64Mcg, token: &Token) -> Candidates {
    const ROUNDS: usize = 30;
    const GUESSES: u64 = 300;
    let mut digits: Vec<Digit> = rules.size().digits().iter().collect();
    for round in 0..ROUNDS {
        digits.shuffle(rng);
        let freed: Digits = digits.iter().copied().take(2 + round % (digits.len() / 2)).collect();
        let live = grid | Candidates::of(freed, freed.iter().map(|digit| grid.places(digit)).collect());
        grid = search(rules, &live, GUESSES, rng, token).unwrap_or(grid);
    }
    grid
}
