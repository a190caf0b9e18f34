//! The `grid` of f-puzzles JSON: givens, regions and given pencil marks.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::item::{is_blank, listed, shown, whole_number};
use super::{Builder, Quoted, Refusal, Rules};
use crate::variant::notes::CELL_FIELDS;
use crate::variant::{Candidate, Candidates, Cell, Cells, Digit, Digits, Family, Size};

/// A player's highlights and a solver's notes, which are neither rules nor kept.
const DROPPED: [&str; 3] = ["highlight", "highlightArray", "candidates"];

#[derive(Debug)]
pub(super) struct Grid {
    pub(super) givens: Candidates,
    pub(super) regions: Vec<Option<u8>>,
    pub(super) pencil_marks: Vec<(Cell, Digits)>,
    /// The colours and corner marks of each cell that has any.
    pub(super) notes: Vec<(Cell, Map<String, Value>)>,
    /// The key `odd` or `even` of each cell that says its own parity, as early f-puzzles wrote it.
    pub(super) parities: Vec<(&'static str, Cell)>,
}

impl Grid {
    pub(super) fn read(size: Size, rows: &Value) -> Result<Self, Refusal> {
        let side = size.side();
        let mut grid = Self {
            givens: Candidates::NONE,
            regions: vec![None; Cell::COUNT],
            pencil_marks: Vec::new(),
            notes: Vec::new(),
            parities: Vec::new(),
        };
        let rows = rows.as_array().filter(|rows| rows.len() == side);
        let rows = rows.ok_or_else(|| Refusal::new("grid", format_args!("must be a list of {side} rows")))?;
        for (row, entries) in rows.iter().enumerate() {
            let wrong = || {
                Refusal::new(
                    format_args!("grid, row {}", row + 1),
                    format_args!("must be a list of {side} cells"),
                )
            };
            for (column, entry) in entries
                .as_array()
                .filter(|entries| entries.len() == side)
                .ok_or_else(wrong)?
                .iter()
                .enumerate()
            {
                let cell = Cell::at(row, column);
                grid.read_cell(size, cell, entry)
                    .map_err(|cause| Refusal::new(format_args!("grid, {cell}"), cause))?;
            }
        }
        Ok(grid)
    }

    fn read_cell(&mut self, size: Size, cell: Cell, entry: &Value) -> Result<(), String> {
        let fields = entry.as_object().ok_or("must be an object, such as {}")?;
        let digit = |value: &Value| -> Result<Digit, String> {
            let digit = whole_number(value).and_then(|value| size.digit(value));
            digit.ok_or_else(|| format!("{} is not a digit from 1 to {}", shown(value), size.top()))
        };
        self.regions[cell.index()] = Some(size.box_of(cell) as u8);
        let mut notes = Map::new();
        for (field, value) in fields {
            match (field.as_str(), value) {
                ("given", Value::Bool(true)) => {
                    // Programs write an empty cell's value as 0, or leave it out.
                    if let Some(value) = fields.get("value").filter(|&value| !is_blank(value) && *value != 0)
                    {
                        self.givens.insert(Candidate::new(cell, digit(value)?));
                    }
                }
                ("given", Value::Bool(false) | Value::Null) | ("value" | "centerPencilMarks", _) => {}
                ("given", _) => return Err("\"given\" must be true or false".into()),
                ("region", _) if value.is_null() || whole_number(value) == Some(-1) => {
                    self.regions[cell.index()] = None
                }
                ("region", _) => {
                    let region = whole_number(value).and_then(|region| u8::try_from(region).ok());
                    self.regions[cell.index()] =
                        Some(region.ok_or_else(|| format!("{} is not a region's number", shown(value)))?);
                }
                ("givenPencilMarks", _) => {
                    let marks = listed(field, value).map_err(|refusal| refusal.to_string())?;
                    let digits: Digits = marks.iter().map(digit).try_collect()?;
                    self.pencil_marks.extend((!digits.is_empty()).then_some((cell, digits)));
                }
                ("parity", _) if value == "Odd" => self.parities.push(("odd", cell)),
                ("parity", _) if value == "Even" => self.parities.push(("even", cell)),
                (field, _) if is_blank(value) || DROPPED.contains(&field) => {}
                (field, _) if CELL_FIELDS.contains(&field) => {
                    notes.insert(field.into(), value.clone());
                }
                (field, _) => return Err(format!("the field {} is not supported", Quoted(field))),
            }
        }
        self.notes.extend((!notes.is_empty()).then_some((cell, notes)));
        Ok(())
    }
}

/// Adds the rows, the columns and the regions.
pub(super) fn add_houses(builder: &mut Builder<'_>) -> Result<(), Refusal> {
    let size = builder.size();
    let side = size.side();
    for row in 0..side {
        builder.house(Family::Row, row + 1, (0..side).map(|column| Cell::at(row, column)).collect());
    }
    for column in 0..side {
        builder.house(Family::Column, column + 1, (0..side).map(|row| Cell::at(row, column)).collect());
    }
    let mut regions = std::collections::BTreeMap::<u8, Cells>::new();
    for (cell, region) in size.cells().filter_map(|cell| Some((cell, builder.region(cell)?))) {
        regions.entry(region).or_default().insert(cell);
    }
    let family =
        if regions.values().all(|&cells| is_rectangle(cells)) { Family::Box } else { Family::Region };
    for (region, cells) in regions {
        if cells.len() != side {
            let place = format_args!("grid, \"region\": {region} ({})", size.cells_text(cells));
            return Err(Refusal::new(
                place,
                format_args!("it has {} cells, and a region needs {side}", cells.len()),
            ));
        }
        builder.house(family, usize::from(region) + 1, cells);
    }
    Ok(())
}

fn is_rectangle(cells: Cells) -> bool {
    let extent = |line: fn(Cell) -> usize| {
        cells.iter().map(line).minmax().into_option().map_or(0, |(low, high)| high - low + 1)
    };
    extent(Cell::row) * extent(Cell::column) == cells.len()
}

pub(super) fn classic_peers(cell: Cell) -> Cells {
    let size = Size::CLASSIC;
    let sees = |other: Cell| {
        other.row() == cell.row()
            || other.column() == cell.column()
            || size.box_of(other) == size.box_of(cell)
    };
    size.cells().filter(|&other| other != cell && sees(other)).collect()
}

pub(super) fn write(rules: &Rules, givens: &Candidates) -> Value {
    let entry = |cell: Cell| {
        let mut fields = Map::new();
        if let Some(digit) = givens.digits_at(cell).first() {
            fields.insert("value".into(), digit.value().into());
            fields.insert("given".into(), true.into());
        }
        let region = rules.regions[cell.index()];
        if region.map(usize::from) != Some(rules.size.box_of(cell)) {
            fields.insert("region".into(), region.into());
        }
        if let Some((_, digits)) = rules.pencil_marks.iter().find(|(marked, _)| *marked == cell) {
            fields.insert("givenPencilMarks".into(), digits.iter().map(Digit::value).collect());
        }
        Value::Object(fields)
    };
    let side = rules.size.side();
    (0..side).map(|row| (0..side).map(|column| entry(Cell::at(row, column))).collect::<Value>()).collect()
}
