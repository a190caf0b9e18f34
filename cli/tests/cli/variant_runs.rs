//! Strategies on puzzles that are not classic.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::variants::{FOUR, FOUR_SOLVED, SYMBOLS, killer, object, puzzle, spelled};
use crate::{EASY, folder, run, run_in};

const BLANK: &str = "................";

/// A 4×4 with no givens, whose one solution is `FOUR_SOLVED`.
fn caged() -> String {
    let cage = |cells: &[&str], value: u32| json!({ "cells": cells, "value": value.to_string() });
    let cages = [
        cage(&["R1C1", "R1C2"], 3),
        cage(&["R2C3", "R3C3"], 3),
        cage(&["R3C2", "R4C2"], 4),
        cage(&["R3C4", "R4C4"], 6),
        cage(&["R1C3", "R2C3"], 6),
        cage(&["R2C1", "R3C1"], 7),
    ];
    object(BLANK, json!({ "killercage": cages }))
}

fn record(arguments: &[&str], input: &str) -> Value {
    run(&[arguments, &["-f", "json"]].concat(), input).records().remove(0)
}

fn verify(record: &Value) -> i32 {
    run(&["verify"], record.to_string()).status
}

#[test]
fn each_size_is_solved_and_verified_among_classic_puzzles() {
    for side in (4..=16).filter(|&side| side != 9) {
        let input = format!("{}\n{EASY}\n", spelled(&puzzle(side), SYMBOLS));
        let ran = run(&["solve", "-f", "json"], input);
        assert!(ran.status == 0 && !ran.err.contains("warning"), "{ran:?}");
        let scripts = ran.records().iter().map(|it| it["steps"][0]["line"].to_string()).collect_vec();
        assert!(scripts.iter().all(|script| script.contains("human.pas")), "{scripts:?}");
        assert_eq!(run(&["verify"], ran.out).status, 0);
    }
}

#[test]
fn rate_and_solve_agree_and_a_filter_judges_both_boards() {
    let fields = "outcome,board,rating,pearl,diamond,grade,counts";
    let rated = record(&["rate", "--fields", fields], &caged());
    assert_eq!(rated, record(&["solve", "--fields", fields], &caged()));
    assert_eq!(rated["board"], FOUR_SOLVED);
    let kept = run(&["rate", "-f", "line", "--where", "Givens = 0"], format!("{FOUR}\n{}\n{EASY}", caged()));
    assert_eq!(kept.out.lines().map(|line| &line[..16]).collect_vec(), [BLANK]);
}

#[test]
fn verify_holds_a_trace_to_its_rules_its_truths_and_its_inner_steps() {
    let files = folder(&[(
        "guess.pas",
        "program Guess; uses Clues; begin repeat Single until not Refute(Consequences) end.",
    )]);
    let trace =
        run_in(files.path(), &["solve", "-s", "guess.pas", "-f", "json"], caged()).records().remove(0);
    assert_eq!((verify(&trace), &trace["steps"][0]["technique"]), (0, &json!("Assumption")));
    let damages: [fn(&mut Value); 6] = [
        |trace| trace["rules"]["killercage"] = json!([]),
        |trace| trace["steps"][0]["truths"] = json!([]),
        |trace| trace["steps"][0]["inner"] = json!([]),
        |trace| trace["steps"][0]["inner"][0]["truths"] = json!([]),
        |trace| trace["steps"][0]["assumes_unique"] = true.into(),
        |trace| trace["steps"][0]["eliminate"] = json!([[1, 1, 1]]),
    ];
    // Without its inner steps an assumption may still follow from its truths as a whole.
    for (damage, must_fail) in damages.into_iter().zip([true, true, false, true, true, true]) {
        let mut damaged = trace.clone();
        damage(&mut damaged);
        assert_eq!(verify(&damaged), i32::from(must_fail), "{}", damaged["steps"][0]);
    }
}

#[test]
fn outcomes_are_exact_and_say_what_was_not_read() {
    let loose = record(&["solve"], &object(BLANK, json!({ "diagonal+": true, "ruleset": "Red is odd." })));
    assert_eq!((&loose["outcome"], verify(&loose)), (&json!("ambiguous"), 0));
    assert!(loose["message"].as_str().unwrap().contains("prose were not read"), "{loose}");
    let mut wrong = loose.clone();
    wrong["two_solutions"][0] = FOUR_SOLVED.into();
    assert_eq!(verify(&wrong), 1);

    let impossible = killer().replace("\"3\"", "\"4\"");
    let broken = record(&["solve"], &impossible);
    assert_eq!((&broken["outcome"], verify(&broken)), (&json!("contradiction"), 0));
    assert_eq!(record(&["rate", "-s", "basics"], &caged())["outcome"], "stuck");
}

