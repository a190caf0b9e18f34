//! One object in the list of a key, read with errors that name it.

use std::fmt::Display;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::{Quoted, Refusal, RuleKind};
use crate::variant::drawing::{Point, Shape};
use crate::variant::{Cell, Size};

/// Above any total that a board can hold, and far from overflow.
const HIGHEST_VALUE: i32 = 9999;

/// Fields that say only how an item looks.
const LOOKS: [&str; 8] =
    ["baseC", "fontC", "outlineC", "width", "height", "angle", "isNewConstraint", "fromConstraint"];

/// No cage or outside clue has room for more characters.
const LONGEST_LABEL: usize = 12;

/// One cage, dot, line or the like, as the puzzle wrote it.
#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    key: &'a str,
    number: usize,
    fields: &'a Map<String, Value>,
    size: Size,
}

/// A clue outside the grid.
#[derive(Clone, Debug)]
pub struct Outside {
    /// Where it is written.
    pub centre: Point,
    /// The cells that it looks along, the nearest first.
    pub cells: Vec<Cell>,
}

impl Outside {
    /// Its text, in its place.
    pub fn text(&self, text: impl Display) -> Shape {
        Shape::Text { centre: self.centre, text: text.to_string(), height: 0.5 }
    }
}

/// Whether a value states nothing: it is null, false or empty.
pub fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Bool(true) | Value::Number(_) => false,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(list) => list.is_empty(),
        Value::Object(fields) => fields.is_empty(),
    }
}

/// Whether an item is `{}`, or its cells are left empty. Such an item states nothing, and is not counted.
pub fn is_empty_item(item: &Value) -> bool {
    let Some(fields) = item.as_object() else { return false };
    let names_no_cell = ["cell", "cells", "cloneCells", "lines"].iter().all(|&field| is_blank(&item[field]));
    names_no_cell && (fields.is_empty() || fields.contains_key("cell") || fields.contains_key("cells"))
}

/// The numbers in a name such as `R1C2`.
pub fn row_and_column(name: &Value) -> Option<(i32, i32)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((row.parse::<i16>().ok()?.into(), column.parse::<i16>().ok()?.into()))
}

/// What `key` lists.
pub(super) fn listed<'a>(key: &str, value: &'a Value) -> Result<&'a [Value], Refusal> {
    if is_blank(value) {
        Ok(&[])
    } else {
        Ok(value.as_array().ok_or_else(|| Refusal::new(key, "must be a list"))?)
    }
}

/// A whole number, written as one or as a string.
pub fn whole_number(value: &Value) -> Option<i32> {
    value.as_i64().and_then(|number| number.try_into().ok()).or_else(|| value.as_str()?.trim().parse().ok())
}

/// Any JSON, as a message may show it.
pub(super) fn shown(value: &Value) -> String {
    Quoted(&value.as_str().map_or_else(|| value.to_string(), String::from)).to_string()
}

impl<'a> Item<'a> {
    pub(super) fn all(key: &'a str, value: &'a Value, size: Size) -> Result<Vec<Self>, Refusal> {
        let item = |(value, number): (&'a Value, usize)| match value.as_object() {
            Some(fields) => Ok(Self { key, number, fields, size }),
            None => Err(Refusal::new(format_args!("{key} {number}"), "must be an object")),
        };
        // What a plugin's item needs is for the plugin to say.
        let is_bundled = RuleKind::with_key(key).is_some_and(|kind| kind.is_bundled());
        let numbered = listed(key, value)?.iter().zip(1..);
        numbered.filter(|(value, _)| !(is_bundled && is_empty_item(value))).map(item).collect()
    }

    pub(super) fn check_fields(&self, known: &[&str]) -> Result<(), Refusal> {
        let is_known = |field: &str| known.contains(&field) || LOOKS.contains(&field);
        match self.fields.keys().find(|field| self.get(field).is_some() && !is_known(field)) {
            Some(field) => Err(self.refuse(format_args!("the field {} is not supported", Quoted(field)))),
            None => Ok(()),
        }
    }

    /// A refusal that names this item.
    pub fn refuse(&self, cause: impl Display) -> Refusal {
        Refusal::new(format_args!("{} {}", self.key, self.number), cause)
    }

