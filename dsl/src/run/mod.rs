//! Runs a plan on a board.
//!
//! A `filter` belongs here since each needs the other: a run asks it whether to give up, and it runs surveys.

mod actions;
mod ahead;
mod assume;
mod available;
mod choices;
mod filter;
mod formula;
mod grading;
mod hints;
mod machine;
mod playable;
mod profile;
mod refute;
mod state;
mod to_digit;
mod usage;
mod variables;

use std::borrow::Cow;
use std::time::Duration;

pub use filter::{Filter, Quantity};
pub(crate) use machine::Machine;
pub(crate) use machine::Memory;
pub use playable::Playable;
use profile::Profile;
pub use profile::{CallProfile, Cost};
pub(crate) use refute::{Prospect, by_singles};
use state::Care;
pub use state::Ceiling;
pub(crate) use state::{Halt, State, Tally};
use sudocube_core::engine::Facts;
use sudocube_core::variant::Board as Variant;
use sudocube_core::{Board, Digits, Token};

use crate::plan::Plan;
use crate::report::Beginning;
use crate::{Outcome, Report, Strategy, TracedStep};

/// Runs one strategy on one thread, with options. It takes classic puzzles and any others.
#[derive(Debug)]
pub struct Runner<'a> {
    strategy: Cow<'a, Strategy>,
    memories: Memories,
    /// Those of the script that grades in the strategy's place.
    grader_memories: Memories,
    is_profiling: bool,
    timeout: Option<Duration>,
    token: Token,
    checks_proofs: bool,
    /// Bit 0 stands for the digit 1.
    hint_digits: u16,
}

/// One for each board, made when it is first needed.
#[derive(Debug, Default)]
pub(crate) struct Memories {
    pub classic: Option<Memory<Board>>,
    pub variant: Option<Memory<Variant>>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(strategy: Cow<'a, Strategy>) -> Self {
        Self {
            strategy,
            memories: Memories::default(),
            grader_memories: Memories::default(),
            is_profiling: false,
            timeout: None,
            token: Token::NEVER,
            checks_proofs: cfg!(debug_assertions),
            hint_digits: u16::MAX,
        }
    }

    /// Gives up on a puzzle after this long, with [`Outcome::Limit`].
    #[must_use]
    pub fn timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// Gives up on every puzzle once `token` stops, with [`Outcome::Limit`].
    #[must_use]
    pub fn token(self, token: &Token) -> Self {
        Self { token: token.clone(), ..self }
    }

    /// What would stop a run that starts now.
    #[doc(hidden)]
    pub fn deadline(&self) -> Token {
        self.token.within(self.timeout)
    }

    /// The strategy that it runs.
    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    /// Has the proof checker see each step of `solve` and of hints. A step that it rejects ends the run with
    /// [`Outcome::Unsound`]. On by default in debug builds. A plugin's steps are checked in any case.
    #[must_use]
    pub fn check_proofs(self, checks_proofs: bool) -> Self {
        Self { checks_proofs, ..self }
    }

    /// Keeps hints to steps that place or eliminate one of these digits.
    #[must_use]
    pub fn hint_digits(self, hint_digits: Digits) -> Self {
        self.hint_bits(if hint_digits == Digits::ALL { u16::MAX } else { hint_digits.bits() })
    }

    /// The same for digits up to 16. Bit 0 stands for the digit 1.
    #[doc(hidden)]
    #[must_use]
    pub fn hint_bits(self, hint_digits: u16) -> Self {
        Self { hint_digits, ..self }
    }

    /// Runs the strategy and keeps the trace.
    pub fn solve<B: Playable>(&mut self, puzzle: &B) -> Report<B> {
        let facts = self.facts(puzzle);
        let mut state = self.start(puzzle, Care::Trace);
        let halt = self.machine(&facts).run(&mut state);
        let mut report = self.report(state, halt, &facts);
        self.apply_formula(&mut report);
        self.apply_grader(&mut report, &facts, None);
        report
    }

    /// The same run without a trace.
    pub fn rate<B: Playable>(&mut self, puzzle: &B) -> Report<B> {
        self.rate_unless_hopeless(puzzle, None).expect("only a filter abandons a run")
    }

    /// `rate`, if the result passes `filter`. The run stops as soon as it cannot.
    pub fn rate_if<B: Playable>(&mut self, puzzle: &B, filter: &Filter) -> Option<Report<B>> {
        self.rate_unless_hopeless(puzzle, Some(filter)).filter(|report| filter.holds(report))
    }

    /// `rate`, or `None` if it became clear on the way that `filter` cannot hold.
    #[doc(hidden)]
    pub fn rate_unless_hopeless<B: Playable>(
        &mut self,
        puzzle: &B,
        filter: Option<&Filter>,
    ) -> Option<Report<B>> {
        let facts = self.facts(puzzle);
        let mut state = self.start(puzzle, Care::Hasty);
        let mut halt = Machine { filter, ..self.machine(&facts) }.run(&mut state);
        if halt != Some(Halt::Unsound) && !state.board.is_solved() && state.board.is_broken() {
            // A hasty run may have gone on past the step that broke the board.
            state = self.start(puzzle, Care::EachStep);
            halt = self.machine(&facts).run(&mut state);
        }
        if halt == Some(Halt::Hopeless) {
            return None;
        }
        let mut report = self.report(state, halt, &facts);
        self.apply_formula(&mut report);
        self.apply_grader(&mut report, &facts, filter);
        Some(report)
    }

