//! The solution that a puzzle comes with, and the search for those that its rules have.

use std::borrow::Cow;
use std::ops::ControlFlow;

use serde_json::{Value, json};
use sudocube_core::Token;
use sudocube_core::variant::exact::{Ending, Solver};
use sudocube_core::variant::{Board, Candidate, Candidates, Rules, Size};

use super::prose::setting;

/// A search may make so many guesses, divided by the size of the rules. So it ends alike on every machine.
const MOST_WORK: u64 = 200_000_000;

/// What a puzzle says of its solution. A setter may leave out some cells, or all.
#[derive(Default)]
pub(crate) struct StoredSolution {
    digits: Candidates,
    is_full: bool,
    /// Whether it has a symbol that is no digit of the board.
    is_foreign: bool,
}

impl StoredSolution {
    pub(crate) fn of(object: &Value, size: Size) -> Self {
        let in_settings = setting(object, "solution").next().map(Value::from);
        Self::of_value(object.get("solution").or(in_settings.as_ref()), size)
    }

    /// The same from the notes of a loaded puzzle, which is not written out for it.
    pub(super) fn in_notes(rules: &Rules) -> Self {
        if let Some(value) = rules.note("solution") {
            return Self::of_value(Some(value), rules.size());
        }
        Self::of(&json!({ "metadata": rules.note("metadata"), "cage": rules.note("cage") }), rules.size())
    }

    fn of_value(value: Option<&Value>, size: Size) -> Self {
        let symbols: Vec<Cow<'_, str>> = match value {
            Some(Value::Array(list)) => {
                list.iter().map(|it| it.as_str().map_or_else(|| it.to_string().into(), Cow::from)).collect()
            }
            Some(Value::String(text)) if text.contains(',') => text.split(',').map(Cow::from).collect(),
            Some(Value::String(text)) => text.trim().matches(|_| true).map(Cow::from).collect(),
            _ => Vec::new(),
        };
        let mut stored = Self::default();
        if symbols.len() != size.area() {
            return stored;
        }
        for (cell, symbol) in size.cells().zip(&symbols) {
            let symbol = symbol.trim();
            let number = symbol.parse().ok().or_else(|| i32::from_str_radix(symbol, 36).ok());
            match number.and_then(|number| size.digit(number)) {
                Some(digit) => stored.digits.insert(Candidate::new(cell, digit)),
                None => stored.is_foreign |= !["", ".", "?", "0", "null"].contains(&symbol),
            }
        }
        stored.is_full = stored.digits.len() == size.area();
        stored
    }

    /// It, if it has a digit for every cell.
    pub(super) fn grid(&self) -> Option<&Candidates> {
        self.is_full.then_some(&self.digits)
    }

    pub(crate) fn is_known(&self) -> bool {
        self.is_foreign || !self.digits.is_empty()
    }

    /// Whether it has another digit in the cell of a given.
    pub(crate) fn contradicts(&self, givens: &Candidates) -> bool {
        !(self.digits.within(givens.cells()) - *givens).is_empty()
    }

    /// One with gaps is held only to what `rules` say of single cells and of pairs.
    pub(crate) fn breaks(&self, rules: &Rules) -> bool {
        match self.grid() {
            Some(grid) => !rules.are_obeyed_by(grid),
            None => {
                self.is_foreign
                    || !self.digits.is_subset(rules.allowed())
                    || rules.has_rivals_among(&self.digits)
            }
        }
    }

    /// Takes it out of every place where an object may have it.
    pub(super) fn remove_from(object: &mut Value) {
        let Some(keys) = object.as_object_mut() else { return };
        keys.remove("solution");
        if let Some(Value::Object(metadata)) = keys.get_mut("metadata") {
            metadata.remove("solution");
        }
        if let Some(Value::Array(cages)) = keys.get_mut("cage") {
            cages.retain(|cage| !cage["value"].as_str().is_some_and(|text| text.starts_with("solution:")));
        }
    }

    pub(super) fn agrees_with(&self, solution: &Candidates) -> bool {
        !self.is_foreign && self.digits.is_subset(solution)
    }
}

pub(super) enum Found {
    None,
    One(Box<Candidates>),
    Several,
    /// The search was given up.
    Undecided,
}

pub(super) fn search(board: &Board) -> Found {
    let rules = board.rules();
    let in_clues: usize = rules.clues().map(|(_, clue)| clue.cells().len()).sum();
    let size_of_rules = board.size().area() * board.size().side() + rules.bonds().len() + 4 * in_clues;
    let mut found = Vec::new();
    let live = board.live() & *rules.allowed();
    let most_guesses = MOST_WORK / size_of_rules as u64;
    let ending = Solver::new(rules, 0).run(&live, most_guesses, &Token::NEVER, &mut |solution| {
        found.push(*solution);
        if found.len() == 1 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    match (ending, found.pop()) {
        (Ending::Interrupted, _) => Found::Undecided,
        (Ending::Satisfied, _) => Found::Several,
        (Ending::Exhausted, Some(only)) => Found::One(only.into()),
        (Ending::Exhausted, None) => Found::None,
    }
}
