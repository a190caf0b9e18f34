//! What the reader yields.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::foreign::{Foreign, Notation};
use super::limits;
use super::position::{Played, Position};
use super::variant::{self, Mention};
use crate::board::Ascii;
use crate::{Board, Candidates, exact};

/// Why a text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    pub(super) message: Box<str>,
    pub(super) foreign: Option<Box<Foreign>>,
}

/// A `ReadError`, from the arguments of `format!`.
macro_rules! fault {
    ($($message:tt)*) => {
        $crate::read::ReadError { message: format!($($message)*).into(), foreign: None }
    };
}
pub(super) use fault;

/// Enough bytes to know a text by.
const EXCERPT: usize = 30;

/// The start of a user's text, fit to stand in a message.
pub(super) fn excerpt(text: &str) -> String {
    let (start, rest) = text.split_at(text.floor_char_boundary(EXCERPT));
    format!("`{}{}`", start.replace(char::is_control, " "), if rest.is_empty() { "" } else { "…" })
}

/// A position. Plain givens stay text until a board is asked for, which another thread can do.
#[derive(Clone, Debug)]
pub(super) enum Puzzle {
    Givens(Ascii),
    Position(Box<Position>),
}

impl Puzzle {
    #[inline]
    pub(super) fn board(&self) -> Result<Board, ReadError> {
        match self {
            Self::Givens(cells) => Ok(Board::from_givens(&cells.digits())),
            Self::Position(position) => position.board(),
        }
    }

    pub(super) fn position(&self) -> Position {
        match self {
            Self::Givens(cells) => Position::of_givens(cells.digits()),
            Self::Position(position) => Position::clone(position),
        }
    }

    /// Whether this is where a solver or a player got to from `start`.
    pub(super) fn continues(&self, start: &Self) -> bool {
        let start = start.position().digits();
        !start.is_empty() && start.is_subset(&self.position().digits())
    }
}

impl From<Position> for Puzzle {
    fn from(position: Position) -> Self {
        Self::Position(position.into())
    }
}

pub(super) type Reading = Result<Puzzle, ReadError>;

/// Entries that have been read and not yet handed out.
pub(super) type Entries = VecDeque<Entry>;

/// A puzzle of the input, or a part of it that could not be read.
#[derive(Clone, Debug)]
pub struct Entry {
    line: u64,
    /// UTF-8, inline so that a batch of labelled lines needs no allocation.
    label: SmallVec<[u8; 64]>,
    pub(super) reading: Reading,
    pub(super) text: Option<Box<[u8]>>,
}

impl Entry {
    #[inline]
    pub(super) fn new(line: u64, reading: Reading) -> Self {
        Self { line, label: SmallVec::new(), reading, text: None }
    }

    pub(super) fn fault(line: u64, cause: ReadError) -> Self {
        Self::new(line, Err(cause))
    }

    #[inline]
    pub(super) fn of_givens(line: u64, cells: Ascii) -> Self {
        Self::new(line, Ok(Puzzle::Givens(cells)))
    }

    pub(super) fn labelled(mut self, label: &str) -> Self {
        self.relabel(label);
        self
    }

    /// Control characters, which a terminal would obey, become spaces. A label can also refuse its puzzle.
    pub(super) fn relabel(&mut self, label: &str) {
        let label = label.trim();
        let label = &label[..label.floor_char_boundary(limits::LABEL)];
        if !label.is_empty() {
            self.label.clear();
            label.split(char::is_control).for_each(|piece| self.append_label(piece.as_bytes()));
            self.refuse_if(variant::in_title(label));
        }
    }

    pub(super) fn said_to_be(mut self, variant: Option<Mention>) -> Self {
        self.refuse_if(variant);
        self
    }

