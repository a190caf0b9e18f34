use itertools::Itertools;
use sudocube::{Board, HintOptions, Level};
use sudocube_core::audit::positions_beyond_singles;

use crate::traces::follows;
use crate::{EASY, run};

fn hint(position: &Board) -> sudocube::Hint {
    let mut options = HintOptions::default();
    options.to_digit = true;
    sudocube::hint(&mut sudocube::strategy("human").unwrap().runner(), position, &options)
}

#[test]
fn it_ends_in_a_digit_by_steps_that_are_all_needed_and_verifies() {
    for position in positions_beyond_singles(0).take(25) {
        let hint = hint(&position);
        let steps = &hint.steps;
        assert!(steps.iter().positions(|it| it.step.effect.placed().is_some()).eq([steps.len() - 1]));
        sudocube::verify(sudocube::json::hint(&hint, Level::Step)).unwrap();
        for at in (0..steps.len() - 1).filter(|_| steps.iter().all(|it| !it.step.assumes_unique)) {
            assert!(!follows(&position, &[&steps[..at], &steps[at + 1..]].concat()), "{position}: {at}");
        }
    }
}

#[test]
fn every_format_and_level_has_every_step() {
    let position = positions_beyond_singles(0).find(|it| hint(it).steps.len() == 3).unwrap();
    let steps = hint(&position).steps;
    let digit = steps[2].step.effect.to_string();
    for format in ["text", "line", "csv", "json", "html", "svg"] {
        for level in ["technique", "where", "step"] {
            let ran = run(&["hint", "--to-digit", "-f", format, "--level", level], position.to_string());
            let is_drawn = matches!(format, "html" | "svg");
            let name =
                |technique| if is_drawn { sudocube_render::player_name(technique) } else { technique.into() };
            assert!(
                ran.status == 0 && steps.iter().all(|it| ran.out.contains(&name(it.step.technique))),
                "{ran:?}"
            );
            assert!(level == "step" || !ran.out.contains(&digit), "{ran:?}");
        }
    }
}

#[test]
fn its_picture_gives_the_reason_for_every_step() {
    let position = positions_beyond_singles(0).find(|it| hint(it).steps.len() == 3).unwrap().to_string();
    let record = run(&["hint", "--words", "-f", "json"], &*position).records().remove(0);
    let svg = run(&["hint", "-f", "svg"], &*position).out;
    for step in record["steps"].as_array().unwrap() {
        assert!(svg.contains(step["words"].as_str().unwrap()), "{step}");
    }
}

#[test]
fn a_single_is_its_own_hint_and_without_a_digit_there_is_none() {
    assert_eq!(run(&["hint", "--to-digit", EASY], "").out, run(&["hint", EASY], "").out);
    let ran = run(&["hint", "--to-digit", "-t", "Pointing", EASY], "");
    assert_eq!((ran.status, &*ran.out), (1, "no steps found that lead to a digit\n"));
}
