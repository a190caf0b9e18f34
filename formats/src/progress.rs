//! What a player has written into a grid of any size.

use serde_json::Value;
use sudocube_core::variant::{Board, Candidates, Cell, Digit, Digits, Size};

/// A player's entries and pencil marks. They are no part of the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The digits that the player has filled in.
    pub entries: Candidates,
    /// The pencil marks. A cell with none has all its candidates.
    pub marks: Candidates,
}

impl Progress {
    /// That in the `grid` of an f-puzzles object. A player may write anything there, and only digits count.
    pub(crate) fn of_object(object: &Value) -> Self {
        let mut progress = Self::default();
        let Some((size, rows)) =
            object["grid"].as_array().and_then(|rows| Some((Size::new(rows.len())?, rows)))
        else {
            return progress;
        };
        let digit = |value: &Value| {
            let number = value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())?;
            size.digit(number.try_into().ok()?)
        };
        for cell in size.cells() {
            let fields = &rows[cell.row()][cell.column()];
            if fields.as_object().is_none_or(|fields| fields.is_empty()) {
                continue;
            }
            if fields["given"] != true {
                progress.entries.set_digits(cell, digit(&fields["value"]).into_iter().collect());
            }
            let marks = fields["centerPencilMarks"].as_array().into_iter().flatten();
            progress.marks.set_digits(cell, marks.filter_map(digit).collect());
        }
        progress
    }

    /// The entries of `board`, and with `has_marks` all its open candidates.
    pub fn of_board(board: &Board, has_marks: bool) -> Self {
        Self {
            entries: *board.placed() - board.given_candidates(),
            marks: if has_marks { *board.open() } else { Candidates::NONE },
        }
    }

    /// `puzzle` as the player sees it.
    pub fn applied_to(&self, puzzle: &Board) -> Board {
        let mut board = puzzle.clone();
        self.entries.iter().for_each(|entry| board.place(entry));
        board.eliminate(&(Candidates::of(puzzle.size().digits(), self.marks.cells()) - self.marks));
        board
    }

    /// Adds it to the cells of a well-formed f-puzzles object that hold no given.
    pub(crate) fn write_into(&self, object: &mut Value) {
        for cell in (self.entries.cells() | self.marks.cells()).iter() {
            if fields_of(object, cell)["given"] == true {
                continue;
            }
            if let Some(entry) = self.entries.digits_at(cell).first() {
                fields_of(object, cell)["value"] = entry.value().into();
            }
            if !self.marks.digits_at(cell).is_empty() {
                set_marks(object, cell, self.marks.digits_at(cell));
            }
        }
    }
}

pub(crate) fn set_marks(object: &mut Value, cell: Cell, digits: Digits) {
    fields_of(object, cell)["centerPencilMarks"] = digits.iter().map(Digit::value).collect();
}

fn fields_of(object: &mut Value, cell: Cell) -> &mut Value {
    &mut object["grid"][cell.row()][cell.column()]
}
