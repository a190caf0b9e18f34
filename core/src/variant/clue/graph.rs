//! Any condition, as a layered graph of states.
//!
//! There is a layer of states before each cell, and one state after the last. A digit leads from a state to one of the
//! next layer, or nowhere. So the obeying fillings are the paths from the first state to the last, and a digit is
//! supported if such a path goes through it. One walk over the states that the live digits reach finds all of those.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::Condition;
use crate::variant::geometry::SIDE;
use crate::variant::{Digit, Digits};

/// What is still to be asked of the cells from some point on.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    /// The digits that lead anywhere.
    exits: Digits,
    targets: [u16; SIDE],
}

impl State {
    /// Has `digit` lead to the state with this index.
    pub fn connect(&mut self, digit: Digit, target: u16) {
        self.exits.insert(digit);
        self.targets[digit.index()] = target;
    }
}

/// The condition that the digits spell a path through its states. Its clones share them.
#[derive(Clone, Debug)]
pub struct Graph {
    states: Arc<[State]>,
}

impl Graph {
    /// Paths start at the first of `states` and end at the last. Each must take one step for each cell of the clue.
    pub fn new(states: Vec<State>) -> Self {
        assert!(states.len() >= 2, "a graph has a start and an end");
        Self { states: states.into() }
    }

    /// How many states it has.
    pub fn state_count(&self) -> usize {
        self.states.len()
    }
}

/// What a walk knows of a state.
#[derive(Clone, Copy)]
enum Fate {
    Unvisited,
    DeadEnd,
    /// With the digits that lie on every path from it to the end.
    LeadsToEnd(Digits),
}

struct Walk<'a> {
    states: &'a [State],
    cells: &'a [Digits],
    fates: &'a mut [Fate],
    supported: &'a mut [Digits],
}

impl Walk<'_> {
    fn visit(&mut self, index: usize, layer: usize) -> Fate {
        let state = &self.states[index];
        let mut supported = Digits::NONE;
        let mut held = Digits::from_bits(u16::MAX);
        for digit in (state.exits & self.cells[layer]).iter() {
            let target = usize::from(state.targets[digit.index()]);
            let fate = match self.fates[target] {
                Fate::Unvisited => self.visit(target, layer + 1),
                known => known,
            };
            if let Fate::LeadsToEnd(held_later) = fate {
                supported.insert(digit);
                held &= held_later | Digits::only(digit);
            }
        }
        self.supported[layer] |= supported;
        let fate = if supported.is_empty() { Fate::DeadEnd } else { Fate::LeadsToEnd(held) };
        self.fates[index] = fate;
        fate
    }
}

impl Condition for Graph {
    fn obeys(&self, digits: &[Digit]) -> bool {
        let step = |index: usize, digit: &Digit| {
            let state = &self.states[index];
            state.exits.contains(*digit).then(|| usize::from(state.targets[digit.index()]))
        };
        digits.iter().try_fold(0, step).is_some()
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let mut fates: SmallVec<[Fate; 256]> = smallvec![Fate::Unvisited; self.states.len()];
        fates[self.states.len() - 1] = Fate::LeadsToEnd(Digits::NONE);
        let mut supported: SmallVec<[Digits; SIDE]> = smallvec![Digits::NONE; cells.len()];
        let mut walk = Walk { states: &self.states, cells, fates: &mut fates, supported: &mut supported };
        let Fate::LeadsToEnd(held) = walk.visit(0, 0) else { return None };
        cells.copy_from_slice(&supported);
        Some(held)
    }
}
