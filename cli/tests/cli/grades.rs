//! With no strategy named a puzzle has one grade, and a stuck run borrows none.

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::audit::positions_beyond_singles;

use crate::{EASY, HARD, MEDIUM, folder, puzzles, run, run_in};

/// `human` needs an SK loop for it.
const EXTREME: &str = ".....9..4.3.624.7.4.........7.9...3.1.3.7..9..6......2.....75...9.2.1.6...83.....";
const FIENDISH: &str = "6....2...78..5.9......1..851.9....4..6....8..5....1.6....4957...........3..1...2.";

fn field(name: &str, command: &str, input: &str) -> Vec<Value> {
    let arguments = command.split(' ').chain(["-f", "json", "--fields", name]).collect_vec();
    run(&arguments, input).records().into_iter().map(|mut record| record[name].take()).collect()
}

#[test]
fn rate_has_the_grade_of_solve_and_the_ratings_of_explainer() {
    let input = format!("{}{FIENDISH}\n{EXTREME}\n", puzzles(150));
    let grades = field("grade", "solve", &input);
    assert_eq!(grades.iter().unique().count(), 6);
    assert_eq!(field("grade", "rate", &input), grades);
    assert_ne!(field("grade", "rate -s explainer", &puzzles(30)), grades[..30]);
    for name in ["rating", "pearl", "diamond", "counts"] {
        assert_eq!(field(name, "rate", &puzzles(30)), field(name, "rate -s explainer", &puzzles(30)));
    }
}

#[test]
fn the_grading_script_follows_human_from_any_position_within_its_bounds() {
    let [human, grade, explainer] = ["human", "grade", "explainer"].map(|it| sudocube::strategy(it).unwrap());
    for position in positions_beyond_singles(1).take(150) {
        let graded = grade.rate(&position).grade;
        assert_eq!(graded, human.rate(&position).grade, "{position}");
        if graded.as_deref() == Some("Medium") {
            assert!(explainer.rate(&position).rating.to_f64() <= 4.0, "{position}");
        }
    }
}

#[test]
fn text_says_whose_the_rating_is_and_still_reads_back() {
    let line = run(&["rate", MEDIUM], "").out;
    assert_eq!(
        line,
        format!("{MEDIUM}  solved: Explainer rating 1.7, pearl 1.2, diamond 1.2, grade Medium\n")
    );
    assert_eq!(run(&["rate"], &*line).out, line);
    assert!(
        run(&["rate", "-s", "explainer", MEDIUM], "")
            .out
            .ends_with(": rating 1.7, pearl 1.2, diamond 1.2, grade Medium\n")
    );
    assert!(
        run(&["generate", "--seed", "1", "--grade", "Easy"], "").out.contains("solved: Explainer rating")
    );
}

#[test]
fn filters_and_orders_go_by_that_grade() {
    let kept =
        run(&["rate", "-f", "line", "--where", "Grade = Medium"], format!("{EASY}\n{MEDIUM}\n{HARD}\n"));
    assert_eq!(kept.out.lines().map(|line| &line[..81]).collect_vec(), [MEDIUM]);
    for grade in ["Easy", "Medium", "Hard", "Expert"] {
        for order in [format!("--grade={grade}"), format!("--where=Grade={grade}")] {
            let made = run(&["generate", "-n", "4", "--seed", "1", "-f", "line", &order], "").out;
            assert_eq!(field("grade", "solve", &made), [grade; 4], "{order}");
        }
    }
    let made = run(&["generate", "-n", "4", "--seed", "1", "-f", "line", "--needs", "XWing"], "").out;
    assert!(made.lines().map(|line| line.rsplit(' ').next().unwrap()).eq(field("grade", "solve", &made)));
    for (order, cause) in [
        ("--grade Easy --where Rating>5", "can pass this filter"),
        ("--grade Easy --needs XWing", "can pass this filter"),
        ("--grade Medium --needs XYWing", "can pass this filter"),
        ("--grade Hardd", "there is no grade 'Hardd'; the grades are Easy, Medium"),
    ] {
        let ran = run(&format!("generate --max-time 5 {order}").split(' ').collect_vec(), "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{order}: {ran:?}");
    }
}

#[test]
fn a_stuck_run_gets_only_a_grade_that_no_solved_run_can() {
    for (grades, label, wanted) in [
        ("Easy, Hard", "as Hard", None),
        ("Easy <= 2.3, Hard", "", None),
        ("Only", "", None),
        ("Easy, Hard, Beyond", "as Hard", Some("Beyond")),
        ("Easy <= 2.3, Hard, Beyond", "", Some("Beyond")),
        ("Easy, Unused, Hard", "as Hard", None),
    ] {
        let script = format!(
            "program P; grades {grades}; begin repeat first Single; Pointing {label} end until Stuck end."
        );
        let report = sudocube::compile("p.pas", &script).unwrap().rate(&HARD.parse().unwrap());
        assert_eq!((report.outcome.name(), report.grade.as_deref()), ("stuck", wanted), "{grades}");
    }
}

#[test]
fn a_bundled_program_serves_as_a_unit_and_a_file_does_not() {
    let user = |unit| format!("program P; uses {unit}; begin repeat Scan until Stuck end.");
    let own = "program Own; procedure Scan; begin Single end; begin Scan end.";
    let folder = folder(&[("a.pas", &user("Human")), ("b.pas", &user("Own")), ("own.pas", own)]);
    assert_eq!(run_in(folder.path(), &["rate", "-s", "a.pas", EASY], "").status, 0);
    let ran = run_in(folder.path(), &["rate", "-s", "b.pas", EASY], "");
    assert!(ran.status == 2 && ran.err.contains("'Own' is a program"), "{ran:?}");
}
