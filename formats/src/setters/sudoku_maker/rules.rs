//! Sudoku Maker's constraints as the rules of f-puzzles JSON.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::variant::Refusal;
use sudocube_core::variant::rules::Quoted;

use super::constraint::Constraint;
use crate::fields::{
    bundled_clue, bundled_outside_clue, cell_name, direction_name, line_item, outside_item, path_names, push,
    push_rule,
};
use crate::setters::listed;

const NONCONSECUTIVE: u64 = 15;
const DIFFERENCE: u64 = 200;
const RATIO: u64 = 201;
const SUM: u64 = 202;

/// The types that have no kind of rule here.
const UNSUPPORTED: [(u64, &str); 4] = [
    (16, "global entropy"),
    (304, "a look-and-say cage"),
    (405, "a sequence line"),
    (1000, "a custom constraint in JavaScript"),
];

pub(super) fn add_all(object: &mut Value, constraints: &[&Constraint]) -> Result<(), Refusal> {
    constraints.iter().try_for_each(|&&constraint| add(object, constraint))?;
    // These depend on the dots of all the constraints.
    constraints.iter().try_for_each(|&&constraint| add_negative(object, constraint, constraints))
}

pub(super) fn add(object: &mut Value, constraint: Constraint) -> Result<(), Refusal> {
    let fields = constraint.fields;
    let mut switch_on = |key: &str| {
        object[key] = true.into();
        Ok(())
    };
    let (key, items) = match constraint.kind {
        10 => return switch_on("diagonal-"),
        11 => return switch_on("diagonal+"),
        12 => return switch_on("antiking"),
        13 => return switch_on("antiknight"),
        14 => return switch_on("disjointgroups"),
        NONCONSECUTIVE => return switch_on("nonconsecutive"),
        100 => ("even", single_cells(constraint)?),
        101 => ("odd", single_cells(constraint)?),
        102 => ("maximum", single_cells(constraint)?),
        103 => ("minimum", single_cells(constraint)?),
        DIFFERENCE => ("difference", dots(constraint, 1)?),
        RATIO => ("ratio", dots(constraint, 2)?),
        SUM => ("xv", letters(constraint)?),
        300 if fields["slow"] == true => ("slowthermometer", lines(constraint, "thermometers")?),
        300 => ("thermometer", lines(constraint, "thermometers")?),
        301 => ("killercage", cages(constraint)?),
        302 => ("clone", clones(constraint)?),
        303 => ("quadruple", quadruples(constraint)?),
        305 => ("extraregion", area(constraint)?),
        400 => ("renban", renbans(constraint)?),
        401 => ("whispers", whispers(constraint)?),
        402 => ("palindrome", lines(constraint, "lines")?),
        403 => ("betweenline", lines(constraint, "lines")?),
        404 if fields["singleRegionTotals"] == true => {
            return Err(
                constraint.refuse("a region sum line with one total for each region is not supported")
            );
        }
        404 => ("regionsumline", lines(constraint, "lines")?),
        406 if has_groups(constraint, 2, |digit| digit % 2)? => ("ParityLine", bundled_lines(constraint)?),
        406 => (key_of_groups(constraint)?, lines(constraint, "lines")?),
        // Its ends differ by 4 in Sudoku Maker, and by half the size here.
        407 if constraint.size.side() / 2 != 4 => {
            return Err(
                constraint.refuse(format_args!("a lockout line on a {} is not supported", constraint.size))
            );
        }
        407 => ("lockout", lines(constraint, "lines")?),
        408 => ("arrow", arrows(constraint)?),
        409 => ("doublearrow", lines(constraint, "lines")?),
        500 => ("littlekillersum", outside_clues(constraint)?),
        501 => ("sandwichsum", outside_clues(constraint)?),
        502 => ("xsum", outside_clues(constraint)?),
        503 => ("skyscraper", outside_clues(constraint)?),
        504 => ("NumberedRoom", bundled_outside_clues(constraint)?),
        600 => ("rowindexer", area(constraint)?),
        601 => ("columnindexer", area(constraint)?),
        4000 => ("foglight", constraint.cells(&fields["cells"])?.into_iter().map(cell_name).collect()),
        // How the fog lifts.
        4001 => return Ok(()),
        _ => return check_is_empty(constraint),
    };
    items.into_iter().for_each(|item| push_rule(object, key, item));
    Ok(())
}

/// A type that is not supported does no harm if the setter has placed none of it.
fn check_is_empty(constraint: Constraint) -> Result<(), Refusal> {
    let Some((_, what)) = UNSUPPORTED.iter().find(|(kind, _)| *kind == constraint.kind) else {
        return Err(constraint.refuse("no such type is known"));
    };
    if ["lines", "cages", "clues"].iter().any(|&field| constraint.fields[field] == json!([])) {
        return Ok(());
    }
    let name = constraint.fields["definition"]["name"].as_str().map(|name| format!(", {},", Quoted(name)));
    Err(constraint.refuse(format_args!("{what}{} is not supported", name.unwrap_or_default())))
}

