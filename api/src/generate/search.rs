//! An order that is found to be sound, with all that its climbs share.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use sudocube_core::Token;
use sudocube_dsl::{Playable, Strategy};
use sudocube_rules::text::{RuleList, RuleName};

use super::collector::Patience;
use super::criteria::Criteria;
use super::maker::AnyMaker;
use super::spare_givens::SpareGivens;
use super::trials::Trials;
use super::{
    AnyFind, Climb, Climbs, Collector, Ending, Find, Layout, Order, OrderError, RunCriteria, extreme, killers,
};

/// What all climbs share.
#[derive(Debug)]
pub struct PuzzleSearch {
    maker: AnyMaker,
    spare_givens: Option<SpareGivens>,
    criteria: Criteria,
    fingerprint: u64,
    /// Whether it takes only classic puzzles of `human`'s last grade.
    wants_extreme: bool,
    patience: Patience,
    /// Whether each puzzle has regions or cages of its own.
    pub(crate) draws_rules: bool,
    /// What its layout has that may be a rule and was not read.
    unread: Option<&'static str>,
    /// Calls off every climb.
    pub token: Token,
    /// Whether it is left to the token to end the search.
    pub runs_until_stopped: bool,
    tries: AtomicU64,
}

impl PuzzleSearch {
    /// For puzzles with these rules, or classic ones. It refuses what none can meet, as far as that shows without a search.
    pub fn new(order: Order, rules: Option<&RuleList>) -> Result<Self, OrderError> {
        Self::on(order, rules.filter(|rules| !rules.is_classic()))
    }

    /// With any `rules`, even the classic ones, its puzzles are on the general board.
    pub(super) fn on(order: Order, rules: Option<&RuleList>) -> Result<Self, OrderError> {
        let mut maker = order.maker(rules)?;
        let spare_givens = rules.and_then(|rules| order.spare_givens(rules));
        let fingerprint = order.fingerprint(rules);
        let asks_for_givens = order.asks_for_givens();
        let criteria = order.criteria(rules.is_none())?;
        if let (AnyMaker::Variant(maker), Some(run)) = (&mut maker, &criteria.run)
            && rules.is_some_and(|rules| rules.has(RuleName::Killer))
        {
            if !asks_for_givens {
                killers::check_without_givens(run)?;
            }
            maker.generator = maker.generator.clone().with_killer_difficulties(killers::difficulties(run)?);
        }
        let is_extreme = |run: &RunCriteria| extreme::is_wanted(&run.strategy, &run.filter);
        let wants_extreme = rules.is_none() && criteria.run.as_ref().is_some_and(is_extreme);
        let patience = match rules.and_then(RuleList::size) {
            _ if wants_extreme => Patience::EXTREME,
            Some(size) if size.side() == 4 => Patience::SMALLEST_BOARD,
            _ => Patience::USUAL,
        };
        Ok(Self {
            maker,
            spare_givens,
            fingerprint,
            wants_extreme,
            patience,
            criteria,
            draws_rules: rules.is_some_and(RuleList::is_drawn),
            unread: None,
            token: Token::NEVER,
            runs_until_stopped: false,
            tries: 0.into(),
        })
    }

    /// For puzzles that add givens to `layout`, on the classic board or else the general one.
    pub(crate) fn on_layout(order: Order, layout: &Layout, is_classic: bool) -> Result<Self, OrderError> {
        let (maker, spare_givens) = layout.maker(&order, is_classic)?;
        let fingerprint = order.fingerprint(None);
        let criteria = order.criteria(is_classic)?;
        if is_classic
            && criteria.run.as_ref().is_some_and(|run| extreme::is_wanted(&run.strategy, &run.filter))
        {
            return Err(OrderError::Grade("the search for Extreme puzzles cannot keep to a layout".into()));
        }
        Ok(Self {
            maker,
            spare_givens,
            fingerprint,
            wants_extreme: false,
            patience: Patience::USUAL,
            criteria,
            draws_rules: layout.needs_a_link(),
            unread: layout.unread(),
            token: Token::NEVER,
            runs_until_stopped: false,
            tries: 0.into(),
        })
    }

