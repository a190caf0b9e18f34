//! Each technique alone: against the proof checker, and against its classic namesake.

use std::sync::LazyLock;

use itertools::Itertools;
use rand::seq::IteratorRandom;
use serde_json::json;
use sudocube_core::registry::{Argument, Call};
use sudocube_core::variant::{Board, Candidates, RuleKind};
use sudocube_core::{AnyBoard, Axis, Step, Want, audit, engine, proof};
use sudocube_formats::read_general;
use sudocube_rules::text::RuleList;

use crate::generate::generator;
use crate::{blank, rng, solutions, thinned};

fn calls(name: &str, arguments: &[Argument]) -> Vec<Call> {
    let registry = sudocube_techniques::registry().unwrap();
    registry.callee(name).unwrap().calls(arguments, registry).unwrap()
}

/// `board` with some digits of a solution placed.
fn partly_filled(mut board: Board, count: usize, seed: u64) -> Board {
    let grid = solutions(&board, 1)[0];
    (grid & *board.open()).iter().sample(&mut rng(seed), count).into_iter().for_each(|it| board.place(it));
    board
}

/// Positions of every kind of rule and of several sizes. Some have a false digit, as under an assumption.
static POSITIONS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let examples = RuleKind::all().iter().map(|kind| kind.example().unwrap());
    let lists = ["4x4,x", "5x5", "6x6,jigsaw,killer", "7x7,jigsaw", "8x8,antiking", "windoku", "killer"];
    let generated = lists.into_iter().map(|list| generator(list).puzzle(1).unwrap());
    let unfilled = generated.map(|puzzle| Board::new(puzzle.rules().clone(), &Candidates::NONE));
    let large = [blank(9, json!({ "antiknight": true })), blank(12, json!({})), blank(16, json!({}))];
    let mut positions = Vec::new();
    for (board, seed) in examples.chain(unfilled).chain(large).zip(0..) {
        let (side, rng) = (board.size().side(), &mut rng(seed));
        let sparse = thinned(&board, 1.8 / side as f64, rng);
        let filled = partly_filled(thinned(&board, 0.6, rng), side * side / 3, seed);
        let mut supposing = filled.clone();
        supposing.place(filled.open().iter().choose(rng).unwrap());
        positions.extend([sparse, filled, supposing].into_iter().filter(|it| !it.is_broken()));
    }
    positions
});

/// Checks the steps of each technique whose name is `wanted`. Each must have some.
fn are_sound(wanted: impl Fn(&Call) -> bool, arguments: &[Argument], most_steps: usize) {
    let techniques = sudocube_techniques::registry().unwrap().techniques();
    for name in techniques.iter().filter(|it| it.variant_finder().is_some()).map(|it| it.name()) {
        if !wanted(&calls(name, &[])[0]) {
            continue;
        }
        let calls = calls(name, arguments);
        let technique = calls[0].technique();
        let examples = technique.example_positions().iter().filter(|_| technique.needs_other_rules());
        let examples = examples.map(|it| read_general(it, &RuleList::default()).unwrap()).collect_vec();
        assert!(!technique.needs_other_rules() || !examples.is_empty(), "{name} needs an example");
        let is_small = |board: &&Board| arguments.is_empty() || board.size().side() <= 9;
        let mut checked = 0;
        for board in examples.iter().chain(POSITIONS.iter().filter(is_small)) {
            let steps = engine::variant_steps(&calls, board, Want::Every);
            assert_eq!(steps.first(), engine::variant_steps(&calls, board, Want::First).first(), "{name}");
            for step in steps.iter().step_by(steps.len() / most_steps + 1) {
                assert_eq!(proof::check(board, step), Ok(()), "{name}: {} on {board:?}", step.text);
                assert!(!step.text.is_empty());
                checked += 1;
            }
        }
        assert!(checked > 0, "{name} finds nothing");
    }
}

fn is_whip(call: &Call) -> bool {
    call.technique().family_name() == "Whips and braids"
}

fn is_finned(call: &Call) -> bool {
    matches!(call.technique().name(), "FinnedFish" | "SashimiFish")
}

#[test]
fn patterns_chains_and_clues_are_proved() {
    are_sound(|call| !is_whip(call) && !is_finned(call), &[], 25);
}

#[test]
fn finned_fish_are_proved() {
    are_sound(is_finned, &[Argument::Range(2, 4)], 25);
}

#[test]
fn whips_and_braids_are_proved() {
    are_sound(is_whip, &[Argument::integer(4)], 10);
}

#[test]
fn one_clue_at_a_time_leaves_no_candidate_that_a_clue_cannot_have() {
    let calls = [calls("CageCombination", &[]), calls("ClueFilling", &[])].concat();
    for (example, seed) in RuleKind::all().iter().map(|kind| kind.example().unwrap()).cartesian_product(0..3)
    {
        let mut board = thinned(&example, 0.7, &mut rng(seed));
        while let Some(step) = engine::variant_steps(&calls, &board, Want::First).pop() {
            board.apply(&step.effect);
        }
        for (id, clue) in board.rules().all_clues() {
            assert_eq!(
                board.supported(clue),
                board.live().within(board.rules().cells_of_clue(id)),
                "{board:?}"
            );
        }
    }
}

/// All that `steps` remove between them.
fn removed<B: AnyBoard>(steps: &[Step<B>], board: &B) -> Vec<[usize; 3]> {
    use sudocube_core::space::Set;
    let all = steps.iter().fold(B::Candidates::NONE, |all, step| all | step.effect.removed_from(board));
    all.iter().map(B::coordinates).sorted().collect()
}

#[test]
fn on_a_classic_position_each_removes_what_its_namesake_does() {
    let simple = ["Pointing", "Claiming", "LockedSubset", "NakedSubset", "HiddenSubset", "Fish", "XYWing"];
    let harder =
        ["XYZWing", "WWing", "Skyscraper", "TwoStringKite", "TurbotFish", "FinnedXWing", "SashimiXWing"];
    let chains = ["XChain", "XYChain", "Aic", "GroupedAic"];
    let locks = [calls("Pointing", &[]), calls("Claiming", &[]), calls("Single", &[])].concat();
    let mut fired = Vec::new();
    for mut board in audit::positions_beyond_singles(0).take(60) {
        let mut compare = |name: &'static str, arguments: &[Argument], board: &sudocube_core::Board| {
            let calls = calls(name, arguments);
            let classic = removed(&engine::steps(&calls, board, Want::Every), board);
            let general = Board::from_classic(board);
            let steps = engine::variant_steps(&calls, &general, Want::Every);
            assert_eq!(removed(&steps, &general), classic, "{name} on {board:?}");
            fired.extend(classic.first().map(|_| name));
        };
        compare("Single", &[Argument::Axis(Axis::Box)], &board.givens_alone());
        simple.into_iter().for_each(|name| compare(name, &[], &board));
        // Which chain also removes what an intersection does is left open.
        while let Some(step) = engine::steps(&locks, &board, Want::First).pop() {
            board.apply(&step.effect);
        }
        harder.into_iter().chain(chains).for_each(|name| compare(name, &[], &board));
        compare("Whip", &[Argument::integer(4)], &board);
    }
    assert_eq!(fired.iter().unique().count(), simple.len() + harder.len() + chains.len() + 2);
}
