//! What goes wrong when a setter writes a puzzle, and what they are told.

use serde_json::{Value, json};
use sudocube::Puzzle;
use sudocube_core::variant::drawing::{Point, Shape};
use sudocube_core::variant::{Cell, fpuzzles};

use crate::{EASY, Ran, folder, run, run_in};

const RULES: &str = "
rule Up(d: array of Digit) as Line(Purple); { They rise. } begin require d[1] < d[2] end;
rule Total(n: Integer; d: array of Digit) as Nothing; { They add up. } begin require d[1] + d[2] = n end;
rule Lowest(d: array of Digit) as Circle; { It is below the next. } begin require d[1] < d[2] end;";
const KNIGHTS: &str = "Prose('Cells a knight''s move apart cannot contain the same digit.')";

fn puzzle(calls: &str) -> String {
    format!("puzzle P; uses Lines, Shapes; {RULES}\nbegin\n{calls}\nend.")
}

fn check(text: &str) -> Ran {
    run_in(folder(&[("p.pas", text)]).path(), &["check", "p.pas"], "")
}

fn exported(text: &str) -> (Value, String) {
    let ran = run(&["convert", "--to", "fpuzzles"], text);
    (ran.records().pop().unwrap_or_else(|| panic!("{ran:?}")), ran.err)
}

fn solutions(text: &str) -> Value {
    run(&["count", "--limit", "300", "-f", "json"], text).records()[0]["solutions"].clone()
}

#[test]
fn a_stored_solution_that_no_longer_fits_is_left_out() {
    let stored = r#"Grid(4); Json('{"solution": "1234341221434321"}')"#;
    let (object, said) = exported(&puzzle(&format!("{stored}; Given(1, r1c1)")));
    assert!(object["solution"].is_string() && !said.contains("left out"), "{said}");
    let wrong = "123456789".repeat(9);
    let classic = json!({ "size": 9, "grid": vec![vec![json!({}); 9]; 9], "solution": wrong });
    let in_metadata = json!({ "size": 9, "grid": vec![vec![0; 9]; 9], "antiking": true, "metadata": { "solution": wrong } });
    for text in [
        puzzle(&format!("{stored}; Given(2, r1c1)")),
        puzzle(&format!("{stored}; Prose('A story.'); Up([r1c2, r1c1])")),
        puzzle(&format!("{stored}; Givens('2134', '3421', '1243', '431.'); Prose('A story.')")),
        classic.to_string(),
        in_metadata.to_string(),
    ] {
        let (object, said) = exported(&text);
        assert!(!object.to_string().contains("solution") && said.contains("is left out"), "{text}: {said}");
    }
}

#[test]
fn a_slip_that_makes_no_clue_is_refused_with_advice() {
    for (call, cause) in [
        ("Quadruple([1, 2], [r1c1..r2c2])", "the four cells of a 2x2"),
        ("ProductCage(72, [r1c1..r1c3, r1c3..r2c3])", "cannot have a cell twice"),
        ("FrameSum(17, [r1c1..r1c4])", "must be [r1c1..r1c3]"),
        ("Grid(6); FrameSum(7, [r6c1..r4c1])", "must be [r6c1..r5c1]"),
        ("FrameSum(7, [r1c1, r1c2, r2c2])", "must be [r1c1..r1c3]"),
        ("Thermo([r1c1..r1c4])", "did you mean 'Thermometer'?"),
        ("Killer(10, [r1c1..r1c4])", "did you mean 'KillerCage'?"),
        ("WhiteDot([r1c1, r1c2])", "did you mean 'Difference'?"),
        ("Up(r1c1..r1c4)", "a range stands in brackets"),
        ("Title(\"Hi\")", "single quotes"),
    ] {
        for ran in [run(&["count"], puzzle(call)), check(&puzzle(call))] {
            assert!(ran.status == 2 && ran.err.contains(":6:") && ran.err.contains(cause), "{call}: {ran:?}");
        }
    }
    assert!(check("puzzle P; begin parityline([r1c1..r1c4]) end.").err.contains("add 'uses Lines;'"));
}

