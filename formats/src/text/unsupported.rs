//! One-line formats that are known and not read. They are named, since they would pass for titles or damaged cells.

use super::format::{Before, Start};
use crate::cells::symbols::Line;
use crate::entry::Entry;
use crate::error::fault;

/// The signs with which a cell of a killer points at a neighbour in its cage.
const POINTERS: &[u8] = b"<>^v`',.";

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    let text = line.text.trim();
    let format = if text.starts_with("SumoCueV") {
        "a killer or a jigsaw in SumoCue's format"
    } else if is_interactive_solver_text(text) {
        "a puzzle in the format of Interactive Sudoku Solver"
    } else if is_killer_with_pointers(text.as_bytes()) {
        "a killer Sudoku in 81 totals and pointers"
    } else {
        return None;
    };
    let cause = fault!("the line is {format}, which is not read: export it as f-puzzles JSON");
    Some(Start::puzzle(Entry::fault(line.number, cause)))
}

/// `.Cage~13~R1C1~R2C1`, or `.~R1C1_5`.
fn is_interactive_solver_text(text: &str) -> bool {
    text.starts_with('.')
        && (text.contains("~R") || text.starts_with(".Shape~") || text.starts_with(".Jigsaw~"))
}

fn is_killer_with_pointers(text: &[u8]) -> bool {
    text.len() == 81
        && text.iter().all(|symbol| symbol.is_ascii_alphanumeric() || POINTERS.contains(symbol))
        && text.iter().filter(|symbol| b"<>^".contains(symbol)).count() > 9
}
