//! Sudoku Maker's JSON: a `puzzle` with `cells` and a list of `constraints`, each of a numbered type.

mod constraint;
mod drawings;
mod rules;

use std::fmt::Display;

use constraint::Constraint;
use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::rules::Quoted;
use sudocube_core::variant::{Draft, Refusal, Size};
use sudocube_rules::text::RuleList;

use super::canvas::Canvas;
use super::{listed, set_text, text_of};

const GIVENS: u64 = 0;
const REGIONS: u64 = 1;
const ROWS_AND_COLUMNS: u64 = 2003;

/// Some are held against all the others, and some take a board of their own to draw.
const MOST_CONSTRAINTS: usize = 500;

fn refuse(part: impl Display, cause: impl Display) -> Refusal {
    Refusal::new(format_args!("Sudoku Maker puzzle, {part}"), cause)
}

pub(crate) fn unpack(text: &str, _: &RuleList) -> Result<Value, Refusal> {
    let source: Value = serde_json::from_str(text).map_err(|error| refuse("JSON", error))?;
    let puzzle = &source["puzzle"];
    let size = size_of(puzzle)?;
    let all = puzzle["constraints"].as_array().ok_or_else(|| refuse("constraints", "they must be a list"))?;
    if all.len() > MOST_CONSTRAINTS {
        return Err(refuse("constraints", format_args!("there are more than {MOST_CONSTRAINTS}")));
    }
    let numbered = all.iter().zip(1..).filter(|(fields, _)| fields["disabled"] != true);
    let constraints: Vec<Constraint> =
        numbered.map(|(it, number)| Constraint::new(it, number, size)).try_collect()?;
    let has = |kind| constraints.iter().any(|it| it.kind == kind);
    let is_whole_grid =
        |it: &Constraint| it.kind == ROWS_AND_COLUMNS && listed(&it.fields["areas"]).is_empty();
    if puzzle["type"] == "custom" && !constraints.iter().any(is_whole_grid) {
        return Err(refuse("type", "a custom puzzle without the rule of rows and columns is not supported"));
    }

    let mut object = grid(puzzle, size, has(GIVENS))?;
    set_text(&mut object, "title", &text_of(&puzzle["name"]));
    set_text(&mut object, "author", &text_of(&puzzle["author"]));
    set_text(&mut object, "ruleset", &text_of(&puzzle["comment"]));
    set_text(&mut object, "successMessage", &text_of(&puzzle["messages"]["completion"]));
    let mut regions = constraints.iter().filter(|it| it.kind == REGIONS);
    set_regions(&mut object, size, regions.next())?;
    regions.try_for_each(|further| rules::add_extra_regions(&mut object, further))?;

    // A setter hides a constraint from the solver when it is there for its looks, and means something else.
    let is_drawn = |it: &&Constraint| drawings::is_drawing(it) || it.fields["solverIgnored"] == true;
    let others = constraints.iter().filter(|it| ![GIVENS, REGIONS, ROWS_AND_COLUMNS].contains(&it.kind));
    let (drawn, stated): (Vec<_>, Vec<_>) = others.partition(is_drawn);
    rules::add_all(&mut object, &stated)?;
    let mut canvas = Canvas::new(&mut object, size);
    drawn.into_iter().try_for_each(|constraint| drawings::draw(&mut canvas, constraint))?;
    Ok(object)
}

fn size_of(puzzle: &Value) -> Result<Size, Refusal> {
    const USUAL: i64 = 9;
    let number = |field: &str| puzzle[field].as_i64();
    let width = number("width").or(number("size")).unwrap_or(USUAL);
    let height = number("height").or(number("size")).unwrap_or(USUAL);
    let size =
        usize::try_from(width).ok().and_then(Size::new).filter(|_| width == height).ok_or_else(|| {
            let sizes = format!("square ones from {} to {}", Size::MIN, Size::MAX);
            refuse("size", format_args!("the grid is {height}x{width}, and only {sizes} are read"))
        })?;
    let lowest = number("minDigit").unwrap_or(1);
    let highest = number("maxDigit").unwrap_or(if puzzle["type"] == "custom" { USUAL } else { width });
    if (lowest, highest) != (1, width) {
        return Err(refuse(
            "digits",
            format_args!("{lowest} to {highest} are not supported on a grid of {size}"),
        ));
    }
    Ok(size)
}

/// The object with only the givens, and the solution if the setter has left that in the other cells.
fn grid(puzzle: &Value, size: Size, do_givens_apply: bool) -> Result<Value, Refusal> {
    let cells = listed(&puzzle["cells"]);
    if cells.len() != size.area() {
        return Err(refuse(
            "cells",
            format_args!("it has {}, and a {size} needs {}", cells.len(), size.area()),
        ));
    }
    let digit = |fields: &Value| size.digit(fields["value"].as_i64()?.try_into().ok()?);
    let mut draft = Draft::new(size);
    for (cell, fields) in size.cells().zip(cells) {
        if do_givens_apply && fields["given"] == true && !fields["value"].is_null() {
            let wrong = || {
                let value = fields["value"].to_string();
                refuse(cell, format_args!("{} is not a digit from 1 to {}", Quoted(&value), size.top()))
            };
            draft.give(cell, digit(fields).ok_or_else(wrong)?);
        }
    }
    let mut object = draft.into_json();
    if let Some(solution) = cells.iter().map(|fields| Some(digit(fields)?.value())).collect::<Option<Value>>()
    {
        object["solution"] = solution;
    }
    Ok(object)
}

/// With no regions, the rows stand in for them, which makes a Latin square.
fn set_regions(object: &mut Value, size: Size, regions: Option<&Constraint>) -> Result<(), Refusal> {
    let numbers = match regions {
        Some(constraint) => constraint.regions()?,
        None => size.cells().map(|cell| cell.row() as i64).collect(),
    };
    for (cell, number) in size.cells().zip(numbers) {
        object["grid"][cell.row()][cell.column()]["region"] = number.into();
    }
    Ok(())
}
