//! One-line formats that are known and not read. They are named, since they would pass for titles or damaged cells.

use super::format::{Before, Start};
use crate::cells::symbols::Line;
use crate::entry::Entry;
use crate::error::fault;

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    let text = line.text.trim();
    let format = if is_interactive_solver_text(text) {
        "a puzzle in the format of Interactive Sudoku Solver"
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
