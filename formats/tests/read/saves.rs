//! Other programs' saves, which hold entries and pencil marks too.

use std::sync::LazyLock;

use itertools::Itertools;
use sudocube_core::write::Form;
use sudocube_core::{Board, Candidate, Candidates, Cell, Digits};

use crate::writers::{bordered, grid, solution, two_digits};
use crate::{A, B, board, check, entries, written};

/// `$A` with two entries and two erased marks.
static GAME: LazyLock<Board> = LazyLock::new(|| {
    let solution = *board(&solution(&A)).placed();
    let mut game = board("$A");
    (solution - *game.placed()).iter().step_by(20).take(2).for_each(|entry| game.place(entry));
    let erased = (*game.open() - solution) & Candidates::in_cells(game.cells_with(4));
    game.eliminate(&erased.iter().step_by(5).take(2).collect());
    game
});

fn entered() -> Candidates {
    *GAME.placed() - *board("$A").placed()
}

fn erased() -> Candidates {
    *Board::from_givens(GAME.placed()).open() - *GAME.open()
}

fn value(cell: Cell) -> u8 {
    GAME.value(cell).map_or(0, |digit| digit.value())
}

fn is_given(cell: Cell) -> bool {
    GAME.givens().contains(cell)
}

/// The marks of a player who has marked only the cells that need it.
fn notes(cell: Cell) -> Digits {
    if erased().cells().contains(cell) { GAME.digits(cell) } else { Digits::NONE }
}

#[track_caller]
fn is_game(text: &str) {
    assert_eq!(text.parse(), Ok(GAME.clone()), "{text}");
}

#[test]
fn simple_sudoku_has_its_moves_under_the_grid() {
    assert_eq!((entered().len(), erased().len()), (2, 2));
    let entries = entered().iter().map(|it| format!("I{:02}{}\n", it.cell.index(), it.digit)).join("");
    let erased = erased().iter().map(|it| format!("E{:02}00{}\n", it.cell.index(), it.digit)).join("");
    let save = format!("{}\n\n\n{entries}{erased}", bordered(&A));
    is_game(&save);
    check(&format!("{save}E9901\n$B"), &["20: `E9901` is no move", "$B"]);
    check(&format!("I001\n{}\nI002\n{}", bordered(&A), bordered(&B)), &["$A", "$B"]);
}

#[test]
fn grids_of_one_position_are_one_entry() {
    let views = [bordered(&A), bordered(&GAME.to_string()), written(Form::Marks, &GAME)];
    is_game(&views.join("\n\n\n"));
    let two: Board = format!("{}\n\n{}", views[0], views[2]).parse().unwrap();
    assert_eq!((two.live(), two.givens()), (GAME.live(), GAME.givens()));
    assert_eq!(entries(format!("{}\n\n{}", bordered(&B), views[2])).len(), 2);
    assert_eq!(entries(format!("{}\nAfter singles:\n{}", views[0], views[2])).len(), 2);
    // A file is read in pieces, which must not part them.
    let many = entries((views.join("\n\n") + "\n\n").repeat(100));
    assert!(many.len() == 100 && many.iter().all(|it| it.board() == Ok(GAME.clone())));
}

#[test]
fn sadman_has_sections() {
    let rows = |cells: &str| grid(cells, "@@@@@@@@@", ".");
    let marks =
        Cell::ALL.map(|cell| notes(cell).iter().join("")).chunks(9).map(|row| row.join(",")).join("\n");
    let puzzle = format!("#AAnn\n[Puzzle]\n{}", rows(&A));
    let colours = "000000000\n".repeat(9);
    is_game(&format!(
        "{puzzle}\n[State]\n{}\n[PencilMarks]\n{marks}\n[Colours]\n{colours}",
        rows(&GAME.to_string())
    ));
    check(&format!("{puzzle}\n[State]\n{}", rows(&B)), &["12: [State] lacks the given"]);
}

#[test]
fn a_library_line_may_lack_its_head() {
    let line = format!("{:?}", *GAME);
    is_game(line.trim_start_matches(":0000:x:").trim_end_matches(':'));
    assert_eq!(entries(crate::fill("$A:123"))[0].label(), Some("123"));
}

#[test]
fn opensudoku_has_five_versions() {
    let export = |version: u8, marks: fn(Digits) -> String| {
        let cell = |cell| format!("{}|{}|{}|", value(cell), marks(notes(cell)), u8::from(!is_given(cell)));
        let data = Cell::ALL.map(cell).concat();
        format!(
            r#"<opensudoku version="2"><folder><game data="version: {version}&#10;{data}"/></folder></opensudoku>"#
        )
    };
    is_game(&export(1, |it| if it.is_empty() { "-".into() } else { it.iter().join(",") + "," }));
    is_game(&export(2, |it| format!("{}|", it.bits())));
    is_game(&export(3, |it| it.bits().to_string()));
    is_game(&export(4, |it| format!("0|{}", it.bits())));
    is_game(&export(5, |it| format!("{}|0|3", it.bits())));
    check(&export(6, |_| "0".into()), &["1: OpenSudoku's data is of version `6`"]);
}

