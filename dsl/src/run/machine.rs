//! Statements and conditions. An action is true when it changed the board, and every step changes it, so
//! both are judged by the count of steps.

use sudocube_core::AnyBoard;
use sudocube_core::engine::Facts;
use sudocube_core::proof::Unsound;
use sudocube_core::space::Set;

use super::choices::Choices;
use super::profile::Profile;
use super::state::{GO_ON, Going, Halt, State};
use crate::number::Number;
use crate::plan::{Measure, Node, Plan, Slot, Test, WorkedOutRating};
use crate::{Filter, Playable};

/// The board on which a call last found nothing.
#[derive(Clone, Debug)]
pub(super) struct Miss<B: AnyBoard> {
    pub version: u64,
    pub open: B::Candidates,
}

/// What a runner keeps between searches.
#[derive(Debug)]
pub(crate) struct Memory<B: AnyBoard> {
    pub(super) misses: Vec<Miss<B>>,
    pub(super) choices: Choices<B>,
    /// Versions before this are of earlier puzzles.
    pub puzzle_version: u64,
    next_version: u64,
    pub(super) profile: Option<Profile>,
    /// The step that a run halted on with [`Halt::Unsound`].
    pub rejected: Option<Box<Unsound<B>>>,
}

impl<B: AnyBoard> Memory<B> {
    pub fn new(plan: &Plan) -> Self {
        Self {
            misses: vec![Miss { version: 0, open: Set::NONE }; plan.memos],
            choices: Choices::new(),
            puzzle_version: 1,
            next_version: 1,
            profile: None,
            rejected: None,
        }
    }

    pub(super) fn with(self, profile: Option<Profile>) -> Self {
        Self { profile, ..self }
    }

    pub fn start_puzzle(&mut self) -> u64 {
        self.choices.clear();
        self.puzzle_version = self.start_board();
        self.puzzle_version
    }

    /// Sets aside a version for a new board, and one for each step that it could take.
    pub fn start_board(&mut self) -> u64 {
        self.next_version += 8192;
        self.next_version
    }
}

pub(crate) struct Machine<'a, B: AnyBoard> {
    pub(super) plan: &'a Plan,
    pub(super) facts: &'a Facts<'a, B>,
    pub(super) memory: &'a mut Memory<B>,
    pub(super) filter: Option<&'a Filter>,
}

impl<'a, B: Playable> Machine<'a, B> {
    /// Runs the program.
    pub fn run(&mut self, state: &mut State<B>) -> Option<Halt> {
        self.run_body(&self.plan.body, state)
    }

    pub fn run_body(&mut self, body: &'a Node, state: &mut State<B>) -> Option<Halt> {
        B::run(self, body, state)
    }

    /// Only `Interpreted::run` calls this.
    #[inline]
    pub fn body(&mut self, body: &'a Node, state: &mut State<B>) -> Option<Halt> {
        if state.board.is_full() || state.care > super::Care::Hasty && state.halt_if_broken().is_break() {
            return Some(Halt::Over);
        }
        self.node(body, state, 0).break_value()
    }

    /// `round` is the count of steps when the current round of the innermost loop began.
    fn node(&mut self, node: &'a Node, state: &mut State<B>, round: usize) -> Going {
        match node {
            Node::Action(action) => self.action(action, state),
            _ => self.compound(node, state, round),
        }
    }

    fn compound(&mut self, node: &'a Node, state: &mut State<B>, round: usize) -> Going {
        match node {
            Node::Action(action) => self.action(action, state),
            Node::Call(site, body) => {
                let before = state.tally.steps;
                self.timed(*site, |this| (this.node(body, state, round), state.tally.steps != before))
            }
            Node::Assign(slot, number) => self.assign(*slot, number, state),
            Node::WorkOutRating(index) => self.work_out_rating(*index, state),
            Node::All(nodes) => nodes.iter().try_for_each(|node| self.node(node, state, round)),
            Node::First(nodes) => {
                let before = state.tally.steps;
                for node in nodes {
                    self.node(node, state, round)?;
                    if state.tally.steps != before {
                        break;
                    }
                }
                GO_ON
            }
            Node::Repeat(body, until) => loop {
                let round = state.tally.steps;
                self.node(body, state, round)?;
                if self.holds(until, state, round)? || state.tally.steps == round {
                    return GO_ON;
                }
            },
            Node::While(test, body) => loop {
                let round = state.tally.steps;
                if !self.holds(test, state, round)? {
                    return GO_ON;
                }
                self.node(body, state, round)?;
                if state.tally.steps == round {
                    return GO_ON;
                }
            },
            Node::If(test, then, otherwise) => {
                let branch = if self.holds(test, state, round)? { then } else { otherwise };
                self.node(branch, state, round)
            }
        }
    }

    #[inline(never)]
    fn assign(&mut self, slot: Slot, number: &'a Measure, state: &mut State<B>) -> Going {
        state.variables[slot] = self.measure(number, state)?;
        GO_ON
    }

    pub(super) fn work_out_rating(&mut self, index: usize, state: &mut State<B>) -> Going {
        let WorkedOutRating { number, slot } = &self.plan.worked_out_ratings[index];
        self.assign(*slot, number, state)
    }

    fn holds(&mut self, test: &'a Test, state: &mut State<B>, round: usize) -> Going<bool> {
        Going::Continue(match test {
            Test::Changes(node) => {
                let before = state.tally.steps;
                self.node(node, state, round)?;
                state.tally.steps != before
            }
            Test::Finds { finder, site } => self.finds(finder, *site, state)?,
            Test::Not(test) => !self.holds(test, state, round)?,
            Test::And(tests) => !self.any_is(false, tests, state, round)?,
            Test::Or(tests) => self.any_is(true, tests, state, round)?,
            Test::Solved => state.board.is_solved(),
            Test::Classic => state.board.layout().is_classic(),
            Test::Stuck => state.tally.steps == round,
            Test::Compare(left, relation, right) => {
                relation.holds(self.measure(left, state)?, self.measure(right, state)?)
            }
        })
    }

    /// The value of a measure so far. Scripts ask for the first two in their innermost loops.
    #[inline]
    fn measure(&mut self, measure: &'a Measure, state: &mut State<B>) -> Going<Number> {
        match measure {
            Measure::Constant(number) => Going::Continue(*number),
            Measure::Rating => Going::Continue(state.tally.rating(&self.plan.scale).into()),
            _ => self.work_out(measure, state),
        }
    }

    #[inline(never)]
    fn work_out(&mut self, measure: &'a Measure, state: &mut State<B>) -> Going<Number> {
        Going::Continue(match measure {
            Measure::Arithmetic(operands) => {
                let mut value = Number::ZERO;
                for (operator, operand) in operands {
                    value = operator.apply(value, self.measure(operand, state)?);
                }
                value
            }
            Measure::Trial(question, trial) => {
                state.halt_if_broken()?;
                self.answer(*question, &self.plan.trials[*trial], state)?.into()
            }
            Measure::Variable(slot) => state.variables[*slot],
            Measure::Available(index) => self.available(&self.plan.counted[*index], state)?.into(),
            _ => state.measure(measure, self.plan).expect("the others are asked only after a run"),
        })
    }

    fn any_is(
        &mut self,
        verdict: bool,
        tests: &'a [Test],
        state: &mut State<B>,
        round: usize,
    ) -> Going<bool> {
        for test in tests {
            if self.holds(test, state, round)? == verdict {
                return Going::Continue(true);
            }
        }
        Going::Continue(false)
    }
}