    /// `solve`, or `rate` without `keeps_trace`, which ends once it has placed a digit and passed `ceiling`.
    #[doc(hidden)]
    pub fn run_under(&mut self, puzzle: &Board, ceiling: Ceiling, keeps_trace: bool) -> Report {
        let facts = self.facts(puzzle);
        let mut state = self.start(puzzle, if keeps_trace { Care::Trace } else { Care::EachStep });
        state.ceiling = Some(ceiling);
        let halt = self.machine(&facts).run(&mut state);
        let mut report = self.report(state, halt, &facts);
        self.apply_formula(&mut report);
        report
    }

    fn facts<'b, B: Playable>(&self, puzzle: &'b B) -> Facts<'b, B> {
        Facts::new(puzzle, self.deadline())
    }

    /// The plan that runs on this board, and what is remembered of it.
    #[inline]
    fn parts<B: Playable>(&mut self) -> (&Plan, &mut Memory<B>) {
        let plan = &B::strategy(&self.strategy).plan;
        let new = || Memory::new(plan).with(self.is_profiling.then(|| Profile::new(plan.sites.len())));
        (plan, B::memory(&mut self.memories).get_or_insert_with(new))
    }

    fn start<B: Playable>(&mut self, puzzle: &B, care: Care) -> State<B> {
        let (plan, memory) = self.parts::<B>();
        let mut state = State::new(puzzle.clone(), memory.start_puzzle(), care, plan);
        state.checks_proofs = self.checks_proofs;
        state
    }

    fn machine<'m, B: Playable>(&'m mut self, facts: &'m Facts<'m, B>) -> Machine<'m, B> {
        let (plan, memory) = self.parts();
        Machine { plan, facts, memory, filter: None }
    }

    fn report<B: Playable>(
        &mut self,
        state: State<B>,
        halt: Option<Halt>,
        facts: &Facts<'_, B>,
    ) -> Report<B> {
        let beginning =
            Beginning { board: facts.start().clone(), token: self.token.clone(), timeout: self.timeout };
        let ((plan, memory), State { board, tally, variables, trace, unsound, .. }) = (self.parts(), state);
        let outcome = match (halt, unsound.or(memory.rejected.take())) {
            (_, Some(unsound)) => Outcome::Unsound(unsound),
            _ if board.is_solved() => Outcome::Solved,
            (Some(Halt::Late), _) => Outcome::Limit,
            _ => Outcome::of_unsolved(facts.solutions(&board)),
        };
        let ignores_clues = plan.ignores_clues(board.layout());
        let grade_index = match outcome {
            _ if plan.scale.grades.is_empty() || ignores_clues => None,
            Outcome::Solved => Some(tally.grade(&plan.scale)),
            // Most of such a script has not been tried.
            Outcome::Stuck if !board.layout().is_classic() && plan.is_for_classic() => None,
            Outcome::Stuck => plan.stuck_grade,
            _ => None,
        };
        let counts = plan.counters.iter().zip(&tally.counts).filter(|(_, count)| **count > 0);
        Report {
            outcome,
            board,
            rating: tally.rating(&plan.scale),
            pearl: tally.pearl,
            diamond: tally.diamond,
            grade: grade_index.map(|index| plan.scale.grades[index].name.clone()),
            counts: counts.map(|(name, count)| (*name, usize::from(*count))).collect(),
            steps: trace,
            rated_by: None,
            ignores_clues,
            grade_index,
            grade_label: tally.highest_grade,
            variables: variables.declared,
            beginning,
        }
    }
}

impl Strategy {
    // These three name the classic board, so that `strategy.rate(&text.parse()?)` knows what to parse.

    /// Runs it on a classic puzzle and keeps the trace. A [`Runner`] takes any puzzle.
    pub fn solve(&self, puzzle: &Board) -> Report {
        self.runner().solve(puzzle)
    }

    /// The same run without a trace, which is much faster.
    pub fn rate(&self, puzzle: &Board) -> Report {
        self.runner().rate(puzzle)
    }

    /// The first step that it takes from a position. [`Runner::hint`] also tells why there is none.
    pub fn hint(&self, position: &Board) -> Option<TracedStep> {
        self.runner().hint(position).steps.pop()
    }

    /// A runner, which takes options and keeps its memory from one puzzle to the next.
    pub fn runner(&self) -> Runner<'_> {
        Runner::new(Cow::Borrowed(self))
    }

    /// A runner that owns the strategy, to keep in a struct or send to a thread.
    pub fn into_runner(self) -> Runner<'static> {
        Runner::new(Cow::Owned(self))
    }
}
