//! The text of Interactive Sudoku Solver: items that each start with `.`, with fields between `~`.
//!
//! `.Shape~6x6.Cage~7~R1C1~R1C2.~R3C3_5` is a 6×6 with a cage and a given. White space means nothing, so one puzzle
//! may take many lines. `grid` reads the items about the whole board, `clues` those that one of our kinds or bundled
//! rules can state, and `generated` writes a rule for each sum, table and automaton.

mod automaton;
mod clues;
mod generated;
mod grid;
mod item;
mod object;

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::Refusal;
use sudocube_rules::text::RuleList;

use self::item::Item;
use self::object::Object;
use super::format::{Before, Start};
use crate::block::{Block, Finished, Fit};
use crate::cells::symbols::Line;
use crate::codes::address::Address;
use crate::entry::{Content, Entry};
use crate::limits::LONGEST_PUZZLE;

/// A link to the solver has the whole text.
const SITE: &str = "sigh.github.io";

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    let text = line.text.trim();
    if starts_with_item(text) {
        return Some(Start::block(Items { text: String::new(), first_line: line.number }));
    }
    let link = Address::of(text.contains(SITE).then_some(text)?).filter(|link| link.is_on(SITE))?;
    let items = link.value("q").filter(|items| starts_with_item(items))?;
    Some(Start::puzzle(Entry::new(line.number, Ok(Content::packed(items, unpack)))))
}

/// `.~R1C1_5`, `.Cage~` or `.AntiKnight`. A row of cells may start with `.` and a capital too.
pub(crate) fn starts_with_item(text: &str) -> bool {
    const SHORTEST_LONE_TYPE: usize = "Windoku".len();
    let Some(item) = text.strip_prefix('.') else { return false };
    let (kind, rest) =
        item.split_at(item.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(item.len()));
    let is_capitalised = kind.starts_with(|letter: char| letter.is_ascii_uppercase());
    let is_word =
        kind.len() >= SHORTEST_LONE_TYPE && kind.contains(|letter: char| letter.is_ascii_lowercase());
    match rest.trim_start().chars().next() {
        Some('~') => is_capitalised || item.starts_with("~R") || item.starts_with("~r"),
        Some('.') | None => is_capitalised && (is_word || ["Or", "And", "End"].contains(&kind)),
        Some(_) => false,
    }
}

/// The lines of one puzzle.
struct Items {
    text: String,
    first_line: u64,
}

impl Block for Items {
    fn offer(&mut self, _: u64, line: &str) -> Fit {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            return Fit::Inside;
        }
        let is_wrapped = line.contains('~') && !line.contains("://") && !line.contains(['{', '"']);
        if !is_wrapped && !starts_with_item(line) {
            return Fit::Outside;
        }
        // One that is too long is refused when it is unpacked.
        if self.text.len() <= LONGEST_PUZZLE {
            self.text += line;
        }
        Fit::Inside
    }

    fn finish(self: Box<Self>) -> Finished {
        Finished::Puzzles(vec![Entry::new(self.first_line, Ok(Content::packed(&self.text, unpack)))])
    }
}

pub(crate) fn unpack(text: &str, _: &RuleList) -> Result<Value, Refusal> {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let text: String = lines.flat_map(str::split_whitespace).collect();
    // A repeat says nothing new, and some short items make many clues.
    let items: Vec<&str> = text.split('.').skip(1).unique().collect();
    let size = grid::size(&items)?;
    let items: Vec<Item<'_>> = items.iter().map(|text| Item::new(text, size)).collect();
    let mut object = Object::new(size);
    grid::add_regions(&items, &mut object)?;
    for item in &items {
        let is_known = grid::add(item, &mut object)?
            || clues::add(item, &mut object)?
            || generated::add(item, &mut object)?;
        if !is_known {
            return Err(item.refuse("this type of Interactive Sudoku Solver is not supported"));
        }
    }
    grid::add_anti_consecutive(&items, &mut object);
    Ok(object.finish())
}
