//! `best … before`, `Solves` and `Backdoor`: an action runs on a copy of the board, which is then thrown away.

use itertools::Itertools;
use sudocube_core::engine::{Facts, Found};
use sudocube_core::space::Set;
use sudocube_core::{AnyBoard, CONTINUE, Change, Flow, Truths, Want};

use super::actions::{Pick, Query};
use super::choices::{Move, Situation};
use super::machine::{Machine, Memory};
use super::state::{Care, GO_ON, Going, Halt, State};
use crate::Playable;
use crate::plan::{Action, Finder, Node, Question, Survey};
use crate::report::Beginning;

impl<'a, B: Playable> Machine<'a, B> {
    /// Applies the step after which the trial leaves fewest open candidates.
    pub(super) fn apply_furthest(&mut self, action: &'a Action, trial: usize, state: &mut State<B>) -> Going {
        state.halt_if_broken()?;
        let Some(chosen) = self.choose(&action.finder, trial, state)? else { return GO_ON };
        let mut pick = Pick::unexplained(chosen.effect, chosen.rating, chosen.counter);
        if state.care == Care::Trace {
            // To explain every move would cost more than to find the chosen one again.
            self.search(
                &action.finder,
                &Query::new(state, Want::Every),
                &mut |found: &Found<'_, B>, counter| {
                    let is_chosen = counter == chosen.counter
                        && outcome(found.effect) == outcome(&chosen.effect)
                        && found.truths().len() == chosen.truth_count;
                    if !is_chosen {
                        return CONTINUE;
                    }
                    pick = Pick::new(found, counter, Care::Trace);
                    Flow::Break(())
                },
            )?;
        }
        self.apply(&mut pick, action, state)
    }

    /// As `furthest_move`, but it spares the work if the same choice has just been made.
    fn choose(&mut self, finder: &'a Finder, trial: usize, state: &State<B>) -> Going<Option<Move<B>>> {
        let &Finder::Search(search) = finder else { return self.furthest_move(finder, trial, state) };
        let situation = Situation {
            search,
            trial,
            board: state.board.clone(),
            variables: state.variables.clone(),
            digits: state.digits,
            is_supposing: state.is_supposing,
        };
        if let Some(known) = self.memory.choices.recall(&situation) {
            return Going::Continue(known.clone());
        }
        let chosen = self.furthest_move(finder, trial, state)?;
        self.memory.choices.keep(situation, chosen.clone());
        Going::Continue(chosen)
    }

    fn furthest_move(
        &mut self,
        finder: &'a Finder,
        trial: usize,
        state: &State<B>,
    ) -> Going<Option<Move<B>>> {
        let mut moves = Vec::new();
        self.search(finder, &Query::new(state, Want::Every), &mut |found: &Found<'_, B>, counter| {
            let truth_count = found.truths().len();
            moves.push(Move { effect: *found.effect, rating: found.rating, counter, truth_count });
            CONTINUE
        })?;
        let mut copy = self.copy_for_trials(state);
        let mut furthest = None;
        let mut fewest_left = usize::MAX;
        // In the order that breaks ties, so a repeated effect cannot win, and nothing beats the first to finish.
        let in_order = moves.iter().sorted_by_key(|it| it.truth_count);
        for next in in_order.unique_by(|it| outcome(&it.effect)) {
            self.try_after(&[next.effect], &self.plan.trials[trial], state, &mut copy)?;
            let left = if copy.board.is_broken() { 0 } else { copy.board.open().len() };
            if left < fewest_left {
                furthest = Some(next);
                fewest_left = left;
            }
            if left == 0 {
                break;
            }
        }
        Going::Continue(furthest.cloned())
    }

    pub(super) fn answer(&mut self, question: Question, body: &'a Node, state: &State<B>) -> Going<usize> {
        let mut copy = self.copy_for_trials(state);
        let token = self.facts.token();
        let mut solves_with = |digits: &[Change<B>]| {
            self.try_after(digits, body, state, &mut copy)?;
            Going::Continue(copy.board.is_solved())
        };
        if question == Question::Solves {
            return solves_with(&[]).map_continue(usize::from);
        }
        let Some(solutions) = state.board.solutions(token) else { return Going::Break(Halt::Late) };
        let Some(&solution) = solutions.unique() else {
            return Going::Continue(Question::MOST);
        };
        let missing: Vec<B::Candidate> = (solution & *state.board.open()).iter().collect();
        for size in 0..Question::MOST {
            for digits in missing.iter().copied().map(Change::place).combinations(size) {
                if solves_with(&digits)? {
                    return Going::Continue(size);
                }
            }
        }
        Going::Continue(Question::MOST)
    }

    fn copy_for_trials(&mut self, state: &State<B>) -> State<B> {
        let mut copy = State::new(state.board.clone(), self.memory.start_board(), Care::Hasty, self.plan);
        copy.is_supposing = state.is_supposing;
        copy
    }

    /// Leaves in `copy` what `body` makes of `state` once `effects` are applied.
    fn try_after(
        &mut self,
        effects: &[Change<B>],
        body: &'a Node,
        state: &State<B>,
        copy: &mut State<B>,
    ) -> Going {
        copy.restart(&state.board, &state.variables, self.memory.start_board());
        effects.iter().for_each(|effect| copy.board.apply(effect));
        // The filter judges the real run alone.
        let filter = self.filter.take();
        let halt = self.run_body(body, copy);
        self.filter = filter;
        match halt {
            Some(halt @ (Halt::Late | Halt::Unsound)) => Going::Break(halt),
            Some(Halt::Over | Halt::Hopeless) | None => GO_ON,
        }
    }
}

/// What an effect does to a board, whatever its rating.
fn outcome<B: AnyBoard>(effect: &Change<B>) -> (Option<B::Candidate>, &B::Candidates) {
    (effect.placed(), effect.eliminated())
}

impl<B: Playable> Beginning<B> {
    /// There is none if the time runs out, or a plugin is unsound.
    pub fn answer(&self, question: Question, Survey(plan): &Survey) -> Option<usize> {
        let facts = &Facts::new(&self.board, self.token.within(self.timeout));
        let memory = &mut Memory::new(plan);
        let state = State::new(self.board.clone(), memory.start_puzzle(), Care::Hasty, plan);
        Machine { plan, facts, memory, filter: None }.answer(question, &plan.body, &state).continue_value()
    }
}
