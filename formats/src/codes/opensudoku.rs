//! The cell data of OpenSudoku's exports: `version: N`, then some fields for each cell, between bars.
//!
//! | Version | Fields |
//! |---|---|
//! | 1 | value, pencil marks as `1,2,` or `-`, editable |
//! | 2, 3 | value, pencil marks as bits, editable |
//! | 4 | value, two sets of pencil marks, editable |
//! | 5 | value, two sets of pencil marks, colour, editable |

use sudocube_core::{Candidate, Candidates, Cell, Digit, Digits};

use crate::cells::shape;
use crate::cells::square::digit;
use crate::entry::Reading;
use crate::error::{excerpt, fault};
use crate::position::Position;

pub(crate) fn read(data: &str) -> Option<Reading> {
    let (version, cells) = data.strip_prefix("version:")?.trim_start().split_once(char::is_whitespace)?;
    cells.contains('|').then(|| position(version, cells))
}

fn position(version: &str, cells: &str) -> Reading {
    let (width, sets_of_marks) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => {
            return Err(fault!("OpenSudoku's data is of version {}, and 1 to 5 are known", excerpt(version)));
        }
    };
    // Version 2 doubles some bars.
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    if !fields.len().is_multiple_of(width) {
        return Err(fault!("OpenSudoku's data has {} fields where {} are needed", fields.len(), 81 * width));
    } else if fields.len() != 81 * width {
        return Err(shape::wrong_line(fields.len() / width));
    }
    let marks = if version == "1" { listed_marks } else { marks_as_bits };
    let mut position = Position::of_givens(Candidates::NONE);
    for (cell, fields) in Cell::ALL.into_iter().zip(fields.chunks(width)) {
        let damage = || fault!("OpenSudoku's data is damaged at {cell}");
        let value = fields[0].parse().ok().filter(|&value: &u8| value <= 9).ok_or_else(damage)?;
        let notes =
            fields[1..=sets_of_marks].iter().try_fold(Digits::NONE, |all, set| Some(all | marks(set)?));
        let notes = notes.ok_or_else(damage)?;
        match (Digit::new(value), fields[width - 1]) {
            (Some(digit), "0") => position.givens.insert(Candidate::new(cell, digit)),
            (Some(digit), "1") => position.enter(cell, Some(digit)),
            (None, "0" | "1") => position.note(cell, notes),
            _ => return Err(damage()),
        }
    }
    Ok(position.into())
}

fn listed_marks(field: &str) -> Option<Digits> {
    field.bytes().filter(|symbol| !b",-".contains(symbol)).map(digit).collect()
}

fn marks_as_bits(field: &str) -> Option<Digits> {
    let bits = if field == "-" { 0 } else { field.parse().ok()? };
    (bits <= Digits::ALL.bits()).then(|| Digits::from_bits(bits))
}
