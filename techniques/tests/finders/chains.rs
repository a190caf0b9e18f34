//! What the chain techniques promise beyond soundness: that none is missed, which one comes first, and that
//! each link holds as it is drawn.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use sudocube_core::engine::steps;
use sudocube_core::proof::Unsound;
use sudocube_core::registry::{Argument, Call};
use sudocube_core::{Block, Board, Candidate, Candidates, Link, Step, Want, audit, exact, generate};

use crate::common;

const NAMES: [&str; 6] = ["RemotePair", "XChain", "XYChain", "Aic", "GroupedAic", "AlsAic"];

fn calls(name: &str) -> Vec<Call> {
    common::calls(name, sudocube_techniques::registry().unwrap())
}

fn after_basics(mut board: Board) -> Board {
    let basics = ["Single", "Pointing", "Claiming", "Subset"].map(calls).concat();
    while let Some(step) = steps(&basics, &board, Want::First).pop() {
        board.apply(&step.effect);
    }
    board
}

/// Positions where the basics are stuck, and the examples of `name`.
fn positions(name: &str) -> Vec<Board> {
    let stuck = audit::positions_beyond_singles(0).take(24).map(after_basics);
    let examples = calls(name)[0].technique().example_positions().iter().map(|it| it.parse().unwrap());
    stuck.filter(|board| !board.is_solved()).chain(examples).collect()
}

/// The strong links of the shortest chain from `start` in one state to `start` in the other, by plain search.
fn fewest_strong_links(board: &Board, start: Candidate, is_true: bool) -> Option<usize> {
    let mut lengths = HashMap::from([((start, is_true), 0)]);
    let mut queue = VecDeque::from([(start, is_true)]);
    while let Some((candidate, state)) = queue.pop_front() {
        let length = lengths[&(candidate, state)] + usize::from(!state);
        for block in candidate.blocks().into_iter().filter(|block| state || block.count_in(board.open()) == 2)
        {
            for next in ((block.candidates() & *board.open()) - candidate.into()).iter() {
                lengths.entry((next, !state)).or_insert_with(|| {
                    queue.push_back((next, !state));
                    length
                });
            }
        }
    }
    lengths.get(&(start, !is_true)).copied()
}

fn length(step: &Step) -> usize {
    step.links.iter().filter(|link| link.strong).count()
}

#[test]
fn every_conclusion_gets_a_shortest_chain() {
    assert!(compare_with_plain_search(positions("Aic")) > 100);
}

/// The search tells only 256 candidates apart at first sight.
#[test]
fn no_chain_is_missed_or_made_up_among_many_candidates() {
    let with_marks_only = |seed| {
        let solution = *exact::solutions(&generate::puzzle(seed)).unique().unwrap();
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
        let mut board = Board::BLANK;
        board.eliminate(&(Candidates::ALL - solution).iter().filter(|_| rng.random_bool(0.6)).collect());
        after_basics(board)
    };
    let crowded = (0..40).map(with_marks_only).filter(|board| board.open().len() > 256);
    assert!(compare_with_plain_search(crowded.collect()) > 0);
}

/// Returns how many candidates some chain removes.
fn compare_with_plain_search(boards: Vec<Board>) -> usize {
    let mut compared = 0;
    for board in boards {
        let all = steps(&calls("Aic"), &board, Want::Every);
        for candidate in board.open().iter() {
            let removing = all.iter().find(|step| step.effect.eliminated().contains(candidate));
            let placing = all.iter().find(|step| step.effect.placed() == Some(candidate));
            assert_eq!(placing.map(length), fewest_strong_links(&board, candidate, false), "{board:?}");
            let by_placing = all.iter().find(|step| step.effect.removed_from(&board).contains(candidate));
            let expected = fewest_strong_links(&board, candidate, true);
            assert_eq!(by_placing.or(removing).map(length), expected, "{candidate} in {board:?}");
            compared += usize::from(expected.is_some());
        }
    }
    compared
}

