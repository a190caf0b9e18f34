//! A direct form places exactly the hidden singles that its plain pattern would uncover.

use sudocube_core::{Axis, Block, Board, Candidates, Step, Want, audit, engine};

use crate::common;

fn steps(name: &str, board: &Board) -> Vec<Step> {
    engine::steps(&common::calls(name, sudocube_techniques::registry().unwrap()), board, Want::Every)
}

fn placed(name: &str, board: &Board) -> Candidates {
    steps(name, board).iter().filter_map(|step| step.effect.placed()).collect()
}

/// For each step of `name`, one of its truths and the singles that it uncovers in houses of that kind.
fn uncovered(name: &str, board: &Board) -> impl Iterator<Item = (Block, Candidates)> {
    steps(name, board).into_iter().map(|step| {
        let mut after = board.clone();
        after.apply(&step.effect);
        let truth = step.truths.iter().next().unwrap();
        let axis = if let Block::House(house, _) = truth { house.axis() } else { Axis::Digit };
        (truth, after.singles(axis))
    })
}

#[test]
fn direct_locks_place_what_plain_ones_uncover() {
    for board in audit::positions_beyond_singles(0).take(300) {
        for (direct, plain) in [("DirectPointing", "Pointing"), ("DirectClaiming", "Claiming")] {
            assert_eq!(
                placed(direct, &board),
                uncovered(plain, &board).map(|it| it.1).collect(),
                "{board:?}"
            );
        }
    }
}

#[test]
fn direct_subsets_place_the_lowest_digit_that_plain_ones_uncover_in_their_house() {
    for board in audit::positions_beyond_singles(0).take(300) {
        for (direct, plain) in [("DirectHiddenPair", "HiddenPair"), ("DirectHiddenTriple", "HiddenTriple")] {
            let lowest = uncovered(plain, &board).filter_map(|(truth, singles)| {
                (singles & Candidates::in_cells(truth.cells())).iter_by_digit().next()
            });
            assert_eq!(placed(direct, &board), lowest.collect(), "{board:?}");
        }
    }
}
