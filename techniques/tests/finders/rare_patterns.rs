//! Seeded puzzles hardly ever have these patterns, so each is tried on wide variations of its own examples.

use itertools::Itertools;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sudocube_core::exact::{self, Solutions};
use sudocube_core::proof::Unsound;
use sudocube_core::registry::Registry;
use sudocube_core::{Blocks, Board, Candidates, Cells, Shuffle, Step, Want, audit, engine, generate};

use crate::common;

const PROVED: [&str; 16] = [
    "JuniorExocet",
    "DoubleExocet",
    "SkLoop",
    "Msls",
    "Tridagon",
    "TridagonChain",
    "TridagonNet",
    "BivalueOddagon",
    "BrokenWing",
    "OddagonChain",
    "FireworkTriple",
    "FireworkQuad",
    "FireworkPair",
    "WXYZWing",
    "Medusa",
    "KrakenFish",
];
const UNIQUENESS: [&str; 2] = ["ExtendedRectangle", "BugLite"];

fn registry() -> &'static Registry {
    sudocube_techniques::registry().unwrap()
}

fn examples(name: &str) -> Vec<Board> {
    let examples = registry().callee(name).unwrap().technique().example_positions();
    examples.iter().map(|example| example.parse().unwrap()).collect()
}

/// Every step of a technique, each passed by the proof checker.
fn checked_steps(name: &str, board: &Board) -> Vec<Step> {
    let steps = engine::steps(&common::calls(name, registry()), board, Want::Every);
    for step in &steps {
        Unsound::check(board, step).unwrap_or_else(|unsound| panic!("{unsound}"));
    }
    steps
}

/// A shuffled example, to be varied.
struct Sample {
    board: Board,
    solution: Candidates,
    /// The cells that its first step marks.
    pattern: Cells,
    truths: Blocks,
    rng: Pcg64Mcg,
}

impl Sample {
    fn new(name: &str, seed: u64) -> Self {
        let examples = examples(name);
        let board = Shuffle::from_seed(seed).apply(&examples[seed as usize % examples.len()]);
        let steps = engine::steps(&common::calls(name, registry()), &board, Want::First);
        let step =
            steps.first().unwrap_or_else(|| panic!("{name} misses its example, shuffled to {board:?}"));
        Self {
            solution: *exact::solutions(&board).unique().unwrap(),
            pattern: step.roles.iter().map(|(_, candidates)| candidates.cells()).collect(),
            truths: step.truths,
            rng: Pcg64Mcg::seed_from_u64(seed),
            board,
        }
    }

    /// Eliminates up to a quarter of `candidates`.
    fn strike(&mut self, candidates: Candidates) {
        let share = self.rng.random_range(0.0..0.25);
        let struck = candidates.iter().filter(|_| self.rng.random_bool(share)).collect();
        self.board.eliminate(&struck);
    }

    fn with_fewer_marks(mut self) -> Board {
        self.strike(*self.board.open() - self.solution);
        self.board
    }

    /// With a digit placed in a cell of the pattern, or in a cell that sees one.
    fn with_digit_placed(mut self) -> Board {
        let cells = if self.rng.random_bool(0.5) { self.pattern } else { self.pattern.any_peers() };
        let choices = self.solution & Candidates::in_cells(cells & self.board.empty());
        self.board.place(choices.iter().choose(&mut self.rng).unwrap());
        self.board
    }

    /// With cells emptied until there are several solutions. The pattern's truths gain no candidate.
    fn with_several_solutions(mut self) -> Board {
        let lost = self.truths.candidates() - self.board.live();
        let mut placed = *self.board.placed();
        while exact::count(&self.board, 2) == 1 {
            placed.remove(placed.iter().choose(&mut self.rng).unwrap());
            self.board = Board::from_givens(&placed);
            self.board.eliminate(&lost);
        }
        self.board
    }

