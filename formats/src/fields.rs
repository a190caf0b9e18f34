//! Small parts of an f-puzzles object, for the readers that build one.

use serde_json::{Value, json};
use sudocube_core::variant::Cell;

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

/// Adds an item to the list under `key`.
pub(crate) fn push(object: &mut Value, key: &str, item: Value) {
    match &mut object[key] {
        Value::Array(items) => items.push(item),
        other => *other = json!([item]),
    }
}
