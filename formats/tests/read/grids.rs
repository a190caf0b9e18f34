//! A row to a line.

use sudocube_core::write::{self, Form};
use sudocube_core::{Board, Candidate, Cell, Digit};

use crate::{A, B, FULL, board, check, entries, rows};

const BARE: &str = "@@@@@@@@@";
const SPACED: &str = "@ @ @ @ @ @ @ @ @";
const BOXED: &str = "| @ @ @ | @ @ @ | @ @ @ |";
const SHEET: &str = "@,@,@,@,@,@,@,@,@";
const TABLE: &str = "| @ | @ | @ | @ | @ | @ | @ | @ | @ |";
const RULE: &str = "+-------+-------+-------+";

fn plain(puzzle: &str, template: &str, blank: &str) -> String {
    rows(puzzle, template, blank).join("\n")
}

fn banded(rows: &[String], gap: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{gap}\n"))
}

/// Puzzles whose rows look like something else: empty, full, or 1 to 9.
fn awkward_puzzles() -> Vec<String> {
    let emptied = |row: usize| format!("{}.........{}", &A[..9 * row], &A[9 * row + 9..]);
    let counting = format!("123456789{}", "4........".to_owned() + &".".repeat(63));
    [A.clone(), FULL.into(), counting].into_iter().chain([0, 3, 4, 8].map(emptied)).collect()
}

#[test]
fn rows_come_in_many_layouts() {
    for (template, blank) in [
        (BARE, "."),
        (BARE, "0"),
        (BARE, "-"),
        (SPACED, "_"),
        (SPACED, "*"),
        (BOXED, "x"),
        (BOXED, " "),
        (TABLE, " "),
        (SHEET, ""),
        (SHEET, "0"),
        ("|@@@|@@@|@@@|", " "),
        ("@@@!@@@!@@@", "X"),
        ("|@|@|@|@|@|@|@|@|@|", ""),
        ("|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", " "),
        ("║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║", " "),
        ("@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@", "·"),
        ("> > @ @ @ | @ @ @ | @ @ @", "."),
        ("\t@ @ @  @ @ @  @ @ @", "."),
        ("Ⓐ | @ @ @ | @ @ @ | @ @ @ |", "."),
        ("№ | @ @ @ | @ @ @ | @ @ @ | №", "."),
        ("№. @ @ @ @ @ @ @ @ @", "."),
        ("@@@@@@@@@ #№", "."),
        ("Row №: @@@@@@@@@", "0"),
        ("@ @ @ | @ @ @ | @ @ @   <- look here", "."),
        ("@\t@\t@\t@\t@\t@\t@\t@\t@", ""),
        ("'@;'@;'@;'@;'@;'@;'@;'@;'@", ""),
        ("\"@\", \"@\", \"@\", \"@\", \"@\", \"@\", \"@\", \"@\", \"@\"", ""),
        ("№,@,@,@,@,@,@,@,@,@", ""),
        ("@,@,@,@,@,@,@,@,@,", "0"),
        (",,@,@,@,@,@,@,@,@,@", "0"),
        ("[@, @, @, @, @, @, @, @, @]", "0"),
        ("    {@, @, @, @, @, @, @, @, @}, // row", "0"),
        (" [@ @ @ @ @ @ @ @ @]", "0"),
        ("['@','@','@','@','@','@','@','@','@'],", "."),
        ("\"@@@@@@@@@\",", "."),
    ] {
        for puzzle in awkward_puzzles() {
            check(&plain(&puzzle, template, blank), &[&puzzle]);
        }
        check(&format!("{}\n\n{}", plain(&A, template, blank), plain(&B, template, blank)), &["$A", "$B"]);
    }
}

#[test]
fn rules_and_gaps_are_no_rows() {
    for gap in ["", RULE, "---------", "---+---+---", "--- --- ---", "|       |       |       |", "═══╪═══"]
    {
        for puzzle in awkward_puzzles().iter().filter(|it| *it != FULL || !gap.starts_with('|')) {
            let grid = banded(&rows(puzzle, BOXED, "."), gap);
            check(&format!("{gap}\n{grid}\n{gap}\n\n{grid}"), &[puzzle, puzzle]);
        }
    }
    check(&rows(&A, TABLE, " ").join("\n+---+---+\n"), &["$A"]);
    check(&rows(&A, SPACED, ".").join("\n\n"), &["$A"]);
    check(&plain(&A, SPACED, ".").replacen('\n', "\n---\n", 1), &["$A"]);
}

#[test]
fn titles_and_headings_are_no_rows() {
    for title in [
        "17",
        "2024",
        "2024-03-05",
        "5.03.2024",
        "9.1/1.2/1.2",
        "No. 123456",
        "[Puzzle]",
        "Sudoku, hard",
        "1 2 3 4 5 6 7 8 9",
    ] {
        check(&format!("{title}\n{}", plain(&A, SPACED, ".")), &["$A"]);
    }
    check(
        &format!("  1 2 3   4 5 6   7 8 9\n{RULE}\n{}\n{RULE}", banded(&rows(&A, BOXED, "."), RULE)),
        &["$A"],
    );
    check(&format!("|  |  |  |  |  |  |  |  |  |\n|--|--|\n{}", plain(&A, TABLE, " ")), &["$A"]);
    check(
        &format!("| c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |\n|--|--|\n{}", plain(&A, TABLE, " ")),
        &["$A"],
    );
    check(&format!(",1,2,3,4,5,6,7,8,9\n{}", plain(&A, &format!("№,{SHEET}"), "")), &["$A"]);
    check(&format!("Monday,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,", plain(&A, SHEET, "")), &["$A"]);
    check(&format!("{}\n,,,,,,,,\n{}", plain(&A, SHEET, ""), plain(&B, SHEET, "")), &["$A", "$B"]);
    let entry = &entries(format!("Some text\nGrid 01\n\n{}", plain(&A, BARE, "0")))[0];
    assert_eq!((entry.line(), entry.label()), (4, Some("Grid 01")));
}