#[test]
fn the_first_is_the_shortest_and_the_best_removes_most() {
    for name in NAMES {
        for board in positions(name) {
            let [first, best, all] =
                [Want::First, Want::Best, Want::Every].map(|it| steps(&calls(name), &board, it));
            assert_eq!(first.first(), all.first(), "{name} on {board:?}");
            assert!(all.is_sorted_by_key(|step| step.rating));
            let most = |steps: &[Step]| steps.iter().map(|step| step.effect.removed_from(&board).len()).max();
            assert!(most(&best) >= most(&all) && best.is_empty() == all.is_empty(), "{name} on {board:?}");
            best.iter().for_each(|step| Unsound::check(&board, step).unwrap());
        }
    }
}

#[test]
fn a_longest_length_cuts_off_the_longer_chains() {
    let registry = sudocube_techniques::registry().unwrap();
    for name in ["Aic", "GroupedAic", "AlsAic"] {
        let short = registry.callee(name).unwrap().calls(&[Argument::integer(4)], registry).unwrap();
        let mut cut = 0;
        for board in positions(name) {
            let [some, all] = [&short, &calls(name)].map(|calls| steps(calls, &board, Want::Every));
            assert!(all.starts_with(&some) && some.iter().all(|step| step.truths.len() <= 4));
            assert!(all[some.len()..].iter().all(|step| some.iter().all(|short| short.rating < step.rating)));
            cut += usize::from(!some.is_empty() && some.len() < all.len());
        }
        assert!(cut > 0, "{name}");
    }
}

/// Whether one end of a strong link must be true: the step's truths cannot be filled without both.
fn holds(link: &Link, step: &Step, board: &Board) -> bool {
    if !link.strong {
        return link.from.iter().cartesian_product(link.to.iter()).all(|(one, other)| one.is_rival_of(other));
    }
    can_not_be_filled(*board.open() - link.from - link.to, &step.truths.iter().collect_vec())
}

fn can_not_be_filled(open: Candidates, truths: &[Block]) -> bool {
    let Some(tightest) = truths.iter().min_by_key(|truth| truth.count_in(&open)) else { return false };
    (open & tightest.candidates()).iter().all(|choice| {
        let rest = truths.iter().copied().filter(|truth| !choice.blocks().contains(truth)).collect_vec();
        can_not_be_filled(open - choice.rivals(), &rest)
    })
}

#[test]
fn each_link_holds() {
    for name in NAMES {
        for board in positions(name) {
            for step in steps(&calls(name), &board, Want::Every) {
                assert!(
                    step.links.iter().all(|link| holds(link, &step, &board)),
                    "{} on {board:?}",
                    step.text
                );
            }
        }
    }
}

#[test]
fn steps_are_proved_on_a_board_without_a_solution() {
    for name in NAMES {
        let mut checked = 0;
        for mut board in positions(name) {
            let solution = *exact::solutions(&board).unique().unwrap();
            let roomy = Candidates::in_cells(board.empty() - board.cells_with(2));
            let Some(lost) = (solution & roomy).first() else { continue };
            board.eliminate(&lost.into());
            checked += audit::position(&calls(name), &board).unwrap();
        }
        assert!(checked > 0, "{name}");
    }
}

#[test]
fn the_examples_read_as_eureka() {
    let read = |name, example: usize| {
        let board: Board = calls(name)[0].technique().example_positions()[example].parse().unwrap();
        let step = steps(&calls(name), &board, Want::First).remove(0);
        format!("{} {} {}", step.rating, step.effect, step.text)
    };
    assert_eq!(read("XChain", 0), "6.7 r4c8<>5 r9c9<>5 (5)r5c9=r5c4-r2c4=r2c3-r8c3=r8c8");
    assert_eq!(read("GroupedAic", 0), "7.5 r1c1<>1 (1)r1c8=(1-3)r2c8=r2c9-r45c9=r5c7-(3=1)r5c1");
    assert_eq!(
        read("AlsAic", 1),
        "7.8 r137c2<>2 r67c6<>2 continuous loop (2=7)r2c6-(7=3)r245c2-(3=2)r5c6-r2c6"
    );
}