pub(super) fn add_extra_regions(object: &mut Value, constraint: &Constraint) -> Result<(), Refusal> {
    let numbers = constraint.regions()?;
    for &region in numbers.iter().unique().filter(|&&region| region >= 0) {
        let cells = constraint.size.cells().filter(|&it| numbers[constraint.size.position(it)] == region);
        push(object, "extraregion", json!({ "cells": path_names(&cells.collect_vec()) }));
    }
    Ok(())
}

fn single_cells(constraint: Constraint) -> Result<Vec<Value>, Refusal> {
    let cells = constraint.cells(&constraint.fields["cells"])?;
    Ok(cells.into_iter().map(|cell| json!({ "cell": cell_name(cell) })).collect())
}

fn area(constraint: Constraint) -> Result<Vec<Value>, Refusal> {
    let cells = constraint.cells(&constraint.fields["cells"])?;
    Ok(Vec::from_iter((!cells.is_empty()).then(|| json!({ "cells": path_names(&cells) }))))
}

fn lines(constraint: Constraint, field: &str) -> Result<Vec<Value>, Refusal> {
    Ok(constraint.paths(&constraint.fields[field])?.iter().map(|line| line_item(line)).collect())
}

fn bundled_lines(constraint: Constraint) -> Result<Vec<Value>, Refusal> {
    Ok(constraint.paths(&constraint.fields["lines"])?.iter().map(|line| bundled_clue(line)).collect())
}

fn bundled_outside_clues(constraint: Constraint) -> Result<Vec<Value>, Refusal> {
    let misplaced = || constraint.refuse("a clue must stand beside a row or a column");
    let clue = |item: &Value| bundled_outside_clue(item, constraint.size).ok_or_else(misplaced);
    outside_clues(constraint)?.iter().map(clue).collect()
}

/// One may close into a loop.
fn renbans(constraint: Constraint) -> Result<Vec<Value>, Refusal> {
    let paths = constraint.paths(&constraint.fields["lines"])?;
    Ok(paths.into_iter().map(|line| line_item(&line.into_iter().unique().collect_vec())).collect())
}

fn whispers(constraint: Constraint) -> Result<Vec<Value>, Refusal> {
    let least = constraint.number(&constraint.fields["minDifference"])?;
    let mut items = lines(constraint, "lines")?;
    items.iter_mut().for_each(|item| item["value"] = least.to_string().into());
    Ok(items)
}

fn dots(constraint: Constraint, usual: i32) -> Result<Vec<Value>, Refusal> {
    let dot = |clue: &Value| {
        let mut item = json!({ "cells": path_names(&constraint.edge(&clue["edge"])?) });
        if !clue["value"].is_null() && clue["value"] != usual {
            item["value"] = constraint.number(&clue["value"])?.to_string().into();
        }
        Ok(item)
    };
    constraint.list("clues")?.iter().map(dot).collect()
}

fn letters(constraint: Constraint) -> Result<Vec<Value>, Refusal> {
    let letter = |clue: &Value| {
        let letter = match constraint.number(&clue["value"])? {
            5 => "V",
            10 => "X",
            total => {
                return Err(constraint.refuse(format_args!("a pair that totals {total} is not supported")));
            }
        };
        Ok(json!({ "cells": path_names(&constraint.edge(&clue["edge"])?), "value": letter }))
    };
    constraint.list("clues")?.iter().map(letter).collect()
}

fn cages<'a>(constraint: Constraint<'a>) -> Result<Vec<Value>, Refusal> {
    let cage = |cage: &'a Value| {
        let mut item = json!({ "cells": path_names(&constraint.cells(&cage["cells"])?) });
        if !cage["value"].is_null() && cage["value"] != 0 {
            item["value"] = constraint.number(&cage["value"])?.to_string().into();
        }
        Ok(item)
    };
    constraint.list("cages")?.iter().map(cage).collect()
}

fn clones(constraint: Constraint) -> Result<Vec<Value>, Refusal> {
    let groups = constraint.paths(&constraint.fields["groups"])?;
    let pairs = groups.iter().flat_map(|group| group.iter().tuple_windows());
    Ok(pairs
        .map(|(&one, &other)| json!({ "cells": [cell_name(one)], "cloneCells": [cell_name(other)] }))
        .collect())
}

fn quadruples<'a>(constraint: Constraint<'a>) -> Result<Vec<Value>, Refusal> {
    let quadruple = |clue: &'a Value| {
        let cells = constraint.corner(&clue["corner"])?;
        Ok(json!({ "cells": path_names(&cells), "values": constraint.numbers(&clue["digits"])? }))
    };
    constraint.list("clues")?.iter().map(quadruple).collect()
}

