//! SudokuPad's own JSON, which links carry after `scl` or `ctc`.
//!
//! It has the givens, the regions, and what SudokuPad checks for a player. All other rules are only drawn.

mod drawings;
mod shortened;

use std::fmt::Display;

use itertools::Itertools;
use serde_json::{Map, Value, json};
pub(crate) use shortened::is_shortened;
use sudocube_core::variant::draft::cell_names;
use sudocube_core::variant::rules::Quoted;
use sudocube_core::variant::{Cell, Cells, Draft, Refusal, Size};
use sudocube_rules::text::RuleList;

use super::canvas::Canvas;
use super::{listed, set_text, text_of};
use crate::fields::{self, path_names};

/// The rules that SudokuPad checks and that no drawing bears on, each with its key in f-puzzles JSON.
const SWITCHES: [(&str, &str); 6] = [
    ("antiknight", "antiknight"),
    ("antiking", "antiking"),
    ("disjoint", "disjointgroups"),
    ("disjointgroups", "disjointgroups"),
    ("diagonal+", "diagonal+"),
    ("diagonal-", "diagonal-"),
];

/// The entries of `global` that hold only together with the dots or letters, each as a sentence for the prose.
const NEGATIVES: [(&str, &str); 3] = [
    ("nonconsecutive", "The non-consecutive rule applies."),
    ("antiratio", "All black dots are given."),
    ("antixv", "All X and V are given."),
];

fn refuse(part: impl Display, cause: impl Display) -> Refusal {
    Refusal::new(format_args!("SudokuPad puzzle, {part}"), cause)
}

/// The text is JSON, plain or shortened.
pub(crate) fn unpack(text: &str, _: &RuleList) -> Result<Value, Refusal> {
    let source: Value = match serde_json::from_str(text) {
        Ok(source) => source,
        Err(_) if is_shortened(text.trim_start()) => serde_json::from_str(&shortened::expand(text))
            .map_err(|error| refuse("shortened JSON, written out", error))?,
        Err(error) => return Err(refuse("JSON", error)),
    };
    let frame = Frame::of(&source)?;
    let settings = settings(&source);
    let mut object = grid(&source, frame)?;
    add_notes(&mut object, &source, &settings, frame);
    let hidden = add_cages(&mut object, &source, frame)?;
    add_hidden_houses(&mut object, &hidden, &settings, frame.size)?;
    drawings::draw(&mut Canvas::new(&mut object, frame.size), &source, frame)?;
    Ok(object)
}

/// Where the board lies among the cells. Some setters put a margin around it, for clues outside the grid.
#[derive(Clone, Copy)]
struct Frame {
    size: Size,
    /// The rows above the board, and the columns left of it.
    top: i32,
    left: i32,
    /// Of all the cells.
    height: usize,
    width: usize,
}

impl Frame {
    fn of(source: &Value) -> Result<Self, Refusal> {
        let rows = listed(&source["cells"]);
        let height = rows.len();
        let width = rows.iter().map(|row| listed(row).len()).all_equal_value();
        let width = width.map_err(|_| refuse("cells", "they must be rows of one length"))?;
        let regions = listed(&source["regions"]).iter().map(listed).collect_vec();
        let within_margin = Size::all().find_map(|size| {
            let full = regions.iter().filter(|region| region.len() == size.side());
            let places = full.flat_map(|region| region.iter().filter_map(place)).collect_vec();
            let (top, bottom) = places.iter().map(|place| place.0).minmax().into_option()?;
            let (left, right) = places.iter().map(|place| place.1).minmax().into_option()?;
            let is_square = [bottom - top, right - left] == [size.side() as i32 - 1; 2];
            let is_inside = top.min(left) >= 0 && bottom < height as i32 && right < width as i32;
            let frame = Self { size, top, left, height, width };
            (is_square && is_inside && places.len() == size.area()).then_some(frame)
        });
        let whole = Size::new(height).filter(|_| width == height);
        within_margin.or(whole.map(|size| Self { size, top: 0, left: 0, height, width })).ok_or_else(|| {
            let sizes = format!("square ones from {} to {}", Size::MIN, Size::MAX);
            refuse("cells", format_args!("the grid is {height}x{width}, and only {sizes} are read"))
        })
    }

    /// The cell of the board in this row and column of all the cells, counted from 0.
    fn cell(self, (row, column): (i32, i32)) -> Option<Cell> {
        self.size.cell(row - self.top + 1, column - self.left + 1)
    }

