//! The givens and clues that may be at fault in a puzzle with no solution.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use sudocube_core::notation::alternatives;
use sudocube_core::variant::{Cell, Cells, Digits};

/// How many suspects the line of a result has room for.
const MOST_NAMED: usize = 3;

/// One item of a puzzle, as its setter sees it: a given, a cell's pencil marks, a cage or line, or a rule over the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedClue {
    /// As a player would say it, such as `the thermometer at r1c2`.
    pub name: String,
    /// In the puzzle's order. A rule over the whole grid has none.
    pub cells: Vec<Cell>,
}

impl NamedClue {
    #[doc(hidden)]
    pub fn new(name: String, cells: Vec<Cell>) -> Self {
        Self { name, cells }
    }

    pub(crate) fn area(&self) -> Cells {
        self.cells.iter().copied().collect()
    }
}

/// A given or clue without which a broken puzzle has a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Which one it is.
    pub clue: NamedClue,
    /// Whether the puzzle has exactly one solution without it.
    pub is_unique: bool,
    /// For a given, each digit that leaves exactly one solution in its place.
    pub instead: Digits,
}

impl Suspect {
    #[doc(hidden)]
    pub fn new(clue: NamedClue, is_unique: bool, instead: Digits) -> Self {
        Self { clue, is_unique, instead }
    }
}

/// Its name, and what speaks against it.
impl Display for Suspect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.clue.name)?;
        let digits = alternatives(self.instead.iter());
        match (self.is_unique, self.instead.is_empty()) {
            (true, true) => f.write_str(" (one solution without it)"),
            (true, false) => write!(f, " (one solution without it, which has {digits} there)"),
            (false, false) => write!(f, " (one solution with {digits} there)"),
            (false, true) => Ok(()),
        }
    }
}

/// The suspects of a puzzle with no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspects {
    /// The likeliest first.
    pub list: Vec<Suspect>,
    /// False if the search was cut short, so that there may be others, or more to say of these.
    pub is_complete: bool,
}

impl Suspects {
    #[doc(hidden)]
    pub fn new(list: Vec<Suspect>, is_complete: bool) -> Self {
        Self { list, is_complete }
    }
}

/// A clause to follow the cause in a message. It names only the likeliest few.
impl Display for Suspects {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let named = self.list.iter().take(MOST_NAMED).format(", ");
        match self.list.len() {
            0 if self.is_complete => return f.write_str("no one given or clue alone is at fault"),
            0 => return f.write_str("the search for suspects was cut short"),
            1 => write!(f, "suspect: {named}")?,
            2..=MOST_NAMED => write!(f, "suspects: {named}")?,
            count => write!(f, "suspects: {named} and {} more", count - MOST_NAMED)?,
        }
        if self.is_complete { Ok(()) } else { f.write_str(", and perhaps others") }
    }
}
