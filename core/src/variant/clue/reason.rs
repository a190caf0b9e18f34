//! What a player would say of a clue, in its own terms and numbers.

use smallvec::SmallVec;

use crate::variant::geometry::SIDE;
use crate::variant::{Cell, Cells, Digit, Digits, Rules};

/// The cells of a clue as they stand.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// The rules that the clue is part of.
    pub rules: &'a Rules,
    /// In the clue's order.
    pub cells: &'a [Cell],
    /// What each of them can still hold. None is empty.
    pub digits: &'a [Digits],
}

impl View<'_> {
    /// The cells that can still hold `digit`.
    pub fn places(&self, digit: Digit) -> Cells {
        self.cells.iter().zip(self.digits).filter(|it| it.1.contains(digit)).map(|it| *it.0).collect()
    }
}

/// One observation about a clue, and all that follows from it at a glance.
#[derive(Clone, Debug)]
pub struct Reason {
    /// The observation, with no capital, semicolon or full stop.
    pub clause: String,
    /// How many things a reader has to check.
    pub cases: usize,
    /// Whether it shows that the clue cannot hold.
    pub is_broken: bool,
    /// What it leaves to each cell otherwise.
    pub kept: SmallVec<[Digits; SIDE]>,
    /// The digits that it shows to be needed, each with the cells that may have it.
    pub needed: Vec<(Digit, Cells)>,
}

impl Reason {
    /// One that leaves only these digits.
    pub fn keeping(kept: &[Digits], cases: usize, clause: String) -> Self {
        Self { clause, cases, is_broken: false, kept: kept.into(), needed: Vec::new() }
    }

    /// One that shows that the clue cannot hold.
    pub fn broken(cases: usize, clause: String) -> Self {
        Self { is_broken: true, ..Self::keeping(&[], cases, clause) }
    }

    /// Adds that the clue holds each of `digits` somewhere.
    #[must_use]
    pub fn needing(mut self, digits: Digits, view: &View<'_>) -> Self {
        let left = View { digits: &self.kept, ..*view };
        let needed: Vec<_> = digits.iter().map(|digit| (digit, left.places(digit))).collect();
        self.needed.extend(needed);
        self
    }
}