    fn cells(self, places: &Value) -> Result<Vec<Cell>, String> {
        let cell = |value: &Value| {
            let cell = place(value).and_then(|place| self.cell(place));
            cell.ok_or_else(|| {
                format!("{} is no cell of the {} board", Quoted(&value.to_string()), self.size)
            })
        };
        listed(places).iter().map(cell).process_results(|cells| cells.unique().collect())
    }

    /// The row and the column of `cell` among all the cells.
    fn place_of(self, cell: Cell) -> (usize, usize) {
        (cell.row() + self.top as usize, cell.column() + self.left as usize)
    }
}

/// A `[row, column]`.
fn place(value: &Value) -> Option<(i32, i32)> {
    let line = |at: usize| i16::try_from(value[at].as_i64()?).ok().map(i32::from);
    line(0).zip(line(1))
}

/// A digit above 9 may be a letter.
fn number(symbol: &str) -> Option<i32> {
    let letter = || Some(symbol.chars().exactly_one().ok()?.to_digit(36)? as i32);
    symbol.parse().ok().or_else(letter)
}

/// The object with only the givens, the marks and the regions.
fn grid(source: &Value, frame: Frame) -> Result<Value, Refusal> {
    let size = frame.size;
    let mut draft = Draft::new(size);
    draft.set_regions(&regions(source, frame)?);
    let mut object = draft.into_json();
    for cell in size.cells() {
        let (row, column) = frame.place_of(cell);
        let own = &source["cells"][row][column];
        let fields = &mut object["grid"][cell.row()][cell.column()];
        let value = text_of(&own["value"]);
        if !value.trim().is_empty() {
            let digit = number(value.trim()).and_then(|number| size.digit(number)).ok_or_else(|| {
                refuse(cell, format_args!("{} is not a digit from 1 to {}", Quoted(&value), size.top()))
            })?;
            fields["value"] = digit.value().into();
            fields["given"] = (own["given"] != false).into();
        }
        for (theirs, ours) in [("centremarks", "centerPencilMarks"), ("pencilMarks", "cornerPencilMarks")] {
            if !listed(&own[theirs]).is_empty() {
                fields[ours] = own[theirs].clone();
            }
        }
    }
    Ok(object)
}

/// With no regions, the rows stand in for them, which makes a Latin square.
fn regions(source: &Value, frame: Frame) -> Result<Vec<Cells>, Refusal> {
    let size = frame.size;
    let mut regions: Vec<Cells> = Vec::new();
    for (region, number) in listed(&source["regions"]).iter().zip(1..) {
        let is_margin = listed(region).iter().all(|it| place(it).is_some_and(|it| frame.cell(it).is_none()));
        if is_margin || listed(region).len() >= size.area() {
            continue;
        }
        let refuse = |cause| refuse(format_args!("region {number}"), cause);
        let cells: Cells = frame.cells(region).map_err(refuse)?.into_iter().collect();
        if cells.len() != size.side() {
            return Err(refuse(format!("it has {} cells, and a region needs {}", cells.len(), size.side())));
        }
        if regions.iter().any(|&other| other != cells && other.intersects(cells)) {
            return Err(refuse("it overlaps another".into()));
        }
        if !regions.contains(&cells) {
            regions.push(cells);
        }
    }
    if regions.is_empty() {
        return Ok((0..size.side()).map(|row| size.cells().filter(|it| it.row() == row).collect()).collect());
    }
    Ok(regions)
}

/// The entries of `metadata`, and those that older puzzles keep in cages without cells, such as `title: Monday`.
fn settings(source: &Value) -> Map<String, Value> {
    let metadata = source["metadata"].as_object().or(source["metaData"].as_object());
    let mut settings = metadata.cloned().unwrap_or_default();
    for cage in listed(&source["cages"]) {
        match setting(cage) {
            Some(("rules", more)) if let Some(Value::String(rules)) = settings.get_mut("rules") => {
                rules.extend(["\n", more]);
            }
            Some((name, value)) => _ = settings.entry(name).or_insert_with(|| value.into()),
            None => {}
        }
    }
    settings
}

fn setting(cage: &Value) -> Option<(&str, &str)> {
    let (name, value) = cage["value"].as_str()?.split_once(':')?;
    let is_known = ["title", "author", "rules", "solution"].contains(&name);
    (is_known || listed(&cage["cells"]).is_empty()).then_some((name, value.trim()))
}

fn is_on(value: Option<&Value>) -> bool {
    value.is_some_and(|value| *value == true || *value == "true")
}

