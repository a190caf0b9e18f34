use std::ops::ControlFlow;

use crate::engine::{Found, Search, Taker};
use crate::registry::Call;
use crate::{Board, Candidate, Candidates, Cells, Digit, Digits, Effect, Why};

/// Whether a search is to go on. Pass it up with `?`.
pub type Flow = ControlFlow<()>;

/// What a technique returns when it has searched to the end.
pub const CONTINUE: Flow = Flow::Continue(());

/// Which steps will be used. A technique may ignore this; a costly one saves work by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Want {
    /// The first that is offered.
    First,
    /// The one that removes most candidates; on a tie the one with fewest truths, then the first.
    Best,
    /// All of them. For chains and the like, a shortest one for each conclusion is enough.
    Every,
}

/// Receives a technique's steps, in its scan order, and says when to stop.
pub struct Sink<'a> {
    pub(crate) board: &'a Board,
    pub(crate) call: &'a Call,
    pub(crate) search: &'a Search<'a>,
    pub(crate) taker: &'a mut Taker<'a>,
}

impl<'a> Sink<'a> {
    /// Offers a step. Candidates that are not open are dropped from it, and a step left empty is ignored.
    ///
    /// `explain` runs only if somebody will look at the step, and may run more than once.
    #[inline]
    pub fn offer(&mut self, effect: Effect, explain: impl Fn(&mut Why)) -> Flow {
        match effect.still_open(self.board) {
            Some(effect) => self.hand_over(&effect, &explain),
            None => CONTINUE,
        }
    }

    /// Offers a step that eliminates one digit from these cells.
    #[inline(always)]
    pub fn eliminate(&mut self, digit: Digit, cells: Cells, explain: impl Fn(&mut Why)) -> Flow {
        let cells = cells & self.board.places(digit);
        if cells.is_empty() { CONTINUE } else { self.hand_over(&Effect::eliminate(digit, cells), &explain) }
    }

    /// Offers a step that places a candidate.
    #[inline(always)]
    pub fn place(&mut self, candidate: Candidate, explain: impl Fn(&mut Why)) -> Flow {
        self.offer(Effect::place(candidate), explain)
    }

    #[inline]
    fn hand_over(&mut self, effect: &Effect, explain: &dyn Fn(&mut Why)) -> Flow {
        if !self.is_asked_for(effect) {
            return CONTINUE;
        }
        (self.taker)(&Found::of_call(self.call, effect, explain))
    }

    /// Whether `effect` touches one of `digits`. Any other is ignored.
    #[doc(hidden)]
    #[inline]
    pub fn is_asked_for(&self, effect: &Effect) -> bool {
        let touched = || effect.placed().map_or(effect.eliminated().digits(), |it| Digits::only(it.digit));
        self.digits() == Digits::ALL || touched().intersects(self.digits())
    }

    /// Which steps will be used.
    #[inline]
    pub fn want(&self) -> Want {
        self.search.want
    }

    /// The digits that a step must touch to be used: all, unless a hint is asked for one.
    #[inline]
    pub fn digits(&self) -> Digits {
        self.search.digits
    }

    /// Those of `digits` whose places differ from when this call last found nothing. A technique that looks
    /// at one digit at a time can skip the others.
    #[inline]
    pub fn changed_digits(&self) -> Digits {
        self.changed().digits() & self.digits()
    }

    /// The cells whose candidates differ from when this call last found nothing. A technique that looks at
    /// one house at a time can skip a house that has none.
    #[inline]
    pub fn changed_cells(&self) -> Cells {
        self.changed().cells()
    }

    #[inline]
    fn changed(&self) -> Candidates {
        self.search.last_miss.map_or(Candidates::ALL, |then| *then ^ *self.board.open())
    }

    /// The solution, if there is exactly one and the board is not an assumption's copy.
    ///
    /// Use it to skip starts that cannot succeed. No step may rest on it.
    pub fn solution(&self) -> Option<&'a Candidates> {
        if self.search.is_supposing { None } else { self.search.facts.solution(self.board) }
    }

    /// Whether the puzzle has exactly one solution, be the board an assumption's copy or not.
    pub fn is_proper(&self) -> bool {
        let facts = self.search.facts;
        facts.solution(if self.search.is_supposing { facts.start() } else { self.board }).is_some()
    }

    /// Whether the givens alone have exactly one solution, as avoidable rectangles need.
    pub fn givens_are_proper(&self) -> bool {
        self.search.facts.givens_are_proper()
    }

    /// Stops the search when the run's time is up. A long search calls this every millisecond or so.
    #[inline]
    pub fn check_time(&self) -> Flow {
        if self.search.facts.is_late() { Flow::Break(()) } else { CONTINUE }
    }
}