    /// Also asks that no step is rated above the hardest of the needed technique.
    #[must_use]
    pub fn with_nothing_harder(mut self) -> Self {
        self.criteria.run.iter_mut().for_each(|run| run.allows_nothing_harder = true);
        self
    }

    /// The climbs that `seed` stands for with this order. With another order, it stands for unrelated ones.
    pub fn climbs(&self, seed: u64) -> Climbs {
        Climbs::new(seed ^ self.fingerprint)
    }

    /// What takes the endings of its climbs.
    pub fn collector(&self) -> Collector {
        Collector::new((!self.runs_until_stopped).then_some(self.patience))
    }

    /// A puzzle from elsewhere as a find, if it meets the order.
    #[cfg(feature = "book")]
    pub(crate) fn test<B: Playable>(&self, puzzle: &B) -> Option<Find<B>> {
        self.criteria.test(puzzle, &self.token).ok()
    }

    /// How many puzzles have been tested.
    pub fn tries(&self) -> u64 {
        self.tries.load(Ordering::Relaxed)
    }

    /// Whether its puzzles are classic.
    pub fn is_classic(&self) -> bool {
        !matches!(self.maker, AnyMaker::Variant(_))
    }

    fn has_pattern(&self) -> bool {
        match &self.maker {
            AnyMaker::Classic(maker) => maker.fitter.is_some(),
            AnyMaker::ClassicLayout(_) => false,
            AnyMaker::Variant(maker) => maker.fitter.is_some(),
        }
    }

    /// What to say, if not one puzzle has been made to test.
    pub fn why_nothing_was_tried(&self) -> Option<&'static str> {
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
            self.strategies().filter(|_| !self.is_classic()).filter_map(Strategy::classic_only_notice);
        let unread = self.unread.map(|note| format!("the layout: {note}"));
        idle_techniques.chain(unread).chain(self.wants_extreme.then(|| wait.into()))
    }

    /// The strategies that it runs.
    pub fn strategies(&self) -> impl Iterator<Item = &Strategy> {
        self.run_criteria().map(|run| &run.strategy).into_iter().chain(&self.criteria.too_weak)
    }

    pub(crate) fn run_criteria(&self) -> Option<&RunCriteria> {
        self.criteria.run.as_ref()
    }

    /// Makes one climb.
    pub fn run(&self, climb: &Climb) -> Ending {
        match &self.maker {
            AnyMaker::Classic(maker) if self.wants_extreme => {
                self.with_trials(AnyFind::Classic, |trials| climb.search_extreme(maker, trials))
            }
            AnyMaker::Classic(maker) => {
                self.with_trials(AnyFind::Classic, |trials| climb.ascend(maker, self.spare_givens, trials))
            }
            AnyMaker::ClassicLayout(maker) => {
                self.with_trials(AnyFind::Classic, |trials| climb.ascend(maker, self.spare_givens, trials))
            }
            AnyMaker::Variant(maker) => {
                self.with_trials(AnyFind::Variant, |trials| climb.ascend(maker, self.spare_givens, trials))
            }
        }
    }

    fn with_trials<B: Playable>(
        &self,
        as_any: fn(Box<Find<B>>) -> AnyFind,
        climb: impl FnOnce(&Trials<'_, B>) -> ControlFlow<Ending>,
    ) -> Ending {
        // On a large board, one climb alone can outlast the patience of the search.
        let longest = (!self.is_classic() && !self.runs_until_stopped).then_some(self.patience.time);
        let trials = Trials {
            criteria: &self.criteria,
            token: self.token.within(longest),
            search_token: &self.token,
            tries: 0.into(),
            search_tries: &self.tries,
            as_any,
        };
        climb(&trials).break_value().unwrap_or_else(|| {
            trials.why_stopped().map_or(Ending::Missed { tries: trials.tries.get() }, Ending::GaveUp)
        })
    }
}
