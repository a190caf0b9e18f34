//! What a reader finds on the pages of a book or a booklet, and what a publisher is told about them.

use std::path::Path;

use itertools::Itertools;
use serde_json::json;
use sudocube_render::technique_guide::guide;

use crate::book::{book, headed, small};
use crate::pdf::{Page, Pdf};
use crate::print_shop::{nearly_full, printed, text};
use crate::{EASY, folder, puzzles, run, run_in};

const FROM_FILE: &str = "title = 'T'\nsolutions = false\n[[chapter]]\ntitle = 'C'\nfile = 'p.txt'\n";

/// The scale of each picture, on each page that has any.
fn scales(pdf: &Pdf) -> Vec<Vec<f32>> {
    let of_page = |page: String| {
        let matrices = page.lines().filter(|line| line.ends_with(" cm") && !line.starts_with("1 ")).dedup();
        matrices.map(|line| line.split(' ').next().unwrap().parse().unwrap()).collect_vec()
    };
    pdf.contents().map(of_page).filter(|scales| !scales.is_empty()).collect()
}

#[test]
fn lines_of_two_colours_are_drawn_differently_in_black_ink() {
    let line = json!([{ "lines": [["R1C1", "R1C2"]] }]);
    let page = |keys: &str, puzzle| {
        let (pdf, _) = printed(&[("b.toml", &format!("{keys}\n{FROM_FILE}")), ("p.txt", &small(puzzle))]);
        let strokes = pdf.contents().nth(3).unwrap().lines().filter(|line| line.ends_with(" l")).count();
        (strokes, text(&pdf))
    };
    let cases = || [json!({ "renban": line }), json!({ "whispers": [{ "lines": [["R1C1", "R2C1"]] }] })];
    let [purple, green] = cases().map(|puzzle| page("colour = true", puzzle));
    assert!(purple.0 == green.0 && purple.1.contains("purple line") && green.1.contains("green line"));
    let [double, zigzag] = cases().map(|puzzle| page("show_rules = false", puzzle));
    assert!(double.0 != zigzag.0 && double.1.contains("double line") && zigzag.1.contains("zigzag line"));
}

#[test]
fn a_translated_book_warns_of_each_english_text_and_keeps_other_wordings() {
    let stock = "The digits in a cage differ, and add up to its number if it has one.";
    let book = |words: &str| {
        let toml = format!(
            "{FROM_FILE}[words]\nEasy = 'Leicht'\nContents = 'Inhalt'\n'{stock}' = 'Käfige.'\n{words}"
        );
        let (pdf, warnings) = printed(&[("b.toml", &toml), ("p.txt", &nearly_full(3, true))]);
        (text(&pdf), warnings)
    };
    let (text, warnings) = book("");
    assert!(
        text.contains("Käfige.") && text.contains("Puzzles") && !warnings.contains("words"),
        "{warnings}"
    );

    let kept = "Every puzzle has exactly one solution.";
    let (text, warnings) = book(&format!("'How to play' = 'Anleitung'\n'{kept}' = '{kept}'"));
    for missing in ["Fill each empty cell with a number.", "Puzzles"] {
        assert!(warnings.contains(&format!("words: \"{missing}\" is not translated")), "{warnings}");
    }
    assert!(!warnings.contains(kept) && !warnings.contains("cage"), "{warnings}");
    assert!(text.contains(kept) && text.contains("Fill each") && !text.contains("Puzzles"), "{text}");
}

#[test]
fn a_lesson_is_about_its_very_pattern_and_has_two_greys() {
    let pdf =
        book("title = 'T'\nseed = 1\n[[chapter]]\ntitle = 'C'\ncount = 1\ntechnique = 'NakedSubset(2)'", &[]);
    let lesson = pdf.pages()[3].texts().join(" ");
    assert!(lesson.contains("only the same two digits") && lesson.contains("Look here first"), "{lesson}");
    assert!(!lesson.contains("house") && !lesson.contains("candidate"), "{lesson}");
    let page = pdf.contents().nth(3).unwrap();
    let greys = page.lines().filter_map(|line| line.strip_suffix(" g")?.parse::<f32>().ok()).collect_vec();
    assert!(
        [0.6..0.8, 0.89..0.9].iter().all(|range| greys.iter().any(|grey| range.contains(grey))),
        "{greys:?}"
    );
}

#[test]
fn the_techniques_that_players_learn_have_guides() {
    let techniques = run(&["techniques", "-f", "json"], "").records();
    let families = ["Singles", "Intersections", "Subsets", "Wings"];
    let learnt = techniques.iter().filter(|it| families.iter().any(|family| it["family"] == *family));
    let steps = learnt.flat_map(|it| it["steps"].as_array().unwrap()).collect_vec();
    assert!(steps.len() > 30);
    for name in steps.iter().map(|step| step["technique"].as_str().unwrap()) {
        assert!(
            guide(name).is_some_and(|text| !text.contains("house") && !text.contains("candidate")),
            "{name}"
        );
    }
}

