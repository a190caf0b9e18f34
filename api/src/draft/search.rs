//! Searches on either exact solver, within one allowance of time and guesses.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;

use sudocube_core::variant::exact::{Ending, Solver};
use sudocube_core::variant::{Candidates, Rules, classic};
use sudocube_core::{Board, Token, exact};

/// The guesses that one search gets in each round. A hard question thus holds up no easy one.
pub(super) const ROUNDS: [u64; 3] = [2_000, 50_000, u64::MAX];

/// Some parts of a puzzle, by their places in its list.
pub(super) struct Found {
    pub parts: Vec<usize>,
    /// Whether the search came to its end.
    pub is_complete: bool,
}

/// What all the searches for one puzzle may cost together.
pub(super) struct Effort {
    token: Token,
    guesses_left: Cell<u64>,
}

impl Effort {
    pub fn new(token: &Token, guesses: u64) -> Self {
        Self { token: token.clone(), guesses_left: guesses.into() }
    }

    pub fn is_spent(&self) -> bool {
        self.guesses_left.get() == 0 || self.token.is_stopped()
    }

    /// Has `answer` try each question, with more guesses in each round until it gives `Some`. Returns those left open.
    pub fn settle<T: Copy>(&self, mut open: Vec<T>, mut answer: impl FnMut(T, u64) -> Option<()>) -> Vec<T> {
        for guesses in ROUNDS {
            open.retain(|&question| self.is_spent() || answer(question, guesses).is_none());
        }
        open
    }
}

/// Searches any number of positions under one set of rules.
pub(super) struct Searcher<'a> {
    rules: &'a Rules,
    /// Classic rules have none, since the classic solver is much faster.
    solver: Option<Solver<'a>>,
    pub effort: &'a Effort,
}

impl<'a> Searcher<'a> {
    pub fn new(rules: &'a Arc<Rules>, effort: &'a Effort) -> Self {
        let is_classic = Arc::ptr_eq(rules, classic::rules()) || rules.is_classic();
        Self { rules, solver: (!is_classic).then(|| Solver::new(rules, 0)), effort }
    }

    /// The number of solutions within `live`, up to `limit`. `None` if the guesses or the time ran out first.
    pub fn count(&mut self, live: &Candidates, limit: u64, guesses: u64) -> Option<u64> {
        self.visit(live, limit, guesses, &mut |_| {})
    }

    /// As `count`, and shows each solution to `visitor`.
    pub fn visit(
        &mut self,
        live: &Candidates,
        limit: u64,
        guesses: u64,
        visitor: &mut dyn FnMut(&Candidates),
    ) -> Option<u64> {
        if self.effort.is_spent() {
            return None;
        }
        let Effort { token, guesses_left } = self.effort;
        let live = *live & *self.rules.allowed();
        let Some(solver) = &mut self.solver else {
            let mut board = Board::BLANK;
            board.eliminate(&(*board.open() - classic::classic(&live)));
            return exact::list_by(&board, limit, token, limit, |it| visitor(&classic::general(it))).ok();
        };
        let guesses_before = solver.guesses();
        let mut found = 0;
        let ending = solver.run(&live, guesses.min(guesses_left.get()), token, &mut |solution| {
            visitor(solution);
            found += 1;
            if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        guesses_left.update(|left| left.saturating_sub(solver.guesses() - guesses_before));
        (ending != Ending::Interrupted).then_some(found)
    }
}
