//! A puzzle is read whole or refused: no rule, entry or row is lost, and no solution is taken for a puzzle.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::generate::Symmetry;
use sudocube_core::variant::{Board, Candidates, exact};
use sudocube_formats::{Progress, Puzzle, Reader, write};
use sudocube_rules::generate::Generator;

use crate::streams::Trickle;
use crate::writers::{LAYOUTS, grid, solution};
use crate::{A, B, board, entries, fill, outcome};

pub fn generated(rules: &str, seed: u64) -> Board {
    Generator::new(&rules.parse().unwrap(), Symmetry::None).unwrap().puzzle(seed).unwrap()
}

pub fn solution_of(puzzle: &Board) -> String {
    let solutions = exact::solutions(puzzle, &sudocube_core::Token::NEVER).unwrap();
    puzzle.size().line_text(solutions.unique().unwrap())
}

fn puzzles(text: &str) -> Vec<Puzzle> {
    entries(text)
        .iter()
        .map(|entry| entry.puzzle().unwrap_or_else(|cause| panic!("{text}\n{cause}")))
        .collect()
}

pub fn cells(text: &str) -> Vec<String> {
    puzzles(text).iter().map(|puzzle| puzzle.rules().size().line_text(&puzzle.givens())).collect()
}

#[track_caller]
pub fn assert_refused(text: &str, word: &str) {
    let found = entries(text).iter().map(|entry| entry.puzzle().err().map(|it| it.to_string())).collect_vec();
    assert!(matches!(&found[..], [Some(cause)] if cause.contains(word)), "{text}\n{found:?}");
}

/// `$A` without its first band, which leaves it many classic solutions.
fn loose() -> String {
    ".".repeat(27) + &A[27..]
}

#[test]
fn a_code_beside_its_solution_or_its_cells_is_one_puzzle_with_its_rules() {
    for rules in ["x", "6x6,killer"] {
        let puzzle = generated(rules, 1);
        let solution = solution_of(&puzzle);
        let link = write::sudokupad_link(&puzzle);
        let packed = link.strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
        for text in [
            format!("{link} {solution}"),
            format!("{link}\n{solution}"),
            format!("{solution}\t{link}"),
            format!("{puzzle} {link}"),
            format!("{packed} {solution}"),
            json!({ "title": "One", "url": link, "check": solution }).to_string(),
            json!([{ "puzzle": packed, "tags": ["a"], "puzzleSolution": solution }]).to_string(),
        ] {
            let found = puzzles(&text);
            assert!(found.len() == 1 && found[0].rules().extras() == puzzle.rules().extras(), "{text}");
        }
    }
}

#[test]
fn a_solution_never_stands_in_for_a_puzzle_that_cannot_be_read() {
    let full = solution(&A);
    for puzzle in [json!("QmFzZTY0".repeat(9)), json!(""), Value::Null] {
        let record = json!({ "puzzle": puzzle, "tags": ["a"], "puzzleSolution": full });
        assert_refused(&record.to_string(), "where a puzzle is needed");
        assert_eq!(entries(json!([record, { "puzzle": *B }]).to_string()).len(), 2);
    }
    assert_refused(
        &format!("https://sudokumaker.app/?puzzle=N4Ig{} {full}", "Zg9g".repeat(20)),
        "Sudoku Maker",
    );
}

#[test]
fn an_empty_row_keeps_its_place() {
    for (side, blank, empty_row) in itertools::iproduct!([4, 6, 12], ["_", "*", "."], [0, 1, 3]) {
        let symbol = |row: usize, column: usize| match row != empty_row && row == column {
            true => (side - row).to_string(),
            false => blank.to_owned(),
        };
        let text = (0..side).map(|row| (0..side).map(|column| symbol(row, column)).join(" ") + "\n").join("");
        let found = puzzles(&format!("{text}\n{text}"));
        let is_right = |it: &Puzzle| {
            it.givens().len() == side - 1 && it.givens().iter().all(|it| it.cell.row() == it.cell.column())
        };
        assert!(found.len() == 2 && found.iter().all(is_right), "{text}");
    }
}