    /// With true candidates struck too, so that a step cannot be right by luck.
    fn with_no_solution(mut self) -> Board {
        self.strike(*self.board.open() - self.solution);
        self.board
            .eliminate(&(self.solution & *self.board.open()).iter().choose(&mut self.rng).unwrap().into());
        self.board
    }
}

fn steps_on_variations(name: &str, rounds: u64, vary: fn(Sample) -> Board) -> Vec<Step> {
    (0..rounds).flat_map(|seed| checked_steps(name, &vary(Sample::new(name, seed)))).collect()
}

fn assert_each_fires(names: &[&str], vary: fn(Sample) -> Board) {
    let silent = names.iter().filter(|name| steps_on_variations(name, 24, vary).is_empty());
    assert_eq!(silent.collect_vec(), [&""; 0]);
}

fn assert_some_step_says(steps: &[Step], phrases: &[&str]) {
    let unsaid = phrases.iter().filter(|&phrase| !steps.iter().any(|step| step.text.contains(phrase)));
    assert_eq!(unsaid.collect_vec(), [&""; 0]);
}

#[test]
fn steps_are_proved_with_fewer_marks() {
    assert_each_fires(&[&PROVED[..], &UNIQUENESS].concat(), Sample::with_fewer_marks);
}

#[test]
fn steps_are_proved_with_digits_placed_in_the_pattern() {
    assert_each_fires(&[&PROVED[..], &UNIQUENESS].concat(), Sample::with_digit_placed);
}

#[test]
fn steps_are_proved_without_a_unique_solution() {
    for vary in [Sample::with_several_solutions, Sample::with_no_solution] {
        assert_each_fires(&PROVED, vary);
        assert!(UNIQUENESS.iter().all(|name| steps_on_variations(name, 8, vary).is_empty()));
    }
}

#[test]
fn each_rule_of_the_junior_exocet_is_proved() {
    let rules = [
        "neither target has",
        "could not both take it",
        "which has no",
        "can take it",
        "whose other cell takes",
        "no way to lay those out",
    ];
    assert_some_step_says(&steps_on_variations("JuniorExocet", 600, Sample::with_fewer_marks), &rules);
}

#[test]
fn each_rule_of_the_medusa_is_proved() {
    let steps =
        audit::positions_beyond_singles(0).take(200).flat_map(|board| checked_steps("Medusa", &board));
    assert_some_step_says(
        &steps.collect_vec(),
        &["cannot both be true", "without a candidate", "both rule out"],
    );
}

#[test]
fn deadly_patterns_are_used_in_each_of_the_four_ways() {
    let positions = audit::positions_beyond_singles(0).take(1500).collect_vec();
    for name in UNIQUENESS {
        let steps = positions.iter().flat_map(|board| checked_steps(name, board));
        let types = steps.map(|step| step.variant).sorted().dedup();
        assert_eq!(types.collect_vec(), ["type 1", "type 2", "type 3", "type 4"], "{name}");
    }
}

/// Here the givens allow a swap, and only a missing mark forbids it.
#[test]
fn deadly_patterns_are_sound_where_only_the_marks_make_the_solution_unique() {
    let mut found = Vec::new();
    for seed in 0..1500 {
        let givens = generate::puzzle(seed).placed().iter().skip(1).collect();
        let mut board = Board::from_givens(&givens).after_singles();
        while let Solutions::Several(one, other) = exact::solutions(&board) {
            board.eliminate(&(other - one).first().unwrap().into());
        }
        found.extend(
            UNIQUENESS.iter().flat_map(|name| checked_steps(name, &board)).map(|step| step.technique),
        );
    }
    assert!(UNIQUENESS.iter().all(|name| found.contains(name)));
}

#[test]
fn a_nearly_blank_board_has_no_pattern() {
    for givens in [0, 1, 3, 5] {
        let board =
            Board::from_givens(&generate::puzzle(1).placed().iter().step_by(4).take(givens).collect());
        assert!(PROVED.iter().all(|name| checked_steps(name, &board).is_empty()));
    }
}
