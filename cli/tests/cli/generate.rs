use std::collections::HashSet;

use itertools::Itertools;
use sudocube_core::{Board, exact};

use crate::{Ran, folder, run, run_in};

/// Runs `generate` with a fixed seed. Arguments are split at spaces, and `_` stands for a space within one.
fn generate(arguments: &str) -> Ran {
    let arguments = format!("generate --seed 5 {arguments}");
    let arguments = arguments.split_whitespace().map(|word| word.replace('_', " ")).collect_vec();
    run(&arguments.iter().map(String::as_str).collect_vec(), "")
}

/// The `count` puzzles of an order that must succeed.
fn made(count: usize, arguments: &str) -> Vec<Board> {
    let ran = generate(&format!("-n {count} -f line {arguments}"));
    assert_eq!((ran.status, ran.out.lines().count()), (0, count), "{ran:?}");
    let puzzles: Vec<Board> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert!(puzzles.iter().all(|puzzle| exact::count(puzzle, 2) == 1));
    puzzles
}

fn is_solved_by(strategy: &str, puzzle: &Board) -> bool {
    sudocube::strategy(strategy).unwrap().rate(puzzle).outcome.is_solved()
}

#[test]
fn a_seed_gives_the_same_different_puzzles_on_any_threads() {
    for order in ["", "-s basics --needs HiddenPair"] {
        let puzzles = made(30, &format!("-j 1 {order}"));
        assert_eq!(puzzles, made(30, &format!("-j 3 {order}")));
        assert_eq!(puzzles[..4], made(4, order));
        assert_eq!(HashSet::<&Board>::from_iter(&puzzles).len(), 30);
    }
}

#[test]
fn the_seed_that_is_reported_repeats_the_run() {
    let first = run(&["generate"], "");
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(run(&["generate", "--seed", seed], "").out, first.out);
    assert_ne!(run(&["generate"], "").out, first.out);
}

#[test]
fn givens_keep_their_number_and_symmetry() {
    for puzzle in made(10, "--givens 30..32 --symmetry mirror") {
        assert!((30..=32).contains(&puzzle.givens().len()));
        let pattern = puzzle.to_string().bytes().map(|cell| cell == b'.').collect_vec();
        assert!(pattern.chunks(9).all(|row| row.iter().eq(row.iter().rev())));
    }
    // Not one fresh puzzle in 10,000 has so few, so this takes climbing.
    assert!(made(2, "--givens ..20").iter().all(|puzzle| puzzle.givens().len() <= 20));
}

#[test]
fn puzzles_have_the_grade_asked_for_even_if_it_means_stuck() {
    let qqwing = sudocube::strategy("qqwing").unwrap();
    for grade in ["Easy", "Intermediate", "Expert"] {
        for puzzle in made(5, &format!("-s qqwing --grade {}", grade.to_lowercase())) {
            assert_eq!(qqwing.rate(&puzzle).grade.as_deref(), Some(grade));
        }
    }
}

#[test]
fn puzzles_pass_the_condition_and_defeat_the_other_strategy() {
    let cube = sudocube::strategy("cube").unwrap();
    for puzzle in made(5, "-s cube --not-solved-by basics --where not_(Givens_>_24_or_Count(Pointing)_<_3)") {
        let report = cube.rate(&puzzle);
        assert!(report.outcome.is_solved() && !is_solved_by("basics", &puzzle));
        assert!(puzzle.givens().len() <= 24);
        assert!(report.counts.iter().any(|&(name, count)| name == "Pointing" && count >= 3));
    }
}

#[test]
fn a_needed_technique_cannot_be_done_without_and_finds_are_not_twins() {
    let script = |last: &str| {
        format!("program P; begin repeat first sweep Single; Pointing; Claiming; {last} end until Stuck end.")
    };
    let (with, without) = (script("XWing"), sudocube::compile("without.pas", &script("")).unwrap());
    let folder = folder(&[("with.pas", &with)]);
    let ran = run_in(
        folder.path(),
        &["generate", "--seed", "1", "-n", "6", "-s", "with.pas", "--needs", "Fish(2)"],
        "",
    );
    let puzzles: Vec<Board> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(puzzles.len(), 6, "{ran:?}");
    assert!(puzzles.iter().all(|puzzle| !without.rate(puzzle).outcome.is_solved()));
    assert!(puzzles.iter().tuple_combinations().all(|(a, b)| (*a.placed() & *b.placed()).len() < 8));
}

#[test]
fn a_position_reads_back_with_the_wanted_step_next() {
    for (order, format) in ["--needs_NakedPair", "--where_Count(NakedPair)>0"]
        .into_iter()
        .cartesian_product(["text", "line", "json"])
    {
        let positions =
            generate(&format!("-n 3 -s human --position -f {format} {}", order.replace('_', " ")));
        let hints = run(&["hint", "-f", "json"], positions.out).records();
        assert_eq!(
            hints.iter().map(|hint| &hint["steps"][0]["technique"]).collect_vec(),
            ["NakedPair"; 3],
            "{format}"
        );
    }
}

#[test]
fn json_holds_the_solution() {
    let record = &generate("-f json").records()[0];
    let [puzzle, solution] =
        ["puzzle", "solution"].map(|field| record[field].as_str().unwrap().parse::<Board>().unwrap());
    assert!(solution.is_solved() && puzzle.placed().is_subset(solution.placed()));
    assert_eq!(record["givens"], puzzle.givens().len());
}

