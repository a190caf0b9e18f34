//! By default, a hint changes something that the player has written.

use serde_json::{Value, json};
use sudocube::{Board, Form, HintOptions};
use sudocube_core::audit::positions_beyond_singles;

use crate::run;

fn steps(options: &[&str], position: &str) -> Vec<Value> {
    let ran = run(&[&["hint", "-f", "json"], options].concat(), position);
    ran.records()[0]["steps"].as_array().unwrap_or_else(|| panic!("{ran:?}")).clone()
}

fn places(step: &Value) -> bool {
    step["place"] != json!([])
}

/// Filled cells alone, with no single among the empty ones.
fn bare_position() -> Board {
    let filled = |position: Board| position.to_string().parse::<Board>().unwrap();
    let human = sudocube::strategy("human").unwrap();
    let starts_with_pointing = |board: &Board| human.hint(board).unwrap().step.technique == "Pointing";
    positions_beyond_singles(0).map(filled).find(starts_with_pointing).unwrap()
}

#[test]
fn with_no_marks_it_goes_on_to_a_digit_unless_less_is_asked_for() {
    let position = bare_position().to_string();
    let hint = steps(&[], &position);
    assert!(hint.len() > 1 && places(hint.last().unwrap()));
    assert_eq!(hint, steps(&["--to-digit"], &position));
    for options in [&["--one-step"][..], &["-t", "Pointing", "-t", "Single"]] {
        let hint = steps(options, &position);
        assert!(hint.len() == 1 && hint[0]["technique"] == "Pointing", "{options:?}");
    }
    assert!(!steps(&["--all", "-s", "basics"], &position).iter().any(places));

    let mut runner = sudocube::strategy("human").unwrap().into_runner();
    assert!(sudocube::hint(&mut runner, &bare_position(), &HintOptions::default()).is_sequence);
}

#[test]
fn with_marks_it_is_one_step_even_if_none_is_erased_yet() {
    for form in [Form::Marks, Form::Candidates, Form::Hodoku] {
        let hint = steps(&[], &sudocube::convert(&bare_position(), form));
        assert!(hint.len() == 1 && !places(&hint[0]), "{form:?}");
    }
}

#[test]
fn marks_in_a_few_cells_count_only_if_the_step_erases_one() {
    let position = bare_position();
    let victims =
        sudocube::strategy("human").unwrap().hint(&position).unwrap().step.effect.eliminated().cells();
    for (cell, is_one_step) in [(victims.first(), true), ((position.empty() - victims).first(), false)] {
        let cell = cell.unwrap();
        let mut game: Value =
            serde_json::from_str(&run(&["convert", "--to", "fpuzzles"], position.to_string()).out).unwrap();
        let marks: Value = position.digits(cell).iter().map(|digit| digit.index() + 1).collect();
        game["grid"][cell.index() / 9][cell.index() % 9]["centerPencilMarks"] = marks;
        assert_eq!(steps(&[], &game.to_string()).len() == 1, is_one_step, "{cell}");
    }
}

#[test]
fn a_strategy_that_reaches_no_digit_still_gives_its_step() {
    let script = sudocube::compile("p.pas", "program P; begin Pointing end.").unwrap();
    let hint = sudocube::hint(&mut script.runner(), &bare_position(), &HintOptions::default());
    assert!(hint.steps.len() == 1 && !hint.is_sequence && hint.message.is_none());
}

#[test]
fn a_player_who_enters_each_hinted_digit_finishes_a_killer() {
    let made = run(&["generate", "--seed", "1", "--rules", "4x4,killer", "--givens", "0", "-f", "json"], "");
    let mut game = made.records()[0]["rules"].clone();
    for _ in 0..16 {
        let hint = steps(&[], &game.to_string());
        let [row, column, digit] = [0, 1, 2].map(|at| hint.last().unwrap()["place"][0][at].as_u64().unwrap());
        game["grid"][row as usize - 1][column as usize - 1]["value"] = digit.into();
    }
    assert_eq!(run(&["hint"], game.to_string()).out, "the puzzle is solved\n");
}