/// Whether its groups are the digits of each class. They are masks, with bit d for digit d.
fn has_groups(constraint: Constraint, classes: i32, class: impl Fn(i32) -> i32) -> Result<bool, Refusal> {
    let digits = 1..=constraint.size.top().value();
    let mask =
        |own| digits.clone().filter(|&digit| class(digit) == own).map(|digit| 1_i64 << digit).sum::<i64>();
    let groups = constraint.list("groups")?.iter().filter_map(Value::as_i64).sorted();
    Ok(groups.eq((0..classes).map(mask).sorted()))
}

fn key_of_groups(constraint: Constraint) -> Result<&'static str, Refusal> {
    let top = constraint.size.top().value();
    let last_low = (top + 1) / 3;
    if has_groups(constraint, 3, |digit| i32::from(digit > last_low) + i32::from(digit > top - last_low))? {
        Ok("entropicline")
    } else if has_groups(constraint, 3, |digit| digit % 3)? {
        Ok("modularline")
    } else {
        Err(constraint.refuse("a line whose groups are not entropic, modular or by parity is not supported"))
    }
}

fn arrows<'a>(constraint: Constraint<'a>) -> Result<Vec<Value>, Refusal> {
    let arrow = |arrow: &'a Value| {
        let bulb = constraint.cells(&arrow["bulbCells"])?;
        if !bulb.is_sorted() {
            return Err(constraint.refuse("a pill that is read upwards or to the left is not supported"));
        }
        let shafts = constraint.paths(&arrow["arrows"])?;
        Ok(
            json!({ "cells": path_names(&bulb), "lines": Value::from_iter(shafts.iter().map(|it| path_names(it))) }),
        )
    };
    constraint.list("bulbsWithArrows")?.iter().map(arrow).collect()
}

fn outside_clues(constraint: Constraint) -> Result<Vec<Value>, Refusal> {
    let item = |clue: &Value| {
        let (row, column) = constraint.outer_cell(&clue["outerCell"])?;
        let mut item = outside_item((row, column), constraint.number(&clue["value"])?);
        if constraint.kind == 500 {
            let slants = match clue["diagonal"].as_i64() {
                Some(1) => [(1, -1), (-1, 1)],
                Some(-1) => [(1, 1), (-1, -1)],
                _ => return Err(constraint.refuse("a little killer's diagonal must be 1 or -1")),
            };
            let leads_in =
                |&(down, across): &(i32, i32)| constraint.size.cell(row + down, column + across).is_some();
            item["direction"] = direction_name(slants.into_iter().find(leads_in).unwrap_or(slants[0]));
        }
        Ok(item)
    };
    constraint.list("clues")?.iter().filter(|clue| !clue["value"].is_null()).map(item).collect()
}

/// Adds what `constraint` bars between neighbours that have no mark.
///
/// Here a dot of either colour lifts the negative rules of both. In Sudoku Maker that is a setting.
fn add_negative(object: &mut Value, constraint: Constraint, all: &[&Constraint]) -> Result<(), Refusal> {
    let barred =
        constraint.numbers(&constraint.fields["negative"])?.into_iter().sorted().dedup().collect_vec();
    let does_lift = |kind, field: &str| {
        all.iter()
            .all(|it| it.kind != kind || it.fields[field] != false || listed(&it.fields["clues"]).is_empty())
    };
    let ratio_of = |dot: &Value| dot["value"].as_str().and_then(|it| it.parse().ok()).unwrap_or(2);
    let ratios = listed(&object["ratio"]).iter().map(ratio_of).sorted().dedup().collect::<Vec<i32>>();
    let are_own_ratios = barred == ratios || ratios.is_empty() && barred == [2];
    match (constraint.kind, &barred[..]) {
        (NONCONSECUTIVE, _) => keep_apart_at_black_dots(object),
        (_, []) => {}
        (DIFFERENCE, [1]) => {
            object["nonconsecutive"] = true.into();
            if !does_lift(RATIO, "overrideNegativeDifferences") {
                keep_apart_at_black_dots(object);
            }
        }
        (RATIO, _) if are_own_ratios && does_lift(DIFFERENCE, "overrideNegativeRatios") => {
            push(object, "negative", "ratio".into());
        }
        (SUM, [5, 10]) => push(object, "negative", "xv".into()),
        _ => {
            let values = barred.iter().take(8).join(" and ");
            return Err(constraint.refuse(format_args!("its negative rule for {values} is not supported")));
        }
    }
    Ok(())
}

/// Bars 1 and 2 from the black dots, by a whisper line on each.
fn keep_apart_at_black_dots(object: &mut Value) {
    let plain_dots = listed(&object["ratio"]).iter().filter(|dot| dot["value"].is_null());
    let item = json!({ "lines": Value::from_iter(plain_dots.map(|dot| dot["cells"].clone())), "value": "2" });
    if !listed(&item["lines"]).is_empty() && !listed(&object["whispers"]).contains(&item) {
        push(object, "whispers", item);
    }
}
