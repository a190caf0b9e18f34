//! `assume(P)`: place a candidate on a copy and run `P` there. If the copy breaks, the candidate is false.

use itertools::Itertools;
use sudocube_core::argument::{Argument, Branch, End};
use sudocube_core::engine::Found;
use sudocube_core::exact::Solutions;
use sudocube_core::space::Set;
use sudocube_core::{AnyBoard, Change, Flow, Rating, Role, Step, Why};

use super::actions::{Query, Use};
use super::machine::{Machine, Memory};
use super::state::{Care, GO_ON, Going, Halt, State};
use crate::plan::{ASSUMPTION, Assume};
use crate::{Playable, TracedStep};

impl<'a, B: Playable> Machine<'a, B> {
    #[inline(never)]
    pub(super) fn search_assumptions(
        &mut self,
        assume: &'a Assume,
        query: &Query<'_, B>,
        to: &mut dyn Use<B>,
    ) -> Going {
        let Some(starts) = self.starts(query) else { return GO_ON };
        let mut copy = self.copy(query.board, Care::Hasty);
        for candidate in starts.iter() {
            if self.breaks(assume, query, candidate, &mut copy)?
                && self.offer(assume, query, candidate, rating(assume, &copy), to).is_break()
            {
                break;
            }
        }
        GO_ON
    }

    /// Supposes `candidate` and runs the body, in `copy`. Returns whether that broke it.
    #[inline]
    pub(super) fn breaks(
        &mut self,
        assume: &'a Assume,
        query: &Query<'_, B>,
        candidate: B::Candidate,
        copy: &mut State<B>,
    ) -> Going<bool> {
        copy.restart(query.board, query.variables, self.memory.start_board());
        copy.board.apply(&Change::place(candidate));
        match self.run_body(&assume.body, copy) {
            Some(halt @ (Halt::Late | Halt::Unsound)) => Going::Break(halt),
            Some(Halt::Over | Halt::Hopeless) | None => Going::Continue(copy.board.is_broken()),
        }
    }

    pub(super) fn offer(
        &self,
        assume: &'a Assume,
        query: &Query<'_, B>,
        candidate: B::Candidate,
        rating: Rating,
        to: &mut dyn Use<B>,
    ) -> Flow {
        let found = Found {
            name: ASSUMPTION,
            effect: &Change::eliminate_all(candidate.into()),
            rating,
            assumes_unique: false,
            explain: &|why| self.explain(assume, query, candidate, why),
        };
        to(&found, assume.counter)
    }

    /// The candidates worth assuming. One that is in a solution never breaks the board.
    pub(super) fn starts(&self, query: &Query<'_, B>) -> Option<B::Candidates> {
        let open = B::with_digits(query.board.open(), query.digits);
        // Without a technique for them, clues would be met only by trying every filling.
        if !self.plan.can_assume || self.plan.ignores_clues(query.board.layout()) {
            None
        } else if query.is_supposing {
            self.facts.solution(self.facts.start()).map(|_| open)
        } else {
            Some(match self.facts.solutions(query.board)? {
                Solutions::None => open,
                Solutions::One(solution) => open - *solution,
                Solutions::Several(one, other) => open - *one - *other,
            })
        }
    }

    pub(super) fn copy(&mut self, board: &B, care: Care) -> State<B> {
        let mut copy = State::new(board.clone(), self.memory.start_board(), care, self.plan);
        copy.is_supposing = true;
        copy
    }

    /// Runs the copy again with a trace, and keeps the steps that the contradiction needs.
    fn explain(&self, assume: &'a Assume, query: &Query<'_, B>, candidate: B::Candidate, why: &mut Why<B>) {
        let board = query.board;
        let mut start = board.clone();
        start.apply(&Change::place(candidate));
        let (facts, memory) = (&self.facts.without_deadline(), &mut Memory::new(self.plan));
        let mut machine = Machine { plan: self.plan, facts, memory, filter: None };
        let mut copy = machine.copy(&start, Care::Trace);
        copy.variables.copy_from(query.variables);
        machine.run_body(&assume.body, &mut copy);

        let with_line = |TracedStep::<B> { mut step, line, .. }| {
            step.inner_line = Some(line);
            step
        };
        let steps = copy.trace.into_iter().map(with_line).collect_vec();
        let live = copy.board.live();
        let proofs = board.dead_ends(&live).map(|dead_end| (needed_for(&dead_end, &start, &steps), dead_end));
        let Some((needed, dead_end)) = proofs.min_by_key(|(needed, _)| needed.len()) else { return };

        write!(why, "if {}, then ", board.effect_text(&Change::place(candidate)));
        why.role(Role::Extra, board.candidates_of(&dead_end) & *board.open());
        if needed.is_empty() {
            // There are no inner steps for the words to follow.
            why.argument(|| {
                Argument::of(vec![Branch { end: End::Empty(dead_end.clone()), ..Branch::on(candidate) }])
            });
        }
        let so = if needed.is_empty() { "" } else { "so " };
        for (index, effect) in needed {
            write!(why, "{}, ", board.effect_text(&effect));
            why.role(Role::On, effect.placed().into_iter().collect::<B::Candidates>());
            why.role(Role::Off, *effect.eliminated());
            let mut step = steps[index].clone();
            step.effect = effect;
            why.inner(step);
        }
        write!(why, "{so}{}", board.dead_end_text(&dead_end));
        why.truth(dead_end);
    }
}

/// That of the assumption which has broken `copy`. On the classic board, it goes by how deep the script may nest.
///
/// Under other rules there are no nets to tell hard puzzles apart, so it goes by what the assumption took: its steps, or
/// else its lemmas and the hardest of them.
pub(super) fn rating<B: AnyBoard>(assume: &Assume, copy: &State<B>) -> Rating {
    const PLAIN: u64 = 90;
    const WITH_LEMMAS: u64 = 100;
    /// A contradiction within so many steps adds nothing.
    const FEW_STEPS: usize = 8;
    if copy.board.layout().is_classic() {
        return assume.rating;
    }
    // Two tenths each time that a count doubles.
    let growth = |count: usize| u64::from(count.pow(2).max(1).ilog2());
    Rating::from_tenths(match usize::from(copy.tally.counts[assume.counter]) {
        0 => (PLAIN + growth(copy.tally.steps / FEW_STEPS)).min(WITH_LEMMAS - 1),
        lemmas => copy.tally.highest.tenths().max(WITH_LEMMAS - 3) + 3 + growth(lemmas),
    })
}

/// The steps without which `dead_end` would be none, each with the part of its effect that matters.
fn needed_for<B: AnyBoard>(dead_end: &B::Truth, start: &B, steps: &[Step<B>]) -> Vec<(usize, Change<B>)> {
    let mut board = start.clone();
    let removals = steps.iter().map(|step| {
        let removed = step.effect.removed_from(&board);
        board.apply(&step.effect);
        removed
    });
    let (mut must_go, mut needed) = (start.candidates_of(dead_end), Vec::new());
    for (index, removed) in removals.collect_vec().into_iter().enumerate().rev() {
        if removed.intersects(&must_go) {
            let Step { effect, truths, .. } = &steps[index];
            needed.push((
                index,
                effect.placed().map_or(Change::eliminate_all(removed & must_go), Change::place),
            ));
            must_go = must_go | start.grounds(truths);
        }
    }
    needed.reverse();
    needed
}
