//! The puzzles of a batch, with where each stands.

use sudocube_formats::{Entry, Puzzle, ReadError};
use sudocube_render::Origin;
use sudocube_rules::text::RuleList;

/// An entry of a batch, which a worker unpacks.
#[derive(Debug)]
pub struct Input {
    /// The name of its file.
    pub name: &'static str,
    /// What was found there.
    pub entry: Entry,
    /// How many puzzles all inputs have had, up to and including it.
    pub ordinal: u64,
}

/// What a puzzle is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A grid with pencil marks in some cells and blanks in others is refused, since a blank may mean no candidates.
    Solving,
    /// To a player, such a blank has all its candidates.
    Hinting,
}

impl Input {
    /// Its puzzle, with these further rules.
    #[inline]
    pub fn unpack(&self, rules: Option<&RuleList>, purpose: Purpose) -> Result<Puzzle, ReadError> {
        match purpose {
            Purpose::Solving => self.entry.unpack(rules),
            Purpose::Hinting => self.entry.unpack_for_player(rules),
        }
    }

    /// Where it stands.
    pub fn origin(&self) -> Origin<'_> {
        Origin { label: self.entry.label(), ..self.place() }
    }

    /// Its origin without its label, which can outlive it.
    #[inline]
    pub fn place(&self) -> Origin<'static> {
        Origin { name: self.name, line: self.entry.line(), ..Origin::CALLER }
    }
}

/// A puzzle of a batch, and the input that it came from.
#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    /// Where it stands.
    pub input: &'a Input,
    /// What a job works on.
    pub puzzle: &'a Puzzle,
}

impl<'a> Item<'a> {
    /// The text beside it, or else its own title.
    pub fn label(self) -> Option<&'a str> {
        self.input.entry.label().or(self.puzzle.title())
    }

    /// Its place, its label, and what was read from its drawings.
    pub fn origin(self) -> Origin<'a> {
        Origin { label: self.label(), reading: self.puzzle.reading(), ..self.input.place() }
    }
}
