use std::any::Any;
use std::rc::Rc;

use super::found::{Found, Taker};
use super::registry::{Call, Finder};
use super::request::{CONTINUE, Flow, Request, Want};
use crate::space::Set;
use crate::{AnyBoard, Board, Candidates, Cells, Change, Digit, Digits, Effect, Why};

/// Receives a technique's steps, in its scan order, and says when to stop.
pub struct Sink<'a, B: AnyBoard = Board> {
    board: &'a B,
    call: &'a Call,
    request: &'a Request<'a, B>,
    taker: &'a mut Taker<'a, B>,
}

/// Hands the steps of `call` on `board` to `taker`, unchecked.
#[inline]
pub(super) fn run<B: AnyBoard>(
    call: &Call,
    finder: Option<Finder<B>>,
    board: &B,
    request: &Request<'_, B>,
    taker: &mut Taker<'_, B>,
) -> Flow {
    let Some(finder) = finder else { return CONTINUE };
    let mut sink = Sink { board, call, request, taker };
    if call.technique().is_uniqueness() && sink.solution().is_none() {
        return CONTINUE;
    }
    finder(board, call.args(), &mut sink)
}

impl<'a, B: AnyBoard> Sink<'a, B> {
    /// Offers a step. Candidates that are not open are dropped from it, and a step left empty is ignored.
    ///
    /// `explain` runs only if somebody will look at the step, and may run more than once.
    #[inline]
    pub fn offer(&mut self, effect: Change<B>, explain: impl Fn(&mut Why<B>)) -> Flow {
        match effect.still_open(self.board) {
            Some(effect) => self.hand_over(&effect, &explain),
            None => CONTINUE,
        }
    }

    /// Offers a step that places a candidate.
    #[inline(always)]
    pub fn place(&mut self, candidate: B::Candidate, explain: impl Fn(&mut Why<B>)) -> Flow {
        self.offer(Change::place(candidate), explain)
    }

    #[inline]
    fn hand_over(&mut self, effect: &Change<B>, explain: &dyn Fn(&mut Why<B>)) -> Flow {
        if !self.is_asked_for(effect) {
            return CONTINUE;
        }
        (self.taker)(&Found {
            name: self.call.name(),
            effect,
            rating: effect.rating.unwrap_or(self.call.rating()),
            assumes_unique: self.call.technique().is_uniqueness(),
            explain,
        })
    }

    /// Whether `effect` touches one of `digits`. Any other is ignored.
    #[doc(hidden)]
    #[inline]
    pub fn is_asked_for(&self, effect: &Change<B>) -> bool {
        self.digits() == B::ALL_DIGITS || !B::with_digits(&effect.decided(), self.digits()).is_empty()
    }

    /// Which steps will be used.
    #[inline]
    pub fn want(&self) -> Want {
        self.request.want
    }

    /// The digits that a step must touch to be used: all, unless a hint is asked for one.
    #[inline]
    pub fn digits(&self) -> B::Digits {
        self.request.digits
    }

    /// The open candidates of a board on which this call found nothing, if it has yet.
    #[doc(hidden)]
    #[inline]
    pub fn last_miss(&self) -> Option<&'a B::Candidates> {
        self.request.last_miss
    }

    /// The solution, if there is exactly one and the board is not an assumption's copy.
    ///
    /// Use it to skip starts that cannot succeed. No step may rest on it.
    pub fn solution(&self) -> Option<&'a B::Candidates> {
        if self.request.is_supposing { None } else { self.request.facts.solution(self.board) }
    }

    /// Whether the board is an assumption's copy. Few of its steps will be shown, so speed counts for more than brevity.
    #[doc(hidden)]
    #[inline]
    pub fn is_supposing(&self) -> bool {
        self.request.is_supposing
    }

    /// Whether the puzzle has exactly one solution, be the board an assumption's copy or not.
    pub fn is_proper(&self) -> bool {
        let facts = self.request.facts;
        facts.solution(if self.request.is_supposing { facts.start() } else { self.board }).is_some()
    }

    /// What a technique keeps from one search of a run to the next: the run's one value of this type.
    #[doc(hidden)]
    pub fn memory<T: Any + Default>(&self) -> Rc<T> {
        self.request.facts.memory()
    }

    /// Stops the search when the run's time is up. A long search calls this every millisecond or so.
    #[inline]
    pub fn check_time(&self) -> Flow {
        if self.request.facts.is_late() { Flow::Break(()) } else { CONTINUE }
    }
}

impl Sink<'_> {
    /// Offers a step that eliminates one digit from these cells.
    #[inline(always)]
    pub fn eliminate(&mut self, digit: Digit, cells: Cells, explain: impl Fn(&mut Why)) -> Flow {
        let cells = cells & self.board.places(digit);
        if cells.is_empty() { CONTINUE } else { self.hand_over(&Effect::eliminate(digit, cells), &explain) }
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
        self.request.last_miss.map_or(Candidates::ALL, |then| *then ^ *self.board.open())
    }

    /// Whether the givens alone have exactly one solution, as avoidable rectangles need.
    pub fn givens_are_proper(&self) -> bool {
        self.request.facts.givens_are_proper()
    }
}
