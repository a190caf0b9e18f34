//! The items about the whole board: its size, its regions, its givens, and the rules that name no cells.

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};
use sudocube_core::variant::{Cell, Digits, Refusal, Size};

use super::item::Item;
use super::object::{Object, names};

/// `items` are the texts of all items.
pub(super) fn size(items: &[&str]) -> Result<Size, Refusal> {
    let shapes = items.iter().filter(|text| text.split('~').next() == Some("Shape")).unique().collect_vec();
    let Some(text) = shapes.last() else { return Ok(Size::CLASSIC) };
    let item = Item::new(text, Size::CLASSIC);
    let (dimensions, digits) = item.split_first()?;
    let square = dimensions.split_once('x').filter(|(rows, columns)| rows == columns);
    let size = square.and_then(|(rows, _)| Size::new(rows.parse().ok()?));
    let size = size.ok_or_else(|| {
        item.refuse(format_args!("only squares from {} to {} are supported", Size::MIN, Size::MAX))
    })?;
    let side = size.side();
    match digits {
        _ if shapes.len() > 1 => Err(item.refuse("the puzzle has another shape already")),
        [] => Ok(size),
        [range] if [side.to_string(), format!("1-{side}")].iter().any(|usual| usual == range) => Ok(size),
        _ => Err(item.refuse(format_args!("only a Sudoku with the digits 1 to {side} is supported"))),
    }
}

