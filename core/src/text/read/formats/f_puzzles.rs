//! The JSON of f-puzzles. A plain classic one is read as any cell objects are, and every other is handed over.

use itertools::Itertools;

use super::cell_objects;
use crate::read::entry::{ReadError, Reading, excerpt, fault};
use crate::read::foreign::Notation;
use crate::read::json::Value;
use crate::read::variant;

/// The keys that carry no rule.
const HARMLESS: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "highlightConflicts",
    "successMessage",
    "disabledlogic",
    "truecandidatesoptions",
];
/// How the packed JSON starts, in the part of a SudokuPad link that its dialog takes.
const PACKED_STARTS: [&str; 2] = ["fpuzzlesN4", "fpuzN4"];

pub(super) fn read(value: Value) -> Option<Reading> {
    if !value.is_object() || !value.text.contains("\"size\"") {
        return None;
    }
    // Our own record of such a puzzle has all of it in `rules`, and that of a practice position has a link to that.
    let Some(rules) = value.get(&["rules"]).filter(|rules| grid(*rules).is_some()) else {
        return Some(match read_plain(value, grid(value)?) {
            Ok(reading) => with_source(reading, value),
            Err(cause) => Err(cause.handing_over(Notation::Code, value.text)),
        });
    };
    let link =
        value.get(&["start"]).map(|start| start.scalar()).filter(|start| start.starts_with("https://"));
    let cause = fault!("the record has rules of its own, and is no classic Sudoku");
    Some(Err(cause.handing_over(Notation::Code, link.as_deref().unwrap_or(rules.text))))
}

pub(super) fn read_packed(word: &str) -> Option<Reading> {
    let is_packed = PACKED_STARTS.iter().any(|start| word.starts_with(start));
    is_packed.then(|| Err(fault!("the code packs f-puzzles JSON").handing_over(Notation::Code, word)))
}

/// The grid of an object, if that is one of f-puzzles.
fn grid(object: Value) -> Option<Value> {
    object.get(&["size"])?;
    let grid = object.get(&["grid"]).filter(|grid| grid.is_array())?;
    let first_row = grid.items().next().filter(|row| row.is_array())?;
    first_row.items().next()?.is_object().then_some(grid)
}

fn with_source(reading: Reading, object: Value) -> Reading {
    let mut position = reading?.position();
    position.fpuzzles = Some(object.text.into());
    Ok(position.into())
}

/// What the cells of a plain classic object read as, or why it is none.
fn read_plain(object: Value, grid: Value) -> Result<Reading, ReadError> {
    let size = object.get(&["size"]).map(Value::scalar).unwrap_or_default();
    let is_rule = |(key, value): &(Value, Value)| !HARMLESS.contains(&&*key.scalar()) && value.is_set();
    if let Some((rule, _)) = object.items().tuples().find(is_rule) {
        Err(variant::unsupported("the f-puzzles JSON has", &excerpt(&rule.scalar())))
    } else if size != "9" {
        Err(variant::unsupported("the f-puzzles JSON has the size", &excerpt(&size)))
    } else if grid.text.contains("\"region\"") {
        Err(variant::unsupported("the f-puzzles JSON has the regions of a", "jigsaw Sudoku"))
    } else if grid.text.contains("\"parity\"") {
        Err(variant::unsupported("the f-puzzles JSON has", "`parity`"))
    } else {
        cell_objects::read(grid).ok_or_else(|| fault!("the f-puzzles JSON has no plain grid of digits"))
    }
}