    /// Refuses the puzzle if it is of the variant that is mentioned. Its cells are handed over with that mention.
    pub(super) fn refuse_if(&mut self, variant: Option<Mention>) {
        if let Some(variant) =
            variant.filter(|it| self.reading.is_ok() && (it.is_explicit || !self.is_proper()))
        {
            let cells = self.givens().map(|givens| Board::from_givens(&givens).to_string());
            self.reading = Err(match cells {
                Some(cells) => variant.error().handing_over(Notation::Cells, cells),
                None => variant.error(),
            });
        }
        if let Err(ReadError { foreign: Some(foreign), .. }) = &mut self.reading {
            foreign.mention = foreign.mention.max(variant);
        }
    }

    /// Changes the position by what stands on `line`. If that fails, the entry becomes the error.
    pub(super) fn amend(&mut self, line: u64, change: impl FnOnce(&mut Position) -> Result<(), ReadError>) {
        let Some(mut position) = self.position() else { return };
        self.reading = change(&mut position).map(|()| position.into());
        if self.reading.is_err() {
            self.line = line;
        }
    }

    pub(super) fn position(&self) -> Option<Position> {
        self.reading.as_ref().ok().map(Puzzle::position)
    }

    /// Its givens, if it has nothing else.
    pub(super) fn givens(&self) -> Option<Candidates> {
        if let Ok(Puzzle::Givens(cells)) = &self.reading { Some(cells.digits()) } else { None }
    }

    /// Whether it is a plain grid with no blank.
    pub(super) fn is_full(&self) -> bool {
        matches!(&self.reading, Ok(Puzzle::Givens(cells)) if !cells.has_blank())
    }

    /// Whether it is read, and has just one solution.
    pub(super) fn is_proper(&self) -> bool {
        self.board().is_ok_and(|board| exact::count(&board, 2) == 1)
    }

    pub(super) fn continues(&self, start: &Self) -> bool {
        matches!((&self.reading, &start.reading), (Ok(this), Ok(start)) if this.continues(start))
    }

    /// Adds UTF-8 to the label, after a space if that has begun.
    #[inline]
    pub(super) fn append_label(&mut self, text: &[u8]) {
        if text.is_empty() {
            return;
        }
        if !self.label.is_empty() {
            self.label.push(b' ');
        }
        self.label.extend_from_slice(text);
    }

    /// The line on which the puzzle starts, or the fault lies, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The same, as if it stood on another line.
    #[doc(hidden)]
    #[must_use]
    pub fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// The title, id or comment that came with the puzzle.
    pub fn label(&self) -> Option<&str> {
        str::from_utf8(&self.label).ok().filter(|label| !label.is_empty())
    }

    /// The whole line that it stood on, if it took just one and the reader keeps lines.
    #[doc(hidden)]
    pub fn text(&self) -> Option<&[u8]> {
        self.text.as_deref()
    }

    /// The f-puzzles object that its position was read from.
    #[doc(hidden)]
    pub fn fpuzzles(&self) -> Option<&str> {
        if let Ok(Puzzle::Position(position)) = &self.reading { position.fpuzzles.as_deref() } else { None }
    }

    /// Whether it has a position.
    #[doc(hidden)]
    pub fn is_readable(&self) -> bool {
        match &self.reading {
            Ok(Puzzle::Givens(_)) => true,
            Ok(Puzzle::Position(position)) => position.doubt().is_none(),
            Err(_) => false,
        }
    }

    /// The position, or why there is none. Givens that clash are no error: they make a broken board.
    #[inline]
    pub fn board(&self) -> Result<Board, ReadError> {
        self.reading.as_ref().map_err(ReadError::clone)?.board()
    }

    /// The position as a player means it, for hints.
    ///
    /// Ask this in place of `board`, not after it: it also reads a grid that has pencil marks in some cells
    /// and blanks in others, which `board` refuses.
    #[doc(hidden)]
    pub fn as_played(&self) -> Result<Played, ReadError> {
        Ok(self.reading.as_ref().map_err(ReadError::clone)?.position().as_played())
    }
}
