//! A puzzle as a list of the things that a setter can take away.
//!
//! Givens and pencil marks only narrow the candidates that a search starts from. Any other part is an entry of the
//! f-puzzles object, which is loaded again without it. So nothing here knows a kind of rule.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::{
    Board, Candidate, Candidates, Cell, Digits, Draft, Rules, Size, fpuzzles, rules,
};

const GIVEN_MARKS: &str = "givenPencilMarks";

pub(super) enum Part {
    /// A given, or an entry of a save.
    Filled(Candidate),
    /// The digits that pencil marks leave a cell.
    Marks(Cell, Digits),
    /// What the object has at a JSON pointer: the item at `index` of a list, or with none a switch.
    Rule { pointer: String, index: Option<usize> },
}

pub(super) struct Parts {
    pub position: Board,
    pub list: Vec<Part>,
    /// All the rules, with no pencil marks.
    pub rules: Arc<Rules>,
    /// The f-puzzles object of those.
    pub object: Value,
}

impl Parts {
    pub fn of(position: Board) -> Self {
        let mut object = fpuzzles::write_rules(&Board::new(position.rules().clone(), &Candidates::NONE));
        let mut list = rules_in(&object, position.size());
        list.extend(position.placed().iter().map(Part::Filled));
        list.extend(take_marks(&position, &mut object));
        let rules = match position.rules().marked_cells().is_empty() {
            true => position.rules().clone(),
            false => loaded(object.clone()).expect("rules that were read need no pencil marks"),
        };
        Self { position, list, rules, object }
    }

    /// The places in `list`.
    pub fn all(&self) -> Vec<usize> {
        (0..self.list.len()).collect()
    }

    /// The candidates that the kept givens and pencil marks leave.
    pub fn live(&self, is_kept: impl Fn(usize) -> bool) -> Candidates {
        let mut live = every_candidate(self.position.size());
        for (_, part) in self.list.iter().enumerate().filter(|&(at, _)| is_kept(at)) {
            if let Some((cell, digits)) = part.limit() {
                live.set_digits(cell, live.digits_at(cell) & digits);
            }
        }
        live
    }

    /// The rules as they would be if the setter deleted one. Under a negative constraint, that can add a rule.
    ///
    /// `None` if the others cannot do without it.
    pub fn rules_after_deleting(&self, deleted: usize) -> Option<Arc<Rules>> {
        loaded(self.object_keeping(|at| at != deleted))
    }

    /// Just what the kept parts mean in the whole puzzle, so that fewer parts never allow fewer solutions. The cells
    /// of a dot that is left out stay exempt from a negative constraint.
    pub fn rules_keeping(&self, is_kept: impl Fn(usize) -> bool) -> Option<Arc<Rules>> {
        if self.list.iter().enumerate().all(|(at, part)| is_kept(at) || part.limit().is_some()) {
            return Some(self.rules.clone());
        }
        let board = rules::load_part(self.object_keeping(is_kept), self.object.as_object()).ok()?;
        Some(board.rules().clone())
    }

    fn object_keeping(&self, is_kept: impl Fn(usize) -> bool) -> Value {
        let mut object = self.object.clone();
        // From the back, so that each index still holds when its turn comes.
        for (_, part) in self.list.iter().enumerate().rev().filter(|&(at, _)| !is_kept(at)) {
            let Part::Rule { pointer, index } = part else { continue };
            match (object.pointer_mut(pointer).expect("a part is in the object"), index) {
                (Value::Array(items), Some(index)) => drop(items.remove(*index)),
                (switch, _) => *switch = false.into(),
            }
        }
        object
    }

    /// The JSON of a part that is a rule.
    pub fn source(&self, pointer: &str, index: Option<usize>) -> &Value {
        let value = self.object.pointer(pointer).expect("a part is in the object");
        index.map_or(value, |index| &value[index])
    }

