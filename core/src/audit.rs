//! Tests a technique alone against the proof checker, on seeded variations of its examples.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::proof::{self, Flaw};
use crate::registry::{Call, Registry, Technique};
use crate::{Board, Candidates, Shuffle, Step, Want, engine, exact};

/// Why a technique failed its audit.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// It found a step that the proof checker rejects.
    #[error(transparent)]
    Unsound(#[from] Box<Unsound>),
    /// Its entry in the registry is wrong or incomplete.
    #[error("{technique}: {problem}")]
    Entry {
        /// Its name.
        technique: &'static str,
        /// What is wrong.
        problem: String,
    },
}

/// A step that the proof checker rejects.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{} is unsound: it claims {} (truths: {}), but {flaw}; the position is {board:?}",
    step.technique, step.effect, step.truths)]
#[non_exhaustive]
pub struct Unsound {
    /// The position that it was found on.
    pub board: Board,
    /// The step.
    pub step: Step,
    /// What is wrong with it.
    pub flaw: Flaw,
}

impl Unsound {
    /// Checks a step on the board that it was found on.
    pub fn check(board: &Board, step: &Step) -> Result<(), Box<Self>> {
        proof::check(board, step)
            .map_err(|flaw| Box::new(Self { board: board.clone(), step: step.clone(), flaw }))
    }
}

/// Checks that a technique is described and fires on each of its examples, and that its steps are proved
/// there and on `rounds` variations of each. Returns how many steps were checked.
pub fn examples(technique: &Technique, registry: &Registry, rounds: u64) -> Result<usize, Failure> {
    let fault = |problem: String| Failure::Entry { technique: technique.name(), problem };
    if technique.description().is_empty() || technique.example_positions().is_empty() {
        return Err(fault("it needs a description and an example".into()));
    }
    let callee = registry.callee(technique.name()).ok_or_else(|| fault("it is not registered".into()))?;
    let calls = callee.calls(&[], registry).map_err(|error| fault(error.to_string()))?;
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
    Ok(checked)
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