    /// A field, unless it is missing, null or a string of nothing but spaces.
    pub fn get(&self, field: &str) -> Option<&'a Value> {
        self.fields
            .get(field)
            .filter(|value| !value.is_null() && value.as_str().is_none_or(|text| !text.trim().is_empty()))
    }

    fn required(&self, field: &str) -> Result<&'a Value, Refusal> {
        self.get(field).ok_or_else(|| self.refuse(format_args!("it has no \"{field}\"")))
    }

    fn list(&self, value: &'a Value, field: &str) -> Result<&'a [Value], Refusal> {
        let list = value.as_array().filter(|list| !list.is_empty());
        Ok(list
            .ok_or_else(|| self.refuse(format_args!("\"{field}\" must be a list, and not an empty one")))?)
    }

    /// A field that is a string.
    pub fn text(&self, field: &str) -> Result<&'a str, Refusal> {
        self.required(field)?
            .as_str()
            .ok_or_else(|| self.refuse(format_args!("\"{field}\" must be a string")))
    }

    fn number(&self, value: &Value) -> Result<i32, Refusal> {
        let number = whole_number(value).filter(|number| (0..=HIGHEST_VALUE).contains(number));
        number.ok_or_else(|| {
            self.refuse(format_args!("{} is not a number from 0 to {HIGHEST_VALUE}", shown(value)))
        })
    }

    /// Its `value`, if it has one.
    pub fn value(&self) -> Result<Option<i32>, Refusal> {
        self.get("value").map(|value| self.number(value)).transpose()
    }

    /// Its `value` as a picture shows it, whatever that is.
    #[doc(hidden)]
    pub fn value_text(&self) -> String {
        let text =
            self.get("value").map(|value| value.as_str().map_or_else(|| value.to_string(), String::from));
        text.unwrap_or_default().trim().chars().filter(|it| !it.is_control()).take(LONGEST_LABEL).collect()
    }

    /// The middle of its `cell`, if that is in the grid or just outside it.
    pub(super) fn place(&self) -> Option<Point> {
        let (row, column) = row_and_column(self.get("cell")?)?;
        let near = 0..=self.size.top().value() + 1;
        (near.contains(&row) && near.contains(&column))
            .then_some(Point { x: column as f32 - 0.5, y: row as f32 - 0.5 })
    }

    /// A field that lists numbers, perhaps none.
    pub fn numbers(&self, field: &str) -> Result<Vec<i32>, Refusal> {
        let list = self.get(field).map_or(Ok(&[][..]), |value| listed(field, value));
        list.map_err(|refusal| self.refuse(refusal))?.iter().map(|value| self.number(value)).collect()
    }

    fn coordinates(&self, name: &Value) -> Result<(i32, i32), Refusal> {
        row_and_column(name)
            .ok_or_else(|| self.refuse(format_args!("{} is not a cell, such as R1C2", shown(name))))
    }

    fn on_board(&self, name: &Value) -> Result<Cell, Refusal> {
        let (row, column) = self.coordinates(name)?;
        self.size
            .cell(row, column)
            .ok_or_else(|| self.refuse(format_args!("R{row}C{column} is off the {} board", self.size)))
    }

    fn path(&self, names: &'a Value, field: &str) -> Result<Vec<Cell>, Refusal> {
        self.list(names, field)?.iter().map(|name| self.on_board(name)).collect()
    }

    /// Its `cell`.
    pub fn cell(&self) -> Result<Cell, Refusal> {
        self.on_board(self.required("cell")?)
    }

    /// A field that lists at least one cell, and none twice.
    pub fn cells(&self, field: &str) -> Result<Vec<Cell>, Refusal> {
        let cells = self.path(self.required(field)?, field)?;
        match cells.iter().sorted_unstable().tuple_windows().find(|(one, next)| one == next) {
            Some((twice, _)) => Err(self.refuse(format_args!("it has {twice} twice"))),
            None => Ok(cells),
        }
    }

    /// Its `cells`, which must be two.
    pub fn pair(&self) -> Result<[Cell; 2], Refusal> {
        let cells = self.cells("cells")?;
        cells[..]
            .try_into()
            .map_err(|_| self.refuse(format_args!("it needs 2 cells, and has {}", cells.len())))
    }

    /// Its `lines`, if it has any. None is empty, and one may cross itself.
    pub fn lines(&self) -> Result<Vec<Vec<Cell>>, Refusal> {
        let lines =
            self.required("lines")?.as_array().ok_or_else(|| self.refuse("\"lines\" must be a list"))?;
        lines.iter().filter(|line| !is_blank(line)).map(|line| self.path(line, "each line")).collect()
    }

    /// Its `cell` as a clue outside the grid, looking so many rows down and columns across, or else straight in.
    pub fn outside(&self, slant: Option<(i32, i32)>) -> Result<Outside, Refusal> {
        let (row, column) = self.coordinates(self.required("cell")?)?;
        let side = self.size.top().value();
        let inwards = |line: i32| i32::from(line < 1) - i32::from(line > side);
        let (down, across) = slant.unwrap_or((inwards(row), inwards(column)));
        let is_straight = (down == 0) != (across == 0);
        let is_outside = self.size.cell(row, column).is_none() && (is_straight || slant.is_some());
        let cells = (1..=side)
            .map_while(|steps| self.size.cell(row + steps * down, column + steps * across))
            .collect_vec();
        if !is_outside || cells.is_empty() {
            return Err(
                self.refuse(format_args!("R{row}C{column} must lie just outside the grid, and face it"))
            );
        }
        Ok(Outside { centre: Point { x: column as f32 - 0.5, y: row as f32 - 0.5 }, cells })
    }
}
