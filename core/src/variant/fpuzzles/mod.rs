//! f-puzzles JSON: an object with `size`, `grid` and a key for each kind of rule.

mod tidy;

use serde_json::{Map, Value};

use crate::variant::notes::{self, PROSE, drawings};
use crate::variant::rules::{self, whole_number};
use crate::variant::{Board, Candidate, Candidates, Cell, Digit, Digits, Refusal, Size};

/// The puzzle that an object describes. A `solution` is no part of it, nor are a player's entries and marks.
pub fn read(object: Value) -> Result<Board, Refusal> {
    rules::load(object)
}

/// The whole puzzle, such that SudokuPad shows all of it. It reads back with the same names for its houses and clues.
///
/// To the author's notes it adds what SudokuPad cannot tell from the rules' keys: their sentences, the drawings of the
/// later kinds, and given pencil marks as centre marks.
pub fn write(board: &Board) -> Value {
    let rules = board.rules();
    let mut object = with_notes(board);
    tidy::tidy(&mut object);
    let mut ours = drawings::of_rules(rules);
    for key in notes::DRAWINGS {
        // The author's come last, and so lie on top.
        let mut items: Vec<Value> =
            ours.extract_if(.., |(own, _)| *own == key).map(|(_, item)| item).collect();
        if !items.is_empty() {
            items.extend(object.get(key).and_then(Value::as_array).into_iter().flatten().cloned());
            object.insert(key.into(), items.into());
        }
    }
    // A classic puzzle needs no words, and without them the classic reader takes it.
    if !rules.is_classic() && notes::is_note(PROSE) {
        object.insert(PROSE.into(), rules.notes.prose_with(rules).into());
    }
    let mut object = Value::Object(object);
    for &(cell, digits) in rules.pencil_marks.iter().filter(|(cell, _)| !board.givens().contains(*cell)) {
        set_marks(&mut object, cell, digits);
    }
    object
}

/// Only the rules and givens, as they came.
pub fn write_rules(board: &Board) -> Value {
    Value::Object(board.rules().to_json(&board.given_candidates()))
}

/// All that was read, and nothing of ours.
pub fn with_notes(board: &Board) -> Map<String, Value> {
    let notes = &board.rules().notes;
    let mut object = board.rules().to_json(&board.given_candidates());
    object.extend(notes.keys.clone());
    for (cell, fields) in &notes.cells {
        for (field, value) in fields {
            object["grid"][cell.row()][cell.column()][field] = value.clone();
        }
    }
    object
}

/// Gives `object` the notes of `other`, which is the same puzzle.
pub fn copy_notes(object: &mut Value, other: &Value, size: Size) {
    for (key, value) in other.as_object().into_iter().flatten().filter(|(key, _)| notes::is_note(key)) {
        object[key] = value.clone();
    }
    for (cell, field) in itertools::iproduct!(size.cells(), notes::CELL_FIELDS) {
        if let Some(value) = other["grid"][cell.row()][cell.column()].get(field) {
            fields_of(object, cell)[field] = value.clone();
        }
    }
}

/// The `solution` of an object, if that is a full grid.
pub fn solution(object: &Value, size: Size) -> Option<Candidates> {
    let values: Vec<i32> = match &object["solution"] {
        Value::Array(list) => list.iter().map(whole_number).collect::<Option<_>>()?,
        Value::String(text) if text.contains(',') => {
            text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?
        }
        other => {
            other.as_str()?.chars().map(|figure| Some(figure.to_digit(10)? as i32)).collect::<Option<_>>()?
        }
    };
    let candidate = |(cell, &value)| Some(Candidate::new(cell, size.digit(value)?));
    size.cells().zip(&values).map(candidate).collect::<Option<_>>().filter(|_| values.len() == size.area())
}

fn set_marks(object: &mut Value, cell: Cell, digits: Digits) {
    fields_of(object, cell)["centerPencilMarks"] = digits.iter().map(Digit::value).collect();
}

fn fields_of(object: &mut Value, cell: Cell) -> &mut Value {
    &mut object["grid"][cell.row()][cell.column()]
}
