//! The colours and drawings that came with a puzzle and stand for no rule that was read, as plain data.
//!
//! Lengths are in cells, as in [`drawing`](crate::variant::drawing), and are those that SudokuPad gives them. All are bounded.

use itertools::Itertools;
use serde_json::{Map, Value};

pub use super::paint::Paint;
use crate::variant::drawing::Point;
use crate::variant::rules::row_and_column;
use crate::variant::{Cell, Cells, Size};

/// How many cells beyond the edge of the grid a drawing may lie.
pub const REACH: i32 = 4;

/// No picture has room for more characters in one text.
const LONGEST_TEXT: usize = 200;

/// One thing that the author drew.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Cosmetic {
    /// The ground of a cell, in one colour or several.
    Colours { cell: Cell, paints: Vec<Paint> },
    /// A line with round ends and joints.
    Line { points: Vec<Point>, paint: Paint, width: f32 },
    /// A rectangle, or one rounded into a circle or a pill.
    Figure { frame: Frame, is_round: bool, fill: Paint, outline: Paint, label: Words },
    /// A dashed outline just inside these cells, with a label in the corner of the first.
    Cage { cells: Cells, outline: Paint, label: Words },
    /// Text, whose font size is the height of its frame.
    Text { frame: Frame, words: Words },
}

/// Where a figure or a text lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Its middle.
    pub centre: Point,
    /// Before it is turned.
    pub width: f32,
    /// Before it is turned.
    pub height: f32,
    /// In degrees, clockwise, from 0 to 360.
    pub angle: f32,
}

/// An author's text, perhaps empty. Its only control character is the line feed.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    /// What it says.
    pub text: String,
    /// Its colour.
    pub paint: Paint,
}

pub(super) fn colours(cell: Cell, fields: &Map<String, Value>) -> Option<Cosmetic> {
    const MOST_COLOURS: usize = 9;
    let several = fields.get("cArray").and_then(Value::as_array).into_iter().flatten();
    let mut paints = several.filter_map(Paint::read).take(MOST_COLOURS).collect_vec();
    if paints.is_empty() {
        paints.push(Paint::read(fields.get("c")?)?);
    }
    Some(Cosmetic::Colours { cell, paints })
}

/// Whether an item is a cage that SudokuPad takes for a light in its fog, or for a setting such as `author: Ann`.
pub(super) fn is_setting(key: &str, item: &Value) -> bool {
    let value = item["value"].as_str().unwrap_or_default();
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_lowercase());
    let has_no_cells = item["cells"].as_array().is_none_or(Vec::is_empty);
    key == "cage"
        && (has_no_cells
            || matches!(value, "FOW" | "FOGLIGHT")
            || value.split_once(": ").is_some_and(|(name, _)| is_name(name)))
}

/// What an item under one of the keys of drawings shows. One with no place on or near the board shows nothing.
pub(super) fn read(key: &str, item: &Value, size: Size) -> Vec<Cosmetic> {
    let paint = |field: &str, default| Paint::read(&item[field]).unwrap_or(default);
    let words = Words { text: text(&item["value"]), paint: paint("fontC", Paint::BLACK) };
    let frame = |width, height| {
        let angle = number(&item["angle"]).unwrap_or_default().rem_euclid(360.0);
        Some(Frame { centre: centre(item, size)?, width, height, angle })
    };
    let length =
        |field: &str, default: f32, most: f32| number(&item[field]).unwrap_or(default).clamp(0.0, most);
    let widest = (size.side() as i32 + 2 * REACH) as f32;
    match key {
        "line" => {
            let paint = paint("outlineC", Paint::BLACK);
            let width = length("width", 0.25, 4.0) / 2.0;
            let lines = item["lines"].as_array().into_iter().flatten();
            lines
                .filter_map(|line| Some(Cosmetic::Line { points: points(line, size)?, paint, width }))
                .collect()
        }
        "cage" => {
            let places = item["cells"].as_array().into_iter().flatten().filter_map(row_and_column);
            let cells = places.filter_map(|(row, column)| size.cell(row, column)).collect();
            vec![Cosmetic::Cage { cells, outline: paint("outlineC", Paint::BLACK), label: words }]
        }
        "text" => {
            let frame = frame(0.0, length("size", 1.0, widest) / 2.0);
            frame.map(|frame| Cosmetic::Text { frame, words }).into_iter().collect()
        }
        _ => {
            let figure = |frame| Cosmetic::Figure {
                frame,
                is_round: key == "circle",
                fill: paint("baseC", Paint::NONE),
                outline: paint("outlineC", Paint::NONE),
                label: words,
            };
            frame(length("width", 0.5, widest), length("height", 0.5, widest))
                .map(figure)
                .into_iter()
                .collect()
        }
    }
}

fn number(value: &Value) -> Option<f32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())? as f32;
    number.is_finite().then_some(number)
}

fn text(value: &Value) -> String {
    let text = match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    text.chars().filter(|&letter| letter == '\n' || !letter.is_control()).take(LONGEST_TEXT).collect()
}

/// The middles of the cells in a list, if it has some and all are within reach.
fn points(names: &Value, size: Size) -> Option<Vec<Point>> {
    let names = names.as_array().filter(|names| !names.is_empty())?;
    names.iter().map(|name| point(name, size)).collect()
}

fn point(name: &Value, size: Size) -> Option<Point> {
    let (row, column) = row_and_column(name)?;
    let within_reach = 1 - REACH..=size.top().value() + REACH;
    (within_reach.contains(&row) && within_reach.contains(&column))
        .then_some(Point { x: column as f32 - 0.5, y: row as f32 - 0.5 })
}

/// A figure or a text lies amid its cells.
fn centre(item: &Value, size: Size) -> Option<Point> {
    point(&item["cell"], size).or_else(|| Some(Point::mean(&points(&item["cells"], size)?)))
}
