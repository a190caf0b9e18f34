use serde_json::{Map, Value, json};

use crate::variant::{Board, Cell, Cells, Digit, Digits, Refusal, Size, rules};

/// An f-puzzles object in the making.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    size: Size,
    /// In reading order.
    cells: Vec<Map<String, Value>>,
    keys: Map<String, Value>,
}

pub(crate) fn cell_names(cells: Cells) -> Value {
    cells.iter().map(|cell| cell.to_string().to_ascii_uppercase()).collect()
}

impl Draft {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, cells: vec![Map::new(); size.area()], keys: Map::new() }
    }

    pub(crate) fn give(&mut self, cell: Cell, digit: Digit) {
        let fields = &mut self.cells[self.size.position(cell)];
        fields.insert("value".into(), digit.value().into());
        fields.insert("given".into(), true.into());
    }

    pub(crate) fn allow_only(&mut self, cell: Cell, digits: Digits) {
        let marks = digits.iter().map(Digit::value).collect();
        self.cells[self.size.position(cell)].insert("givenPencilMarks".into(), marks);
    }

    pub(crate) fn set_regions(&mut self, regions: &[Cells]) {
        for (number, region) in regions.iter().enumerate() {
            for cell in region.iter() {
                self.cells[self.size.position(cell)].insert("region".into(), number.into());
            }
        }
    }

    pub(crate) fn add_diagonals(&mut self) {
        self.keys.extend(["diagonal+", "diagonal-"].map(|key| (key.into(), true.into())));
    }

    pub(crate) fn set_cages(&mut self, cages: impl IntoIterator<Item = (Cells, Option<i32>)>) {
        let cage = |(cells, total): (Cells, Option<i32>)| match total {
            Some(total) => json!({ "cells": cell_names(cells), "value": total.to_string() }),
            None => json!({ "cells": cell_names(cells) }),
        };
        self.keys.insert("killercage".into(), cages.into_iter().map(cage).collect());
    }

    pub(crate) fn into_json(mut self) -> Value {
        let rows = self
            .cells
            .chunks_mut(self.size.side())
            .map(|row| row.iter_mut().map(std::mem::take).collect::<Value>());
        self.keys.insert("grid".into(), rows.collect());
        self.keys.insert("size".into(), self.size.side().into());
        Value::Object(self.keys)
    }

    pub(crate) fn load(self) -> Result<Board, Refusal> {
        rules::load(self.into_json())
    }
}
