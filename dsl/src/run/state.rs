//! A board on its way, with the score of the steps so far.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use sudocube_core::engine::Found;
use sudocube_core::proof::Unsound;
use sudocube_core::space::Set;
use sudocube_core::{AnyBoard, Change, Rating, Step, Truths};

use super::variables::Variables;
use crate::TracedStep;
use crate::number::Number;
use crate::plan::{Action, Labels, Measure, Plan, Scale};

/// Why a run ends before its script does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The board is solved or broken, a step was unsound, or enough steps are taken.
    Over,
    /// The token has stopped it.
    Late,
    /// The filter cannot hold any more.
    Hopeless,
    /// A plugin offered a step that is not proved.
    Unsound,
}

pub(super) type Going<T = ()> = ControlFlow<Halt, T>;
pub(super) const GO_ON: Going = Going::Continue(());

/// How closely a run follows its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Care {
    /// Places singles in bulk, and notices only now and then that the board is broken.
    Hasty,
    /// Stops at the very step that breaks the board.
    EachStep,
    /// Also explains each step.
    Trace,
}

/// A rating that a pearl, or a diamond, never rises above.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ceiling {
    Pearl,
    Diamond,
}

impl Ceiling {
    /// The one of the two that it stands for.
    pub fn of(self, pearl: Rating, diamond: Rating) -> Rating {
        if self == Self::Pearl { pearl } else { diamond }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub steps: usize,
    pub has_placed: bool,
    pub(super) counts: Vec<u16>,
    pub(super) pearl: Rating,
    pub(super) diamond: Rating,
    pub(super) highest: Rating,
    sum: u64,
    pub(super) highest_grade: usize,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, steps: usize, counter: usize, rating: Rating, labels: Labels, places: bool) {
        let rating = labels.rating.unwrap_or(rating);
        self.highest = self.highest.max(rating);
        if !self.has_placed {
            self.diamond = if self.steps == 0 { rating } else { self.diamond };
            (self.pearl, self.has_placed) = (self.highest, places);
        }
        self.sum += steps as u64 * rating.tenths();
        self.highest_grade = self.highest_grade.max(labels.grade);
        self.counts[counter] += steps as u16;
        self.steps += steps;
    }

    /// Adds placements, of which there may be none. No branch predictor can tell, so it has no branch on that.
    #[inline]
    pub fn add_any(&mut self, steps: usize, counter: usize, rating: Rating, labels: Labels) {
        if self.has_placed {
            let rating = select_unpredictable(steps > 0, labels.rating.unwrap_or(rating), self.highest);
            let grade = select_unpredictable(steps > 0, labels.grade, 0);
            self.add(steps, counter, rating, Labels { rating: None, grade }, true);
        } else if steps > 0 {
            self.add(steps, counter, rating, labels, true);
        }
    }

    fn has_passed(&self, ceiling: Ceiling) -> bool {
        self.has_placed && self.highest > ceiling.of(self.pearl, self.diamond)
    }

    pub(super) fn rating(&self, scale: &Scale) -> Rating {
        if scale.is_sum { Rating::from_tenths(self.sum) } else { self.highest }
    }

    pub(super) fn grade(&self, scale: &Scale) -> usize {
        self.highest_grade.max(scale.grade_of(self.rating(scale)))
    }
}

#[derive(Debug)]
pub(crate) struct State<B: AnyBoard> {
    pub(super) board: B,
    pub tally: Tally,
    pub(super) variables: Variables,
    pub(super) care: Care,
    pub(super) trace: Vec<TracedStep<B>>,
    pub(super) most_steps: usize,
    pub(super) ceiling: Option<Ceiling>,
    pub(super) digits: B::Digits,
    pub(super) is_supposing: bool,
    pub(super) checks_proofs: bool,
    pub(super) unsound: Option<Box<Unsound<B>>>,
    /// The version of its first board. Each step adds one, and no two states overlap.
    first_version: u64,
    /// The last version that is known not to be broken.
    whole_version: u64,
}

impl<B: AnyBoard> State<B> {
    pub(super) fn new(board: B, first_version: u64, care: Care, plan: &Plan) -> Self {
        Self {
            board,
            tally: Tally { counts: vec![0; plan.counters.len()], ..Tally::default() },
            variables: Variables::new(plan),
            care,
            trace: Vec::new(),
            most_steps: usize::MAX,
            ceiling: None,
            digits: B::ALL_DIGITS,
            is_supposing: false,
            checks_proofs: false,
            unsound: None,
            first_version,
            whole_version: 0,
        }
    }

