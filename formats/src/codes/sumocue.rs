//! SumoCue's killers and jigsaws: `SumoCueV1`, `D` for both diagonals, and an entry for each cell.
//!
//! `=12` starts a cage with that total, `+3` joins the cage with that id, and `J4` after either is the cell's region.

use std::fmt::Display;

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::rules::Quoted;
use sudocube_core::variant::{Cell, Cells, Draft, Refusal, Size};
use sudocube_rules::text::RuleList;

use crate::entry::{Content, Reading};

const SIZE: Size = Size::CLASSIC;

struct CellEntry {
    cell: Cell,
    starts_cage: bool,
    /// The total of the cage that it starts, or the id of the one that it joins.
    number: u8,
    region: Option<u8>,
}

fn refuse(cause: impl Display) -> Refusal {
    Refusal::new("SumoCue puzzle", cause)
}

pub(crate) fn read(word: &str) -> Option<Reading> {
    (word.starts_with("SumoCueV") && word.contains('=')).then(|| Ok(Content::packed(word, unpack)))
}

fn unpack(code: &str, _: &RuleList) -> Result<Value, Refusal> {
    let (head, body) = code.split_at(code.find(['=', '+']).unwrap_or_default());
    let mut draft = Draft::new(SIZE);
    match head {
        "SumoCueV1" => {}
        "SumoCueV1D" => draft.add_diagonals(),
        _ => return Err(refuse(format_args!("{} is neither SumoCueV1 nor SumoCueV1D", Quoted(head)))),
    }
    let entries = entries(body)?;
    let mut cages = Vec::new();
    for (cells, total) in cages_of(&entries)?.into_iter().filter(|&(_, total)| total > 0) {
        // A given is written as a cage of one cell.
        match cells.single().zip(SIZE.digit(total)) {
            Some((cell, digit)) => draft.give(cell, digit),
            None => cages.push((cells, Some(total))),
        }
    }
    if !cages.is_empty() {
        draft.set_cages(cages);
    }
    if entries.iter().any(|entry| entry.region.is_some()) {
        if let Some(entry) = entries.iter().find(|entry| entry.region.is_none()) {
            return Err(refuse(format_args!("{} has no region, and other cells have", entry.cell)));
        }
        let mut regions: Vec<Cells> = Vec::new();
        for number in entries.iter().filter_map(|entry| entry.region).sorted().dedup() {
            let cells: Cells =
                entries.iter().filter(|it| it.region == Some(number)).map(|it| it.cell).collect();
            if cells.len() != SIZE.side() {
                return Err(refuse(format_args!(
                    "the region J{number} has {} cells, and needs 9",
                    cells.len()
                )));
            }
            regions.push(cells);
        }
        draft.set_regions(&regions);
    }
    Ok(draft.into_json())
}

fn entries(body: &str) -> Result<Vec<CellEntry>, Refusal> {
    let signs = body.matches(['=', '+']).collect_vec();
    if signs.len() != SIZE.area() {
        return Err(refuse(format_args!("it has {} cells where {} are needed", signs.len(), SIZE.area())));
    }
    let entry = |(cell, sign, text): (Cell, &str, &str)| {
        let (number, region) =
            text.split_once('J').map_or((text, None), |(number, region)| (number, Some(region)));
        match (number.parse(), region.map(str::parse).transpose()) {
            (Ok(number), Ok(region)) => Ok(CellEntry { cell, starts_cage: sign == "=", number, region }),
            _ => Err(refuse(format_args!("{cell} has {}, which is not such as 12 or 12J4", Quoted(text)))),
        }
    };
    itertools::izip!(SIZE.cells(), signs, body.split(['=', '+']).skip(1)).map(entry).collect()
}

/// A cage's id is the number of its first cell, as in JSudoku. Where that cannot be, it counts the cages from 0.
fn cages_of(entries: &[CellEntry]) -> Result<Vec<(Cells, i32)>, Refusal> {
    let (starts, joins): (Vec<&CellEntry>, Vec<&CellEntry>) = entries.iter().partition(|it| it.starts_cage);
    let by_cell = |id: usize| starts.iter().position(|start| SIZE.position(start.cell) == id);
    let are_ids_cells = joins.iter().all(|join| by_cell(join.number.into()).is_some());
    let mut cages =
        starts.iter().map(|start| (Cells::only(start.cell), i32::from(start.number))).collect_vec();
    for join in joins {
        let id = usize::from(join.number);
        let at = if are_ids_cells { by_cell(id) } else { Some(id) };
        let at = at.filter(|&at| starts.get(at).is_some_and(|start| start.cell < join.cell));
        let at =
            at.ok_or_else(|| refuse(format_args!("{} joins cage {id}, which has not begun", join.cell)))?;
        cages[at].0.insert(join.cell);
    }
    Ok(cages)
}