#[test]
fn every_command_warns_of_a_call_that_hardly_means_what_it_says() {
    for (call, warning) in [
        ("KillerCage(8, [r1c1..r2c2])", "for the block write r1c1..r1c2, r2c1..r2c2,"),
        ("ExtraRegion([r2c2..r4c4])", "r2c2..r2c4, r3c2..r3c4, r4c2..r4c4"),
        ("SumCage(8, [r2c2..r1c1])", "runs along a diagonal"),
        ("Difference([r1c7, r1c9])", "r1c7 and r1c9 do not touch"),
        ("SandwichSum([r1c1..r1c9])", "has no number"),
    ] {
        let counted = run(&["count"], puzzle(call));
        assert!(
            counted.status < 2 && counted.err.contains("line 6: ") && counted.err.contains(warning),
            "{counted:?}"
        );
        assert!(check(&puzzle(call)).err.contains(warning), "{call}");
    }
}

#[test]
fn odd_clues_of_a_shared_puzzle_are_written_so_that_they_read_back() {
    let object = json!({
        "size": 4,
        "grid": vec![vec![0; 4]; 4],
        "quadruple": [{ "cells": ["R1C1", "R1C2"], "values": [1] }],
        "killercage": [{ "cells": ["R1C1", "R2C2", "R3C3"], "value": "7" }],
    });
    for text in [object.to_string(), ".Shape~4x4.Cage~5~R1C1~R1C1~R1C2".into()] {
        let written = run(&["convert", "--to", "pascal"], &*text).out;
        assert_eq!(check(&written).err, "", "{written}");
        assert!(solutions(&text).as_u64() > Some(0) && solutions(&written) == solutions(&text), "{written}");
    }
}

#[test]
fn check_warns_of_what_a_player_cannot_make_out() {
    for (calls, warning) in [
        ("NumberedRoom(3, [r2c1..r2c9]); SandwichSum(10, [r2c1..r2c9])", "at one place outside the grid"),
        ("KillerCage(9, [r8c2, r8c3]); ProductCage(20, [r9c2, r8c2])", "in the corner of r8c2"),
        ("Up([r5c2, r5c3]); Renban([r6c2..r6c4])", "has the colour of the renban"),
        ("DutchWhisper([r5c2, r5c3]); Whispers(3, [r6c2..r6c4])", "has the colour of the whisper line"),
        ("Total(5, [r1c1, r9c9])", "only in the text of the rules"),
    ] {
        let ran = check(&puzzle(calls));
        assert!(ran.status == 0 && ran.err.contains(warning), "{calls}: {ran:?}");
    }
    let sound = "puzzle P; uses Lines, Shapes; begin
        FrameSum(14, [r3c1..r3c3]); SandwichSum(10, [r3c9..r3c1]); Quadruple([1, 2], [r1c1, r1c2, r2c2, r2c1]);
        KillerCage(9, [r8c2, r8c3]); SumCage(9, [r8c3, r9c3]); ExtraRegion([r1c1..r9c9]); Ratio([r1c8, r2c9]);
        ParityLine([r4c1..r6c3]); Renban([r7c1..r7c3]); GreaterThan([r5c8, r5c9]) end.";
    assert_eq!(check(sound).err, "");
}

#[test]
fn the_sentences_and_drawings_tell_a_player_each_rule() {
    let prose = |calls: &str| exported(&puzzle(calls)).0["ruleset"].as_str().unwrap().to_owned();
    let totals = prose("Total(5, [r1c1, r9c9]); Total(7, [r2c1, r2c2]); GreaterThan([r5c8, r5c9])");
    assert!(
        totals.contains("The number is 5 for r1c1 and r9c9. The number is 7 for r2c1 and r2c2."),
        "{totals}"
    );
    assert!(totals.contains("Greater than sign"), "{totals}");

    let named = "ParityLine([r1c1, r1c2]); TenLine([r2c1, r2c2]); SameDifferenceLine([r3c1..r3c3]); \
                 Lowest([r4c1, r4c2]); SumLine(9, [r5c1, r5c2])";
    assert!(prose(named).contains("Sum line (orange line)"));
    assert!(prose(&format!("{named}; Whispers(3, [r6c1, r6c2])")).contains("Sum line (blue line)"));

    let circled: Puzzle = puzzle("Lowest([r2c2, r1c1, r1c2])").parse().unwrap();
    let is_in_first = |centre: &Point| *centre == Point::centre(Cell::at(1, 1));
    assert!(matches!(circled.rules().shapes(), [(_, Shape::Circle { centre, .. })] if is_in_first(centre)));
}

