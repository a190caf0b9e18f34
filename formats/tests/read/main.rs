//! The reader and the writer, through their public interface.

mod context;
mod damage;
mod documents;
mod drawn;
mod grids;
mod lines;
mod played;
mod properties;
mod saves;
mod setters;
mod sheets;
mod streams;
mod variants;
mod whole;
mod writers;

use std::sync::LazyLock;

use itertools::Itertools;
use sudocube_core::write::{self, Form};
use sudocube_core::{Board, generate};
use sudocube_formats::{Entry, Reader};

/// Two puzzles, and a full grid that is not the solution of the second.
static A: LazyLock<String> = LazyLock::new(|| generate::puzzle(1).to_string());
static B: LazyLock<String> = LazyLock::new(|| generate::puzzle(2).to_string());
const FULL: &str = "234567891567891234891234567345678912678912345912345678456789123789123456123456789";

/// `template` with `$A`, `$B` and `$FULL` filled in. `$0` is `$A` with zeros, and `$S` is it one cell short.
fn fill(template: &str) -> String {
    [("$A", &**A), ("$B", &B), ("$FULL", FULL), ("$0", &A.replace('.', "0")), ("$S", &A[1..])]
        .iter()
        .fold(template.to_owned(), |text, (name, value)| text.replace(name, value))
}

/// The puzzle's rows, each put into `template` by `row`.
fn rows(puzzle: &str, template: &str, blank: &str) -> Vec<String> {
    let row = |(at, cells): (usize, &[u8])| {
        let cell = |&cell: &u8| if cell == b'.' { blank.to_owned() } else { char::from(cell).to_string() };
        let template = template.replace('№', &(at + 1).to_string());
        let template = template.replace('Ⓐ', &char::from(b'A' + at as u8).to_string());
        template.split('@').map(str::to_owned).interleave(cells.iter().map(cell)).collect()
    };
    puzzle.as_bytes().chunks(9).enumerate().map(row).collect()
}

fn entries(input: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::new(input.as_ref()).collect::<Result<_, _>>().unwrap()
}

/// An entry's 81 cells, or its line and fault.
fn outcome(entry: &Entry) -> String {
    entry.board().map_or_else(|cause| format!("{}: {cause}", entry.line()), |board| board.to_string())
}

/// Checks that the entries of `input` start as `expected` do. Both are templates for `fill`.
#[track_caller]
fn check(input: &str, expected: &[&str]) {
    let input = fill(input);
    let found: Vec<String> = entries(&input).iter().map(outcome).collect();
    let agrees = |(found, expected): (&String, &&str)| found.starts_with(&fill(expected));
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(agrees),
        "{}\ngave {found:#?}\nnot {expected:#?}",
        &input[..input.floor_char_boundary(3000)]
    );
}

fn board(template: &str) -> Board {
    fill(template).parse().unwrap()
}

fn written(form: Form, board: &Board) -> String {
    let mut text = Vec::new();
    write::position(form, board, &mut text);
    String::from_utf8(text).unwrap()
}
