use itertools::Itertools;
use rand::seq::IndexedRandom;
use serde_json::json;
use sudocube_core::proof::{Flaw, check_by_truths};
use sudocube_core::variant::clue::View;
use sudocube_core::variant::{
    Board, Candidate, Candidates, Cell, Clue, Digit, Digits, RuleKind, Truth, innies,
};
use sudocube_core::variant_steps::Effect;

use crate::{blank, rng, solutions, thinned};

fn candidate(row: usize, column: usize, digit: i32) -> Candidate {
    Candidate::new(Cell::at(row - 1, column - 1), Digit::new(digit).unwrap())
}

fn check(board: &Board, effect: Effect, truths: &[&str]) -> Result<(), Flaw<Candidate>> {
    let truths = truths.iter().map(|name| Truth::from_name(name, board.rules()).unwrap()).collect();
    check_by_truths(board, &effect, &truths)
}

fn strike(row: usize, column: usize, digit: i32) -> Effect {
    Effect::eliminate_all(candidate(row, column, digit).into())
}

fn killer() -> Board {
    let cages = json!([
        { "cells": ["R1C1", "R1C2"], "value": "3" },
        { "cells": ["R1C3", "R1C4", "R1C5"], "value": "13" },
        { "cells": ["R1C6", "R2C6"], "value": "9" },
    ]);
    blank(6, json!({ "killercage": cages, "renban": [{ "lines": [["R5C1", "R5C2"]] }] }))
}

#[test]
fn a_clue_is_a_truth_only_if_it_is_named() {
    let board = killer();
    assert_eq!(check(&board, strike(1, 1, 3), &["cage1"]), Ok(()));
    assert_eq!(check(&board, strike(2, 3, 1), &["cage1"]), Ok(()));
    assert!(matches!(check(&board, strike(2, 4, 1), &["cage1"]), Err(Flaw::Unproved(_))));
    assert!(matches!(check(&board, strike(1, 1, 3), &["r1c1", "r1c2", "cage3"]), Err(Flaw::Unproved(_))));
    assert!(matches!(check(&board, strike(1, 1, 3), &[]), Err(Flaw::Unproved(_))));
}

#[test]
fn the_checker_adds_up_an_innie_and_an_outie() {
    let board = killer();
    let place = |row, digit| Effect::place(candidate(row, 6, digit));
    assert_eq!(check(&board, place(1, 5), &["sum(r1-cage1-cage2)"]), Ok(()));
    assert_eq!(check(&board, place(2, 4), &["sum(r1-cage1-cage2-cage3)"]), Ok(()));
    assert!(matches!(check(&board, place(1, 4), &["sum(r1-cage1-cage2)"]), Err(Flaw::Unproved(_))));
    assert!(matches!(check(&board, place(1, 5), &["sum(r1-cage1)"]), Err(Flaw::Unproved(_))));
    for name in [
        "sum(r1-renban1)",
        "sum(r7)",
        "cage4",
        "r1c7",
        "r1n7",
        "d1n1",
        "",
        "same(r1+r2-b1)",
        "same(r1-cage1)",
    ] {
        assert_eq!(Truth::from_name(name, board.rules()), None, "{name}");
    }
}

#[test]
fn rivals_need_no_truth_but_the_cell_that_runs_out() {
    let board = blank(6, json!({ "thermometer": [{ "lines": [["R1C1", "R2C2", "R3C3"]] }] }));
    assert_eq!(check(&board, strike(1, 1, 6), &["r2c2"]), Ok(()));
    assert_eq!(check(&board, strike(1, 1, 5), &["r2c2", "r3c3"]), Ok(()));
    assert!(matches!(check(&board, strike(1, 1, 5), &["r2c2"]), Err(Flaw::Unproved(_))));
}

#[test]
fn leftovers_match_only_across_the_houses_that_are_named() {
    let mut board = blank(6, json!({}));
    // Row 1 and box 1 leave r1c456 and r2c123.
    [1, 2, 3].into_iter().for_each(|column| board.eliminate(&candidate(2, column, 5).into()));
    assert_eq!(check(&board, strike(1, 4, 5), &["same(r1-b1)"]), Ok(()));
    assert!(matches!(check(&board, strike(1, 4, 4), &["same(r1-b1)"]), Err(Flaw::Unproved(_))));
    assert!(matches!(check(&board, strike(1, 4, 5), &["same(c4-b2)"]), Err(Flaw::Unproved(_))));
    assert_eq!(check(&board, strike(1, 4, 5), &["b1"]), Ok(()));
    assert!(matches!(check(&board, strike(1, 4, 5), &["b2"]), Err(Flaw::Unproved(_))));
}

