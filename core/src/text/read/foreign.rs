//! Puzzles that are not classic. The reader only recognises them: their entries are errors that bring the text along,
//! for a reader of other sizes and rules.

use super::entry::{Entry, ReadError};
use super::position::Position;
use super::variant::Mention;
use crate::{Board, Candidates};

/// A puzzle of another size or with other rules, still as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foreign {
    /// The puzzle alone, without what stood around it.
    pub text: Box<str>,
    /// How it is written.
    pub notation: Notation,
    /// The variant that its title or label names.
    pub mention: Option<Mention>,
}

/// How a puzzle that is not classic is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// An object, a link or an id, which says its own rules.
    Code,
    /// Its cells and no more.
    Cells,
    /// As many cells as some board has, which may as well be what is left of a classic puzzle.
    DoubtfulCells,
}

impl Foreign {
    /// What `entry` holds, if it is recognised as a puzzle that is not classic.
    #[inline]
    pub fn of(entry: &Entry) -> Option<&Self> {
        entry.reading.as_ref().err()?.foreign.as_deref()
    }

    /// Labels an entry that has no label with the `title` that its code turned out to hold.
    pub fn entitle(entry: &mut Entry, title: &str) {
        if entry.label().is_none() {
            entry.relabel(title);
        }
    }

    /// Makes an entry the classic puzzle that its code turned out to hold. A player's `entries` and `marks` count only
    /// for hints.
    pub fn settle(entry: &mut Entry, puzzle: &Board, [entries, marks]: [Candidates; 2]) {
        let mut position = Position::of_givens(*puzzle.placed());
        if puzzle.has_marks() {
            puzzle.empty().iter().for_each(|cell| position.mark(cell, puzzle.digits(cell)));
        }
        let mut progress = position.clone();
        for cell in puzzle.empty().iter() {
            progress.enter(cell, entries.digits_at(cell).first());
            if !marks.digits_at(cell).is_empty() {
                progress.note(cell, marks.digits_at(cell));
            }
        }
        position.progress = Some(progress.into());
        entry.reading = Ok(position.into());
    }
}

impl ReadError {
    /// This error, with the text of the puzzle that it is about.
    pub(super) fn handing_over(self, notation: Notation, text: impl Into<Box<str>>) -> Self {
        Self { foreign: Some(Foreign { text: text.into(), notation, mention: None }.into()), ..self }
    }
}
