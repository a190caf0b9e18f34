//! One hint after another, until one places a digit.

use super::Runner;
use super::state::Care;
use crate::{Outcome, Playable, Report};

impl Runner<'_> {
    /// Takes [`hint`](Self::hint) after hint, under one time limit, until one places a digit or there is none.
    ///
    /// The report has all their steps, and is otherwise that of the last.
    #[doc(hidden)]
    pub fn hints_to_digit<B: Playable>(&mut self, position: &B) -> Report<B> {
        let facts = self.facts(position);
        let mut board = position.clone();
        let mut steps = Vec::new();
        loop {
            let mut state = self.start(&board, Care::Trace);
            state.most_steps = 1;
            state.digits = B::digits_from_bits(self.hint_digits);
            let halt = self.machine(&facts).run(&mut state);
            let mut report = self.report(state, halt, &facts);
            let has_eliminated = report.steps.last().is_some_and(|it| it.step.effect.placed().is_none());
            steps.append(&mut report.steps);
            if !has_eliminated || !matches!(report.outcome, Outcome::Stuck | Outcome::Ambiguous(_)) {
                return Report { steps, ..report };
            }
            board = report.board;
        }
    }
}
