//! Which candidates a run has turned on or off, and what each of those nodes rests on.

use std::hint::select_unpredictable;

use crate::classic::explainer::implication::links::Id;
use crate::shared::bits::Bits;

/// A candidate's state in one word: unknown, on, or off with the candidate that keeps its lineage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State(u16);

impl State {
    /// Both lie above every id.
    pub const UNKNOWN: Self = Self(1 << 14);
    pub const ON: Self = Self(1 << 15);

    fn off(keeper: Id) -> Self {
        Self(keeper)
    }

    fn keeper(self) -> usize {
        self.0.into()
    }
}

/// A node's lineage is its own candidate and those of all that it rests on. A run never has a candidate both on
/// and off, so the size of the lineage is the node's weight.
///
/// Most nodes are off by a rival. Their lineage is the rival's and themselves, so they point to the rival and
/// store none.
pub(super) struct States<const W: usize> {
    states: Vec<State>,
    lineages: Vec<Bits<W>>,
}

impl<const W: usize> States<W> {
    pub fn new(candidates: usize) -> Self {
        Self { states: vec![State::UNKNOWN; candidates], lineages: vec![Bits::NONE; candidates] }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.states.fill(State::UNKNOWN);
    }

    #[inline]
    pub fn of(&self, id: Id) -> State {
        self.states[usize::from(id)]
    }

    /// Gives a state to a candidate that has none. `parents` is the union of their lineages.
    #[inline]
    pub fn set(&mut self, id: Id, is_on: bool, parents: Bits<W>) {
        self.states[usize::from(id)] = if is_on { State::ON } else { State::off(id) };
        self.lineages[usize::from(id)] = parents | Bits::only(id.into());
    }

    /// Turns a candidate off by `rival`, unless it has a state. Gives the state that it had.
    #[inline]
    pub fn turn_off(&mut self, id: Id, rival: Id) -> State {
        let state = &mut self.states[usize::from(id)];
        std::mem::replace(state, select_unpredictable(*state == State::UNKNOWN, State::off(rival), *state))
    }

    /// The lineage of a node that is off.
    #[inline]
    pub fn lineage(&self, off: Id) -> Bits<W> {
        self.lineages[self.of(off).keeper()] | Bits::only(off.into())
    }
}