#[test]
fn classic_only_techniques_are_named_once() {
    let ran = run(&["rate", "-s", "hodoku"], format!("{FOUR}\n").repeat(3000));
    assert_eq!((ran.status, ran.err.matches("UniqueRectangle").count()), (0, 1), "{}", ran.err);
    assert!(!run(&["rate", "-s", "hodoku"], EASY).err.contains("warning"));
    assert!(!run(&["rate", "-s", "human"], FOUR).err.contains("warning"));
}

#[test]
fn a_script_that_cannot_use_the_clues_says_so_and_gives_no_grade() {
    for script in ["explainer", "depth"] {
        let ran = run(&["rate", "-s", script, "-f", "json"], caged());
        let record = ran.records().remove(0);
        assert_eq!((&record["outcome"], &record["grade"]), (&json!("stuck"), &Value::Null), "{ran:?}");
        assert!(ran.err.contains("no technique for cages") && record["message"].is_string(), "{ran:?}");
    }
    for script in ["human", "variant", "shortest", "effort"] {
        let record = record(&["rate", "-s", script], &caged());
        assert!(record["outcome"] == "solved" && record["counts"]["Assumption"].is_null(), "{record}");
    }
}

#[test]
fn a_hint_goes_on_from_entries_and_marks_and_names_mistakes() {
    let played = |cell: Value| {
        let mut position: Value = killer().parse().unwrap();
        position["grid"][0][1] = cell;
        record(&["hint"], &position.to_string())
    };
    let right = played(json!({ "value": 2 }));
    assert!(right["puzzle"].as_str().unwrap().starts_with("12") && right["steps"][0].is_object(), "{right}");
    assert_eq!(verify(&right), 0);
    assert_eq!(played(json!({ "value": 4 }))["mistakes"], json!([{ "kind": "wrong_entry", "cell": [1, 2] }]));
    assert_eq!(played(json!({ "centerPencilMarks": [4] }))["mistakes"][0]["kind"], "erased_mark");
    assert_eq!(verify(&played(json!({ "centerPencilMarks": [2] }))), 0);

    let entered = FOUR.replacen('.', "4", 1);
    assert!(run(&["hint", "--givens", FOUR, &entered], "").out.contains("the 4 in r1c2 is wrong"));
    assert!(run(&["hint", "--digit", "5", FOUR], "").err.contains("a 4x4 has no digit 5"));
    let large = record(&["hint", "--digit", "11"], &spelled(&puzzle(16), SYMBOLS));
    assert_eq!(large["steps"][0]["place"][0][2], 11);
}

#[test]
fn snapshots_tell_puzzles_apart_by_their_rules() {
    let puzzles = format!("{FOUR}\n{}\n{}\n", killer(), caged());
    let files = folder(&[("puzzles.txt", &puzzles)]);
    let snapshot = |more: &[&str]| {
        run_in(files.path(), &[&["snapshot", "--dir", "t", "puzzles.txt"], more].concat(), "")
    };
    assert_eq!(snapshot(&["--update"]).out.matches("added").count(), 3);
    assert_eq!((snapshot(&[]).status, snapshot(&["-s", "basics"]).status), (0, 1));
}

#[test]
fn a_trace_reads_back_as_its_puzzle() {
    let fields = ["count", "-f", "json", "--fields", "puzzle,rules"];
    for puzzle in [FOUR.into(), caged(), object(EASY, json!({ "odd": [{ "cell": "R1C4" }] }))] {
        for options in [&["solve"][..], &["solve", "-s", "basics"], &["solve", "--brief", "--prune"]] {
            let trace = run(options, &*puzzle).out;
            assert_eq!(run(&fields, &*trace).out, run(&fields, &*puzzle).out, "{trace}");
        }
    }
}

#[test]
fn compare_and_profile_take_both_boards() {
    let input = format!("{}\n{EASY}\n", caged());
    let compared = run(&["compare", "-s", "variant", "-s", "basics", "-f", "line"], &*input).out;
    assert!(compared.starts_with(&format!("{BLANK} solved")) && compared.contains("stuck"), "{compared}");
    assert!(run(&["compare", "-s", "variant", "-s", "basics"], caged()).out.contains("part after"));
    let profile = run(&["profile"], &*input).out;
    assert!(profile.contains("human.pas") && profile.contains("clues.pas"), "{profile}");
    assert!(run(&["profile", "-s", "basics"], &*input).out.contains("2 puzzles in"));
}
