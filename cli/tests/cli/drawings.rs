//! Links show the whole puzzle, and pictures show the drawings that came with it.

use serde_json::{Value, json};

use crate::variants::{FOUR, FOUR_SOLVED, object};
use crate::{EASY, run, run_in};

const COLOURS: [&str; 6] = ["a1b2c1", "a1b2c2", "a1b2c3", "a1b2c4", "a1b2c5", "a1b2c6"];
const HOSTILE: &str = "\"/></style><script>alert(1)</script>";

/// The puzzle with one drawing of each sort, each in a colour of its own.
fn drawn(cells: &str) -> Value {
    let [line, circle, rectangle, cage, text, ground] = COLOURS.map(|colour| format!("#{colour}"));
    let keys = json!({
        "line": [{ "lines": [["R1C1", "R2C2"]], "outlineC": line, "width": 0.3 }],
        "circle": [{ "cells": ["R2C2", "R2C3"], "baseC": circle, "outlineC": HOSTILE, "value": HOSTILE }],
        "rectangle": [{ "cells": ["R3C3"], "outlineC": rectangle, "width": 1e30, "height": -1, "angle": 45 }],
        "cage": [{ "cells": ["R4C1", "R4C2"], "outlineC": cage, "value": HOSTILE }],
        "text": [{ "cells": ["R0C1"], "value": HOSTILE, "fontC": text, "size": 0.4, "angle": -90 }],
    });
    let mut puzzle: Value = object(cells, keys).parse().unwrap();
    puzzle["grid"][0][1]["c"] = ground.into();
    puzzle
}

fn converted(options: &[&str], input: impl ToString) -> Value {
    run(&[&["convert", "--to", "fpuzzles"], options].concat(), input.to_string()).out.parse().unwrap()
}

#[test]
fn every_picture_shows_the_drawings_and_keeps_text_as_text() {
    for cells in [FOUR, EASY] {
        // The packages and the playground pass a puzzle on as this record.
        let record = run(&["convert", "-f", "json"], drawn(cells).to_string()).out;
        for command in
            [["convert", "-f", "svg"], ["hint", "-f", "svg"], ["hint", "-f", "html"], ["solve", "-f", "html"]]
        {
            let picture = run(&command, &*record).out;
            assert!(
                COLOURS.iter().all(|colour| picture.contains(&format!("#{colour}"))),
                "{command:?} {cells}"
            );
            assert!(!picture.contains("alert(1)") && !picture.contains("NaN"), "{command:?} {cells}");
        }
    }
}

#[test]
fn a_board_with_drawings_can_show_any_entry_and_mark() {
    for cells in [FOUR, EASY] {
        let page = run(&["hint", "--level", "technique", "-f", "html"], drawn(cells).to_string()).out;
        let (_, own_board) = page.split_once("<template><svg id=\"board\"").unwrap();
        for digit in 1..=cells.len().isqrt() {
            assert!(
                ["e", "m"].iter().all(|kind| own_board.contains(&format!("id=\"{kind}{digit}\""))),
                "{digit}"
            );
        }
    }
}

#[test]
fn pixels_and_print_show_the_drawings() {
    let folder = tempfile::tempdir().unwrap();
    for command in [["convert", "-f", "png"], ["rate", "-f", "pdf"]] {
        let file = |input: String| {
            let ran = run_in(folder.path(), &[&command[..], &["-o", "out"]].concat(), input);
            assert_eq!(ran.status, 0, "{ran:?}");
            std::fs::read(folder.path().join("out")).unwrap()
        };
        assert!(file(drawn(EASY).to_string()).len() > file(EASY.into()).len(), "{command:?}");
    }
}

#[test]
fn a_plain_picture_shows_given_pencil_marks() {
    let mut puzzle: Value = object(FOUR, json!({})).parse().unwrap();
    puzzle["grid"][0][1]["givenPencilMarks"] = json!([2, 4]);
    assert_eq!(run(&["convert", "-f", "svg"], puzzle.to_string()).out.matches("href=\"#m").count(), 2);
}

