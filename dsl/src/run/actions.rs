//! `T`, `best T`, `sweep T` and `Finds(T)`: one search, and a different taker of its steps.

use std::cmp::Reverse;

use sudocube_core::activity::{self, Activity, Ongoing};
use sudocube_core::engine::{self, Found, Request, Taker};
use sudocube_core::proof::Unsound;
use sudocube_core::registry::Effort;
use sudocube_core::space::Set;
use sudocube_core::{AnyBoard, CONTINUE, Change, Flow, Rating, Step, Truths, Want};

use super::machine::{Machine, Miss};
use super::playable::SweepSingles;
use super::state::{Care, GO_ON, Going, Halt, State};
use super::variables::Variables;
use crate::Playable;
use crate::call::Call;
use crate::plan::{ASSUMPTION, Action, Finder, Leaf, Order};
use crate::syntax::Mode;

/// The board that a search reads, and how.
pub(super) struct Query<'b, B: AnyBoard> {
    pub board: &'b B,
    /// What an assumption's copy starts with.
    pub variables: &'b Variables,
    pub version: u64,
    pub want: Want,
    pub digits: B::Digits,
    pub is_supposing: bool,
}

impl<'b, B: AnyBoard> Query<'b, B> {
    pub fn new(state: &'b State<B>, want: Want) -> Self {
        Self::frozen(&state.board, &state.variables, state, want)
    }

    /// One that reads copies of the board and the variables of `state`, which can then change during the search.
    pub fn frozen(board: &'b B, variables: &'b Variables, state: &State<B>, want: Want) -> Self {
        let State { digits, is_supposing, .. } = *state;
        Self { board, variables, version: state.version(), want, digits, is_supposing }
    }

    /// Tells whoever watches this thread of a costly search. One under an assumption is part of that assumption's.
    fn announce(&self, technique: &'static str) -> Option<Ongoing> {
        if self.is_supposing {
            return None;
        }
        activity::begin(|| Activity::Searching {
            technique,
            empty_cells: self.board.empty_count(),
            candidates: self.board.open().len(),
        })
    }
}

