//! The items that mean the same as one of our kinds of rule, or as a rule of the bundled units.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::variant::{Cell, Refusal, Size};

use super::grid::rectangle;
use super::item::Item;
use super::object::{Object, names};

/// The types that have only cells, each with the key of its line.
const LINES: [(&str, &str); 7] = [
    ("Thermo", "thermometer"),
    ("Renban", "renban"),
    ("Palindrome", "palindrome"),
    ("Between", "betweenline"),
    ("Zipper", "zipperline"),
    ("RegionSumLine", "regionsumline"),
    ("DoubleArrow", "doublearrow"),
];

/// The same with the name of a bundled rule.
const RULES: [(&str, &str); 4] = [
    ("CountingCircles", "CountingCircles"),
    ("CountDistinct", "DigitCounter"),
    ("EqualityCage", "EqualityCage"),
    ("ValueIndexing", "IndexingArrow"),
];

/// Says whether the item is of one of these types.
pub(super) fn add(item: &Item<'_>, object: &mut Object) -> Result<bool, Refusal> {
    let find = |table: &[(&str, &'static str)]| table.iter().find(|it| it.0 == item.kind).map(|it| it.1);
    if let Some(key) = find(&LINES) {
        let cells = item.only_cells()?;
        if item.kind == "DoubleArrow" && cells.len() < 3 {
            return Err(item.refuse("it needs a cell between its ends"));
        }
        object.add_line(key, &cells);
        return Ok(true);
    } else if let Some(rule) = find(&RULES) {
        object.add_bundled(rule, None, &item.only_cells()?);
        return Ok(true);
    }
    match item.kind {
        "AllDifferent" => object.add("killercage", json!({ "cells": names(&item.only_cells()?) })),
        "Cage" => {
            let (total, cells) = item.split_first()?;
            let total = if total.is_empty() { 0 } else { item.count(total)? };
            let cells = item.cells(cells)?;
            let mut cage = json!({ "cells": names(&cells.iter().copied().unique().collect_vec()) });
            match total {
                0 => {}
                _ if cells.iter().all_unique() => cage["value"] = total.to_string().into(),
                // A cell that is listed twice counts twice.
                _ => object.add_bundled("SumCage", Some(total), &cells),
            }
            object.add("killercage", cage);
        }
        "Whisper" => {
            let has_number = item.split_first()?.0.parse::<i32>().is_ok();
            let (least, cells) = if has_number { item.number_and_cells()? } else { (5, item.only_cells()?) };
            object.add("whispers", json!({ "lines": [names(&cells)], "value": least.to_string() }));
        }
        "Entropic" if item.size == Size::CLASSIC => object.add_line("entropicline", &item.only_cells()?),
        "Entropic" => return Err(item.refuse("it needs a 9x9 grid")),
        "Modular" => match item.number_and_cells()? {
            (0, _) => return Err(item.refuse("its number must be at least 1")),
            (3, cells) => object.add_line("modularline", &cells),
            (divisor, cells) => object.add_bundled("RemainderLine", Some(divisor), &cells),
        },
        "Lockout" => match item.number_and_cells()? {
            (least, cells) if least == item.size.top().value() / 2 => object.add_line("lockout", &cells),
            (least, cells) => object.add_bundled("LockoutLine", Some(least), &cells),
        },
        "SumLine" => {
            let (total, cells) = item.split_first()?;
            let (rule, cells) =
                cells.strip_suffix(&["LOOP"]).map_or(("SumLine", cells), |cells| ("SumLoop", cells));
            object.add_bundled(rule, Some(item.count(total)?), &item.cells(cells)?);
        }
        "Lunchbox" | "SameValues" => {
            let (number, cells) = item.number_and_cells()?;
            object.add_bundled(
                if item.kind == "Lunchbox" { "Lunchbox" } else { "SameDigits" },
                Some(number),
                &cells,
            );
        }
        "Arrow" => add_arrow(item, 1, &item.only_cells()?, object)?,
        "PillArrow" => match item.number_and_cells()? {
            (figures @ (2 | 3), cells) if item.size <= Size::CLASSIC => {
                add_arrow(item, figures as usize, &cells, object)?
            }
            _ => return Err(item.refuse("a pill is supported with 2 or 3 cells, on a grid of up to 9x9")),
        },
        "WhiteDot" | "BlackDot" | "X" | "V" | "GreaterThan" => add_marks(item, object)?,
        "Quad" => {
            let (corner, digits) = item.split_first()?;
            let corner = item.cell(corner)?;
            item.size.moved(corner, (1, 1)).ok_or_else(|| item.refuse("its square leaves the grid"))?;
            let digits: Value =
                digits.iter().map(|digit| item.digit(digit).map(|it| it.value())).try_collect()?;
            object.add("quadruple", json!({ "cells": names(&rectangle(corner, 2, 2)), "values": digits }));
        }
        "Indexing" => match item.split_first()? {
            ("R", cells) => object.add("rowindexer", json!({ "cells": names(&item.cells(cells)?) })),
            ("C", cells) => object.add("columnindexer", json!({ "cells": names(&item.cells(cells)?) })),
            _ => return Err(item.refuse("its first field must be R or C")),
        },
        "LittleKiller" => add_little_killer(item, object)?,
        "Sandwich" => {
            let [total, line] = item.fields[..] else {
                return Err(item.refuse("it needs a total and a row or column"));
            };
            add_outside("sandwichsum", item.count(total)?, &row_or_column(item, line)?, object);
        }
        "XSum" | "Skyscraper" | "NumberedRoom" | "HiddenSkyscraper" => add_clues_at_both_ends(item, object)?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// The first `figures` of the cells are its circle.
fn add_arrow(item: &Item<'_>, figures: usize, cells: &[Cell], object: &mut Object) -> Result<(), Refusal> {
    if cells.len() <= figures {
        return Err(item.refuse("it has no cell beyond its circle"));
    }
    let (circle, shaft) = cells.split_at(figures);
    let distance =
        |cell: &&Cell| cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column());
    let line = circle.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect_vec();
    object.add("arrow", json!({ "cells": names(circle), "lines": [names(&line)] }));
    Ok(())
}

/// There is a mark between each two of its cells that share a side.
fn add_marks(item: &Item<'_>, object: &mut Object) -> Result<(), Refusal> {
    let pairs = item.only_cells()?.into_iter().unique().collect_vec().into_iter().tuple_combinations();
    let pairs = pairs.filter(|&(one, other)| item.size.neighbours(one).contains(&other)).collect_vec();
    if pairs.is_empty() {
        return Err(item.refuse("no two of its cells share a side"));
    }
    for pair in pairs.into_iter().map(<[Cell; 2]>::from) {
        match item.kind {
            "WhiteDot" => object.add("difference", json!({ "cells": names(&pair) })),
            "BlackDot" => object.add("ratio", json!({ "cells": names(&pair) })),
            "GreaterThan" => object.add_bundled("GreaterThan", None, &pair),
            letter => object.add("xv", json!({ "cells": names(&pair), "value": letter })),
        }
    }
    Ok(())
}

/// The name of the place outside the grid from which a line of at least two cells is seen.
fn place_before(cells: &[Cell]) -> String {
    let before = |line: fn(Cell) -> usize| 2 * line(cells[0]) + 1 - line(cells[1]);
    format!("R{}C{}", before(Cell::row), before(Cell::column))
}

fn add_outside(key: &str, number: i32, cells: &[Cell], object: &mut Object) {
    object.add(key, json!({ "cell": place_before(cells), "value": number.to_string() }));
}

fn add_little_killer(item: &Item<'_>, object: &mut Object) -> Result<(), Refusal> {
    let [total, start] = item.fields[..] else { return Err(item.refuse("it needs a total and a cell")) };
    let start = item.cell(start)?;
    let last = item.size.side() - 1;
    let (direction, step) = match (start.row(), start.column()) {
        (_, 0) => ("DR", (1, 1)),
        (0, _) => ("DL", (1, -1)),
        (_, column) if column == last => ("UL", (-1, -1)),
        (row, _) if row == last => ("UR", (-1, 1)),
        _ => return Err(item.refuse("its cell must lie at the edge")),
    };
    let cells = std::iter::successors(Some(start), |&cell| item.size.moved(cell, step)).collect_vec();
    let total = item.count(total)?;
    if cells.len() < 2 || total == 0 {
        return Err(item.refuse("it needs a total above 0, and a diagonal of at least two cells"));
    }
    let cell = place_before(&cells);
    let clue =
        json!({ "cell": cell, "cells": names(&cells), "direction": direction, "value": total.to_string() });
    object.add("littlekillersum", clue);
    Ok(())
}

/// The cells of `R3` or `C12`, in reading order.
fn row_or_column(item: &Item<'_>, field: &str) -> Result<Vec<Cell>, Refusal> {
    let side = item.size.side();
    let index =
        |letter| field.strip_prefix(letter)?.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < side);
    let row = index('R').map(|row| rectangle(Cell::at(row, 0), 1, side));
    let column = index('C').map(|column| rectangle(Cell::at(0, column), side, 1));
    row.or(column).ok_or_else(|| item.refuse("it needs a row or a column of the grid, such as R3"))
}

fn add_clues_at_both_ends(item: &Item<'_>, object: &mut Object) -> Result<(), Refusal> {
    let (line, numbers) = item.split_first()?;
    if numbers.len() > 2 {
        return Err(item.refuse("it has more than two clues"));
    }
    let forwards = row_or_column(item, line)?;
    let backwards = forwards.iter().rev().copied().collect_vec();
    for (number, cells) in numbers.iter().zip([forwards, backwards]).filter(|(number, _)| !number.is_empty())
    {
        match item.kind {
            "XSum" => add_outside("xsum", item.count(number)?, &cells, object),
            "Skyscraper" => add_outside("skyscraper", item.count(number)?, &cells, object),
            rule => object.add_bundled(rule, Some(item.digit(number)?.value()), &cells),
        }
    }
    Ok(())
}
