//! The deductions of inner levels, remembered by position.
//!
//! Runs from different assumptions stall on the same position, and so do the runs of one step and the next.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::Itertools;
use sudocube_core::{Candidates, Cells, Digit, Digits};

use super::{Goal, Grid};
use crate::classic::explainer::forcing::deduction::{Branch, Deduction, Inference};
use crate::classic::explainer::forcing::level::Level;

/// The bytes that one of the two generations may take.
const GENERATION: usize = 24 << 20;

/// All that the deductions of a level depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    level: Level,
    open: Candidates,
    /// Only hidden pairs ask for these, so a level without patterns leaves them out and is recalled more often.
    empty: Cells,
}

/// The candidates alone tell nearly all keys apart. They are folded first, since the hasher is slow on long keys.
impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        const TURN: u32 = 11;
        let fold = |sum: u128, digit: Digit| sum.rotate_left(TURN).wrapping_add(self.open[digit].bits());
        Digit::ALL.into_iter().fold(0, fold).hash(state);
    }
}

type Found = Rc<[Rc<Deduction>]>;

/// What the inner levels have found while one puzzle is solved.
#[derive(Default)]
pub(in crate::classic::explainer) struct Memory(RefCell<Generations>);

/// When the young generation is full, the old one goes. What is used again is young again.
#[derive(Default)]
struct Generations {
    young: HashMap<Key, Found>,
    old: HashMap<Key, Found>,
    /// What the young generation takes.
    bytes: usize,
}

/// The deductions of `level`, simplest first, and of those that remove the same only the first.
pub(super) fn deductions(level: Level, grid: &Grid, outer: &Goal) -> ControlFlow<(), Found> {
    let Memory(memory) = outer.memory;
    let empty = if level.uses_patterns() { grid.empty } else { Cells::NONE };
    let key = Key { level, open: grid.open, empty };
    if let Some(found) = memory.borrow_mut().recall(&key) {
        return ControlFlow::Continue(found);
    }
    (outer.check_time)()?;
    let goal = Goal { only_first: false, digits: Digits::ALL, solution: None, ..*outer };
    let mut distinct: Vec<Rc<Deduction>> = Vec::new();
    for deduction in super::deductions(level, grid, &goal)? {
        if !distinct.iter().any(|known| removes_the_same(known, &deduction)) {
            distinct.push(Rc::new(deduction));
        }
    }
    let found = Found::from(distinct);
    memory.borrow_mut().keep(key, found.clone());
    ControlFlow::Continue(found)
}

fn removes_the_same(a: &Deduction, b: &Deduction) -> bool {
    a.gone.len() == b.gone.len() && a.gone.iter().all(|victim| b.gone.iter().contains(victim))
}

impl Generations {
    fn recall(&mut self, key: &Key) -> Option<Found> {
        if let Some(found) = self.young.get(key) {
            return Some(found.clone());
        }
        let found = self.old.remove(key)?;
        self.keep(*key, found.clone());
        Some(found)
    }

    fn keep(&mut self, key: Key, found: Found) {
        if self.bytes > GENERATION {
            self.old.clear();
            std::mem::swap(&mut self.young, &mut self.old);
            self.bytes = 0;
        }
        self.bytes += 2 * size_of::<(Key, Found)>() + found.iter().map(|it| bytes(it)).sum::<usize>();
        self.young.insert(key, found);
    }
}

/// About what a deduction takes, if it alone keeps its inner ones.
fn bytes(deduction: &Deduction) -> usize {
    2 * size_of::<Deduction>()
        + deduction.branches.len() * 2 * size_of::<Branch>()
        + deduction.complexity as usize * size_of::<Inference>()
}