/// What to do with a step, and with the index of the counter that it goes under.
pub(super) trait Use<B: AnyBoard>: FnMut(&Found<'_, B>, usize) -> Flow {}

impl<B: AnyBoard, F: FnMut(&Found<'_, B>, usize) -> Flow> Use<B> for F {}

/// A step that is picked during a search, to be applied after it.
pub(super) struct Pick<B: AnyBoard> {
    effect: Change<B>,
    rating: Rating,
    counter: usize,
    explained: Option<Box<Step<B>>>,
}

impl<B: AnyBoard> Pick<B> {
    pub fn new(found: &Found<'_, B>, counter: usize, care: Care) -> Self {
        let explained = (care == Care::Trace).then(|| Box::new(found.to_step()));
        Self { effect: *found.effect, rating: found.rating, counter, explained }
    }

    pub fn unexplained(effect: Change<B>, rating: Rating, counter: usize) -> Self {
        Self { effect, rating, counter, explained: None }
    }
}

impl<'a, B: Playable> Machine<'a, B> {
    pub(super) fn action(&mut self, action: &'a Action, state: &mut State<B>) -> Going {
        if self.memory.profile.is_none() {
            return self.act(action, state);
        }
        let before = state.tally.steps;
        self.timed(action.site, |this| (this.act(action, state), state.tally.steps != before))
    }

    fn act(&mut self, action: &'a Action, state: &mut State<B>) -> Going {
        self.prepare(&action.finder, state)?;
        match action.mode {
            Mode::First => self.apply_first(action, state)?,
            Mode::Best if let Some(trial) = action.ahead => self.apply_furthest(action, trial, state)?,
            Mode::Best => self.apply_best(action, state)?,
            Mode::Sweep
                if state.care == Care::Hasty
                    && let Some(sweep_singles) = B::SWEEP_SINGLES
                    && let Some(leaves) = self.plan.singles(&action.finder) =>
            {
                self.sweep_in_bulk(sweep_singles, leaves, action, state)?
            }
            Mode::Sweep => self.sweep(action, state)?,
        }
        if state.is_supposing { state.halt_if_broken() } else { GO_ON }
    }

    /// Halts a run whose board is broken or whose filter is lost, unless the search costs no more than asking.
    pub(super) fn prepare(&mut self, finder: &Finder, state: &mut State<B>) -> Going {
        let is_costly = match finder {
            Finder::Search(search) => {
                self.plan.searches[*search].last().is_some_and(|it| it.effort == Effort::Search)
            }
            Finder::Assume(_) | Finder::Each(_) => true,
        };
        if is_costly {
            state.halt_if_broken()?;
            if !state.is_supposing && self.filter.is_some_and(|filter| filter.is_hopeless(state, self.plan)) {
                return Going::Break(Halt::Hopeless);
            }
        }
        GO_ON
    }

    fn sweep_in_bulk(
        &mut self,
        sweep_singles: SweepSingles<B>,
        leaves: &[Leaf],
        action: &Action,
        state: &mut State<B>,
    ) -> Going {
        let misses = &mut self.memory.misses;
        let version = state.version();
        if leaves.iter().all(|leaf| misses[leaf.memo].version == version) {
            return GO_ON;
        }
        let labels = state.labels(action, self.plan);
        sweep_singles(&mut state.board, &mut state.tally, leaves, labels);
        if state.version() == version {
            leaves.iter().for_each(|leaf| misses[leaf.memo] = Miss { version, open: *state.board.open() });
        } else if state.board.is_full() {
            return Going::Break(Halt::Over);
        }
        if self.facts.is_late() { Going::Break(Halt::Late) } else { GO_ON }
    }

    fn apply_first(&mut self, action: &'a Action, state: &mut State<B>) -> Going {
        let (mut pick, care) = (None, state.care);
        self.search(
            &action.finder,
            &Query::new(state, Want::First),
            &mut |found: &Found<'_, B>, counter| {
                pick = Some(Pick::new(found, counter, care));
                Flow::Break(())
            },
        )?;
        pick.as_mut().map_or(GO_ON, |pick| self.apply(pick, action, state))
    }

    #[inline(never)]
    fn apply_best(&mut self, action: &'a Action, state: &mut State<B>) -> Going {
        let (mut pick, mut merit, board) = (None, (0, Reverse(usize::MAX)), &state.board);
        self.search(&action.finder, &Query::new(state, Want::Best), &mut |found: &Found<'_, B>, counter| {
            let removed = found.effect.removed_from(board).len();
            if removed >= merit.0 {
                let offered = (removed, Reverse(found.truths().len()));
                if offered > merit {
                    (merit, pick) = (offered, Some(Pick::new(found, counter, state.care)));
                }
            }
            CONTINUE
        })?;
        pick.as_mut().map_or(GO_ON, |pick| self.apply(pick, action, state))
    }

    pub(super) fn apply(&self, pick: &mut Pick<B>, action: &Action, state: &mut State<B>) -> Going {
        if let Some(step) = pick.explained.take() {
            state.record(*step, action, self.plan)?;
        }
        state.apply(&pick.effect, pick.rating, pick.counter, state.labels(action, self.plan))
    }

    #[inline(never)]
    fn sweep(&mut self, action: &'a Action, state: &mut State<B>) -> Going {
        let frozen = state.board.clone();
        // Only an assumption reads them, and most sweeps are too short to bear the cost of a copy.
        let variables =
            matches!(action.finder, Finder::Assume(_) | Finder::Each(_)).then(|| state.variables.clone());
        let query = Query::frozen(&frozen, variables.as_ref().unwrap_or(Variables::NONE), state, Want::Every);
        let (plan, mut going) = (self.plan, GO_ON);
        let searched = self.search(&action.finder, &query, &mut |found: &Found<'_, B>, counter| {
            going = state.take(found, &frozen, counter, action, plan);
            // On a copy only the break matters, and the next find may be far off.
            if state.is_supposing && going.is_continue() {
                going = state.halt_if_broken();
            }
            going.map_break(drop)
        });
        going?;
        searched
    }

    pub(super) fn finds(&mut self, finder: &'a Finder, site: usize, state: &mut State<B>) -> Going<bool> {
        self.prepare(finder, state)?;
        let mut has_found = false;
        self.timed(site, |this| {
            let going = this.search(finder, &Query::new(state, Want::First), &mut |_: &Found<'_, B>, _| {
                has_found = true;
                Flow::Break(())
            });
            (going, has_found)
        })?;
        Going::Continue(has_found)
    }

    /// Hands the finder's steps to `to` until that has had enough. Halts when the time is up, or a plugin
    /// is unsound.
    pub(super) fn search(&mut self, finder: &'a Finder, query: &Query<'_, B>, to: &mut impl Use<B>) -> Going {
        match finder {
            Finder::Search(search) => self.search_calls(*search, query, to)?,
            Finder::Assume(assume) => {
                let _searching = query.announce(ASSUMPTION);
                match assume.order {
                    Order::Scan => self.search_assumptions(assume, query, to)?,
                    Order::Promise => self.search_refutations(assume, query, to)?,
                }
            }
            Finder::Each(parts) => self.search_each(parts, query, to)?,
        }
        // A search that was cut short may have missed a step, or the best one.
        if self.facts.is_late() { Going::Break(Halt::Late) } else { GO_ON }
    }

    fn search_each(&mut self, parts: &'a [Finder], query: &Query<'_, B>, to: &mut dyn Use<B>) -> Going {
        let mut flow = CONTINUE;
        for part in parts {
            let mut pass_on: &mut dyn Use<B> = &mut |found: &Found<'_, B>, counter| {
                flow = to(found, counter);
                flow
            };
            self.search(part, query, &mut pass_on)?;
            if flow.is_break() {
                break;
            }
        }
        GO_ON
    }

    fn search_calls(&mut self, search: usize, query: &Query<'_, B>, to: &mut impl Use<B>) -> Going {
        let Query { board, version, want, digits, is_supposing, .. } = *query;
        for leaf in &self.plan.searches[search] {
            let miss = &mut self.memory.misses[leaf.memo];
            if miss.version == version {
                continue;
            }
            let last_miss = (miss.version >= self.memory.puzzle_version).then_some(&miss.open);
            let request = Request { facts: self.facts, want, digits, is_supposing, last_miss };
            let _searching =
                if leaf.effort == Effort::Search { query.announce(leaf.call.name()) } else { None };
            let mut has_found = false;
            let mut pass_on = |found: &Found<'_, B>| {
                has_found = true;
                to(found, leaf.counter)
            };
            match leaf.call.find(board, &request, &mut pass_on) {
                Ok(Flow::Continue(())) => {}
                Ok(Flow::Break(())) => break,
                Err(unsound) => {
                    self.memory.rejected = Some(unsound);
                    return Going::Break(Halt::Unsound);
                }
            }
            // Silence that depends on more than the open candidates says nothing of another board.
            if !has_found && digits == B::ALL_DIGITS && !leaf.call.is_uniqueness() {
                (miss.version, miss.open) = (version, *board.open());
            }
        }
        GO_ON
    }
}

impl Call {
    /// Hands its steps on `board` to `taker`. The error is a plugin's step that has no proof.
    #[inline]
    fn find<B: Playable>(
        &self,
        board: &B,
        request: &Request<'_, B>,
        taker: &mut Taker<'_, B>,
    ) -> Result<Flow, Box<Unsound<B>>> {
        match self {
            Self::Technique(call) => engine::find(call, B::finder(call), board, request, taker),
            Self::Pattern(pattern) => Ok(board.find_pattern(pattern, request, taker)),
        }
    }
}
