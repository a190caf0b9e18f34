//! Builds an f-puzzles object, a given and a rule at a time.

use serde_json::{Map, Value, json};

use crate::variant::{Board, Cell, Cells, Digit, Digits, Refusal, Size, rules};

/// An f-puzzles object in the making.
#[derive(Clone, Debug)]
pub struct Draft {
    size: Size,
    /// In reading order.
    cells: Vec<Map<String, Value>>,
    keys: Map<String, Value>,
}

/// The cells as f-puzzles lists them.
pub fn cell_names(cells: Cells) -> Value {
    cells.iter().map(|cell| cell.to_string().to_ascii_uppercase()).collect()
}

impl Draft {
    /// One with no givens and the usual boxes.
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![Map::new(); size.area()], keys: Map::new() }
    }

    /// Adds a given.
    pub fn give(&mut self, cell: Cell, digit: Digit) {
        let fields = &mut self.cells[self.size.position(cell)];
        fields.insert("value".into(), digit.value().into());
        fields.insert("given".into(), true.into());
    }

    pub(crate) fn allow_only(&mut self, cell: Cell, digits: Digits) {
        let marks = digits.iter().map(Digit::value).collect();
        self.cells[self.size.position(cell)].insert("givenPencilMarks".into(), marks);
    }

    /// Replaces the boxes.
    pub fn set_regions(&mut self, regions: &[Cells]) {
        for (number, region) in regions.iter().enumerate() {
            for cell in region.iter() {
                self.cells[self.size.position(cell)].insert("region".into(), number.into());
            }
        }
    }

    /// Makes both diagonals houses.
    pub fn add_diagonals(&mut self) {
        self.keys.extend(["diagonal+", "diagonal-"].map(|key| (key.into(), true.into())));
    }

    /// Sets the killer cages, each with its total if it has one.
    pub fn set_cages(&mut self, cages: impl IntoIterator<Item = (Cells, Option<i32>)>) {
        let cage = |(cells, total): (Cells, Option<i32>)| match total {
            Some(total) => json!({ "cells": cell_names(cells), "value": total.to_string() }),
            None => json!({ "cells": cell_names(cells) }),
        };
        self.keys.insert("killercage".into(), cages.into_iter().map(cage).collect());
    }

    /// The finished object.
    pub fn into_json(mut self) -> Value {
        let rows = self
            .cells
            .chunks_mut(self.size.side())
            .map(|row| row.iter_mut().map(std::mem::take).collect::<Value>());
        self.keys.insert("grid".into(), rows.collect());
        self.keys.insert("size".into(), self.size.side().into());
        Value::Object(self.keys)
    }

    /// The puzzle that the finished object describes.
    pub fn load(self) -> Result<Board, Refusal> {
        rules::load(self.into_json())
    }
}
