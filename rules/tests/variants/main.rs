//! The general board, held to plain definitions.

mod board;
mod exact;
mod generate;
mod meanings;
mod notes;
mod proof;
mod rules;
mod techniques;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sudocube_core::Token;
use sudocube_core::variant::fpuzzles;
use sudocube_core::variant::{Board, Candidate, Candidates, Refusal};

/// A board with no givens and these keys.
fn try_blank(side: usize, mut keys: Value) -> Result<Board, Refusal> {
    keys["size"] = side.into();
    keys["grid"] = json!(vec![vec![json!({}); side]; side]);
    fpuzzles::read(keys)
}

fn blank(side: usize, keys: Value) -> Board {
    try_blank(side, keys).unwrap()
}

/// `12 34` for R1C2 and R3C4.
fn cells(places: &str) -> Value {
    places.split(' ').map(|place| format!("R{}C{}", &place[..1], &place[1..])).collect()
}

/// The items of a key that has this one line.
fn line(places: &str) -> Value {
    json!([{ "lines": [cells(places)] }])
}

fn rng(seed: u64) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(seed)
}

fn solutions(board: &Board, limit: u64) -> Vec<Candidates> {
    let mut found = Vec::new();
    sudocube_core::variant::exact::visit(board, limit, &Token::new(), |grid| found.push(*grid)).unwrap();
    found
}

/// A position that keeps one of the board's solutions, and each other candidate with this chance.
fn thinned(board: &Board, chance: f64, rng: &mut Pcg64Mcg) -> Board {
    let grid = *solutions(board, 200).choose(rng).expect("the board has a solution");
    let mut board = board.clone();
    board.eliminate(&(*board.open() - grid).iter().filter(|_| !rng.random_bool(chance)).collect());
    board
}

/// Every solution, by trying each digit in each cell and asking each clue only whether it is obeyed.
fn brute_force(board: &Board) -> Vec<Candidates> {
    fn fill(board: &Board, grid: Candidates, found: &mut Vec<Candidates>) {
        let rules = board.rules();
        let Some(cell) = board.size().cells().nth(grid.len()) else {
            return found.extend(rules.are_obeyed_by(&grid).then_some(grid));
        };
        for candidate in board.live().digits_at(cell).iter().map(|digit| Candidate::new(cell, digit)) {
            if !rules.rivals(candidate).intersects(&grid) {
                fill(board, grid | candidate.into(), found);
            }
        }
    }
    let mut found = Vec::new();
    fill(board, Candidates::NONE, &mut found);
    found
}
