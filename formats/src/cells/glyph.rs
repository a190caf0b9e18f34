//! The cells of other sizes, where the formats of classic puzzles would see none: letters, and numbers of two figures.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::entry::{Content, OtherSize};

pub(crate) const SIDES: RangeInclusive<usize> = 4..=16;
pub(crate) const CLASSIC_SIDE: usize = 9;
/// A puzzle has a blank in at least one of so many cells. A hash or a table of numbers has fewer zeros.
const CELLS_A_BLANK: usize = 4;

pub(crate) fn is_side(side: usize) -> bool {
    SIDES.contains(&side) && side != CLASSIC_SIDE
}

/// The side of the board that has so many cells, unless it is the classic one.
pub(crate) fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&side| side * side == cells && is_side(side))
}

/// A cell, in an alphabet that is not known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Glyph {
    Blank,
    /// Zero is a blank or a digit.
    Number(u8),
    /// From 1 for `A`.
    Letter(u8),
}

impl Glyph {
    pub(crate) fn read(text: &[u8]) -> Option<Self> {
        let glyph = match *text {
            [b'.' | b'*' | b'_' | b'-'] | [b'.', b'.'] | [b'-', b'-' | b'1'] => Self::Blank,
            [ones @ b'0'..=b'9'] => Self::Number(ones - b'0'),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => Self::Number(10 * (tens - b'0') + (ones - b'0')),
            [letter] if letter.is_ascii_alphabetic() => Self::Letter(letter.to_ascii_uppercase() - b'A' + 1),
            _ => return None,
        };
        (glyph.rank() <= *SIDES.end()).then_some(glyph)
    }

    /// The side of the smallest board that can have it.
    pub(crate) fn rank(self) -> usize {
        match self {
            Self::Blank => 0,
            Self::Number(rank) | Self::Letter(rank) => rank.into(),
        }
    }

    pub(crate) fn is_filled(self) -> bool {
        self.rank() > 0
    }

    pub(crate) fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }

    /// Whether no classic puzzle has it.
    pub(crate) fn is_foreign(self) -> bool {
        self.is_letter() || self.rank() > CLASSIC_SIDE
    }
}

impl Display for Glyph {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Blank => f.write_str("."),
            Self::Number(number) => number.fmt(f),
            Self::Letter(rank) => char::from(b'A' + rank - 1).fmt(f),
        }
    }
}

/// The cells of a line that has nothing else: a word each, or a symbol each in groups of one length.
pub(crate) fn glyphs(line: &[u8]) -> Option<Vec<Glyph>> {
    let words = || line.split(|symbol| b" \t,;|+[]".contains(symbol)).filter(|word| !word.is_empty());
    // Nine words are a classic row, perhaps of pencil marks.
    if words().count() == CLASSIC_SIDE {
        return None;
    }
    words().map(Glyph::read).collect::<Option<_>>().or_else(|| {
        let symbols = words().flat_map(|word| word.chunks(1));
        words().map(<[u8]>::len).all_equal().then(|| symbols.map(Glyph::read).collect())?
    })
}

/// Whether a board of this side can have all of `cells`. A small one has figures or letters, and not both.
pub(crate) fn fit(cells: &[Glyph], side: usize) -> bool {
    let filled = cells.iter().filter(|cell| cell.is_filled());
    cells.iter().all(|cell| cell.rank() <= side)
        && (side > CLASSIC_SIDE || filled.map(|cell| cell.is_letter()).all_equal())
}

pub(crate) fn has_many_blanks(cells: &[Glyph]) -> bool {
    cells.iter().filter(|cell| !cell.is_filled()).count() * CELLS_A_BLANK >= cells.len()
}

/// A puzzle of these cells. `evidence` leads up to its size in a message.
pub(crate) fn content(evidence: &str, cells: &[Glyph]) -> Content {
    let side = cells.len().isqrt();
    let description = format!("{evidence} a {side}x{side} puzzle");
    Content::OtherSize(OtherSize { cells: cells.iter().join(" "), description, is_doubtful: false }.into())
}
