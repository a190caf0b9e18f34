//! Words for other sizes and rules.

use itertools::Itertools;
use sudocube_core::variant::{Board, Candidates, RuleKind};
use sudocube_core::variant_steps::Step;
use sudocube_core::{AnyBoard, Token};

use crate::samples::{bundled, generated, with_kind};
use crate::words::follow::follow;
use crate::words::{Sight, words};

/// The steps of some runs, each with its board and the solution.
fn samples() -> Vec<(Board, Step, Candidates)> {
    let rules = [
        "6x6,killer",
        "killer",
        "6x6,jigsaw,killer",
        "7x7,jigsaw,x",
        "6x6,antiknight",
        "6x6,nonconsecutive",
        "5x5,latin",
    ];
    let puzzles = rules.into_iter().cartesian_product(0..3).map(|(rules, seed)| generated(rules, seed));
    let strategy = bundled("human");
    let mut samples = Vec::new();
    for mut board in puzzles.chain(RuleKind::all().iter().map(|kind| with_kind(kind))) {
        let solution = *board.solutions(&Token::NEVER).unwrap().unique().unwrap();
        for traced in strategy.runner().solve(&board).steps {
            samples.push((traced.step.board(&board).clone(), traced.step.clone(), solution));
            board.apply(&traced.step.effect);
        }
    }
    samples
}

#[test]
fn hardly_any_step_is_left_without_a_reason() {
    let samples = samples();
    let texts = samples.iter().map(|(board, step, _)| words(board, step));
    let untold = texts.filter(|text| text.contains("more than a run of forced moves")).collect_vec();
    assert!(untold.len() * 200 < samples.len(), "{untold:#?}");
}

#[test]
fn forced_moves_from_a_true_premise_rule_out_nothing_true() {
    let mut premises = 0;
    for (board, step, solution) in samples().iter().filter(|(_, step, _)| step.effect.placed().is_none()) {
        let sight = Sight::new(board, step);
        let truth = *solution & board.grounds(&step.truths) & *board.open();
        for (premise, goal) in truth.iter().tuple_windows().take(2) {
            let course = follow(&sight, premise, true, Some(goal.into()));
            assert!(course.is_none(), "{premise} refutes {goal} in {board:?}");
            premises += 1;
        }
    }
    assert!(premises > 100, "{premises}");
}