#[test]
fn arrays_in_programs_are_grids() {
    let array = |puzzle, between| rows(puzzle, &format!("[{SHEET}]"), "None").join(between);
    check(&format!("int grid[81] = {{\n{}\n}};", rows(&A, SHEET, "0").join(",\n")), &["$A"]);
    check(&format!("B = [{}];", rows(&A, SPACED, "0").join(";\n")), &["$A"]);
    check(&format!("grid = \"\"\"{}\"\"\"", plain(&A, BARE, ".")), &["$A"]);
    check(&format!("```{}```", plain(&A, BARE, ".")), &["$A"]);
    check(&format!("board = [{}]", array(&A, ", ")), &["$A"]);
    check(&format!("[\n{},\n]\n[{}]", array(&A, ",\n"), array(&B, ",\n")), &["$A", "$B"]);
}

#[test]
fn a_damaged_row_never_shifts_the_others() {
    for (row, cause) in [
        ("1 . . 2 . . 3 .", "row 4 has 8 cells where 9 are needed"),
        ("1 . . 2 . . 3 . . .", "row 4 has 10 cells"),
        ("1 . . 2 k . 3 . .", "'k' in column 9"),
        ("1,,,2,#REF!,,3,,", "`#REF!` in column 7"),
        ("1OO2OO3OO", "'O' in column 2"),
        ("1 . . 10 . . 3 . .", "`10` in column 7"),
        ("1 . | . 2 . . | 3 . .", "the cells stand in uneven groups of 2, 4, 3"),
    ] {
        let mut damaged = rows(&A, SPACED, ".");
        damaged[3] = row.into();
        check(
            &format!("{}\n{}", damaged.join("\n"), plain(&B, SPACED, ".")),
            &[&format!("4: {cause}"), "$B"],
        );
    }
}

#[test]
fn a_missing_row_is_not_taken_from_the_next_grid() {
    for (edge, gap) in [("", None), ("", Some("")), ("", Some(RULE)), (RULE, Some(RULE))] {
        for missing in 0..9 {
            let layout = |rows: &[String]| gap.map_or_else(|| rows.join("\n"), |gap| banded(rows, gap));
            let mut short = rows(&A, BOXED, ".");
            short[missing] = "gone".into();
            let short = format!("{}\n", layout(&short)).replace("gone\n", "");
            let found = entries(format!("{edge}\n{short}{edge}\n{edge}\n{}", layout(&rows(&B, BOXED, "."))));
            let found: Vec<String> = found.iter().map(crate::outcome).collect();
            assert!(
                found.len() == 2 && found[0].contains("has 8 rows") && found[1] == *B,
                "{short}{found:?}"
            );
        }
    }
}

#[test]
fn an_extra_row_spoils_its_grid() {
    for gap in [None, Some(""), Some(RULE)] {
        for extra in 0..9 {
            let layout = |rows: &[String]| gap.map_or_else(|| rows.join("\n"), |gap| banded(rows, gap));
            let mut long = rows(&A, BOXED, ".");
            long[extra] = format!("{0}\n{0}", long[extra]);
            let last = layout(&long).lines().count();
            let text = format!("{}\n\n{}", layout(&long), layout(&rows(&B, BOXED, ".")));
            check(&text, &[&format!("1: the grid on lines 1 to {last} has 10 rows"), "$B"]);
        }
    }
}

#[test]
fn another_size_is_named_where_a_classic_board_is_asked_for() {
    for (row, side) in
        [("1.3.", 4), ("1 . 3 | . 5 .", 6), ("1.A.5.F.2.B.3.C.", 16), (&"12 . 3 10 ".repeat(4), 16)]
    {
        let found = entries(format!("{}{}", format!("{row}\n").repeat(side), *A));
        let cause = crate::outcome(&found[0]);
        assert!(cause.starts_with("1: ") && cause.contains(&format!("is a {side}x{side}")), "{cause}");
        assert!(found.len() == 2 && crate::outcome(&found[1]) == *A);
    }
}

/// A grid of all pencil marks, but for the first cells.
fn marks(first: &[&str]) -> String {
    let cells: Vec<&str> = first.iter().copied().chain(["123456789"; 81]).take(81).collect();
    cells.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn a_lone_candidate_is_placed_only_if_no_peer_has_it() {
    let five = Candidate::new(Cell::at(0, 0), Digit::new(5).unwrap());
    let lone = board(&marks(&["5"]));
    assert!(lone.placed().is_empty() && lone.digits(five.cell).single() == Some(five.digit));

    let (placed, mut text) = (Board::from_givens(&five.into()), Vec::new());
    write::position(Form::Marks, &placed, &mut text);
    assert_eq!(entries(text)[0].board(), Ok(placed));

    let entered = board(&marks(&["u5"]));
    assert!(entered.placed().contains(five) && entered.givens().is_empty());
}

#[test]
fn tags_on_pencil_marks_are_ignored() {
    assert_eq!(
        board(&marks(&["a12", "34*", "56-7", "(12)8", "#19"])),
        board(&marks(&["12", "34", "567", "128", "19"]))
    );
}

#[test]
fn pencil_marks_and_blanks_do_not_mix() {
    check(&marks(&["12", "."]), &["1: r1c1 holds pencil marks but r1c2 is blank"]);
    check(&marks(&["112"]), &["1: `112` in column 1"]);
}
