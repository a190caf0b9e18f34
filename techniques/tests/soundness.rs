//! One test for each registered technique, alone: every step that it finds must pass the proof checker, on
//! variations of its examples and on positions from seeded puzzles, proper or not.

mod common;

use itertools::Itertools;
use libtest_mimic::{Arguments, Failed, Trial};
use sudocube_core::exact::{self, Solutions};
use sudocube_core::registry::{Argument, Call, Registry};
use sudocube_core::{Board, Candidates, Digit, Technique, audit};

/// Costly techniques get fewer positions. Ratings stand in for cost, since a timed test would not repeat.
fn rounds(technique: &Technique, registry: &Registry) -> u64 {
    let hardest = common::calls(technique.name(), registry).iter().map(|call| call.rating().tenths()).max();
    match hardest.unwrap_or(0) {
        // These are rated by their length alone.
        _ if technique.family_name() == "Whips and braids" => 2,
        _ if technique.name() == "NestedForcingNet" => audit::cases(1, 2),
        0..55 => 160,
        55..75 => 60,
        75..90 => 12,
        _ => 2,
    }
}

fn is_sound(technique: &Technique, registry: &Registry) -> Result<(), Failed> {
    assert!(!technique.is_plugin(), "this audit is what spares it the check of each step at run time");
    if technique.name() == "GWhip" {
        return short_steps_are_sound(technique, registry);
    }
    let rounds = rounds(technique, registry);
    audit::technique(technique.name(), registry, rounds)?;
    // The audit tries one puzzle with several solutions for every four rounds.
    if rounds < 4 {
        is_sound_with_several_solutions(technique, &common::calls(technique.name(), registry))?;
    }
    Ok(())
}

/// With one solution, a search skips the starts that cannot succeed. With several, it must try them all.
fn is_sound_with_several_solutions(technique: &Technique, calls: &[Call]) -> Result<(), Failed> {
    let mut checked = 0;
    for (example, seed) in technique.example_positions().iter().cartesian_product(0..4) {
        let position = audit::variation(&example.parse().unwrap(), seed);
        for board in with_a_second_solution(&position).into_iter().take(4) {
            assert!(matches!(exact::solutions(&board), Solutions::Several(..)), "{board:?}");
            checked += audit::position(calls, &board)?;
        }
    }
    let needs_one_solution = technique.is_uniqueness() || technique.name() == "NestedForcingNet";
    assert_eq!(checked == 0, needs_one_solution, "{checked} steps were found");
    Ok(())
}

/// Copies of `board` that each have the candidates of one more solution. Those that add fewest come first, since the pattern
/// of an example is likeliest to survive there.
fn with_a_second_solution(board: &Board) -> Vec<Board> {
    let Some(&solution) = exact::solutions(board).unique() else { return vec![board.clone()] };
    // Any two digits can trade places, and often in only some of their cells.
    let mut grids = Vec::new();
    for (one, other) in Digit::ALL.into_iter().tuple_combinations() {
        let kept: Candidates = solution.iter().filter(|it| it.digit != one && it.digit != other).collect();
        if let Solutions::Several(first, second) = exact::solutions(&Board::from_givens(&kept)) {
            grids.extend([first, second].into_iter().filter(|grid| *grid != solution));
        }
    }
    grids.sort_by_key(|grid| (*grid - board.live()).len());
    let widened = |grid: Candidates| {
        let mut widened = Board::from_givens(&(*board.placed() & grid));
        widened.eliminate(&(*widened.open() - board.live() - grid));
        widened
    };
    grids.into_iter().map(widened).collect()
}

/// The audit asks for every step of any length, which for some chains is too slow a search.
fn short_steps_are_sound(technique: &Technique, registry: &Registry) -> Result<(), Failed> {
    let calls = registry.callee(technique.name()).unwrap().calls(&[Argument::integer(8)], registry).unwrap();
    let example = technique.example_positions()[0].parse().unwrap();
    let mut checked = 0;
    for seed in 0..12 {
        checked += audit::position(&calls, &audit::variation(&example, seed))?;
    }
    assert!(checked > 0);
    is_sound_with_several_solutions(technique, &calls)
}

fn main() {
    let registry = sudocube_techniques::registry().unwrap();
    let trial =
        |&technique: &&'static Technique| Trial::test(technique.name(), || is_sound(technique, registry));
    // The others are audited on every kind of rule, in `rules/tests/variants/techniques.rs`.
    let classic = registry.techniques().iter().filter(|technique| !technique.needs_other_rules());
    libtest_mimic::run(&Arguments::from_args(), classic.map(trial).collect()).exit();
}