    /// The cells of the board that a part names, in its order.
    pub fn cells(&self, at: usize) -> Vec<Cell> {
        match &self.list[at] {
            Part::Filled(Candidate { cell, .. }) | Part::Marks(cell, _) => vec![*cell],
            Part::Rule { pointer, index } => {
                let places = places_in(self.source(pointer, *index)).into_iter();
                places.filter_map(|(row, column)| self.position.size().cell(row, column)).unique().collect()
            }
        }
    }
}

impl Part {
    /// The cell of a given or of pencil marks, and the digits that it may hold.
    pub fn limit(&self) -> Option<(Cell, Digits)> {
        match *self {
            Self::Filled(Candidate { cell, digit }) => Some((cell, Digits::only(digit))),
            Self::Marks(cell, digits) => Some((cell, digits)),
            Self::Rule { .. } => None,
        }
    }
}

pub(super) fn loaded(object: Value) -> Option<Arc<Rules>> {
    Some(rules::load(object).ok()?.rules().clone())
}

fn every_candidate(size: Size) -> Candidates {
    Candidates::of(size.digits(), size.cells().collect())
}

/// The row and column of each name such as `R1C2` in the fields of an item, on the board or outside it.
pub(super) fn places_in(item: &Value) -> Vec<(i32, i32)> {
    fn in_lists(value: &Value) -> Vec<(i32, i32)> {
        match value {
            Value::Array(list) => list.iter().flat_map(in_lists).collect(),
            _ => Vec::from_iter(rules::row_and_column(value)),
        }
    }
    item.as_object().into_iter().flatten().flat_map(|(_, value)| in_lists(value)).collect()
}

/// Each switch that is on, each word that stands for a rule, and each item that lies somewhere.
fn rules_in(object: &Value, size: Size) -> Vec<Part> {
    let is_rule = |key: &str, word: &Value| {
        let mut alone = Draft::new(size).into_json();
        alone[key] = Value::Array(vec![word.clone()]);
        loaded(alone).is_some_and(|rules| !rules.kinds().is_empty())
    };
    let mut parts = Vec::new();
    for (key, value) in object.as_object().into_iter().flatten().filter(|(key, _)| *key != "grid") {
        let pointer = pointer_to("", key);
        if *value == true {
            parts.push(Part::Rule { pointer: pointer.clone(), index: None });
        }
        let words =
            value.as_array().into_iter().flatten().positions(|word| word.is_string() && is_rule(key, word));
        parts.extend(words.map(|index| Part::Rule { pointer: pointer.clone(), index: Some(index) }));
        add_items(&pointer, value, &mut parts);
    }
    parts
}

/// An object that lies nowhere may hold lists of items, as the definition of a rule holds its clues.
fn add_items(pointer: &str, list: &Value, parts: &mut Vec<Part>) {
    for (index, item) in list.as_array().into_iter().flatten().enumerate() {
        if places_in(item).is_empty() {
            for (field, inner) in item.as_object().into_iter().flatten() {
                add_items(&pointer_to(&format!("{pointer}/{index}"), field), inner, parts);
            }
        } else {
            parts.push(Part::Rule { pointer: pointer.into(), index: Some(index) });
        }
    }
}

fn pointer_to(object: &str, key: &str) -> String {
    format!("{object}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// Takes the given pencil marks out of `object`. The marks of a save count too, as far as no filled cell explains them.
fn take_marks(position: &Board, object: &mut Value) -> Vec<Part> {
    let size = position.size();
    let erased = *Board::new(position.rules().clone(), position.placed()).open() - *position.open();
    let marks_at = |cell: Cell| {
        let given = object["grid"][cell.row()][cell.column()].as_object_mut()?.remove(GIVEN_MARKS);
        if given.is_none() && erased.digits_at(cell).is_empty() {
            return None;
        }
        let is_marked = |value: i32| {
            given.as_ref().and_then(Value::as_array).is_none_or(|marks| marks.contains(&value.into()))
        };
        let marked: Digits = size.digits().iter().filter(|digit| is_marked(digit.value())).collect();
        Some(Part::Marks(cell, marked - erased.digits_at(cell)))
    };
    size.cells().filter_map(marks_at).collect()
}
