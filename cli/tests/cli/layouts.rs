//! `generate --layout`.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube::{Puzzle, Token, puzzle};

use crate::{EASY, Ran, run};

/// A 6×6 with one given, two thermometers and a cage.
fn layout() -> Value {
    let mut grid = vec![vec![0; 6]; 6];
    grid[0][0] = 3;
    json!({
        "grid": grid,
        "thermometer": [{ "lines": [["R2C1", "R2C2", "R3C3"]] }, { "lines": [["R6C6", "R5C5", "R4C5"]] }],
        "killercage": [{ "cells": ["R1C5", "R1C6"], "value": "7" }],
    })
}

fn generate(layout: &str, options: &str) -> Ran {
    let command = format!("generate --seed 2 --max-time 60 --layout - {options}");
    run(&command.split_whitespace().collect_vec(), layout)
}

/// The records of an order that must succeed. Each puzzle is proper, and has all of the layout.
fn made(layout: &str, options: &str) -> Vec<(Value, Puzzle)> {
    let ran = generate(layout, &format!("-n 2 -f json {options}"));
    assert_eq!((ran.status, ran.out.lines().count()), (0, 2), "{ran:?}");
    let layout: Puzzle = layout.parse().unwrap();
    let with_puzzle = |record: Value| {
        let made: Puzzle = record.to_string().parse().unwrap();
        assert_eq!(puzzle::count(&made, 2, &Token::NEVER).solutions, 1);
        assert!(
            layout.givens().is_subset(&made.givens()) && layout.rules().extras() == made.rules().extras()
        );
        (record, made)
    };
    ran.records().into_iter().map(with_puzzle).collect()
}

#[test]
fn no_given_is_added_that_could_go() {
    for (record, made) in made(&layout().to_string(), "") {
        assert_eq!(record["rules"]["thermometer"], layout()["thermometer"]);
        let redundant = puzzle::draft(&made, 2, &Token::NEVER).redundant;
        assert!(redundant.iter().all(|it| !it.name.contains("given") || it.name == "the given 3 in r1c1"));
    }
}

#[test]
fn the_usual_options_hold() {
    let layout = layout().to_string();
    for (record, made) in made(&layout, "--grade Easy --symmetry rotate180") {
        let blanks = record["puzzle"].as_str().unwrap().chars().map(|cell| cell == '.').collect_vec();
        assert!(record["grade"] == "Easy" && blanks.iter().eq(blanks.iter().rev()), "{made:?}");
    }
    assert!(made(&layout, "--givens 14").iter().all(|(record, _)| record["givens"] == 14));
    assert_eq!(generate(&layout, "-n 3 -j 1").out, generate(&layout, "-n 3 -j 2").out);
    assert_eq!(run(&["count", "-f", "json"], generate(&layout, "-f line").out).records()[0]["solutions"], 1);
}

#[test]
fn a_classic_layout_gives_classic_puzzles_with_their_usual_ratings() {
    for (record, _) in made(&format!("{}{}", &EASY[..27], ".".repeat(54)), "--grade Medium") {
        let rated = run(&["rate", "-f", "json"], record["puzzle"].as_str().unwrap()).records().remove(0);
        assert!(
            record["rules"].is_null() && rated["grade"] == "Medium" && rated["rating"] == record["rating"]
        );
    }
}

#[test]
fn the_solution_of_a_layout_stays_if_it_fits() {
    let mut layout = layout();
    let solution = made(&layout.to_string(), "")[0].0["solution"].clone();
    layout["solution"] = solution.clone();
    assert!(
        made(&layout.to_string(), "--grade Easy").iter().all(|(record, _)| record["solution"] == solution)
    );
    layout["solution"] = "1".repeat(36).into();
    assert!(made(&layout.to_string(), "").iter().all(|(record, _)| record["rules"]["solution"].is_null()));
}

#[test]
fn what_makes_no_sense_is_refused() {
    for (layout, options, cause) in [
        ("1..1............", "", "--layout: it has no solution; suspects: the given 1 in r1c1"),
        ("12..............", "--givens 1", "--givens: the layout has 2 already"),
        ("12..............", "--pattern r1c123", "--layout cannot be used with --pattern"),
        ("12..............", "--rules killer", "must bring its own cages"),
        (EASY, "-n 2", "one solution already"),
        (EASY, "--grade Extreme", "cannot keep to a layout"),
        (&EASY[1..], "", "--layout: <stdin>:1: 80 cells"),
    ] {
        let ran = generate(layout, options);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{options}: {ran:?}");
    }
    assert_eq!(generate(EASY, "").out, format!("{EASY}\n"));
}