fn add_notes(object: &mut Value, source: &Value, settings: &Map<String, Value>, frame: Frame) {
    let text = |name: &str| match settings.get(name).unwrap_or(&source[name]) {
        Value::Array(lines) => lines.iter().map(text_of).join("\n"),
        other => text_of(other),
    };
    set_text(object, "title", &text("title"));
    set_text(object, "author", &text("author"));
    set_text(object, "successMessage", &text("msgcorrect"));

    let mut prose = text("rules").replace("\\n", "\n");
    let switched_on = SWITCHES.iter().chain(&NEGATIVES).map(|&(name, _)| name);
    let switched_on = switched_on.filter(|&name| is_on(settings.get(name)) || is_on(source.get(name)));
    let names = listed(&source["global"]).iter().map(text_of).chain(switched_on.map(String::from));
    for name in names.unique() {
        let look_up = |table: &[(&str, &'static str)]| table.iter().find(|it| it.0 == name).map(|it| it.1);
        match (look_up(&SWITCHES), look_up(&NEGATIVES)) {
            (Some(key), _) => object[key] = true.into(),
            (_, Some(sentence)) => prose.extend(["\n", sentence]),
            _ => prose.extend(["\nIt also has the global rule ", &name, "."]),
        }
    }
    set_text(object, "ruleset", &prose);

    let symbols = text("solution").chars().map(String::from).collect_vec();
    if symbols.len() == frame.height * frame.width {
        let digit = |cell| {
            let (row, column) = frame.place_of(cell);
            let symbol = &symbols[row * frame.width + column];
            number(symbol).map_or_else(|| json!(symbol), Value::from)
        };
        object["solution"] = frame.size.cells().map(digit).collect();
    }
    if let Some(lit) = frame.cells(&source["foglight"]).ok().filter(|lit| !lit.is_empty()) {
        object["foglight"] = path_names(&lit);
    }
}

/// Adds the cages that a player sees. Gives the other sets of cells in which SudokuPad lets no digit repeat.
fn add_cages(object: &mut Value, source: &Value, frame: Frame) -> Result<Vec<Cells>, Refusal> {
    let mut hidden = Vec::new();
    for (cage, number) in listed(&source["cages"]).iter().zip(1..) {
        let is_unique = cage["unique"] == true;
        let is_hidden =
            cage["hidden"] == true || cage.get("style").is_some_and(|it| it.is_null() || it == "hidden");
        if setting(cage).is_some() || listed(&cage["cells"]).is_empty() || is_hidden && !is_unique {
            continue;
        }
        let cells =
            frame.cells(&cage["cells"]).map_err(|cause| refuse(format_args!("cage {number}"), cause))?;
        // A cage from Penpa+ has its number as `r1c2=14`.
        let from_penpa =
            cage["cageValue"].as_str().and_then(|it| it.split_once('=')).map(|(_, it)| it.to_owned());
        let label =
            Some(text_of(&cage["value"])).filter(|it| !it.is_empty()).or(from_penpa).unwrap_or_default();
        if label.is_empty() && is_unique && (is_hidden || cage["style"] == "extraregion") {
            if cage["type"] != "disjoint" || object["disjointgroups"] != true {
                hidden.push(cells.into_iter().collect());
            }
        } else if is_unique && object["ruleset"].is_null() {
            fields::push(object, "killercage", json!({ "cells": path_names(&cells), "value": label }));
        } else {
            // Prose may give a cage another meaning, so it is a drawing like the rest.
            let colour = cage["borderColor"].as_str().or(cage["outlineC"].as_str()).unwrap_or_default();
            let mut item = Canvas::cage(&cells, &label, colour);
            if is_unique {
                item["unique"] = true.into();
            }
            fields::push(object, "cage", item);
        }
    }
    Ok(hidden)
}

fn add_hidden_houses(
    object: &mut Value,
    hidden: &[Cells],
    settings: &Map<String, Value>,
    size: Size,
) -> Result<(), Refusal> {
    let all = |is_in: &dyn Fn(Cell) -> bool| size.cells().filter(|&cell| is_in(cell)).collect::<Cells>();
    let lines = (0..size.side()).flat_map(|at| [all(&|it| it.row() == at), all(&|it| it.column() == at)]);
    let lines = lines.collect_vec();
    if is_on(settings.get("norowcol")) && !lines.iter().all(|line| hidden.contains(line)) {
        return Err(refuse("norowcol", "its digits may repeat in a row or a column, which is not supported"));
    }
    let falling = all(&|it| it.row() == it.column());
    let rising = all(&|it| it.row() + it.column() == size.side() - 1);
    for &cells in hidden.iter().filter(|cells| !lines.contains(cells)) {
        if cells == falling || cells == rising {
            object[if cells == falling { "diagonal-" } else { "diagonal+" }] = true.into();
        } else {
            fields::push(object, "extraregion", json!({ "cells": cell_names(cells) }));
        }
    }
    Ok(())
}
