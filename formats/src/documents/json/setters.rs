//! Telling the JSON of Sudoku Maker and of SudokuPad, whose cells would pass for a classic puzzle.

use super::value::Value;
use crate::entry::{Content, Reading, Unpack};
use crate::setters::{sudoku_maker, sudokupad};

pub(super) fn read(object: Value) -> Option<Reading> {
    format_of(object).map(|unpack| Ok(Content::packed(object.text, unpack)))
}

/// How to unpack a text that is one such object.
pub(crate) fn format_of_text(text: &str) -> Option<Unpack> {
    format_of(Value::after(text, 0)?)
}

fn format_of(object: Value) -> Option<Unpack> {
    // Most objects are neither, and a search of the text is quicker than a walk over its keys.
    let field = |key: &str| object.text.contains(key).then(|| object.get(&[key])).flatten();
    if field("formatVersion").is_some() && field("puzzle")?.get(&["constraints"]).is_some() {
        return Some(sudoku_maker::unpack);
    }
    let has_regions =
        || field("regions").and_then(first_item).and_then(first_item).is_some_and(Value::is_array);
    let has_own_field =
        ["cellSize", "underlays", "overlays"].iter().any(|key| field(key).is_some()) || has_regions();
    let has_rows = has_own_field && first_item(first_item(field("cells")?)?)?.is_object();
    has_rows.then_some(sudokupad::unpack)
}

fn first_item(array: Value) -> Option<Value> {
    array.is_array().then(|| array.items().next())?
}
