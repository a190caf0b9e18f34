//! Finds the deductions of a level, in the order in which Sudoku Explainer prefers them.

mod cases;
mod chains;
mod closures;
mod inner;
mod lemmas;
mod nets;
mod patterns;
mod prospects;
mod runs;

use std::ops::ControlFlow;

use sudocube_core::{Candidate, Candidates, Cell, Cells, Digits, Flow};

pub(super) use self::inner::Memory;
use super::deduction::Deduction;
use super::level::Level;
use crate::classic::explainer::implication::node::Node;

/// A position to search: a board's, or what a run has left of it.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub open: Candidates,
    /// What the board has placed, and the run has turned on.
    pub placed: Candidates,
    /// The board's empty cells, since a run fills none.
    pub empty: Cells,
}

impl Grid {
    /// The places of `digits` that no layout uses. Nothing that keeps to one digit removes any other.
    #[inline]
    fn strays(&self, digits: Digits) -> Candidates {
        let mut strays = Candidates::NONE;
        for digit in digits & self.open.digits() {
            strays[digit] = self.open[digit] - (self.open[digit] | self.placed[digit]).in_layouts();
        }
        strays
    }
}

/// What a search is for.
pub(super) struct Goal<'a> {
    /// Whether the first deduction is enough, or the first for each conclusion is wanted.
    pub only_first: bool,
    /// The digits on which a search that keeps to one digit can succeed.
    pub digits: Digits,
    /// An assumption that agrees with it cannot fail.
    pub solution: Option<&'a Candidates>,
    pub check_time: &'a dyn Fn() -> Flow,
    pub memory: &'a Memory,
}

/// The deductions of `level`, simplest first. It breaks when the time is up.
pub(super) fn deductions(level: Level, grid: &Grid, goal: &Goal) -> ControlFlow<(), Vec<Deduction>> {
    match level {
        Level::Chains => ControlFlow::Continue(chains::deductions(grid, goal)),
        _ => nets::deductions(level, grid, goal),
    }
}

/// What a node removes once it is proved: itself, or the rest of its cell.
fn gone_with(open: &Candidates, Node { candidate, is_on }: Node) -> Vec<Candidate> {
    let Candidate { cell, digit } = candidate;
    let digits = if is_on { open.digits_at(cell).without(digit) } else { Digits::only(digit) };
    digits.iter().map(|digit| Candidate::new(cell, digit)).collect()
}

/// Puts the victims of one lemma into the order in which Sudoku Explainer queues them, which is that of a hash
/// table of their cells. `listed` ranks the cells that share a bucket.
fn sort_victims<K: Ord>(victims: &mut [Candidate], listed: impl Fn(Cell) -> K) {
    if victims.len() > 1 {
        let buckets = match victims.iter().map(|victim| victim.cell).collect::<Cells>().len() {
            0..=12 => 16,
            13..=24 => 32,
            _ => 64,
        };
        victims.sort_unstable_by_key(|it| (it.cell.index() % buckets, listed(it.cell), it.cell, it.digit));
    }
}
