//! The JSON of setters' programs, turned into f-puzzles objects.
//!
//! What such a program states as data becomes a rule's key. What it only draws becomes a drawing, which `drawn` may
//! then take for a rule.

mod canvas;
pub(crate) mod sudoku_maker;
pub(crate) mod sudokupad;

use serde_json::Value;

/// The items of a list. Anything else has none.
fn listed(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string or a number as text. Anything else is empty.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// Sets a note, unless its text is empty.
fn set_text(object: &mut Value, key: &str, text: &str) {
    if !text.trim().is_empty() {
        object[key] = text.trim().into();
    }
}
