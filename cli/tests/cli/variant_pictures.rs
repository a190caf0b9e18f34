//! Pages, pictures, booklets and words of puzzles that are not classic.

use std::path::Path;

use serde_json::json;

use crate::pdf::Pdf;
use crate::variants::{FOUR, FOUR_SOLVED, SYMBOLS, killer, object, puzzle, spelled};
use crate::{EASY, run};

#[test]
fn a_page_has_the_board_of_each_puzzle() {
    let batch = format!("{EASY}\n{}\n", killer());
    let page = run(&["solve", "-f", "html"], batch).out;
    let [header, classic, other] = page.split("<section>").collect::<Vec<_>>()[..] else { panic!("{page}") };
    assert!(header.contains("program Human") && !classic.contains("id=\"board\""));
    assert!(!other.contains("program Human") && other.contains("The digits in a cage differ"));
    assert!(other.contains("column 4</th>") && !other.contains("column 5</th>"));
}

#[test]
fn each_step_has_words_in_text_and_in_json() {
    let text = run(&["solve", "--words"], killer()).out;
    let record = &run(&["solve", "--words", "-f", "json"], killer()).records()[0];
    let steps = record["steps"].as_array().unwrap();
    assert_eq!(steps.len(), FOUR.matches('.').count());
    for words in steps.iter().map(|step| step["words"].as_str().unwrap()) {
        assert!(words.contains("place") && text.contains(words), "{words}");
    }
}

#[test]
fn a_hint_is_drawn_at_every_level_and_for_a_mistake() {
    let sixteen = spelled(&puzzle(16), SYMBOLS);
    for level in ["technique", "where", "step"] {
        let ran = run(&["hint", "-f", "svg", "--level", level, &sixteen], "");
        assert!(ran.status == 0 && ran.out.matches("<use href=\"#gG\"").count() > 10, "{ran:?}");
        assert_eq!(ran.out.contains("#place"), level == "step");
    }
    let wrong = FOUR.replacen('.', "4", 1);
    let ran = run(&["hint", "-f", "svg", "--givens", FOUR, &wrong], "");
    assert!(ran.status == 1 && ran.out.contains("<use href=\"#shade05\" x=\"60\" y=\"0\"/>"), "{ran:?}");
}

#[test]
fn a_hint_can_point_at_a_cage() {
    let cage = json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "3" }] });
    let ran = run(&["hint", "-t", "CageCombination", "--level", "where"], object(&".".repeat(16), cage));
    assert!(ran.out.contains("look at the cage at r1c1"), "{ran:?}");
}

#[test]
fn a_plain_picture_has_the_givens_or_the_solution() {
    for (option, kind, count) in [(None, "#g", 4), (Some("--solution"), "#e", 12)] {
        let arguments: Vec<&str> = ["convert", "-q", "-f", "svg"].into_iter().chain(option).collect();
        let ran = run(&arguments, killer());
        assert!(ran.status == 0 && ran.err.is_empty() && ran.out.contains("dashed\""), "{ran:?}");
        assert_eq!(ran.out.matches(&format!("href=\"{kind}")).count(), count);
    }
    assert_eq!(run(&["convert", "--solution", FOUR], "").out.trim(), FOUR_SOLVED);
}

#[test]
fn a_booklet_has_cage_totals_and_states_all_rules() {
    let cage = json!({ "killercage": [{ "cells": ["R1C2", "R1C3", "R1C4", "R2C4"], "value": "10" }] });
    let batch = [object(FOUR, cage), object(FOUR, json!({ "antiknight": true })), EASY.into()].join("\n");
    let pages = Pdf::of(Path::new("."), &["rate", "-f", "pdf"], &batch).pages();
    let drawn: Vec<&str> = pages[0].0.iter().filter(|it| it.picture.is_some()).map(|it| &*it.text).collect();
    let text = pages[0].texts().join(" ");
    assert!(drawn.contains(&"10") && text.contains("a knight's move apart"), "{text}");
    assert!(pages.len() == 2 && text.contains("The digits in a cage"), "{text}");
}
