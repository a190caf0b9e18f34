//! Uniqueness steps have no proof but the solution, and some are rare, so they get more positions than others.

use itertools::Itertools;
use sudocube_core::registry::Call;
use sudocube_core::{Board, Candidates, Role, Step, Want, audit, engine, exact};

use crate::common;

const FAMILY: [&str; 6] =
    ["UniqueRectangle", "HiddenRectangle", "AvoidableRectangle", "UniqueLoop", "UnrepairedUniqueLoop", "Bug"];

fn calls(name: &str) -> Vec<Call> {
    common::calls(name, sudocube_techniques::registry().unwrap())
}

/// Positions as a player might leave them, with marks erased that no technique would remove yet.
fn positions(count: u64) -> impl Iterator<Item = Board> {
    let varied = |(seed, board)| audit::variation(&board, seed).after_singles();
    (0..count).zip(audit::positions_beyond_singles(0)).map(varied)
}

fn body(step: &Step) -> Candidates {
    step.roles.iter().filter(|(role, _)| *role == Role::Pattern).map(|(_, body)| *body).collect()
}

#[test]
fn each_rectangle_and_loop_fires_and_agrees_with_the_solution() {
    let (calls, mut fired) = (FAMILY.map(calls).concat(), Vec::new());
    for board in positions(3000) {
        let solution = *exact::solutions(&board).unique().unwrap();
        for step in engine::steps(&calls, &board, Want::Every) {
            assert!(!step.effect.eliminated().intersects(&solution), "{} on {board:?}", step.text);
            fired.push(step.technique);
        }
    }
    let silent =
        calls.iter().map(Call::name).filter(|name| !name.starts_with("Bug") && !fired.contains(name));
    assert_eq!(silent.collect_vec(), [""; 0]);
}

#[test]
fn without_proper_givens_only_whole_patterns_count() {
    let (calls, mut withheld) = (FAMILY.map(calls).concat(), 0);
    for board in positions(400) {
        // The same position, but one given of a minimal puzzle has become an entry.
        let mut loose = Board::from_givens(&board.givens_alone().placed().iter().skip(1).collect());
        loose.place_all(&(*board.placed() - *loose.placed()));
        loose.eliminate(&(Candidates::ALL - *board.open()));

        let is_whole = |step: &Step| {
            let body = body(step);
            body.is_subset(board.open()) && body.len() == 2 * body.cells().len()
        };
        let (whole, rest): (Vec<_>, Vec<_>) =
            engine::steps(&calls, &board, Want::Every).into_iter().partition(is_whole);
        assert_eq!(engine::steps(&calls, &loose, Want::Every), whole, "{loose:?}");
        withheld += rest.len();
    }
    assert!(withheld > 0);
}

#[test]
fn loops_come_by_rating_and_include_the_whole_rectangles_of_types_1_2_and_4() {
    let rectangles = ["UniqueRectangle1", "UniqueRectangle2", "UniqueRectangle4"].map(calls).concat();
    for board in positions(600) {
        let loops = engine::steps(&calls("UniqueLoop"), &board, Want::Every);
        assert!(loops.is_sorted_by_key(|step| step.rating));
        for step in engine::steps(&rectangles, &board, Want::Every).iter().filter(|it| body(it).len() == 8) {
            assert!(loops.iter().any(|it| it.effect == step.effect && it.rating == step.rating), "{board:?}");
        }
    }
}
