//! The techniques that only Sukaku Explainer's ratings need, against their plain definitions.

use itertools::Itertools;
use sudocube_core::{Board, Candidates, Cells, House, Step, Want, audit, engine};

use crate::common;

fn steps(name: &str, board: &Board) -> Vec<Step> {
    engine::steps(&common::calls(name, sudocube_techniques::registry().unwrap()), board, Want::Every)
}

fn victims(name: &str, board: &Board) -> Candidates {
    steps(name, board).iter().map(|step| *step.effect.eliminated()).collect()
}

/// Positions that have no single and no lock.
fn positions(count: usize) -> impl Iterator<Item = Board> {
    let beyond_locks = |mut board: Board| {
        loop {
            let locked = victims("Pointing", &board) | victims("Claiming", &board);
            if locked.is_empty() {
                return board;
            }
            board.eliminate(&locked);
            board = board.after_singles();
        }
    };
    audit::positions_beyond_singles(18).map(beyond_locks).filter(|board| !board.is_solved()).take(count)
}

/// What the wings of `size` digits remove, by trying every set with every bivalue cell.
fn plain_wings(board: &Board, size: usize) -> Candidates {
    let mut victims = Candidates::NONE;
    let choices = House::ALL
        .into_iter()
        .flat_map(|house| (house.cells() & board.empty()).iter().combinations(size - 1));
    for set in choices.map(Cells::from_iter).filter(|&set| board.open().digits_in(set).len() == size) {
        let digits = board.open().digits_in(set);
        for tip in (board.cells_with(2) - set).iter().filter(|&tip| board.digits(tip).is_subset(digits)) {
            let pair = board.digits(tip);
            let links =
                pair.iter().filter(|&digit| (board.places(digit) & set).is_subset(tip.peers())).collect_vec();
            let certain = match links[..] {
                [] => continue,
                [link] => pair.without(link),
                _ => digits,
            };
            for digit in certain {
                victims[digit] |= (board.places(digit) & set.with(tip)).common_peers() & board.places(digit);
            }
        }
    }
    victims
}

#[test]
fn wings_remove_what_their_definition_does() {
    for (name, size) in
        [("FourDigitWing", 4), ("FiveDigitWing", 5), ("SixDigitWing", 6), ("SevenDigitWing", 7)]
    {
        let mut removed = 0;
        for board in positions(30) {
            let expected = plain_wings(&board, size);
            assert_eq!(victims(name, &board), expected, "{name} on {board:?}");
            removed += expected.len();
        }
        assert!(removed > 0, "{name}");
    }
}

#[test]
fn two_strong_links_cover_skyscrapers_and_kites_at_their_ratings() {
    let mut met = 0;
    for board in positions(60) {
        let steps = steps("TwoStrongLinks", &board);
        assert!(steps.is_sorted_by_key(|step| step.rating));
        for (name, tenths) in [("Skyscraper", 40), ("TwoStringKite", 41)] {
            let as_easy = steps.iter().filter(|step| step.rating.tenths() <= tenths);
            let expected = victims(name, &board);
            assert!(
                expected.is_subset(&as_easy.map(|step| *step.effect.eliminated()).collect()),
                "{board:?}"
            );
            met += expected.len();
        }
    }
    assert!(met > 10);
}

#[test]
fn the_roomy_forms_miss_some_but_together_lose_nothing() {
    let mut missed = 0;
    for board in positions(60) {
        let subsets = victims("NakedSubset", &board) | victims("HiddenSubset", &board);
        assert_eq!(victims("RoomyNakedSubset", &board) | victims("RoomyHiddenSubset", &board), subsets);
        assert_eq!(victims("RoomyFish", &board), victims("Fish", &board));
        assert!(victims("RoomyNakedSubset", &board).is_subset(&victims("GeneralizedNakedSubset", &board)));
        missed += (victims("HiddenSubset", &board) - victims("RoomyHiddenSubset", &board)).len();
    }
    assert!(missed > 0);
}
