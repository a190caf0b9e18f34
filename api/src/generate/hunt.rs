//! An order that is found to be sound, with all that its climbs share.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use sudocube_core::Token;
use sudocube_dsl::Strategy;

use super::climb::Trials;
use super::easing::Easing;
use super::harvest::Patience;
use super::judge::Jury;
use super::maker::AnyMaker;
use super::{Climb, Climbs, Ending, GaveUp, Harvest, Judge, Order, OrderError, extreme};
use crate::jobs::RuleList;

/// What all climbs share.
#[derive(Debug)]
pub struct Hunt {
    maker: AnyMaker,
    easing: Option<Easing>,
    pub(super) jury: Jury,
    fingerprint: u64,
    /// Whether it takes only classic puzzles of `human`'s last grade.
    wants_extreme: bool,
    is_smallest_board: bool,
    /// Whether each puzzle has regions or cages of its own.
    pub(crate) draws_rules: bool,
    /// Calls off every climb.
    pub token: Token,
    /// Whether it is left to the token to end the search.
    pub outlasts_droughts: bool,
    pub(super) tries: AtomicU64,
}

impl Hunt {
    /// For puzzles with these rules, or classic ones. It refuses what none can meet, as far as that shows without a search.
    pub fn new(order: Order, rules: Option<&RuleList>) -> Result<Self, OrderError> {
        Self::on(order, rules.filter(|rules| !rules.is_classic()))
    }

    /// With any `rules`, even the classic ones, its puzzles are on the general board.
    pub(super) fn on(order: Order, rules: Option<&RuleList>) -> Result<Self, OrderError> {
        let maker = order.maker(rules)?;
        let easing = rules.and_then(|rules| order.easing(rules));
        let fingerprint = order.fingerprint(rules);
        let jury = order.jury(rules.is_none())?;
        let is_extreme = |judge: &Judge| extreme::is_wanted(&judge.strategy, &judge.filter);
        Ok(Self {
            maker,
            easing,
            fingerprint,
            wants_extreme: rules.is_none() && jury.judge.as_ref().is_some_and(is_extreme),
            is_smallest_board: rules.and_then(RuleList::size).is_some_and(|size| size.side() == 4),
            jury,
            draws_rules: rules.is_some_and(RuleList::is_drawn),
            token: Token::NEVER,
            outlasts_droughts: false,
            tries: 0.into(),
        })
    }

    /// Also asks that no step is rated above the hardest of the needed technique.
    #[must_use]
    pub fn with_nothing_harder(mut self) -> Self {
        self.jury.judge.iter_mut().for_each(|judge| judge.allows_nothing_harder = true);
        self
    }

    /// The climbs that `seed` stands for with this order. With another order, it stands for unrelated ones.
    pub fn climbs(&self, seed: u64) -> Climbs {
        Climbs::new(seed ^ self.fingerprint)
    }

    /// What takes the endings of its climbs.
    pub fn harvest(&self) -> Harvest {
        let patience = if self.wants_extreme {
            Patience::EXTREME
        } else if self.is_smallest_board {
            Patience::SMALLEST_BOARD
        } else {
            Patience::USUAL
        };
        Harvest::new((!self.outlasts_droughts).then_some(patience))
    }

    /// A puzzle from elsewhere as a find, if it meets the order.
    #[cfg(feature = "book")]
    pub(crate) fn test<B: sudocube_dsl::Playable>(&self, puzzle: &B) -> Option<super::Find<B>> {
        self.jury.test(puzzle, &self.token).ok()
    }

    /// How many puzzles have been tested.
    pub fn tries(&self) -> u64 {
        self.tries.load(Ordering::Relaxed)
    }

    /// Whether its puzzles are classic.
    pub fn is_classic(&self) -> bool {
        matches!(self.maker, AnyMaker::Classic(_))
    }

    fn has_pattern(&self) -> bool {
        match &self.maker {
            AnyMaker::Classic(maker) => maker.fitter.is_some(),
            AnyMaker::Variant(maker) => maker.fitter.is_some(),
        }
    }

    /// What to say, if not one puzzle has been made to test.
    pub fn why_barren(&self) -> Option<&'static str> {
        match self.tries() {
            0 if self.has_pattern() => Some(
                "no digits were found that give the pattern one solution; add cells, above all where it is emptiest",
            ),
            0 if !self.is_classic() => {
                Some("no puzzle with these rules was finished; they may have no grid, or take longer")
            }
            _ => None,
        }
    }

    /// What the user should know before it starts: the techniques that can do nothing on its board, and a long wait.
    pub fn notices(&self) -> impl Iterator<Item = String> {
        let wait = "Extreme puzzles are rare, and each can take a minute to find; Fiendish ones come at once";
        let idle_techniques =
            self.strategies().filter(|_| !self.is_classic()).filter_map(crate::jobs::notice);
        idle_techniques.chain(self.wants_extreme.then(|| wait.into()))
    }

    /// The strategies that it runs.
    pub fn strategies(&self) -> impl Iterator<Item = &Strategy> {
        self.judge().map(|judge| &judge.strategy).into_iter().chain(&self.jury.too_weak)
    }

    pub(crate) fn judge(&self) -> Option<&Judge> {
        self.jury.judge.as_ref()
    }

    /// Makes one climb.
    pub fn run(&self, climb: &Climb) -> Ending {
        // On a large board, one climb alone can last longer than a drought.
        let longest = (!self.is_classic() && !self.outlasts_droughts).then_some(Patience::USUAL.time);
        let trials = Trials { hunt: self, token: self.token.within(longest), tries: 0.into() };
        let ascent = match &self.maker {
            AnyMaker::Classic(maker) if self.wants_extreme => climb.search_extreme(maker, &trials),
            AnyMaker::Classic(maker) => climb.ascend(maker, self.easing, &trials),
            AnyMaker::Variant(maker) => climb.ascend(maker, self.easing, &trials),
        };
        match ascent {
            ControlFlow::Break(ending) => ending,
            ControlFlow::Continue(()) => {
                let missed = Ending::Missed { tries: trials.tries.get() };
                self.why_stopped(&trials.token).map_or(missed, Ending::GaveUp)
            }
        }
    }

    /// Why the `token` of a climb has stopped, if it has.
    pub(super) fn why_stopped(&self, token: &Token) -> Option<GaveUp> {
        token.is_stopped().then(|| if self.token.is_stopped() { GaveUp::Stopped } else { GaveUp::Drought })
    }
}
