//! What the reader yields: a puzzle that has been found, and is not unpacked yet.

use std::collections::VecDeque;

use serde_json::Value;
use smallvec::SmallVec;
use sudocube_core::read::Ascii;
use sudocube_core::variant::Refusal;
use sudocube_core::{Board, Candidates, exact};
use sudocube_rules::text::RuleList;

use crate::error::ReadError;
use crate::limits;
use crate::mention::{self, Mention};
use crate::position::Position;
use crate::puzzle::Puzzle;

/// A puzzle in the form that is quickest to find. Boards are built from it later, which another thread can do.
#[derive(Clone, Debug)]
pub(crate) enum Content {
    /// The givens of a 9×9, which need no allocation.
    Givens(Ascii),
    /// A 9×9 with entries or pencil marks.
    Position(Box<Position>),
    /// The cells of another size.
    OtherSize(Box<OtherSize>),
    /// A text that has its own rules.
    Packed(Box<Packed>),
    /// What a program has built from its parts.
    Built(Box<Puzzle>),
}

#[derive(Clone, Debug)]
pub(crate) struct OtherSize {
    /// In an alphabet that is not settled yet, with `.` or `0` for a blank.
    pub(crate) cells: String,
    /// How a message starts if the cells make no puzzle, such as `36 cells make a 6x6 puzzle`.
    pub(crate) description: String,
    /// Whether the cells may as well be what is left of a classic puzzle.
    pub(crate) is_doubtful: bool,
}

/// Turns the text of a format into an f-puzzles object. The list is that of `--rules`.
pub(crate) type Unpack = fn(&str, &RuleList) -> Result<Value, Refusal>;

#[derive(Clone, Debug)]
pub(crate) struct Packed {
    pub(crate) text: Box<str>,
    pub(crate) unpack: Unpack,
    /// The position, if the text is the save of a classic game. The object then adds only its author's notes.
    pub(crate) save: Option<Position>,
    /// The warnings of its calls, if it is a `puzzle` file. The prose of such a file is never taken for a rule.
    pub(crate) puzzle_file: Option<Vec<String>>,
}

impl Packed {
    pub(crate) fn new(text: &str, unpack: Unpack) -> Self {
        Self { text: text.into(), unpack, save: None, puzzle_file: None }
    }
}

impl Content {
    pub(crate) fn packed(text: &str, unpack: Unpack) -> Self {
        Self::Packed(Packed::new(text, unpack).into())
    }

    /// Its position, if it is known to be a 9×9 without unpacking it.
    pub(crate) fn position(&self) -> Option<Position> {
        match self {
            Self::Givens(cells) => Some(Position::of_givens(cells.digits())),
            Self::Position(position) => Some(Position::clone(position)),
            Self::Packed(packed) => packed.save.clone(),
            Self::OtherSize(_) | Self::Built(_) => None,
        }
    }

    /// A symbol for each cell, if it is plain cells. Numbers from 10 on become letters.
    pub(crate) fn symbols(&self) -> Option<String> {
        const FIGURES_AND_LETTERS: u32 = 36;
        let symbol = |cell: &str| match cell.parse() {
            Ok(number) => char::from_digit(number, FIGURES_AND_LETTERS).map(|it| it.to_ascii_uppercase()),
            Err(_) => cell.chars().next(),
        };
        match self {
            Self::Givens(cells) => Some(String::from_utf8_lossy(cells.bytes()).into()),
            Self::OtherSize(other) if other.cells.contains(' ') => {
                other.cells.split(' ').map(symbol).collect()
            }
            Self::OtherSize(other) => Some(other.cells.clone()),
            Self::Position(_) | Self::Packed(_) | Self::Built(_) => None,
        }
    }

    /// Whether it is plain cells with no blank.
    pub(crate) fn is_full(&self) -> bool {
        match self {
            Self::Givens(cells) => !cells.has_blank(),
            Self::OtherSize(other) => other.is_full(),
            Self::Position(_) | Self::Packed(_) | Self::Built(_) => false,
        }
    }

    /// Whether this is where a solver or a player got to from `start`.
    pub(crate) fn continues(&self, start: &Self) -> bool {
        let Some((this, start)) = self.position().zip(start.position()) else { return false };
        !start.digits().is_empty() && start.digits().is_subset(&this.digits())
    }
}

