//! The other side of a [`Sink`]: how the interpreter asks a technique for steps. Not a stable interface.

pub use crate::facts::Facts;
use crate::registry::Call;
use crate::{Blocks, Board, CONTINUE, Candidates, Digits, Effect, Flow, Rating, Sink, Step, Want, Why};

/// The circumstances of one search.
#[derive(Clone, Copy, Debug)]
pub struct Search<'a> {
    /// What holds for the whole run.
    pub facts: &'a Facts<'a>,
    /// Which steps will be used.
    pub want: Want,
    /// The digits that a step must touch.
    pub digits: Digits,
    /// Whether the board is an assumption's copy.
    pub is_supposing: bool,
    /// The open candidates of a board on which the same call found nothing.
    pub last_miss: Option<&'a Candidates>,
}

impl<'a> Search<'a> {
    /// A first search of a real board, over all digits.
    pub fn new(facts: &'a Facts<'a>, want: Want) -> Self {
        Self { facts, want, digits: Digits::ALL, is_supposing: false, last_miss: None }
    }
}

/// Receives the steps of a search. Each changes the board that was searched.
pub type Taker<'a> = dyn FnMut(&Found<'_>) -> Flow + 'a;

/// A step whose truths and text have not been worked out yet.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    /// The name of its pattern.
    pub name: &'static str,
    /// What it does.
    pub effect: &'a Effect,
    /// How hard it is.
    pub rating: Rating,
    /// Whether it holds only because the puzzle has one solution.
    pub assumes_unique: bool,
    /// Works out the rest.
    pub explain: &'a dyn Fn(&mut Why),
}

impl<'a> Found<'a> {
    #[inline]
    pub(crate) fn of_call(call: &Call, effect: &'a Effect, explain: &'a dyn Fn(&mut Why)) -> Self {
        let rating = effect.rating.unwrap_or(call.rating());
        Self { name: call.name(), effect, rating, assumes_unique: call.technique().is_uniqueness(), explain }
    }

    /// The whole step.
    pub fn to_step(&self) -> Step {
        self.explained(true)
    }

    /// Its truths alone, which is cheaper.
    pub fn truths(&self) -> Blocks {
        self.explained(false).truths
    }

    fn explained(&self, is_read: bool) -> Step {
        let mut effect = *self.effect;
        effect.rating = None;
        let step = Step {
            technique: self.name,
            variant: "",
            effect,
            rating: self.rating,
            truths: Blocks::NONE,
            assumes_unique: self.assumes_unique,
            text: String::new(),
            covers: Blocks::NONE,
            roles: Vec::new(),
            links: Vec::new(),
            inner: Vec::new(),
        };
        let mut why = Why { step, is_read };
        (self.explain)(&mut why);
        why.step
    }
}

/// Hands the steps of `call` on `board` to `taker`. A plugin's must pass the proof checker first: see
/// [`Facts::rejected`].
#[inline]
pub fn find(call: &Call, board: &Board, search: &Search<'_>, taker: &mut Taker<'_>) -> Flow {
    if call.technique().is_plugin() {
        crate::guard::find(call, board, search, taker)
    } else {
        find_unguarded(call, board, search, taker)
    }
}

#[inline]
pub(crate) fn find_unguarded(call: &Call, board: &Board, search: &Search<'_>, taker: &mut Taker<'_>) -> Flow {
    let mut sink = Sink { board, call, search, taker };
    if call.technique().is_uniqueness() && sink.solution().is_none() {
        return CONTINUE;
    }
    (call.finder())(board, call.args(), &mut sink)
}

/// The steps of `calls` on `board`, explained: the first, or with any other `want` all that are offered.
/// None is checked, so that an audit sees them all.
pub fn steps(calls: &[Call], board: &Board, want: Want) -> Vec<Step> {
    let (facts, mut steps) = (Facts::new(board, None), Vec::new());
    let mut keep = |found: &Found<'_>| {
        steps.push(found.to_step());
        if want == Want::First { Flow::Break(()) } else { CONTINUE }
    };
    let _ =
        calls.iter().try_for_each(|call| find_unguarded(call, board, &Search::new(&facts, want), &mut keep));
    steps
}
