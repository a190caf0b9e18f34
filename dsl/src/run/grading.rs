//! A strategy that rates puzzles itself, and leaves their grades to a second script.

use std::sync::Arc;

use sudocube_core::engine::Facts;

use super::Runner;
use crate::{Filter, Outcome, Playable, Report, Strategy};

/// The script that grades in another's place.
#[derive(Debug)]
pub(crate) struct Grader {
    strategy: Strategy,
    /// Whose the ratings are. Beside a grade from elsewhere, they have to be named.
    rated_by: &'static str,
}

impl Strategy {
    /// The same runs and ratings, which reports say are those of `rated_by`, with the grades of `grader`.
    ///
    /// Where a grade of `grader` has a bound, this strategy must rate no puzzle of that grade higher.
    #[doc(hidden)]
    #[must_use]
    pub fn graded_by(mut self, grader: Self, rated_by: &'static str) -> Self {
        self.plan.scale.grades.clone_from(&grader.plan.scale.grades);
        self.plan.stuck_grade = None;
        self.grader = Some(Arc::new(Grader { strategy: grader, rated_by }));
        self
    }

    /// The strategy that gives its grades: its grader, or else itself.
    #[doc(hidden)]
    pub fn grading_script(&self) -> &Self {
        self.grader.as_ref().map_or(self, |grader| &grader.strategy)
    }
}

impl Runner<'_> {
    /// Gives `report` the grade of the strategy's grader, if it has one. A run that fails `filter` whatever its grade
    /// is left with none.
    #[inline]
    pub(super) fn apply_grader<B: Playable>(
        &mut self,
        report: &mut Report<B>,
        facts: &Facts<'_, B>,
        filter: Option<&Filter>,
    ) {
        let Some(grader) = &B::strategy(&self.strategy).grader else { return };
        report.rated_by = Some(grader.rated_by);
        report.grade = None;
        report.grade_index = None;
        let has_one_solution = matches!(report.outcome, Outcome::Solved | Outcome::Stuck);
        if !has_one_solution || filter.is_some_and(|filter| filter.fails_without_grade(report)) {
            return;
        }

        let mut runner = grader.strategy.runner().token(facts.token());
        std::mem::swap(&mut runner.memories, &mut self.grader_memories);
        let graded = runner.rate(facts.start());
        std::mem::swap(&mut runner.memories, &mut self.grader_memories);

        report.grade = graded.grade;
        report.grade_index = graded.grade_index;
        if matches!(graded.outcome, Outcome::Limit) {
            report.outcome = graded.outcome;
        }
    }
}
