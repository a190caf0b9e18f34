//! `generate --rules`.

use itertools::Itertools;
use serde_json::Value;
use sudocube::{Token, variant};

use crate::{Ran, run};

fn generate(arguments: &str) -> Ran {
    run(&format!("generate --seed 5 {arguments}").split_whitespace().collect_vec(), "")
}

/// The records of an order that must succeed, each with its puzzle.
fn made(count: usize, arguments: &str) -> Vec<(Value, variant::Board)> {
    let ran = generate(&format!("-n {count} -f json {arguments}"));
    assert_eq!((ran.status, ran.out.lines().count()), (0, count), "{ran:?}");
    let with_puzzle = |record: Value| {
        let puzzle = variant::read(&record["rules"].to_string(), "").unwrap();
        assert_eq!(variant::count(&puzzle, 2, &Token::new()).solutions, 1);
        assert_eq!(record["puzzle"], puzzle.to_string());
        (record, puzzle)
    };
    ran.records().into_iter().map(with_puzzle).collect()
}

#[test]
fn puzzles_have_their_rules_and_their_grade() {
    let strategy = sudocube::strategy("variant").unwrap();
    for (rules, grade, side, key) in [
        ("4x4", "Easy", 4, "grid"),
        ("6x6,jigsaw", "Medium", 6, "grid"),
        ("6x6,killer", "Medium", 6, "killercage"),
        ("x", "Easy", 9, "diagonal+"),
        ("antiking", "Medium", 9, "antiking"),
        ("12x12", "Easy", 12, "grid"),
    ] {
        for (record, puzzle) in made(2, &format!("--rules {rules} --grade {grade}")) {
            let report = strategy.runner().rate(&puzzle);
            assert_eq!(report.grade.as_deref(), Some(grade), "{rules}");
            assert_eq!(record["solution"], report.board.to_string());
            assert!(puzzle.size().side() == side && !record["rules"][key].is_null(), "{rules}");
            assert_eq!(puzzle.rules().has_usual_boxes(), !rules.contains("jigsaw"));
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_threads_and_in_the_library() {
    let texts = |threads| {
        made(4, &format!("--rules 6x6,jigsaw --grade Easy -j {threads}"))
            .into_iter()
            .map(|it| it.1.to_string())
    };
    let mut order = sudocube::Order::default();
    order.grade = Some("Easy".into());
    let finds =
        variant::generate(order, "6x6,jigsaw", 5).unwrap().take(4).map(|it| it.unwrap().puzzle.to_string());
    assert!(texts(1).eq(texts(3)) && texts(1).eq(finds));
    assert_eq!(generate("-n 3 --rules 9x9").out, generate("-n 3").out);
}

#[test]
fn killers_have_their_grade_with_symmetric_cages_and_no_givens() {
    for grade in ["Easy", "Medium", "Hard"] {
        let order = format!("--rules killer --symmetry rotate180 --grade {grade}");
        let killers = made(2, &format!("{order} -j 1"));
        for (record, puzzle) in &killers {
            assert!(record["grade"] == grade && record["givens"] == 0, "{record}");
            let cages = puzzle.rules().clues().map(|(_, clue)| clue.cells()).collect_vec();
            let cage_at = |cell| cages.iter().position(|cage| cage.contains(&cell));
            let cells = puzzle.size().cells().map(cage_at).collect_vec();
            let with_images = cells.iter().zip(cells.iter().rev()).unique();
            assert_eq!(with_images.count(), cages.len(), "{record}");
            assert!(cages.iter().all(|cage| (2..=6).contains(&cage.len())), "{record}");
        }
        let on_threads = made(2, &format!("{order} -j 3"));
        assert!(killers.iter().map(|it| &it.0).eq(on_threads.iter().map(|it| &it.0)));
    }
}

#[test]
fn killers_get_the_givens_and_the_techniques_that_are_asked_for() {
    for (_, puzzle) in made(2, "--rules 6x6,killer --givens 3..5 --symmetry rotate180 --grade Medium") {
        let blanks = puzzle.to_string().chars().map(|cell| cell == '.').collect_vec();
        assert!(puzzle.givens().len() == 4 && blanks.iter().eq(blanks.iter().rev()), "{puzzle}");
    }
    for (_, puzzle) in made(2, "--rules 4x4,killer --pattern r1c1,r2c3") {
        assert_eq!(puzzle.to_string().replace(char::is_numeric, "x"), "x.....x.........");
    }
    for (record, _) in made(1, "--rules 6x6,killer --needs Innies") {
        assert!(record["counts"]["Innies"].as_u64() > Some(0) && record["givens"] == 0, "{record}");
    }
    assert_eq!(made(1, "--rules 6x6,killer -s basics --givens 14")[0].0["givens"], 14);
}

#[test]
fn every_format_reads_back_with_its_rules() {
    for rules in ["6x6", "6x6,x", "6x6,killer", "5x5,jigsaw"] {
        for (format, more) in
            ["text", "line", "csv", "json"].into_iter().cartesian_product(["", "-s variant"])
        {
            let printed = generate(&format!("-n 2 --rules {rules} -f {format} {more}")).out;
            let named: &[&str] = if (format, rules) == ("line", "6x6,x") { &["--rules", "x"] } else { &[] };
            let counted = run(&[&["count", "-f", "json"], named].concat(), &*printed).records();
            assert_eq!(
                counted.iter().map(|it| &it["solutions"]).collect_vec(),
                [1, 1],
                "{rules} {format}: {printed}"
            );
        }
    }
}

#[test]
fn conditions_patterns_symmetries_and_positions_work_too() {
    assert!(made(2, "--rules 6x6,killer --where Givens=0").iter().all(|it| it.1.givens().is_empty()));
    for (_, puzzle) in made(2, "--rules 6x6 --pattern r16c25,r25c16,r34c34") {
        assert_eq!(puzzle.to_string().replace(char::is_numeric, "x"), ".x..x.x....x..xx....xx..x....x.x..x.");
    }
    for (_, puzzle) in made(2, "--rules 10x10 --symmetry rotate180 --grade Easy") {
        let blanks = puzzle.to_string().chars().map(|cell| cell == '.').collect_vec();
        assert!(blanks.iter().eq(blanks.iter().rev()));
    }
    for format in ["text", "line", "json"] {
        let position = generate(&format!("--rules 6x6,jigsaw --needs Pointing --position -f {format}")).out;
        assert_eq!(
            run(&["hint", "-f", "json"], position).records()[0]["steps"][0]["technique"],
            "Pointing",
            "{format}"
        );
    }
}

#[test]
fn rules_that_cannot_be_met_are_refused() {
    for (order, cause) in [
        ("4x4,antiking", "--rules: no 4x4 grid obeys"),
        ("5x5,windoku", "--rules: windoku needs boxes"),
        ("thermo", "is no rule"),
        ("16x16,0-F", "an alphabet is for reading"),
        ("6x6 --givens 4", "--givens: one solution takes 5"),
        ("6x6 --givens 40", "--givens: "),
        ("6x6 --pattern r1c7", "no cell from r1c1 to r6c6"),
        ("killer --symmetry rotate90 --givens 2..3", "--givens: the symmetry rotate90 allows no such"),
        ("killer --where Givens>3", "this filter needs givens"),
        ("killer -s basics", "has no technique for cages, and killers have no givens unless"),
        ("x --grade Evil", "Human has no grade"),
        ("x -s human --needs UniqueRectangle1", "finds nothing"),
    ] {
        let ran = generate(&format!("--max-time 2 --rules {order}"));
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{order}: {ran:?}");
    }
}

#[test]
fn puzzles_up_to_nine_by_nine_are_minimal_even_where_that_is_hard_to_prove() {
    for (_, puzzle) in
        [made(1, "--rules nonconsecutive"), made(1, "--rules 6x6,nonconsecutive -s variant")].concat()
    {
        for given in puzzle.placed().iter() {
            let fewer = variant::Board::new(puzzle.rules().clone(), &(*puzzle.placed() - given.into()));
            assert_eq!(variant::count(&fewer, 2, &Token::new()).solutions, 2, "{puzzle} without {given}");
        }
    }
}

#[test]
fn the_search_of_the_smallest_board_ends_once_it_has_met_every_kind_of_puzzle() {
    let ran = generate("--rules 4x4 --grade Hard");
    assert!(ran.status == 1 && ran.err.contains("a 4x4 board seems to have no such puzzle"), "{ran:?}");
}
