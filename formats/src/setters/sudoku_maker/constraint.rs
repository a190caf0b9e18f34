//! One constraint, read with errors that name it. Cells, edges and corners are numbered from 0 in reading order.

use std::fmt::Display;

use serde_json::Value;
use sudocube_core::variant::rules::Quoted;
use sudocube_core::variant::{Cell, Refusal, Size};

use super::refuse;

#[derive(Clone, Copy)]
pub(super) struct Constraint<'a> {
    pub(super) fields: &'a Value,
    /// Its `type`.
    pub(super) kind: u64,
    pub(super) size: Size,
    /// Its place in the list, from 1.
    number: usize,
}

impl<'a> Constraint<'a> {
    pub(super) fn new(fields: &'a Value, number: usize, size: Size) -> Result<Self, Refusal> {
        let kind = fields["type"].as_u64();
        let kind =
            kind.ok_or_else(|| refuse(format_args!("constraint {number}"), "its type must be a number"))?;
        Ok(Self { fields, kind, size, number })
    }

    pub(super) fn refuse(self, cause: impl Display) -> Refusal {
        refuse(format_args!("constraint {} (type {})", self.number, self.kind), cause)
    }

    fn is_no(self, value: &Value, what: impl Display) -> Refusal {
        self.refuse(format_args!("{} is no {what}", Quoted(&value.to_string())))
    }

    /// The items of a list, which may be left out.
    pub(super) fn items(self, list: &'a Value) -> Result<&'a [Value], Refusal> {
        match list {
            Value::Null => Ok(&[]),
            Value::Array(items) => Ok(items),
            other => Err(self.is_no(other, "list")),
        }
    }

    pub(super) fn list(self, field: &str) -> Result<&'a [Value], Refusal> {
        self.items(&self.fields[field])
    }

    pub(super) fn number(self, value: &Value) -> Result<i32, Refusal> {
        let number = value.as_i64().or_else(|| value.as_str()?.parse().ok());
        let number = number.and_then(|number| u16::try_from(number).ok());
        number.map(i32::from).ok_or_else(|| self.is_no(value, "whole number that a puzzle can have"))
    }

    pub(super) fn numbers(self, list: &'a Value) -> Result<Vec<i32>, Refusal> {
        self.items(list)?.iter().map(|value| self.number(value)).collect()
    }

    /// The row and the column, from 0, of a numbered place among rows of `width`.
    fn place(self, value: &Value, width: usize) -> Result<(i32, i32), Refusal> {
        let number = self.number(value)?;
        Ok((number / width as i32, number % width as i32))
    }

    pub(super) fn cells(self, list: &'a Value) -> Result<Vec<Cell>, Refusal> {
        let cell = |value| {
            let (row, column) = self.place(value, self.size.side())?;
            self.size
                .cell(row + 1, column + 1)
                .ok_or_else(|| self.is_no(value, format_args!("cell of a {}", self.size)))
        };
        self.items(list)?.iter().map(cell).collect()
    }

    /// The lists of cells in a list, less the empty ones.
    pub(super) fn paths(self, list: &'a Value) -> Result<Vec<Vec<Cell>>, Refusal> {
        let paths = self.items(list)?.iter().map(|path| self.cells(path));
        paths.filter(|path| !path.as_ref().is_ok_and(Vec::is_empty)).collect()
    }

    /// The two cells at an edge. The edges left of a row's cells come first, and then those below them.
    pub(super) fn edge(self, value: &Value) -> Result<[Cell; 2], Refusal> {
        let (tier, column) = self.place(value, self.size.side())?;
        let cell = self.size.cell(tier / 2 + 1, column + 1);
        let other = cell.and_then(|cell| self.size.moved(cell, if tier % 2 == 0 { (0, -1) } else { (1, 0) }));
        let pair = cell.zip(other).map(|(cell, other)| [cell.min(other), cell.max(other)]);
        pair.ok_or_else(|| self.is_no(value, "edge between two cells"))
    }

    /// The cells that meet at a corner.
    pub(super) fn corner(self, value: &Value) -> Result<Vec<Cell>, Refusal> {
        let (row, column) = self.place(value, self.size.side() + 1)?;
        let around = itertools::iproduct!([row, row + 1], [column, column + 1]);
        let cells: Vec<Cell> = around.filter_map(|(row, column)| self.size.cell(row, column)).collect();
        if cells.is_empty() { Err(self.is_no(value, "corner of a cell")) } else { Ok(cells) }
    }

    /// The row and the column of a clue outside the grid, in which those of the grid count from 1.
    pub(super) fn outer_cell(self, value: &Value) -> Result<(i32, i32), Refusal> {
        self.place(value, self.size.side() + 2)
    }

    /// The number of each cell's region, which is -1 for none.
    pub(super) fn regions(self) -> Result<Vec<i64>, Refusal> {
        let numbers: Option<Vec<i64>> = self.list("regions")?.iter().map(Value::as_i64).collect();
        let numbers = numbers.filter(|numbers| numbers.len() == self.size.area());
        numbers.ok_or_else(|| self.refuse("it needs the number of a region for each cell"))
    }
}
