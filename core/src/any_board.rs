//! What the interpreter, the renderers and `verify` may know of a position, so that each serves both boards.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Display, Formatter};
use std::hash::Hash;

use crate::exact::Solutions;
use crate::registry::{Call, Finder};
use crate::space::Set;
use crate::write::Form;
use crate::{BitSet, Change, Step, Token};

/// What every part of a position can do.
#[doc(hidden)]
pub trait Value: Clone + Eq + Debug + Send + Sync + 'static {}

impl<T: Clone + Eq + Debug + Send + Sync + 'static> Value for T {}

/// A classic position, or one of another size or with other rules. Its items are not a stable interface.
#[doc(hidden)]
pub trait AnyBoard: Value + Display {
    type Candidate: Value + Copy + Ord + Hash + Display;
    type Candidates: Value + Set<Self::Candidate> + Hash + From<Self::Candidate>;
    type Digit: Value + Copy + Ord + Display;
    type Digits: Value + BitSet<Item = Self::Digit>;
    type Cell: Value + Copy + Display;
    type Cells: Value + BitSet<Item = Self::Cell>;
    /// Something that every solution satisfies.
    type Truth: Value;
    type Truths: Truths<Self::Truth>;
    /// What the proof checker finds wrong with a step.
    type Flaw: Value + Display;

    const ALL_DIGITS: Self::Digits;
    /// Whether an assumption's truths are checked all at once, as well as by its inner steps.
    const CHECKS_ASSUMPTIONS_WHOLE: bool;

    /// Bit 0 stands for the digit 1.
    fn digits_from_bits(bits: u16) -> Self::Digits;
    /// Those of `candidates` that have one of `digits`.
    fn with_digits(candidates: &Self::Candidates, digits: Self::Digits) -> Self::Candidates;
    fn digits_in(candidates: &Self::Candidates) -> Self::Digits;
    fn cells_in(candidates: &Self::Candidates) -> Self::Cells;

    fn side(&self) -> usize;
    fn open(&self) -> &Self::Candidates;
    fn placed(&self) -> &Self::Candidates;
    fn given_count(&self) -> usize;
    fn empty_count(&self) -> usize;
    fn is_full(&self) -> bool;
    fn is_solved(&self) -> bool;
    fn is_broken(&self) -> bool;
    fn apply(&mut self, effect: &Change<Self>);

    fn live(&self) -> Self::Candidates {
        *self.open() | *self.placed()
    }

    /// Every candidate, live or not.
    fn everything(&self) -> Self::Candidates;
    fn rivals(&self, candidate: Self::Candidate) -> Self::Candidates;
    /// The candidates that a truth speaks of, live or not.
    fn candidates_of(&self, truth: &Self::Truth) -> Self::Candidates;
    /// The blocks that `candidate` lies in.
    fn blocks_of(&self, candidate: Self::Candidate) -> impl Iterator<Item = Self::Truth>;
    fn is_block(truth: &Self::Truth) -> bool;
    /// The truths that plainly cannot hold with only the `live` candidates.
    fn dead_ends(&self, live: &Self::Candidates) -> impl Iterator<Item = Self::Truth>;

    /// The candidates that any of `truths` speaks of.
    fn grounds(&self, truths: &Self::Truths) -> Self::Candidates {
        truths.iter().fold(Set::NONE, |all, truth| all | self.candidates_of(&truth))
    }

    /// There is no answer if `token` stops the search.
    fn solutions(&self, token: &Token) -> Option<Solutions<Self::Candidates>>;
    /// The code that finds the steps of `call` here, unless that technique is for the other board alone.
    fn finder(call: &Call) -> Option<Finder<Self>>;

    /// Checks a step that was found on this board.
    fn check(&self, step: &Step<Self>) -> Result<(), Self::Flaw>;
    /// Checks that `effect` touches only open candidates, and some.
    fn check_open(&self, effect: &Change<Self>) -> Result<(), Self::Flaw>;
    /// Checks that `effect` follows from the `live` candidates of `truths`, whether or not it is still to do.
    fn follows(
        &self,
        live: &Self::Candidates,
        effect: &Change<Self>,
        truths: &Self::Truths,
    ) -> Result<(), Self::Flaw>;
    /// Checks a uniqueness step.
    fn agrees(
        &self,
        effect: &Change<Self>,
        solutions: &Solutions<Self::Candidates>,
    ) -> Result<(), Self::Flaw>;

    /// Row, column and digit, each from 1.
    fn coordinates(candidate: Self::Candidate) -> [usize; 3];
    fn candidate_at(&self, coordinates: [usize; 3]) -> Option<Self::Candidate>;
    fn name_of(&self, truth: &Self::Truth) -> String;
    fn truth_named(&self, name: &str) -> Option<Self::Truth>;

    /// Appends the position, with no line end after its last line.
    fn write(&self, form: Form, out: &mut Vec<u8>);
    /// The grid that has just these digits.
    fn grid_text(&self, grid: &Self::Candidates) -> String;
    fn digits_text(&self, digits: Self::Digits) -> String;
    fn cells_text(&self, cells: Self::Cells) -> String;
    fn candidates_text(&self, candidates: &Self::Candidates) -> String;
    /// Why a truth among `dead_ends` cannot hold.
    fn dead_end_text(&self, truth: &Self::Truth) -> String;
    /// An effect in a notation that is clear on a board of any size.
    fn fmt_effect(effect: &Change<Self>, f: &mut Formatter<'_>) -> fmt::Result;

    /// An effect as a trace of this board writes it.
    fn effect_text(&self, effect: &Change<Self>) -> String {
        effect.to_string()
    }
}

/// A set of truths, in their order.
#[doc(hidden)]
pub trait Truths<T>: Value + Default + Hash + FromIterator<T> {
    fn len(&self) -> usize;
    fn iter(&self) -> impl Iterator<Item = T>;
    fn contains(&self, truth: &T) -> bool;
    fn add(&mut self, truth: T);

    fn add_all(&mut self, others: &Self) {
        others.iter().for_each(|truth| self.add(truth));
    }

    fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl<T: Value + Ord + Hash> Truths<T> for BTreeSet<T> {
    fn len(&self) -> usize {
        Self::len(self)
    }

    fn iter(&self) -> impl Iterator<Item = T> {
        Self::iter(self).cloned()
    }

    fn contains(&self, truth: &T) -> bool {
        Self::contains(self, truth)
    }

    fn add(&mut self, truth: T) {
        self.insert(truth);
    }
}
