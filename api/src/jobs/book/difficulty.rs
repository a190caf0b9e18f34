//! How hard a puzzle is: the order of a chapter, and what the numbers in a caption mean.

use itertools::Itertools;
use sudocube_core::Rating;
use sudocube_dsl::{Playable, Report, Strategy};

#[derive(Clone, Copy)]
pub(super) struct Difficulty {
    /// The rating of `effort`, which is in minutes. It knows only classic puzzles.
    effort: Option<Rating>,
    run: Option<Run>,
}

/// What the chapter's own strategy makes of a puzzle. The fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    is_unsolved: bool,
    grade: Option<usize>,
    rating: Rating,
    steps: usize,
}

impl Difficulty {
    pub fn of<B: Playable>(
        puzzle: &B,
        effort: Option<&Strategy>,
        run: Option<(&Strategy, &Report<B>)>,
    ) -> Self {
        let effort =
            effort.filter(|_| puzzle.layout().is_classic()).map(|effort| effort.runner().rate(puzzle));
        Self {
            effort: effort.filter(|report| report.outcome.is_solved()).map(|report| report.rating),
            run: run.map(|(strategy, report)| Run {
                is_unsolved: !report.outcome.is_solved(),
                grade: strategy.grades().position(|grade| Some(grade) == report.grade.as_deref()),
                rating: report.rating,
                steps: report.step_count(),
            }),
        }
    }

    /// To the nearest, but at least 1.
    pub fn minutes(self) -> Option<u64> {
        self.effort.map(|rating| ((rating.tenths() + 5) / 10).max(1))
    }
}

/// Puzzles from the easiest up: by their effort if all have one, and else by their runs.
pub(super) fn rising<T>(puzzles: Vec<T>, difficulties: &[Difficulty]) -> Vec<T> {
    let all_have_effort = difficulties.iter().all(|it| it.effort.is_some());
    let rated = puzzles.into_iter().zip(difficulties);
    rated
        .sorted_by_key(|(_, it)| (it.effort.filter(|_| all_have_effort), it.run))
        .map(|(puzzle, _)| puzzle)
        .collect()
}

/// Whether the strategy that the book's file calls by this name gives the grades of `human`.
pub(super) fn grades_by_hardest_step(name: Option<&str>) -> bool {
    name.is_none_or(|name| ["human", "explainer"].iter().any(|known| known.eq_ignore_ascii_case(name)))
}

/// What the book tells its reader about the ratings of a strategy, which the book's file may call by a name.
pub(super) fn rating_meaning(name: Option<&str>, strategy: &Strategy) -> String {
    let own = strategy.name();
    let meaning = match name.unwrap_or("human").to_lowercase().as_str() {
        "human" => "rates its hardest step, on the scale of the program Sudocube".into(),
        "explainer" => "rates its hardest step, on the scale of the program Sudoku Explainer".into(),
        "hodoku" => "is its score, on the scale of the program HoDoKu".into(),
        "effort" => "is an estimate of the minutes that it takes, by the program Sudocube".into(),
        _ if strategy.rates_by_hardest_step() => {
            format!("rates its hardest step, by Sudocube's strategy {own}")
        }
        _ => format!("is its rating by Sudocube's strategy {own}"),
    };
    format!("The decimal number above a puzzle {meaning}. A higher one is harder.")
}