#[test]
fn a_jigsaws_layout_is_no_label() {
    for (rules, between) in [("jigsaw", " "), ("jigsaw", ""), ("6x6,jigsaw", ","), ("5x5,jigsaw", "\t")] {
        let puzzle = generated(rules, 2);
        let region = |cell| char::from(b'A' + puzzle.rules().region(cell).unwrap() as u8);
        let layout: String = puzzle.size().cells().map(region).collect();
        let found = puzzles(&format!("{puzzle}{between}{layout} Monday")).remove(0);
        assert_eq!(solution_of(&found.general_board().unwrap()), solution_of(&puzzle));
        assert_eq!(found.title(), Some("Monday"));
    }
    assert_eq!(cells(&fill("$A 1111222233334444")), [A.as_str()]);
}

#[test]
fn a_grid_of_numbers_keeps_its_rules() {
    let thermometer = json!([{ "lines": [["R1C1", "R1C2"]] }]);
    let object = json!({ "grid": [[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2]], "thermometer": thermometer });
    let puzzle = puzzles(&object.to_string()).remove(0);
    assert_eq!((puzzle.rules().extras(), puzzle.givens().len()), (vec!["thermometer"], 2));
    assert_refused(&json!({ "puzzle": loose(), "thermometer": thermometer }).to_string(), "thermometer");
}

#[test]
fn rules_in_words_never_pass_in_silence() {
    let prose = "Normal rules apply. Digits grow along each grey line.";
    assert_refused(&json!({ "initial_board": loose(), "rules": prose }).to_string(), "rules in prose");
    assert_refused(&format!("puzzle,rules\n{},{prose}", loose()), "rules in prose");
    assert_eq!(cells(&json!({ "puzzle": *A, "rules": prose }).to_string()), [A.as_str()]);
    assert_refused(
        &format!("{}\nthermo r1c1 r1c2\ncage 12: R2C1, R2C2", grid(&A, "@@@@@@@@@", ".")),
        "rule in words",
    );
    assert!(outcome(&entries(fill("Monday\n$A\nthermo r1c1 r1c2"))[1]).contains("rule in words"));
    for remark in ["The sum at r1c1?", "Oddagon r1c1 r2c2", "between r1c1 and r2c2"] {
        assert_eq!(cells(&format!("{}\n{remark}", grid(&A, "@@@@@@@@@", "."))), [A.as_str()]);
    }
    assert_eq!(cells(&fill("I am stuck at r1c1, and even more at r2c2\n$A")), [A.as_str()]);
}

#[test]
fn entries_and_marks_count_however_many_cells_have_them() {
    let start = Board::from_classic(&board("$A"));
    let entry = start.open().first().unwrap();
    let marks = *start.open()
        - Candidates::of(start.size().digits(), sudocube_core::variant::Cells::only(entry.cell));
    let game = write::object(&start, &Progress { entries: entry.into(), marks });
    for text in [game.to_string(), write::link_of_object(&game)] {
        let puzzle = puzzles(&text).remove(0);
        assert_eq!(
            (puzzle.givens(), puzzle.entries(), puzzle.marks()),
            (*start.placed(), entry.into(), marks)
        );
    }
}

#[test]
fn small_puzzles_on_lines_are_no_rows() {
    let lines = (0..3).map(|seed| generated("5x5", seed).to_string()).collect_vec();
    assert_eq!(cells(&lines.join("\n")), lines);
}

#[test]
fn a_quoted_grid_may_start_a_record() {
    let record = |puzzle: &str| {
        let rows = |cells: &str| grid(cells, "@ @ @ @ @ @ @ @ @", "_");
        format!("\"Fill in this grid:\n{}\nThanks.\",\"{}\"\n", rows(puzzle), rows(&solution(puzzle)))
    };
    assert_eq!(cells(&format!("question,answer\n{}{}", record(&A), record(&B))), [A.clone(), B.clone()]);
}