    /// Starts afresh on another board, keeping its allocations.
    pub(super) fn restart(&mut self, board: &B, variables: &Variables, first_version: u64) {
        let mut counts = std::mem::take(&mut self.tally.counts);
        counts.fill(0);
        self.tally = Tally { counts, ..Tally::default() };
        self.board.clone_from(board);
        self.variables.copy_from(variables);
        self.first_version = first_version;
    }

    /// A number that no other board of this runner has.
    pub(super) fn version(&self) -> u64 {
        self.first_version + self.tally.steps as u64
    }

    pub(super) fn halt_if_broken(&mut self) -> Going {
        if self.whole_version != self.version() && self.board.is_broken() {
            return Going::Break(Halt::Over);
        }
        self.whole_version = self.version();
        GO_ON
    }

    /// Those of `action`, with the rating that was last worked out for it.
    #[inline]
    pub(super) fn labels(&self, action: &Action, plan: &Plan) -> Labels {
        let Some(index) = action.worked_out_rating else { return action.labels };
        Labels {
            rating: Some(self.variables[plan.worked_out_ratings[index].slot].to_rating()),
            ..action.labels
        }
    }

    /// Takes what is left to do of a step that was found on an earlier board.
    #[inline]
    pub(super) fn take(
        &mut self,
        found: &Found<'_, B>,
        frozen: &B,
        counter: usize,
        action: &Action,
        plan: &Plan,
    ) -> Going {
        let Some(effect) = found.effect.still_open(&self.board) else { return GO_ON };
        if self.care == Care::Trace {
            let mut step = Found { effect: &effect, ..*found }.to_step();
            // A single names only the candidate that it places, which is still open.
            let is_single = effect.placed().is_some() && step.truths.len() == 1;
            step.found_on = (!is_single && self.board != *frozen).then(|| Box::new(frozen.clone()));
            self.record(step, action, plan)?;
        }
        self.apply(&effect, found.rating, counter, self.labels(action, plan))
    }

    #[inline(never)]
    pub(super) fn record(&mut self, mut step: Step<B>, action: &Action, plan: &Plan) -> Going {
        if self.checks_proofs
            && let Err(unsound) = Unsound::check(&self.board, &step)
        {
            self.unsound = Some(unsound);
            return Going::Break(Halt::Over);
        }
        step.rating = self.labels(action, plan).rating.unwrap_or(step.rating);
        let line = plan.sites[action.site].line.clone();
        self.trace.push(TracedStep { step, line, caller: action.caller, grade_label: action.labels.grade });
        GO_ON
    }

    pub(super) fn apply(
        &mut self,
        effect: &Change<B>,
        rating: Rating,
        counter: usize,
        labels: Labels,
    ) -> Going {
        self.board.apply(effect);
        self.tally.add(1, counter, rating, labels, effect.placed().is_some());
        if self.board.is_full() || self.tally.steps >= self.most_steps {
            Going::Break(Halt::Over)
        } else if self.care == Care::Hasty {
            GO_ON
        } else if self.ceiling.is_some_and(|ceiling| self.tally.has_passed(ceiling)) {
            Going::Break(Halt::Over)
        } else {
            self.halt_if_broken()
        }
    }

    /// The value so far of a measure that can simply be read off.
    pub fn measure(&self, measure: &Measure, plan: &Plan) -> Option<Number> {
        let count = match measure {
            Measure::Constant(number) => return Some(*number),
            Measure::Rating => return Some(self.tally.rating(&plan.scale).into()),
            Measure::Pearl => return Some(self.tally.pearl.into()),
            Measure::Diamond => return Some(self.tally.diamond.into()),
            Measure::Variable(_)
            | Measure::Label
            | Measure::Arithmetic(_)
            | Measure::Trial(..)
            | Measure::Survey(..)
            | Measure::Available(_)
            | Measure::LeftAvailable(_) => return None,
            Measure::Grade => self.tally.grade(&plan.scale),
            Measure::Givens => self.board.given_count(),
            Measure::Empty => self.board.empty_count(),
            Measure::Candidates => self.board.open().len(),
            Measure::Steps => self.tally.steps,
            Measure::Count(names) => {
                let counts = plan.counters.iter().zip(&self.tally.counts);
                counts
                    .filter(|(name, count)| **count > 0 && names.contains(name))
                    .map(|it| usize::from(*it.1))
                    .sum()
            }
        };
        Some(count.into())
    }
}
