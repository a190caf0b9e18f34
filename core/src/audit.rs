//! Tests a technique alone against the proof checker, on seeded variations of its examples and on seeded puzzles.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::proof::Unsound;
use crate::registry::{Call, Registry};
use crate::{Board, Candidates, Shuffle, Want, engine, exact, generate};

/// Why a technique failed its audit.
#[derive(Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// It found a step that the proof checker rejects.
    #[error(transparent)]
    Unsound(#[from] Box<Unsound>),
    /// Its entry in the registry is missing, wrong or incomplete.
    #[error("{technique}: {problem}")]
    #[non_exhaustive]
    Entry {
        /// Its name.
        technique: String,
        /// What is wrong.
        problem: String,
    },
}

/// The same as `Display`, since this is what a failing test shows.
impl std::fmt::Debug for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl Failure {
    #[doc(hidden)]
    pub fn entry(technique: &str, problem: impl ToString) -> Self {
        Self::Entry { technique: technique.into(), problem: problem.to_string() }
    }
}

/// Checks that the technique of this name is described and fires on each of its examples, and that its steps
/// are proved there, on `rounds` variations of each, on as many other positions, and on some with several
/// solutions. Returns how many steps were checked.
pub fn technique(name: &str, registry: &Registry, rounds: u64) -> Result<usize, Failure> {
    let fault = |problem: String| Failure::entry(name, problem);
    let unknown = "no technique has this name; is its crate linked, as by `use its_crate as _;`?";
    let technique = registry.callee(name).ok_or_else(|| fault(unknown.into()))?.technique();
    if technique.description().is_empty() {
        return Err(fault("it needs a description".into()));
    }
    let whole = registry.callee(technique.name()).expect("a technique is registered under its name");
    let calls = whole.calls(&[], registry).map_err(|error| fault(error.to_string()))?;
    let mut checked = 0;
    for example in technique.example_positions() {
        let board: Board = example.parse().map_err(|error| fault(format!("{example}: {error}")))?;
        if engine::steps(&calls, &board, Want::First).is_empty() {
            return Err(fault(format!("it finds nothing on its example {example}")));
        }
        checked += position(&calls, &board)?;
        for seed in 0..rounds {
            checked += position(&calls, &variation(&board, seed))?;
        }
    }
    for (seed, board) in (0..rounds).zip(positions_beyond_singles(0)) {
        checked += position(&calls, &variation(&board, seed))?;
    }
    for minimal in (0..rounds / 4).map(generate::puzzle) {
        let ambiguous = Board::from_givens(&minimal.placed().iter().skip(1).collect()).after_singles();
        checked += position(&calls, &ambiguous)?;
    }
    if technique.example_positions().is_empty() {
        let fires = |board: &Board| !engine::steps(&calls, board, Want::First).is_empty();
        let found = positions_beyond_singles(0).take(3 * rounds as usize).find(fires);
        let offer = found.map(|board| format!(", such as {board:?}")).unwrap_or_default();
        return Err(fault(format!("it needs an example{offer}")));
    }
    Ok(checked)
}

/// How many cases a long seeded test tries: `all` if `SUDOCUBE_LONG_TESTS` is set, as in CI, and else the first few.
pub fn cases<T>(few: T, all: T) -> T {
    if std::env::var_os("SUDOCUBE_LONG_TESTS").is_some() { all } else { few }
}

/// Where singles get stuck on the seeded puzzles that they do not solve.
pub fn positions_beyond_singles(first_seed: u64) -> impl Iterator<Item = Board> {
    (first_seed..).map(|seed| generate::puzzle(seed).after_singles()).filter(|board| !board.is_solved())
}

/// Checks the first step of `calls` on one position, and every step. Returns how many were checked.
pub fn position(calls: &[Call], board: &Board) -> Result<usize, Box<Unsound>> {
    let steps = [Want::First, Want::Every].map(|want| engine::steps(calls, board, want)).concat();
    steps.iter().try_for_each(|step| Unsound::check(board, step))?;
    Ok(steps.len())
}

/// A shuffled copy of a position, with a few false candidates eliminated and perhaps a true one placed.
pub fn variation(board: &Board, seed: u64) -> Board {
    let rng = &mut rand_pcg::Pcg64Mcg::seed_from_u64(seed);
    let mut board = Shuffle::from_seed(seed).apply(board);
    let Some(&solution) = exact::solutions(&board).unique() else { return board };
    let share = [0.0, 0.02, 0.05, 0.15][seed as usize % 4];
    let struck: Candidates = (*board.open() - solution).iter().filter(|_| rng.random_bool(share)).collect();
    board.eliminate(&struck);
    if let Some(candidate) = (*board.open() & solution).iter().choose(rng).filter(|_| seed % 3 == 2) {
        board.place(candidate);
    }
    board
}
