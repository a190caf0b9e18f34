//! The JSON of f-puzzles, and Sudocube's own records, which hold it under `rules`.

use itertools::Itertools;
use serde_json::json;
use sudocube_core::variant::rules::CUSTOM_RULES;
use sudocube_core::variant::{Candidate, Candidates, Digit, Refusal, RuleKind, Size};
use sudocube_rules::text::RuleList;

use super::cell_objects;
use super::value::Value;
use crate::codes::fpuzzles_link;
use crate::entry::{Content, Packed, Reading};
use crate::position::Position;
use crate::progress::Progress;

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
/// The fields with which a cell carries a rule.
const RULES_OF_CELLS: [&str; 3] = ["\"region\"", "\"parity\"", "\"givenPencilMarks\""];

pub(crate) fn read(object: Value) -> Option<Reading> {
    if !object.is_object() || !object.text.contains("\"grid\"") {
        return None;
    }
    let Some(first_cell) = first_cell(object) else { return read_record(object) };
    if !first_cell.is_object() {
        return has_rules(object).then(|| Ok(Content::packed(object.text, unpack)));
    }
    let size = object.get(&["size"]);
    let is_plain = keys(object).all(|(key, value)| HARMLESS.contains(&&*key) || !value.is_set());
    // Other programs have a grid of objects too.
    if size.is_none() && !has_rules(object) {
        return None;
    }
    let is_classic = is_plain
        && size.is_some_and(|size| size.scalar() == "9")
        && !RULES_OF_CELLS.iter().any(|field| object.text.contains(field));
    let save = object.get(&["grid"]).filter(|_| is_classic).and_then(cell_objects::read_rows);
    Some(save.transpose().map(|save| {
        let save = save.and_then(|content| content.position());
        Content::Packed(Packed { save, ..Packed::new(object.text, unpack) }.into())
    }))
}

fn has_rules(object: Value) -> bool {
    let is_rule = |value: Value| value.text == "true" || value.is_array() && value.is_set();
    keys(object)
        .any(|(key, value)| (RuleKind::with_key(&key).is_some() || key == CUSTOM_RULES) && is_rule(value))
}

fn keys(object: Value<'_>) -> impl Iterator<Item = (std::borrow::Cow<'_, str>, Value<'_>)> {
    object.items().tuples().map(|(key, value): (Value, Value)| (key.scalar(), value))
}

/// The first cell of an object's `grid`, if that is a list of rows.
fn first_cell(object: Value) -> Option<Value> {
    let grid = object.get(&["grid"]).filter(|grid| grid.is_array())?;
    grid.items().next().filter(|row| row.is_array())?.items().next()
}

/// Our own record of a puzzle that is not classic. That of a position to practise on has a link to it.
fn read_record(record: Value) -> Option<Reading> {
    let rules = record.get(&["rules"]).filter(|rules| rules.get(&["size"]).is_some())?;
    first_cell(rules).filter(|cell| cell.is_object())?;
    if let Some(save) = read(rules).filter(|reading| is_save_of(record, reading)) {
        return Some(save);
    }
    let field =
        |name| record.get(&[name]).filter(|value| value.is_string()).map_or("null", |value| value.text);
    Some(Ok(match record.get(&["start"]).map(Value::scalar).filter(|start| start.starts_with("https://")) {
        Some(link) => Content::packed(&link, fpuzzles_link::unpack),
        // The steps of a trace are left behind, since they can be far longer than any puzzle.
        None => Content::packed(
            &format!("[{},{},{}]", rules.text, field("puzzle"), field("start")),
            unpack_record,
        ),
    }))
}

/// Whether `reading` is a classic save whose entries and marks are those of the position in `record`.
fn is_save_of(record: Value, reading: &Reading) -> bool {
    let Ok(Content::Packed(packed)) = reading else { return false };
    let Some(board) = packed.save.as_ref().map(Position::board_despite_doubt) else { return false };
    record.get(&["puzzle"]).is_some_and(|cells| cells.scalar() == board.to_string())
        && record.get(&["start"]).is_some() == board.has_marks()
}

/// An object whose cells may also be plain numbers, which are givens.
pub(crate) fn unpack(text: &str, _: &RuleList) -> Result<serde_json::Value, Refusal> {
    let mut object: serde_json::Value =
        serde_json::from_str(text).map_err(|error| Refusal::new("JSON", error))?;
    let Some(rows) = object.get_mut("grid").and_then(serde_json::Value::as_array_mut) else {
        return Ok(object);
    };
    let side = rows.len();
    for cell in rows.iter_mut().filter_map(serde_json::Value::as_array_mut).flatten() {
        if cell.is_null() || *cell == "." || *cell == "" || *cell == "0" {
            *cell = json!({});
        } else if cell.is_number() || cell.is_string() {
            *cell = json!({ "value": cell.take(), "given": true });
        }
    }
    if object.get("size").is_none() {
        object["size"] = side.into();
    }
    Ok(object)
}

/// The rules of a record, with the further digits of its `puzzle` as entries, and its `start` as pencil marks.
fn unpack_record(text: &str, _: &RuleList) -> Result<serde_json::Value, Refusal> {
    let (mut object, cells, start): (serde_json::Value, Option<String>, Option<String>) =
        serde_json::from_str(text).map_err(|error| Refusal::new("JSON", error))?;
    let rows = object["grid"].as_array().map_or(&[][..], Vec::as_slice);
    let is_row = |row: &serde_json::Value| {
        row.as_array().is_some_and(|cells| cells.len() == rows.len() && cells.iter().all(|it| it.is_object()))
    };
    let Some(size) = Size::new(rows.len()).filter(|_| rows.iter().all(is_row)) else { return Ok(object) };
    let written = |text: Option<String>, symbols_a_cell: usize| -> Candidates {
        let text = text.filter(|text| text.len() == symbols_a_cell * size.area()).unwrap_or_default();
        let digit = |symbol: u8| size.digits().iter().find(|&it| Digit::symbol(it) == char::from(symbol));
        let cells = size.cells().flat_map(|cell| std::iter::repeat_n(cell, symbols_a_cell));
        cells
            .zip(text.bytes())
            .filter_map(|(cell, symbol)| Some(Candidate::new(cell, digit(symbol)?)))
            .collect()
    };
    let entries: Candidates = written(cells, 1);
    Progress { entries, marks: written(start, size.side()) - entries }.write_into(&mut object);
    Ok(object)
}
