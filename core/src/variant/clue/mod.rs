//! Clues, and the kernels that their conditions share.

pub mod combinations;
mod equation;
pub mod graph;
mod reason;
mod same_digits;
mod span;
mod sum;

use std::fmt::Debug;

pub use equation::Equation;
use itertools::Itertools;
pub use reason::{Reason, View};
pub use same_digits::SameDigits;
use smallvec::SmallVec;
pub use sum::{Sum, mutual_peers};

use crate::variant::label::Label;
use crate::variant::{Candidates, Cell, Digit, Digits};

/// The most fillings that the default `narrow` tries.
const MOST_TRIALS: usize = 4096;

/// What a clue asks of the digits in its cells, which come in the clue's order.
pub trait Condition: Debug + Send + Sync {
    /// Whether a filling obeys it. This is the rule, and should be as plain as can be.
    fn obeys(&self, digits: &[Digit]) -> bool;

    /// Drops digits that no obeying filling has in their cell. No cell comes in empty.
    ///
    /// Returns digits that every obeying filling holds somewhere, or `None` if there is no such filling. It may
    /// miss any of these findings, but must make none that is false. It may pass over fillings that repeat a digit
    /// among peers. The default tries every filling, once they are few.
    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        if cells.iter().fold(1, |count: usize, digits| count.saturating_mul(digits.len())) > MOST_TRIALS {
            return Some(Digits::NONE);
        }
        let fillings = cells.iter().map(|digits| digits.iter().collect_vec()).multi_cartesian_product();
        cells.fill(Digits::NONE);
        let held = fillings.filter(|filling| self.obeys(filling)).map(|filling| {
            cells.iter_mut().zip(&filling).for_each(|(digits, &digit)| digits.insert(digit));
            Digits::from_iter(filling)
        });
        held.reduce(|common, digits| common & digits)
    }

    /// What it asks, with its own numbers, to follow the clue's name: `needs 2 and 5`.
    fn demand(&self, _view: &View<'_>) -> Option<String> {
        None
    }

    /// What a player might observe, the plainest first. With none, a step names the cells that are to blame.
    fn reasons(&self, _view: &View<'_>) -> Vec<Reason> {
        Vec::new()
    }
}

/// Names a clue among those of its [`Rules`](crate::variant::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClueId(pub(crate) u32);

impl ClueId {
    /// Where it comes in its rules' `all_clues`, for tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A rule over a few cells.
#[derive(Debug)]
pub struct Clue {
    pub(crate) label: Label,
    pub(crate) cells: Vec<Cell>,
    pub(crate) condition: Box<dyn Condition>,
    pub(crate) equation: Option<Equation>,
}

// A runner may hold a clue, and has always been safe to unwind through. No clue changes once it is made.
impl std::panic::UnwindSafe for Clue {}
impl std::panic::RefUnwindSafe for Clue {}

impl Clue {
    /// Its name, such as `cage3`.
    pub fn label(&self) -> Label {
        self.label
    }

    /// Its cells. A line that crosses itself has a cell twice.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The sum that it states, if it states one. Such a clue can be a term of a [`Ledger`](crate::variant::Ledger).
    pub fn equation(&self) -> Option<&Equation> {
        self.equation.as_ref()
    }

    /// The cell that a player knows it by: where a line starts, an arrow's circle, or the first cell of a cage.
    pub fn first_cell(&self) -> Option<Cell> {
        match &self.equation {
            Some(equation) => {
                equation.terms().iter().min_by_key(|&&(cell, weight)| (weight, cell)).map(|term| term.0)
            }
            None => self.cells.first().copied(),
        }
    }

    /// What it asks of its cells.
    pub fn condition(&self) -> &dyn Condition {
        &*self.condition
    }

    /// Whether these digits, one for each of `cells`, obey it.
    pub fn obeys(&self, digits: &[Digit]) -> bool {
        self.condition.obeys(digits)
    }

    /// Whether `grid` has one digit in each of its cells, and they obey it.
    pub fn is_obeyed_by(&self, grid: &Candidates) -> bool {
        let digits: Option<SmallVec<[Digit; 16]>> =
            self.cells.iter().map(|&cell| grid.digits_at(cell).single()).collect();
        digits.is_some_and(|digits| self.obeys(&digits))
    }

    /// Quickly drops from `live` candidates that no obeying filling has, and returns digits that every one holds;
    /// or `None` if there is no filling. What it keeps may still lack support: [`Board::supported`] is exact.
    ///
    /// [`Board::supported`]: crate::variant::Board::supported
    pub fn narrow(&self, live: &mut Candidates) -> Option<Digits> {
        let mut narrowed: SmallVec<[Digits; 16]> =
            self.cells.iter().map(|&cell| live.digits_at(cell)).collect();
        let held = self.narrow_digits(&mut narrowed)?;
        for (&cell, digits) in self.cells.iter().zip(narrowed) {
            live.set_digits(cell, Some(live.digits_at(cell) & digits).filter(|left| !left.is_empty())?);
        }
        Some(held)
    }

    /// `narrow`, on the digits of each of its `cells`. It may leave one of them empty.
    #[inline]
    pub fn narrow_digits(&self, cells: &mut [Digits]) -> Option<Digits> {
        narrow_by(&*self.condition, cells)
    }
}

/// [`Condition::narrow`] for any cells, also empty ones. Once each has one digit, it is exact.
#[inline]
pub fn narrow_by(condition: &dyn Condition, cells: &mut [Digits]) -> Option<Digits> {
    if cells.contains(&Digits::NONE) {
        return None;
    }
    if cells.iter().any(|digits| digits.has_several()) {
        return condition.narrow(cells);
    }
    let filling: SmallVec<[Digit; 16]> = cells.iter().filter_map(|digits| digits.first()).collect();
    condition.obeys(&filling).then(|| filling.into_iter().collect())
}
