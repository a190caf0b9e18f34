//! SudokuPad's shortened JSON on a line of its own. It is no JSON, so the documents pass over it.

use super::format::{Before, Start};
use crate::cells::symbols::Line;
use crate::entry::{Content, Entry};
use crate::setters::sudokupad;

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    let text = line.text.trim();
    let entry = || Entry::new(line.number, Ok(Content::packed(text, sudokupad::unpack)));
    sudokupad::is_shortened(text).then(|| Start::puzzle(entry()))
}
