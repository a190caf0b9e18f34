use std::time::Duration;

use sudocube_core::{AnyBoard, Board, Rating, Step, Token};

use crate::causes::{clue_kinds, why_ambiguous, why_unsolvable};
use crate::number::Number;
use crate::{Line, Outcome};

/// What came of running a strategy on a puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<B: AnyBoard = Board> {
    /// How it ended.
    pub outcome: Outcome<B>,
    /// Where it ended.
    pub board: B,
    /// The maximum or the sum of the steps' ratings, or the number after `rating`, as the script says.
    pub rating: Rating,
    /// The highest step rating up to and including the first placement.
    pub pearl: Rating,
    /// The rating of the first step.
    pub diamond: Rating,
    /// The grade, if the script has grades and solved the puzzle. A stuck run gets the last grade only if no solved
    /// run can.
    pub grade: Option<String>,
    /// How many steps bear each name, in the order that the script calls them.
    pub counts: Vec<(&'static str, usize)>,
    /// The trace. `rate` leaves it empty.
    pub steps: Vec<TracedStep<B>>,
    /// Whose the three ratings are, if the grade is another script's.
    #[doc(hidden)]
    pub rated_by: Option<&'static str>,
    /// Whether the script has no technique for the puzzle's clues.
    pub(crate) ignores_clues: bool,
    pub(crate) grade_index: Option<usize>,
    /// The highest grade that an `as` gave to a step.
    pub(crate) grade_label: usize,
    /// The values that the declared variables ended with. Those that the plan never names may be missing.
    pub(crate) variables: Vec<Number>,
    pub(crate) beginning: Beginning<B>,
}

impl<B: AnyBoard> Report<B> {
    /// How many steps were taken.
    pub fn step_count(&self) -> usize {
        self.counts.iter().map(|(_, count)| count).sum()
    }

    /// The cause of an outcome other than solved. A stuck run has one only if the script cannot use the clues.
    pub fn message(&self) -> Option<String> {
        match &self.outcome {
            Outcome::Stuck if self.ignores_clues => {
                Some(format!("the script has no technique for {}", clue_kinds(self.board.layout().rules())))
            }
            Outcome::Solved | Outcome::Stuck => None,
            Outcome::Ambiguous(pair) => {
                Some(format!("several solutions: {}", why_ambiguous(&self.board, pair)))
            }
            Outcome::Contradiction => Some(format!("no solution: {}", why_unsolvable(self.board.layout()))),
            Outcome::Limit => Some("the time limit ran out".into()),
            Outcome::Unsound(unsound) => Some(unsound.to_string()),
        }
    }
}

/// A step with the line of the script that took it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TracedStep<B: AnyBoard = Board> {
    /// The step, with the rating that the script gave it.
    pub step: Step<B>,
    /// The line that called its technique.
    pub line: Line,
    /// If that is a unit's, the number of the program's line that called into the unit.
    #[doc(hidden)]
    pub caller: Option<usize>,
    /// The place among the script's grades of the one that its `as` names, or else 0.
    pub(crate) grade_label: usize,
}

impl<B: AnyBoard> TracedStep<B> {
    #[doc(hidden)]
    pub fn new(step: Step<B>, line: Line) -> Self {
        Self { step, line, caller: None, grade_label: 0 }
    }
}

/// The puzzle of a run and its limits, for the questions that a filter asks afterwards.
#[derive(Clone, Debug)]
pub(crate) struct Beginning<B> {
    pub board: B,
    pub token: Token,
    pub timeout: Option<Duration>,
}