impl OtherSize {
    fn is_full(&self) -> bool {
        let has_zero = match self.cells.contains(' ') {
            true => self.cells.split(' ').any(|cell| cell == "0"),
            false => self.cells.contains('0'),
        };
        !has_zero && !self.cells.contains('.')
    }
}

impl From<Position> for Content {
    fn from(position: Position) -> Self {
        Self::Position(position.into())
    }
}

/// What a format makes of a text that it has recognised.
pub(crate) type Reading = Result<Content, ReadError>;

/// Entries that have been read and not yet handed out.
pub(crate) type Entries = VecDeque<Entry>;

/// A puzzle of the input, or a part of it that could not be read.
#[derive(Clone, Debug)]
pub struct Entry {
    line: u64,
    /// UTF-8, inline so that a batch of labelled lines needs no allocation.
    label: SmallVec<[u8; 64]>,
    pub(crate) reading: Reading,
    /// What the text around it says of its rules.
    pub(crate) mention: Option<Box<Mention>>,
    pub(crate) text: Option<Box<[u8]>>,
}

impl Entry {
    #[inline]
    pub(crate) fn new(line: u64, reading: Reading) -> Self {
        Self { line, label: SmallVec::new(), reading, mention: None, text: None }
    }

    /// The entry of a puzzle that came as no text, or of the reason why it could not be built.
    #[doc(hidden)]
    pub fn of_built(puzzle: Result<Puzzle, ReadError>) -> Self {
        Self::new(1, puzzle.map(|puzzle| Content::Built(puzzle.into())))
    }

    pub(crate) fn fault(line: u64, cause: ReadError) -> Self {
        Self::new(line, Err(cause))
    }

    #[inline]
    pub(crate) fn of_givens(line: u64, cells: Ascii) -> Self {
        Self::new(line, Ok(Content::Givens(cells)))
    }

    /// With this label, unless that is empty. Control characters, which a terminal would obey, become spaces.
    pub(crate) fn labelled(mut self, label: &str) -> Self {
        let label = label.trim();
        let label = &label[..label.floor_char_boundary(limits::LABEL)];
        if label.is_empty() {
            return self;
        }
        self.label.clear();
        label.split(char::is_control).for_each(|piece| self.append_label(piece.as_bytes()));
        self.said_to_be(mention::in_title(label))
    }

    /// With the stronger of its own mention and this one.
    #[inline]
    pub(crate) fn said_to_be(mut self, variant: Option<Mention>) -> Self {
        if variant > self.mention.as_deref().copied() {
            self.mention = variant.map(Box::new);
        }
        self
    }

    pub(crate) fn position(&self) -> Option<Position> {
        self.reading.as_ref().ok()?.position()
    }

    /// Its givens, if it is a 9×9 that has nothing else.
    pub(crate) fn givens(&self) -> Option<Candidates> {
        if let Ok(Content::Givens(cells)) = &self.reading { Some(cells.digits()) } else { None }
    }

    /// The board of a 9×9, whatever rules the text around it names.
    pub(crate) fn classic_board(&self) -> Option<Board> {
        self.position()?.board().ok()
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.classic_board().is_some()
    }

    /// Whether it is plain cells with no blank.
    pub(crate) fn is_full(&self) -> bool {
        self.reading.as_ref().is_ok_and(Content::is_full)
    }

    /// Whether it is a 9×9 with just one classic solution.
    pub(crate) fn is_proper(&self) -> bool {
        self.classic_board().is_some_and(|board| exact::count(&board, 2) == 1)
    }

    pub(crate) fn continues(&self, start: &Self) -> bool {
        matches!((&self.reading, &start.reading), (Ok(this), Ok(start)) if this.continues(start))
    }

    pub(crate) fn clear_label(&mut self) {
        self.label.clear();
    }

    /// Adds UTF-8 to the label, after a space if that has begun.
    #[inline]
    pub(crate) fn append_label(&mut self, text: &[u8]) {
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

    /// Whether it looks like a puzzle without being unpacked, and so has a number among those of a batch.
    #[doc(hidden)]
    #[inline]
    pub fn is_numbered(&self) -> bool {
        match &self.reading {
            Ok(Content::Givens(_) | Content::Packed(_) | Content::OtherSize(_) | Content::Built(_)) => true,
            Ok(Content::Position(position)) => position.doubt().is_none(),
            Err(_) => false,
        }
    }
}