#[test]
fn a_yaml_record_that_has_run_into_the_next_loses_neither() {
    assert_eq!(cells(&fill("- puzzle: $A\n  level: 1\n  puzzle: $B")), [A.clone(), B.clone()]);
}

#[test]
fn minus_one_is_a_blank_in_a_large_grid() {
    let row =
        |at: usize| (0..16).map(|column| if column == at { 16 - at as i32 } else { -1 }).join("\t") + "\t\n";
    assert_eq!(puzzles(&format!("4\n1\n{}", (0..16).map(row).join("")))[0].givens().len(), 16);
}

#[test]
fn a_refusal_names_what_it_met() {
    let samurai_with_gaps = [(18, 6), (21, 3), (9, 3), (21, 3), (18, 6)]
        .map(|(width, rows)| format!("{}\n", "1.. ".repeat(width / 3)).repeat(rows));
    for (text, name) in [
        (format!("{}\n", "008".repeat(7)).repeat(21), "Samurai"),
        (samurai_with_gaps.concat(), "Samurai"),
        (format!("5\n1\n{}", format!("{}\n", "-1 17 2 25 -1 ".repeat(5)).repeat(25)), "25x25"),
        (format!("https://example.github.io/penpa-edit/#m=solve&p={}", "zZNN".repeat(20)), "Penpa+"),
        (format!("https://sudokupad.app/sclN4Ig{}", "lgJi".repeat(20)), "SudokuPad (scl)"),
        (
            json!({ "formatVersion": "1.5.0", "puzzle": { "cells": [], "constraints": [] } }).to_string(),
            "Sudoku Maker",
        ),
        (json!({ "cellSize": 50, "cells": [[{}]], "regions": [] }).to_string(), "SudokuPad"),
        (".Doppelganger.~R1C1_1".into(), "Interactive Sudoku Solver"),
        (format!("SumoCueV1{}", "=0J0".repeat(81)), "SumoCue"),
        (format!("3x3::k:{}", "3328:".repeat(81)), "JSudoku"),
        ("F<<".repeat(26) + "F<>", "killer"),
    ] {
        assert_refused(&text, name);
    }
}

#[test]
fn no_layout_depends_on_when_its_bytes_arrive() {
    for layout in LAYOUTS {
        let file = layout.file(&[(layout.puzzle)(&A), (layout.puzzle)(&B)]) + "123456789\nI001\n";
        let at_once = entries(&file).iter().map(outcome).collect_vec();
        for piece in [1, 10] {
            let trickled = Reader::new(Trickle(file.as_bytes(), piece)).map(|it| outcome(&it.unwrap()));
            assert_eq!(trickled.collect_vec(), at_once, "{}", layout.name);
        }
    }
}

#[test]
fn rules_below_a_grid_refuse_it_unless_it_is_proper_without_them() {
    let rows = |puzzle: &str| grid(puzzle, "@ @ @ @ @ @ @ @ @", ".");
    for (below, name) in [
        ("\nCages:\n7: R9C1 R9C2", "killer"),
        ("Käfige\n7: R9C1 R9C2", "killer"),
        ("Both diagonals also contain 1-9.", "Sudoku X"),
        ("by Ann\n\nCells a knight's move apart differ.", "anti-knight"),
        ("# The grey lines are palindromes", "rules in prose"),
        ("Sudoku X", "Sudoku X"),
    ] {
        assert_refused(&format!("{}\n{below}", rows(&loose())), name);
        assert_eq!(cells(&format!("{}\n{below}", rows(&A))), [A.as_str()]);
    }
    assert_refused(&format!("{}\n\nThermometers: r1c1-r1c2, r5c5-r6c5", rows(&A)), "rule in words");
    let two = entries(format!("{}\nOne of the diagonals too.\nNext\n{}", rows(&loose()), rows(&B)));
    assert!(two[0].puzzle().is_err() && two[1].puzzle().is_ok());
    assert!(two[0].puzzle_with("x").is_ok());
    assert!(entries(format!("{}\nSudoku X\n{}", rows(&loose()), rows(&B)))[0].puzzle().is_ok());

    let remark = "Both diagonals also contain 1-9.";
    assert!(outcome(&entries(format!("{}\n{remark}", loose()))[1]).contains("speaks of rules"));
    assert_eq!(cells(&format!("{}\n{remark}", *A)), [A.as_str()]);
}