#[test]
fn a_plain_classic_object_keeps_its_notes_unless_it_is_shuffled() {
    let mut puzzle: Value = object(EASY, json!({ "author": "Ann", "solution": [1, 2] })).parse().unwrap();
    puzzle["grid"][0][0]["c"] = "#FFA0A0".into();
    assert_eq!(converted(&[], &puzzle), puzzle);
    for options in [&["--rules", "x"][..], &["--solution"]] {
        assert_eq!(converted(options, &puzzle)["grid"][0][0]["c"], "#FFA0A0", "{options:?}");
    }
    let shuffled = run(&["convert", "--to", "fpuzzles", "--shuffle", "1"], puzzle.to_string());
    assert!(!shuffled.out.contains("FFA0A0") && shuffled.err.contains("--shuffle"), "{shuffled:?}");
}

#[test]
fn a_hint_sees_the_entries_of_a_classic_puzzle_with_drawings() {
    let mut puzzle = drawn(EASY);
    let at = EASY.find('.').unwrap();
    let right = run(&["convert", "--solution"], EASY).out.as_bytes()[at] - b'0';
    puzzle["grid"][at / 9][at % 9]["value"] = (right % 9 + 1).into();
    assert!(run(&["hint", "-f", "json"], puzzle.to_string()).records()[0]["mistakes"][0].is_object());
    assert_eq!(run(&["count"], puzzle.to_string()).out, format!("{EASY} 1\n"));
}

#[test]
fn whatever_holds_a_link_or_an_object_shows_the_rules() {
    let puzzle =
        object(FOUR, json!({ "renban": [{ "lines": [["R1C1", "R1C2"]] }], "solution": FOUR_SOLVED }));
    let whole = converted(&[], &puzzle);
    assert!(whole["line"].is_array() && whole["ruleset"].is_string() && whole["solution"] == FOUR_SOLVED);
    let link = run(&["convert", "--to", "sudokupad"], &*puzzle).out;
    assert!(run(&["solve"], &*puzzle).out.starts_with(&link));
    assert!(run(&["rate", "-f", "csv"], &*puzzle).out.contains(link.trim()));
    assert_eq!(run(&["solve", "-f", "json"], &*puzzle).records()[0]["rules"], whole);
}

#[test]
fn a_snapshot_does_not_change_with_titles_or_drawings() {
    let folder = tempfile::tempdir().unwrap();
    let snapshot = |more: &[&str], puzzle: Value| {
        let command = [&["snapshot", "-s", "variant", "--dir", "traces", "--rules", "latin"], more].concat();
        run_in(folder.path(), &command, puzzle.to_string()).status
    };
    let cells = format!(".{}", &FOUR_SOLVED[1..]);
    assert_eq!(snapshot(&["--update"], object(&cells, json!({ "title": "Monday" })).parse().unwrap()), 0);
    assert_eq!(snapshot(&[], drawn(&cells)), 0);
}

#[test]
fn convert_follows_its_flags_on_a_variant() {
    for form in ["fpuzzles", "sudokupad"] {
        let solved = run(&["convert", "--solution", "--to", form], format!("{FOUR} Monday")).out;
        let record = &run(&["count", "-f", "json"], solved).records()[0];
        assert!(record["puzzle"] == FOUR_SOLVED && record["label"] == "Monday", "{record}");
    }
    let mut played: Value = object(FOUR, json!({})).parse().unwrap();
    played["grid"][0][1] = json!({ "value": 2 });
    played["grid"][0][2] = json!({ "centerPencilMarks": [3, 4] });
    assert_eq!(converted(&[], &played)["grid"], played["grid"]);

    let ran = run(&["convert", "-f", "svg", "--to", "grid"], FOUR);
    assert!(ran.status == 2 && ran.err.contains("--to"), "{ran:?}");
}
