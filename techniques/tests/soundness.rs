//! One test for each registered technique, alone: every step that it finds must pass the proof checker, on
//! variations of its examples and on positions from seeded puzzles, proper or not.

mod common;

use libtest_mimic::{Arguments, Failed, Trial};
use sudocube_core::registry::Registry;
use sudocube_core::{Board, Technique, Want, audit, engine, generate};

/// Costly techniques get fewer positions. Ratings stand in for cost, since a timed test would not repeat.
fn rounds(technique: &Technique, registry: &Registry) -> u64 {
    let hardest = common::calls(technique.name(), registry).iter().map(|call| call.rating().tenths()).max();
    match hardest.unwrap_or(0) {
        0..55 => 48,
        55..75 => 12,
        75..90 => 4,
        _ => 1,
    }
}

fn is_sound(technique: &Technique, registry: &Registry) -> Result<(), Failed> {
    let (calls, rounds) = (common::calls(technique.name(), registry), rounds(technique, registry));
    audit::examples(technique, registry, rounds)?;
    for (seed, position) in (0..rounds).zip(common::positions_beyond_singles(0)) {
        audit::position(&calls, &audit::variation(&position, seed))?;
    }
    for seed in 0..rounds / 4 {
        let ambiguous = without_a_given(&generate::puzzle(seed));
        audit::position(&calls, &ambiguous)?;
        if technique.is_uniqueness() && !engine::steps(&calls, &ambiguous, Want::First).is_empty() {
            return Err(format!("it fires on {ambiguous}, which has several solutions").into());
        }
    }
    Ok(())
}

fn without_a_given(minimal: &Board) -> Board {
    common::after_singles(Board::from_givens(&minimal.placed().iter().skip(1).collect()))
}

fn main() {
    let registry = sudocube_techniques::registry().unwrap();
    let trial =
        |&technique: &&'static Technique| Trial::test(technique.name(), || is_sound(technique, registry));
    libtest_mimic::run(&Arguments::from_args(), registry.techniques().iter().map(trial).collect()).exit();
}
