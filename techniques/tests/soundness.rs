//! One test for each registered technique, alone: every step that it finds must pass the proof checker, on
//! variations of its examples and on positions from seeded puzzles, proper or not.

mod common;

use libtest_mimic::{Arguments, Failed, Trial};
use sudocube_core::registry::{Argument, Registry};
use sudocube_core::{Technique, audit};

/// Costly techniques get fewer positions. Ratings stand in for cost, since a timed test would not repeat.
fn rounds(technique: &Technique, registry: &Registry) -> u64 {
    let hardest = common::calls(technique.name(), registry).iter().map(|call| call.rating().tenths()).max();
    match hardest.unwrap_or(0) {
        // These are rated by their length alone.
        _ if technique.family_name() == "Whips and braids" => 2,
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
    audit::technique(technique.name(), registry, rounds(technique, registry))?;
    Ok(())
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
    Ok(())
}

fn main() {
    let registry = sudocube_techniques::registry().unwrap();
    let trial =
        |&technique: &&'static Technique| Trial::test(technique.name(), || is_sound(technique, registry));
    // The others are audited on every kind of rule, in `rules/tests/variants/techniques.rs`.
    let classic = registry.techniques().iter().filter(|technique| !technique.needs_other_rules());
    libtest_mimic::run(&Arguments::from_args(), classic.map(trial).collect()).exit();
}