#[test]
fn no_reason_of_a_condition_rules_out_a_filling() {
    let rng = &mut rng(4);
    let mut reasons = 0;
    for example in RuleKind::all().iter().map(|kind| kind.example().unwrap()) {
        for (_, clue) in example.rules().clues().flat_map(|clue| [clue; 20]) {
            let board = thinned(&example, 0.5, rng);
            let supported = support_by_trial(&board, clue);
            let digits = clue.cells().iter().map(|&cell| board.digits(cell)).collect_vec();
            for reason in
                clue.condition().reasons(&View { rules: board.rules(), cells: clue.cells(), digits: &digits })
            {
                let is_kept = |(&cell, &kept): (&Cell, &Digits)| supported.digits_at(cell).is_subset(kept);
                assert!(
                    !reason.is_broken && clue.cells().iter().zip(&reason.kept).all(is_kept),
                    "{reason:?} on {board:?}"
                );
                for &(digit, places) in &reason.needed {
                    let mut without = board.clone();
                    without.eliminate(&Candidates::of(Digits::only(digit), places));
                    assert!(without.supported(clue).is_empty(), "{reason:?} on {board:?}");
                }
                reasons += 1;
            }
        }
    }
    assert!(reasons > 200, "{reasons}");
}

#[test]
fn every_truth_is_read_back_from_its_name() {
    for board in
        RuleKind::all().iter().map(|kind| kind.example().unwrap()).chain([killer(), blank(16, json!({}))])
    {
        let rules = board.rules();
        let clues = rules.all_clues().map(|(id, _)| Truth::Clue(id));
        let clues = clues.chain(rules.houses().iter().copied().map(Truth::House));
        let sums = innies::ledgers(rules, 6).into_iter().map(Truth::Sum);
        for truth in rules.blocks().map(Truth::Block).chain(clues).chain(sums) {
            assert_eq!(Truth::from_name(&truth.name(rules), rules), Some(truth));
        }
    }
}

/// What the fillings of a clue's cells hold between them, found with no help from `narrow`.
fn support_by_trial(board: &Board, clue: &Clue) -> Candidates {
    let choices = |&cell: &Cell| {
        board.live().digits_at(cell).iter().map(|digit| Candidate::new(cell, digit)).collect_vec()
    };
    let fillings = clue.cells().iter().map(choices).multi_cartesian_product().map(Candidates::from_iter);
    let has_no_rivals =
        |filling: &Candidates| filling.iter().all(|one| !board.rules().rivals(one).intersects(filling));
    let fillings =
        fillings.filter(|filling| clue.is_obeyed_by(filling) && has_no_rivals(filling)).collect_vec();
    let held = clue.narrow(&mut board.live()).unwrap();
    assert!(fillings.iter().all(|filling| held.is_subset(filling.digits())), "{board:?}");
    fillings.into_iter().fold(Candidates::NONE, |all, filling| all | filling)
}

#[test]
fn the_support_of_each_kind_of_clue_is_exact_and_proved() {
    let rng = &mut rng(3);
    for example in RuleKind::all().iter().map(|kind| kind.example().unwrap()) {
        for (id, clue) in example.rules().clues().flat_map(|clue| [clue; 12]) {
            let board = thinned(&example, 0.55, rng);
            let supported = board.supported(clue);
            assert_eq!(supported, support_by_trial(&board, clue), "{board:?}");
            for candidate in board.open().iter().filter(|candidate| clue.cells().contains(&candidate.cell)) {
                let verdict =
                    check_by_truths(&board, &Effect::eliminate_all(candidate.into()), &[id.into()].into());
                assert_eq!(verdict.is_ok(), !supported.contains(candidate), "{candidate} in {board:?}");
            }
        }
    }
}

#[test]
fn the_support_of_a_ledger_is_exact() {
    let rng = &mut rng(4);
    let killer = crate::generate::generator("6x6,killer").puzzle(1).unwrap();
    let pill = json!([{ "cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R2C3", "R3C3", "R3C4"]] }]);
    for example in [killer, blank(6, json!({ "arrow": pill }))] {
        let rules = example.rules();
        let sums = innies::ledgers(rules, 6).iter().map(|ledger| ledger.clue(rules).unwrap()).collect_vec();
        for clue in sums
            .iter()
            .chain(rules.clues().flat_map(|(_, clue)| [clue; 4]))
            .filter(|clue| !clue.cells().is_empty())
        {
            let board = thinned(&example, 0.5, rng);
            assert_eq!(board.supported(clue), support_by_trial(&board, clue), "{clue:?} in {board:?}");
        }
    }
}

#[test]
fn all_truths_together_prove_just_what_no_solution_has() {
    let rng = &mut rng(5);
    for kind in RuleKind::all() {
        let board = thinned(&kind.example().unwrap(), 0.4, rng);
        let rules = board.rules();
        let truths = rules.blocks().map(Truth::Block).chain(rules.clues().map(|(id, _)| id.into())).collect();
        let possible = solutions(&board, u64::MAX).into_iter().fold(Candidates::NONE, |all, grid| all | grid);
        for candidate in board.open().iter().collect_vec().sample_array::<_, 8>(rng).unwrap() {
            let verdict = check_by_truths(&board, &Effect::eliminate_all(candidate.into()), &truths);
            assert_eq!(verdict.is_ok(), !possible.contains(candidate), "{candidate} in {board:?}");
        }
    }
}
