//! Small parts of an f-puzzles object, for the readers that build one.

use serde_json::{Value, json};
use sudocube_core::variant::rules::{CUSTOM_RULES, row_and_column, whole_number};
use sudocube_core::variant::{Cell, Size};
use sudocube_dsl::bundled_rule;

/// Fields of our own on a drawing, for what f-puzzles' names of cells cannot say. SudokuPad passes over them.
pub(crate) mod exact {
    /// On a line that leaves the middles of cells: its corners, each as `[x, y]` in cells.
    pub(crate) const POINTS: &str = "points";
    /// On a line that ends in a head.
    pub(crate) const IS_ARROW: &str = "isArrow";
    /// On a figure or a text that lies too far above or left of the grid to be named: its `[x, y]`.
    pub(crate) const CENTRE: &str = "centre";
    /// On a line and on the thin rectangles that show it: a number that they share.
    pub(crate) const STROKE: &str = "stroke";
}

/// `R1C2`.
pub(crate) fn cell_name(cell: Cell) -> Value {
    format!("R{}C{}", cell.row() + 1, cell.column() + 1).into()
}

/// The names of cells, in their order.
pub(crate) fn path_names(cells: &[Cell]) -> Value {
    cells.iter().copied().map(cell_name).collect()
}

/// The item of a kind of rule that is one line.
pub(crate) fn line_item(cells: &[Cell]) -> Value {
    json!({ "lines": [path_names(cells)] })
}

/// The item of a clue outside the grid. Rows and columns count from 1.
pub(crate) fn outside_item((row, column): (i32, i32), value: i32) -> Value {
    json!({ "cell": format!("R{row}C{column}"), "value": value.to_string() })
}

/// The `direction` of a little killer that goes so many rows down and columns across.
pub(crate) fn direction_name((down, across): (i32, i32)) -> Value {
    format!("{}{}", if down > 0 { 'D' } else { 'U' }, if across > 0 { 'R' } else { 'L' }).into()
}

/// The clue of a bundled rule that takes no number.
pub(crate) fn bundled_clue(cells: &[Cell]) -> Value {
    json!({ "cells": path_names(cells) })
}

/// An [`outside_item`] as the clue of a bundled rule. `None` unless it stands right beside a row or a column.
pub(crate) fn bundled_outside_clue(item: &Value, size: Size) -> Option<Value> {
    let (row, column) = row_and_column(&item["cell"])?;
    let side = size.top().value();
    let inwards = |line: i32| i32::from(line < 1) - i32::from(line > side);
    let (down, across) =
        Some((inwards(row), inwards(column))).filter(|(down, across)| down.abs() != across.abs())?;
    let cells = (1..=side).map(|steps| size.cell(row + steps * down, column + steps * across));
    let cells: Vec<Cell> = cells.collect::<Option<_>>()?;
    Some(json!({ "cells": path_names(&cells), "value": whole_number(&item["value"])? }))
}

/// The list under `key`, or the clues of the bundled rule of that name.
pub(crate) fn items<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    let list = match bundled_rule(key) {
        Some(text) => index_of_rule(object, text).map(|index| &object[CUSTOM_RULES][index]["clues"]),
        None => object.get(key),
    };
    list.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Adds to the [`items`] of a kind of rule. A bundled rule's text comes along with its first clue.
pub(crate) fn push_rule(object: &mut Value, key: &str, item: Value) {
    let Some(text) = bundled_rule(key) else { return push(object, key, item) };
    match index_of_rule(object, text) {
        Some(index) => push(&mut object[CUSTOM_RULES][index], "clues", item),
        None => push(object, CUSTOM_RULES, json!({ "rule": text, "clues": [item] })),
    }
}

fn index_of_rule(object: &Value, text: &str) -> Option<usize> {
    object[CUSTOM_RULES].as_array()?.iter().position(|entry| entry["rule"] == text)
}

/// Adds an item to the list under `key`.
pub(crate) fn push(object: &mut Value, key: &str, item: Value) {
    match &mut object[key] {
        Value::Array(items) => items.push(item),
        other => *other = json!([item]),
    }
}
