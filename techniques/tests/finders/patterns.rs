//! The searches for fish and templates take short cuts. These tests hold them to their plain definitions.

use itertools::Itertools;
use sudocube_core::registry::{Argument, Call};
use sudocube_core::{Board, Candidates, Cells, Digit, House, Rating, Want, audit, engine};

use crate::common;

const FISH: [&str; 6] =
    ["FinnedFish", "SashimiFish", "FrankenFish", "FinnedFrankenFish", "MutantFish", "FinnedMutantFish"];

fn calls(names: &[&str]) -> Vec<Call> {
    names.iter().flat_map(|name| common::calls(name, sudocube_techniques::registry().unwrap())).collect()
}

fn fish_of_size(size: usize) -> Vec<Call> {
    let registry = sudocube_techniques::registry().unwrap();
    let sized = |name| registry.callee(name).unwrap().calls(&[Argument::integer(size)], registry);
    FISH.into_iter().chain(["Fish"]).flat_map(|name| sized(name).unwrap()).collect()
}

fn removed_by(calls: &[Call], board: &Board, want: Want) -> Candidates {
    engine::steps(calls, board, want).iter().map(|step| *step.effect.eliminated()).collect()
}

/// Positions with no fish of size one, which are singles and intersections.
fn positions() -> impl Iterator<Item = Board> {
    let intersections = calls(&["Pointing", "Claiming"]);
    audit::positions_beyond_singles(0).map(move |mut board| {
        while let Some(step) = engine::steps(&intersections, &board, Want::First).pop() {
            board.apply(&step.effect);
            board = board.after_singles();
        }
        board
    })
}

/// What any `size` base houses remove with any `size` cover houses.
fn removed_by_definition(places: Cells, size: usize) -> Cells {
    let houses = House::ALL.map(|house| house.cells() & places).into_iter().filter(|cells| !cells.is_empty());
    let tally = |(once, twice): (Cells, Cells), &cells: &Cells| (once | cells, twice | (once & cells));
    let sets = houses.combinations(size).map(|set| set.iter().fold(Default::default(), tally)).collect_vec();
    let removed = |(&(base, endo_fins), &(covered, covered_twice)): (&(Cells, Cells), &(Cells, Cells))| {
        ((covered - base) | covered_twice) & ((base - covered) | endo_fins).common_peers()
    };
    sets.iter().cartesian_product(&sets).map(removed).collect()
}

#[test]
fn small_fish_remove_all_that_the_definition_does() {
    let (calls, mut removed) = ([2, 3].map(fish_of_size).concat(), 0);
    for board in positions().take(30) {
        let found = removed_by(&calls, &board, Want::Every);
        for digit in Digit::ALL.into_iter().filter(|&digit| !board.strays(digit).is_empty()) {
            let defined = [2, 3].map(|size| removed_by_definition(board.places(digit), size));
            assert_eq!(found[digit], Cells::from_iter(defined), "digit {digit} in {board:?}");
            removed += found[digit].len();
        }
    }
    assert!(removed > 20);
}

#[test]
fn one_large_fish_for_each_target_removes_as_much_as_all_of_them() {
    let (calls, mut removed) = (calls(&FISH), 0);
    for board in positions().take(40) {
        let found = removed_by(&calls, &board, Want::Every);
        assert_eq!(found, removed_by(&calls, &board, Want::Best), "in {board:?}");
        removed += found.len();
    }
    assert!(removed > 20);
}

#[test]
fn templates_go_on_until_no_layout_drops() {
    let (template, mut later_steps) = (calls(&["Template"]), 0);
    for mut board in positions().take(40) {
        audit::position(&template, &board).unwrap();
        for step in engine::steps(&template, &board, Want::Every) {
            later_steps += usize::from(step.rating == Rating::from_tenths(85));
            board.apply(&step.effect);
        }
        assert_eq!(engine::steps(&template, &board, Want::First), [], "in {board:?}");
    }
    assert!(later_steps > 0);
}

#[test]
fn searches_end_on_the_blank_grid_and_when_a_digit_has_no_layout() {
    let (calls, mut board) =
        (calls(&[&FISH[..], &["Template", "MultiColors", "EmptyRectangle"]].concat()), Board::BLANK);
    assert_eq!(engine::steps(&calls, &board, Want::Every), []);
    board.eliminate(&Candidates::of_digit(Digit::ALL[0], House::BOXES[4].cells()));
    audit::position(&calls, &board).unwrap();
}