/// A jigsaw's pieces take the place of the boxes only under `NoBoxes`. Any other pieces are extra regions.
pub(super) fn add_regions(items: &[Item<'_>], object: &mut Object) -> Result<(), Refusal> {
    let size = object.size;
    object.has_boxes = size.box_height() > 1 && items.iter().all(|item| item.kind != "NoBoxes");
    let mut has_regions = object.has_boxes;
    if !has_regions {
        size.cells().for_each(|cell| object.fields(cell)["region"] = Value::Null);
    }
    for item in items.iter().filter(|item| item.kind == "Jigsaw") {
        let pieces = pieces(item)?;
        let is_whole = pieces.len() == size.side();
        // The solver sums a line by the boxes, or else by the pieces of all jigsaws.
        if !object.has_boxes
            && (has_regions || !is_whole)
            && items.iter().any(|it| it.kind == "RegionSumLine")
        {
            return Err(
                item.refuse("a region sum line is supported only with boxes or with one whole jigsaw")
            );
        }
        for (number, piece) in pieces.iter().enumerate() {
            if has_regions {
                object.add("extraregion", json!({ "cells": names(piece) }));
            } else {
                piece.iter().for_each(|&cell| object.fields(cell)["region"] = number.into());
            }
        }
        has_regions = true;
    }
    Ok(())
}

/// The cells of one symbol may be of any number, and then lie in no piece.
fn pieces(item: &Item<'_>) -> Result<Vec<Vec<Cell>>, Refusal> {
    let size = item.size;
    let layout = item.fields.last().filter(|layout| item.fields.len() <= 2 && layout.len() == size.area());
    let layout = layout
        .ok_or_else(|| item.refuse(format_args!("it needs a symbol for each of {} cells", size.area())))?;
    let cells_of =
        |symbol| size.cells().zip(layout.bytes()).filter(|it| it.1 == symbol).map(|it| it.0).collect_vec();
    let (pieces, others): (Vec<_>, Vec<_>) =
        layout.bytes().unique().map(cells_of).partition(|it| it.len() == size.side());
    if others.len() > 1 {
        return Err(item.refuse(format_args!("its pieces must have {} cells", size.side())));
    }
    Ok(pieces)
}

/// Says whether the item is of one of these types.
pub(super) fn add(item: &Item<'_>, object: &mut Object) -> Result<bool, Refusal> {
    let size = item.size;
    let side = size.side();
    let needs = |is_met: bool, what: &str| {
        if is_met { Ok(()) } else { Err(item.refuse(format_args!("it needs {what}"))) }
    };
    match (item.kind, &item.fields[..]) {
        // These group other items, tune the solver's search, or are read elsewhere.
        (
            "And" | "Container" | "End" | "SearchPriority" | "Shape" | "NoBoxes" | "Jigsaw"
            | "AntiConsecutive",
            _,
        ) => {}
        ("RegionSize", [cells]) => needs(item.number(cells)? == side as i32, "to be the size of the grid")?,
        ("" | "Given", givens) => givens.iter().try_for_each(|given| add_given(item, given, object))?,
        ("Diagonal", ["1"]) => object.json["diagonal+"] = true.into(),
        ("Diagonal", ["-1"]) => object.json["diagonal-"] = true.into(),
        ("Diagonal", _) => return Err(item.refuse("its direction must be 1 or -1")),
        ("AntiKnight", []) => object.json["antiknight"] = true.into(),
        ("AntiKing", []) => object.json["antiking"] = true.into(),
        ("StrictXV", []) => object.add("negative", "xv".into()),
        ("StrictKropki", []) => {
            object.json["nonconsecutive"] = true.into();
            object.add("negative", "ratio".into());
        }
        ("DisjointSets", []) if object.has_boxes => object.json["disjointgroups"] = true.into(),
        ("DisjointSets", []) => {
            needs(size.box_height() > 1, "a size that has boxes")?;
            let place = |cell: &Cell| (cell.row() % size.box_height(), cell.column() % size.box_width());
            for (_, group) in &size.cells().sorted_by_key(place).chunk_by(place) {
                object.add("extraregion", json!({ "cells": names(&group.collect_vec()) }));
            }
        }
        ("Windoku", []) => {
            needs(size.box_height() > 1, "a size that has boxes")?;
            let starts = |length: usize| (1..side - length).step_by(length + 1);
            for (top, left) in iproduct!(starts(size.box_height()), starts(size.box_width())) {
                let window = rectangle(Cell::at(top, left), size.box_height(), size.box_width());
                object.add("extraregion", json!({ "cells": names(&window) }));
            }
        }
        ("GlobalEntropy" | "GlobalMod", []) => {
            needs(size == Size::CLASSIC, "a 9x9 grid")?;
            let rule = if item.kind == "GlobalMod" { "ModularSquare" } else { "EntropicSquare" };
            for (top, left) in iproduct!(0..side - 1, 0..side - 1) {
                object.add_bundled(rule, None, &rectangle(Cell::at(top, left), 2, 2));
            }
        }
        ("DutchFlatmates", []) => {
            needs(size == Size::CLASSIC, "a 9x9 grid")?;
            (0..side).for_each(|column| {
                object.add_bundled("FlatmateColumn", None, &rectangle(Cell::at(0, column), side, 1))
            });
        }
        ("AntiTaxicab", []) => object.add_bundled("AntiTaxicab", None, &size.cells().collect_vec()),
        _ => return Ok(false),
    }
    Ok(true)
}

/// Its cells, row by row.
pub(super) fn rectangle(corner: Cell, height: usize, width: usize) -> Vec<Cell> {
    iproduct!(0..height, 0..width)
        .map(|(down, across)| Cell::at(corner.row() + down, corner.column() + across))
        .collect()
}

/// `R1C2_5`, or `R1C2_5_6` for one of several digits.
fn add_given(item: &Item<'_>, given: &str, object: &mut Object) -> Result<(), Refusal> {
    let mut parts = given.split('_');
    let cell = item.cell(parts.next().unwrap_or_default())?;
    let digits: Digits = parts.map(|digit| item.digit(digit)).try_collect()?;
    let left = &mut object.digits[item.size.position(cell)];
    *left &= digits;
    if left.is_empty() { Err(item.refuse(format_args!("it leaves no digit for {cell}"))) } else { Ok(()) }
}

/// Our rule spares the cells at a dot, and the solver's does not. So this comes after all dots.
pub(super) fn add_anti_consecutive(items: &[Item<'_>], object: &mut Object) {
    if items.iter().all(|item| item.kind != "AntiConsecutive") {
        return;
    }
    object.json["nonconsecutive"] = true.into();
    let dots = ["difference", "ratio"].into_iter().filter_map(|key| object.json[key].as_array()).flatten();
    for cells in dots.map(|dot| dot["cells"].clone()).collect_vec() {
        object.add("whispers", json!({ "lines": [cells], "value": "2" }));
    }
}
