use std::cell::{Cell, OnceCell};
use std::time::Instant;

use crate::audit::Unsound;
use crate::exact::{self, Solutions};
use crate::{Board, Candidates};

/// What holds for a whole run: where it started, its solutions and its deadline.
///
/// The exact solver is asked only when somebody needs the answer, and then once.
#[derive(Clone, Debug)]
pub struct Facts<'a> {
    start: &'a Board,
    deadline: Cell<Option<Instant>>,
    rejected: OnceCell<Box<Unsound>>,
    solutions: OnceCell<Solutions>,
    givens_are_proper: OnceCell<bool>,
}

impl<'a> Facts<'a> {
    /// For a run from `start` that must end by `deadline`.
    #[inline]
    pub fn new(start: &'a Board, deadline: Option<Instant>) -> Self {
        let (rejected, solutions, givens_are_proper) = Default::default();
        Self { start, deadline: deadline.into(), rejected, solutions, givens_are_proper }
    }

    /// The same facts for work that must not be cut short, such as explaining a step that is already found.
    #[must_use]
    pub fn without_deadline(&self) -> Self {
        Self { deadline: None.into(), ..self.clone() }
    }

    /// The position that the run started from.
    pub fn start(&self) -> &'a Board {
        self.start
    }

    /// The solutions of the run. `now` is any board that it has reached, since no step loses a solution.
    pub fn solutions(&self, now: &Board) -> &Solutions {
        self.solutions.get_or_init(|| exact::solutions(now))
    }

    /// The solution, if there is exactly one. `now` is as for `solutions`.
    pub fn solution(&self, now: &Board) -> Option<&Candidates> {
        self.solutions(now).unique()
    }

    /// Whether the givens alone, without entries and pencil marks, have exactly one solution.
    pub fn givens_are_proper(&self) -> bool {
        *self.givens_are_proper.get_or_init(|| exact::count(&self.start.givens_alone(), 2) == 1)
    }

    /// Ends the run by bringing its deadline forward, which every search looks at anyway.
    pub(crate) fn reject(&self, unsound: Unsound) {
        self.rejected.get_or_init(|| unsound.into());
        self.deadline.set(Some(Instant::now()));
    }

    /// The step of a plugin that failed its proof, and so ended the run.
    #[inline]
    pub fn rejected(&self) -> Option<&Unsound> {
        self.rejected.get().map(|unsound| &**unsound)
    }

    /// Whether the deadline has passed.
    #[inline]
    pub fn is_late(&self) -> bool {
        self.deadline.get().is_some_and(|deadline| Instant::now() >= deadline)
    }
}