#[test]
fn text_at_the_start_of_a_chapter_costs_no_puzzle_unless_it_is_long() {
    let counts = |words: usize| {
        let toml = format!("{FROM_FILE}strategy = 'basics'\ntext = '{}'", "Good luck. ".repeat(words));
        let scales = scales(&printed(&[("b.toml", &toml), ("p.txt", &puzzles(4))]).0);
        (scales.iter().map(Vec::len).collect_vec(), scales.concat())
    };
    assert_eq!([counts(1).0, counts(25).0], [[2, 2]; 2]);
    let (counts, scales) = counts(60);
    assert!(counts == [1, 2, 1] && scales[0] > scales[1] && scales[1] == scales[3], "{scales:?}");
}

#[test]
fn a_last_puzzle_is_no_smaller_than_those_before_it() {
    let file = small(json!({ "ruleset": "Ever so long. ".repeat(70) })) + EASY;
    let scales = scales(&printed(&[("b.toml", FROM_FILE), ("p.txt", &file)]).0);
    // A board of nine cells takes the whole line at this scale.
    assert!(scales.len() == 2 && scales[1][0] > 0.6, "{scales:?}");
}

#[test]
fn prose_has_its_author_and_only_the_rules_that_it_leaves_out() {
    let puzzle = small(json!({
        "author": "Ann Brown",
        "ruleset": "Normal killer rules apply. Digits on a thermometer strictly increase from the bulb.",
        "thermometer": [{ "lines": [["R1C1", "R1C2"]] }],
        "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "3" }],
        "difference": [{ "cells": ["R1C3", "R1C4"] }],
    }));
    let (pdf, warnings) =
        printed(&[("b.toml", &format!("{FROM_FILE}show_labels = true")), ("p.txt", &puzzle)]);
    let page = headed(&pdf.pages(), &["C"])[0].texts().join(" ");
    let (above, below) = page.split_once("Set by Ann Brown Normal killer").unwrap();
    assert!(
        !above.contains("cage") && !below.contains("Digits rise") && !warnings.contains("colour"),
        "{page}"
    );
    assert!(below.contains("the number in its corner.") && below.contains("differ by 1."), "{page}");
    assert!(scales(&pdf)[0][0] > 1.0);
    assert!(!text(&printed(&[("b.toml", FROM_FILE), ("p.txt", &puzzle)]).0).contains("Ann"));
}

#[test]
fn how_to_play_says_why_captions_can_disagree_and_minutes_get_one_warning() {
    let chapter = |keys| format!("[[chapter]]\ntitle = 'C'\ncount = 1\n{keys}\n");
    let toml = format!(
        "title = 'T'\nseed = 1\nshow_minutes = true\n{}",
        ["", "size = 4", "size = 6"].map(chapter).concat()
    );
    let (pdf, warnings) = printed(&[("b.toml", &toml)]);
    let front = pdf.pages()[2].texts().join(" ");
    assert!(
        ["The grade above", "ratings of two grades", "counts all the steps"]
            .iter()
            .all(|it| front.contains(it))
    );
    assert!(warnings.matches("minutes, so").count() == 1 && warnings.contains("so 2 in"), "{warnings}");
}

#[test]
fn a_booklet_states_shared_rules_once_and_explains_its_ratings() {
    let booklet = |input: &str| {
        Pdf::of(Path::new("."), &["rate", "-f", "pdf"], input).pages().iter().flat_map(Page::texts).join(" ")
    };
    let killers = booklet(&format!("{}\n", nearly_full(3, true)).repeat(2));
    assert!(
        killers.matches("marks a cage").count() == 1 && killers.contains("rates its hardest step"),
        "{killers}"
    );
    assert!(booklet(EASY).contains("the program Sudoku Explainer"));
}

#[test]
fn curly_quotes_and_backslashes_get_advice() {
    for (line, advice) in [
        ("file = “p.txt”", "curly quotes"),
        ("text = “Good luck”", "curly quotes"),
        ("text = \"Good luck”", "curly quotes"),
        (r#"file = "puzzles\new.txt""#, "a backslash starts"),
        (r#"file = "C:\Users\p.txt""#, "a backslash starts"),
        (r#"file = "my\puzzles.txt""#, "a backslash starts"),
        ("count = 1\nstrategy = \"my\\new.pas\"", "a backslash starts"),
    ] {
        let folder = folder(&[("b.toml", &format!("title = 'T'\n[[chapter]]\ntitle = 'C'\n{line}"))]);
        let ran = run_in(folder.path(), &["book", "b.toml"], "");
        assert!(ran.status == 2 && ran.err.contains(advice), "{line}: {ran:?}");
    }
}