#[test]
fn a_field_that_is_named_for_a_rule_is_not_passed_over() {
    for (key, value, name) in [
        ("thermos", json!([[0, 1, 2]]), "thermo"),
        ("killerCages", json!([{ "sum": 3 }]), "killer"),
        ("anti_knight", json!(1), "anti-knight"),
        ("notes", json!("diagonals too"), "Sudoku X"),
    ] {
        assert_refused(&json!({ "puzzle": loose(), key: value }).to_string(), name);
        assert_eq!(cells(&json!({ "puzzle": *A, key: value }).to_string()), [A.as_str()]);
    }
}

#[test]
fn a_grid_of_regions_belongs_to_the_givens_above_it() {
    for (rules, first_symbol, title) in
        itertools::iproduct!(["jigsaw", "6x6,jigsaw"], *b"A10", ["", "Regions"])
    {
        let puzzle = generated(rules, 2);
        let rows = |cells: &str| {
            cells
                .as_bytes()
                .chunks(puzzle.size().side())
                .map(|row| row.iter().map(|&it| char::from(it)).join(" "))
                .join("\n")
        };
        let region = |cell| char::from(first_symbol + puzzle.rules().region(cell).unwrap() as u8);
        let regions = rows(&puzzle.size().cells().map(region).collect::<String>());
        let text = format!("Monday\n{}\n\n{title}\n{regions}", rows(&puzzle.to_string()));
        let [found] = &puzzles(&text)[..] else { panic!("{text}") };
        assert_eq!(solution_of(&found.general_board().unwrap()), solution_of(&puzzle), "{text}");
        assert_eq!(found.title(), Some("Monday"));
        assert_refused(&regions, "regions of a jigsaw");
    }
}

#[test]
fn a_link_keeps_the_label_that_is_set_apart_from_it() {
    let link = write::sudokupad_link(&generated("4x4,x", 1));
    for text in [
        format!("{link}  solved: rating 1.2, pearl 1.2, diamond 1.2  # Monday"),
        format!("{link} # Monday"),
        format!("Monday;{link}"),
        format!("title;link;solution\nMonday;{link};"),
        format!("Title,URL\nMonday,{link}"),
        fill("title,url,cells\nMonday,https://sudokupad.app/abcdefghij,$A"),
    ] {
        assert_eq!(puzzles(&text).iter().map(Puzzle::title).collect_vec(), [Some("Monday")], "{text}");
    }
    assert_eq!(entries(format!("Try {link} today"))[0].label(), None);
}

#[test]
fn a_full_grid_is_a_solution_under_a_count_or_a_title_that_says_so() {
    let full = solution(&A);
    for text in [
        format!("{} 1\n{full}", *A),
        format!("{} 2+\n{full}\n{full}", *A),
        format!("{}\n\nLösung\n{full}", *A),
    ] {
        assert_eq!(cells(&format!("{text}\n{}", *B)), [A.clone(), B.clone()], "{text}");
    }
    assert_eq!(cells(&format!("{}\n{full}", *A)), [A.clone(), full.clone()]);
    assert_eq!(cells(&format!("{} 1\n{full}", *B)), [B.clone(), full]);
}

#[test]
fn one_line_may_name_its_own_rules() {
    let found = puzzles(&fill("$A # {rules: x, antiking}\n$B"));
    assert_eq!(found.iter().map(|it| it.rules().extras().len()).collect_vec(), [3, 0]);
}