#[test]
fn an_order_that_cannot_be_met_is_refused() {
    let cannot_pass = "can pass this filter";
    for (order, cause) in [
        ("--givens 10..16", "from 17 to 81 givens"),
        ("--givens 30..20", "smaller number comes first"),
        ("--givens many", "expected a number"),
        ("--givens 30 --symmetry rotate90", "symmetry rotate90"),
        ("-s basics --needs Swordfish", "never calls Swordfish"),
        ("-s basics --needs Swordfsh", "did you mean 'Swordfish'"),
        ("-s basics --where Count(XWing)>0", "never calls XWing"),
        ("-s basics --grade Easy", "has no grades"),
        ("-s qqwing --grade Evil", "it has Simple, Easy"),
        ("-s basics --not-solved-by basics", "cannot both"),
        ("-s basics --where Stuck", cannot_pass),
        ("-s qqwing --grade Easy --needs Pointing", cannot_pass),
        ("--where Rating>5_and_Rating<3", cannot_pass),
        ("--where Pearl>5_and_Rating<3", cannot_pass),
        ("--grade Easy --where Rating>=9", cannot_pass),
        ("--givens 30..35 --where Givens<25", cannot_pass),
    ] {
        let ran = generate(&format!("--max-time 1 {order}"));
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{order}: {ran:?}");
    }
}

#[test]
fn a_narrow_order_is_not_refused() {
    made(1, "--where (Rating>2.5_and_Rating<2.7)_or_(Rating>5_and_Rating<3)");
    made(1, "-s basics --where Count(XWing)=0_or_Count(XWing)>1");
}

#[test]
fn giving_up_says_so_and_spares_an_older_file() {
    let folder = folder(&[("old.txt", "old")]);
    let order = ["generate", "-s", "basics", "--where", "Rating > 9", "--max-time", "0.2", "-o", "old.txt"];
    let ran = run_in(folder.path(), &order, "");
    assert!(ran.status == 1 && ran.err.contains("gave up with 0 of 1"), "{ran:?}");
    assert_eq!(std::fs::read_to_string(folder.path().join("old.txt")).unwrap(), "old");
}

#[test]
fn a_booklet_has_its_pages_of_puzzles_and_one_of_solutions() {
    let ran = generate("-n 5 -f pdf --per-page 2");
    assert!(ran.status == 0 && ran.out.starts_with("%PDF") && ran.out.contains("/Count 4"), "{}", ran.err);
    assert_eq!(generate("-n 10001 -f pdf").status, 2);
}

const HEART: &str = include_str!("../../../examples/book/heart.txt");

#[test]
fn givens_fill_exactly_the_pattern_with_any_grade_and_on_any_threads() {
    let order = "--pattern ../examples/book/heart.txt --symmetry mirror -s human --grade Medium";
    let (puzzles, human) = (made(3, &format!("-j 1 {order}")), sudocube::strategy("human").unwrap());
    for puzzle in &puzzles {
        assert_eq!(puzzle.to_string().replace(char::is_numeric, "x"), HEART.split_whitespace().join(""));
        assert_eq!(human.rate(puzzle).grade.as_deref(), Some("Medium"));
    }
    assert_eq!(puzzles, made(3, &format!("-j 3 {order}")));
    let givens = puzzles[0].givens();
    for cells in [puzzles[0].to_string(), givens.iter().join(",")] {
        assert_eq!(made(1, &format!("--pattern {cells}"))[0].givens(), givens);
    }
}

#[test]
fn a_pattern_that_yields_nothing_is_refused_or_given_up() {
    for (order, cause) in [
        ("r1c123456789", "and it has 9"),
        ("r3456789c123456789", "rows 1 and 2 are empty"),
        ("r123456789c1234568", "columns 7 and 9 are empty"),
        ("r12345678c12345678 --symmetry flip", "it lacks r9c1"),
        ("r12345678c12345678 --givens 30", "it has 64 cells"),
        ("x.x.", "it draws 4 cells"),
        ("missing.txt", "--pattern: missing.txt: "),
    ] {
        let ran = generate(&format!("--pattern {order}"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{order}: {ran:?}");
    }
    let ran = generate("--max-time 0.2 --pattern r124578c1,r1c24578,r2c24578,r3c1");
    assert!(ran.status == 1 && ran.err.contains("give the pattern one solution"), "{ran:?}");
}

#[test]
fn one_seed_gives_no_near_twins_across_orders() {
    let made = |order: &str| {
        let arguments = format!("generate --seed 1 -n 12 -f line {order}");
        let out = run(&arguments.split_whitespace().collect::<Vec<_>>(), "").out;
        out.lines().map(|line| line[..81].to_owned()).collect::<Vec<_>>()
    };
    let orders =
        ["", "--grade Easy", "--grade Hard", "--needs Pointing", "--givens 30", "--givens 36", "-s basics"];
    let puzzles = orders.map(made).concat();
    assert_eq!(puzzles.len(), 12 * orders.len());
    for (at, one) in puzzles.iter().enumerate() {
        for other in &puzzles[..at] {
            let shared = one.chars().zip(other.chars()).filter(|&(a, b)| a == b && a != '.').count();
            assert!(shared <= 12, "{one} and {other}");
        }
    }
    // Neither the spelling of an order nor what is printed of a puzzle is part of it.
    assert_eq!(made("--grade hard"), made("--grade Hard"));
    assert_eq!(made("--show Steps"), made(""));
}