#[test]
fn the_prose_of_a_puzzle_file_is_no_rule_and_that_of_a_link_becomes_a_call() {
    let givens = "Grid(4); Givens('1234', '4...', '....', '....')";
    let text = puzzle(&format!("{givens}; {KNIGHTS}"));
    assert_eq!(solutions(&text), solutions(&puzzle(givens)));
    assert!(run(&["count"], &*text).err.contains("add AntiKnight"));

    let read: Puzzle = text.parse().unwrap();
    let shared = Value::Object(fpuzzles::with_notes(&read.general_board().unwrap())).to_string();
    let written = run(&["convert", "--to", "pascal"], shared).out;
    assert!(written.contains("AntiKnight") && solutions(&written) == 1, "{written}");
    assert!(!run(&["count"], written).err.contains("add "));
}

#[test]
fn prose_that_only_repeats_the_rules_is_not_called_unread() {
    let usual = "Prose('Normal sudoku rules apply.')";
    for (calls, is_unread) in [
        (format!("Grid(4); {usual}"), false),
        (format!("Givens('{}{}'); {usual}", ".".repeat(18), &EASY[18..]), false),
        (format!("Grid(4); AntiKnight; {KNIGHTS}"), false),
        (format!("Grid(4); {KNIGHTS}"), true),
        ("Grid(4); Prose('Corners are prime.')".into(), true),
    ] {
        for command in ["count", "rate", "draft"] {
            let ran = run(&[command, "-f", "json"], puzzle(&calls));
            assert!(
                ran.status < 2 && ran.out.contains("not read") == is_unread,
                "{command} {calls}: {ran:?}"
            );
        }
    }
}

#[test]
fn a_puzzle_with_unknown_rules_keeps_its_solution_and_gets_no_sentence_on_houses() {
    let mut object = json!({
        "size": 4,
        "grid": vec![vec![json!({}); 4]; 4],
        "ruleset": "Fill the grid with digits 1-9, and no two rows alike.",
        "solution": "4158673254273681",
    });
    let (written, said) = exported(&object.to_string());
    assert_eq!((&written["ruleset"], &written["solution"]), (&object["ruleset"], &object["solution"]));
    assert!(said.contains("`convert --to pascal` and add their calls"), "{said}");
    object["solution"] = "1234341221434321".into();
    assert!(exported(&object.to_string()).0["ruleset"].as_str().unwrap().contains("from 1 to 4 once"));
}

#[test]
fn a_record_that_holds_the_rules_is_no_loss() {
    for (options, is_lost) in
        [("-f json", false), ("-f csv", false), ("-f text", true), ("-f json --fields converted", true)]
    {
        let arguments: Vec<&str> = ["convert"].into_iter().chain(options.split(' ')).collect();
        let ran = run(&arguments, puzzle("AntiKing"));
        assert_eq!(ran.err.contains("only its givens"), is_lost, "{options}: {ran:?}");
    }
}

#[test]
fn a_lost_letter_that_a_player_would_read_is_refused_by_check_and_count_alike() {
    let rule = "rule R(d: array of Digit);\n{ Zoë's. }\nbegin require d[1] > 1 end;";
    let unit = format!("unit Mine;\n{rule}\nend.");
    for (text, place) in [
        ("puzzle P; uses Mine; begin R([r1c1]) end.".into(), Some("mine.pas:3:")),
        (format!("puzzle P; {rule} begin R([r1c1]) end."), Some("p.pas:")),
        ("puzzle P; begin Title('Zoë') end.".into(), Some("p.pas:1")),
        ("puzzle P; uses Mine; begin { Zoë } AntiKing end.".into(), None),
    ] {
        let folder = folder(&[]);
        for (name, text) in [("mine.pas", &unit), ("p.pas", &text)] {
            let windows_1252: Vec<u8> = text.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
            std::fs::write(folder.path().join(name), windows_1252).unwrap();
        }
        for command in ["check", "count"] {
            let ran = run_in(folder.path(), &[command, "p.pas"], "");
            assert_eq!(ran.status == 2, place.is_some(), "{command} {text}: {ran:?}");
            assert!(
                place.is_none_or(|place| ran.err.contains(place) && ran.err.contains("not UTF-8")),
                "{ran:?}"
            );
        }
    }
}
