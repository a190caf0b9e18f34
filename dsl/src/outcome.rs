use sudocube_core::exact::Solutions;
use sudocube_core::proof::Unsound;
use sudocube_core::{AnyBoard, Board};

/// How a run ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outcome<B: AnyBoard = Board> {
    /// Every cell is filled.
    Solved,
    /// The puzzle has one solution, which the strategy did not reach.
    Stuck,
    /// The puzzle has several solutions. Here are two.
    Ambiguous(Box<[B::Candidates; 2]>),
    /// The puzzle has no solution.
    Contradiction,
    /// The time ran out, or the run was cancelled.
    Limit,
    /// A step failed its proof, and was not applied. Those of plugins are always checked.
    Unsound(Box<Unsound<B>>),
}

impl<B: AnyBoard> Outcome<B> {
    /// That of a run which ended early, on a puzzle whose solutions are known unless the time ran out.
    #[doc(hidden)]
    pub fn of_unsolved(solutions: Option<&Solutions<B::Candidates>>) -> Self {
        match solutions {
            None => Self::Limit,
            Some(Solutions::None) => Self::Contradiction,
            Some(Solutions::One(_)) => Self::Stuck,
            Some(Solutions::Several(one, other)) => Self::Ambiguous(Box::new([*one, *other])),
        }
    }

    /// Whether every cell was filled.
    #[inline]
    pub fn is_solved(&self) -> bool {
        matches!(self, Self::Solved)
    }

    /// Its name in every output format.
    #[inline]
    pub fn name(&self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Stuck => "stuck",
            Self::Ambiguous(_) => "ambiguous",
            Self::Contradiction => "contradiction",
            Self::Limit => "limit",
            Self::Unsound(_) => "unsound",
        }
    }
}
