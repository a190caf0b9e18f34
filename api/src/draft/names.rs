//! What a player would call a part of a puzzle.

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::{Candidate, Cell, RuleKind, Rules};
use sudocube_render::NamedClue;

use super::parts::{Part, Parts, places_in};

impl Parts {
    pub fn named(&self, at: usize) -> NamedClue {
        let name = match &self.list[at] {
            Part::Filled(Candidate { cell, digit }) if self.position.givens().contains(*cell) => {
                format!("the given {digit} in {cell}")
            }
            Part::Filled(Candidate { cell, digit }) => format!("the entry {digit} in {cell}"),
            Part::Marks(cell, _) => format!("the pencil marks in {cell}"),
            Part::Rule { pointer, index } => {
                return self.named_rule(at, pointer, self.source(pointer, *index));
            }
        };
        NamedClue::new(name, self.cells(at))
    }

    /// The rules that it makes by itself tell its kind, and the cells that its JSON leaves out.
    fn named_rule(&self, at: usize, pointer: &str, source: &Value) -> NamedClue {
        let alone = self.rules_keeping(|other| other == at);
        let alone = alone.as_deref();
        let kind = alone.and_then(|rules| rules.kinds().first()).map_or("clue", |kind| kind.name());
        let mut cells = self.cells(at);
        if cells.is_empty() {
            cells = alone.map(|rules| self.implied_cells(rules)).unwrap_or_default();
        }
        let is_dot = alone.is_some_and(|rules| rules.bonds().len() == 1 && rules.clues().len() == 0)
            && source["cells"].as_array().is_some_and(|cells| cells.len() == 2);
        let place = match (source.as_str(), self.side_of_the_grid(source), &cells[..]) {
            (Some(word), ..) => format!(" ({})", RuleKind::with_key(word).map_or(word, |kind| kind.name())),
            (_, Some(side), _) => format!(" {side}"),
            (.., [one, other]) if is_dot => format!(" between {one} and {other}"),
            (.., [first, .., last]) if self.has_twin(at, pointer, *first) => {
                format!(" from {first} to {last}")
            }
            (.., [first, ..]) => format!(" at {first}"),
            (.., []) => String::new(),
        };
        // A dot that shows a letter, such as an X, goes by that.
        let is_letter =
            |text: &&str| is_dot && matches!(text.as_bytes(), [letter] if letter.is_ascii_alphabetic());
        let noun = source["value"].as_str().filter(is_letter).map_or(kind.into(), str::to_ascii_uppercase);
        NamedClue::new(format!("the {noun}{place}"), cells)
    }

    /// Those that a clue outside the grid looks along, or those of the one house that a switch adds.
    fn implied_cells(&self, alone: &Rules) -> Vec<Cell> {
        let houses_of_grid = self.rules_keeping(|_| false).map_or(0, |rules| rules.houses().len());
        match alone.houses().get(houses_of_grid..) {
            Some(&[house]) => alone.members(house).into(),
            _ => alone.clues().flat_map(|(_, clue)| clue.cells()).copied().unique().collect(),
        }
    }

    /// Where an item stands, if that is beside a row or a column.
    fn side_of_the_grid(&self, item: &Value) -> Option<String> {
        let &(row, column) = places_in(item).first()?;
        let lines = 1..=self.position.size().top().value();
        match (lines.contains(&row), lines.contains(&column)) {
            (true, false) => Some(format!("{} of row {row}", if column < 1 { "left" } else { "right" })),
            (false, true) => Some(format!("{} column {column}", if row < 1 { "above" } else { "below" })),
            _ => None,
        }
    }

    /// Whether another item of the same list starts in the same cell.
    fn has_twin(&self, at: usize, pointer: &str, first: Cell) -> bool {
        let is_alike = |part: &Part| matches!(part, Part::Rule { pointer: other, .. } if other == pointer);
        self.list
            .iter()
            .positions(is_alike)
            .any(|other| other != at && self.cells(other).first() == Some(&first))
    }
}