#[test]
fn gnome_lists_the_cells_that_are_not_empty() {
    let cell = |cell: Cell| {
        let place = [cell.index() / 9, cell.index() % 9];
        let marks = notes(cell).iter().join(",");
        format!(
            r#"{{"position": {place:?}, "value": {}, "fixed": {}, "earmarks": [{marks}]}}"#,
            value(cell),
            is_given(cell)
        )
    };
    let cells =
        Cell::ALL.into_iter().filter(|&it| value(it) > 0 || !notes(it).is_empty()).map(cell).join(",\n");
    is_game(&format!(r#"{{"difficulty_category": "hard", "cells": [{cells}]}}"#));
}

#[test]
fn cell_objects_may_say_where_they_are() {
    let cell = |cell: Cell| {
        let place = format!(r#""row": {}, "col": {}"#, cell.index() / 9 + 1, cell.index() % 9 + 1);
        let marks = notes(cell).iter().join(",");
        format!(
            r#"{{{place}, "value": {}, "is_given": {}, "notes": [{marks}]}}"#,
            value(cell),
            is_given(cell)
        )
    };
    is_game(&format!(r#"{{"board": [{}]}}"#, Cell::ALL.into_iter().rev().map(cell).join(",")));
    check(&format!("[{}]", [r#"{"value": 1}"#; 36].join(",")), &["1: 36 cells make a 6x6"]);
    let rows = crate::rows(&A, &format!("[{}]", [r#"{"value": @}"#; 9].join(",")), "null").join(",");
    check(&format!(r#"{{"size": 9, "grid": [{rows}]}}"#), &["$A"]);
    check(
        &format!(r#"{{"size": 9, "grid": [{rows}], "antiknight": true}}"#),
        &["1: the puzzle is a 9x9 with antiknight"],
    );
}

#[test]
fn ksudoku_goes_by_columns() {
    let by_columns = || (0..81).map(|index| Cell::at(index % 9, index / 9));
    let letter = |cell| if is_given(cell) { char::from(b'a' + value(cell)) } else { '_' };
    let event = |(index, cell): (usize, Cell)| match notes(cell).bits() {
        _ if entered().cells().contains(cell) => {
            format!(r#"<simple-event index="{index}" value="{}"/>"#, value(cell))
        }
        0 => String::new(),
        bits => format!(
            r#"<simple-event index="{index}" markers="{}"/>"#,
            (0..9).map(|at| bits >> at & 1).join("")
        ),
    };
    let save = format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order=\"9\" type=\"sudoku\" specific-type=\"Plain\"/>\
         <values>{}</values></puzzle><history>{}</history></game></ksudoku>",
        by_columns().map(letter).join(""),
        by_columns().enumerate().map(event).join("")
    );
    is_game(&save);
    check(&save.replace("Plain", "XSudoku"), &["2: KSudoku's save is of the kind `XSudoku`"]);
    check(&save.replace("order=\"9", "order=\"16"), &["2: KSudoku's save is of a 16x16"]);
}

#[test]
fn sudokuwiki_has_two_packings() {
    let packed = |base: u16, number: fn(Cell) -> u16| {
        let digit = |value: u16| char::from_digit(value.into(), 36).unwrap();
        Cell::ALL.map(number).iter().flat_map(|number| [digit(number / base), digit(number % base)]).join("")
    };
    let version_b = packed(36, |cell| match value(cell) {
        0 => 18 + GAME.digits(cell).bits(),
        digit => u16::from(digit) + if is_given(cell) { 0 } else { 9 },
    });
    is_game(&format!("S9B{version_b}"));
    let older = packed(32, |cell| GAME.live().digits_at(cell).bits() << 1 | u16::from(is_given(cell)));
    let read = board(&format!("https://www.sudokuwiki.org/sudoku.htm?bd={older}"));
    assert!(
        read.givens() == GAME.givens()
            && GAME.placed().is_subset(read.placed())
            && !read.live().intersects(&erased())
    );
    check(&format!("X9B{}", two_digits(&A)), &["1: the code is of Sudoku X"]);
    check(&format!("S6B{}", "00".repeat(36)), &["1: the code is of a 6x6"]);
}

#[test]
fn a_tagged_single_is_a_pencil_mark() {
    let full = board(&solution(&A));
    let mut position = Board::from_givens(&full.placed().iter().take(9).collect::<Candidates>());
    position.eliminate(&Candidate::from_index(700).into());
    let text = written(Form::Marks, &position);
    assert_eq!(board(&text.replacen("| ", "|*", 2)), position);
}
