//! Why some clues rule out a candidate, as a player would say it.
//!
//! A *move* is one observation with the clue's own numbers: a least sum, the combinations, what a neighbour allows. A
//! `Course` makes moves on the candidates that are in play. A `Plan` is a few moves, and for what they leave, a few
//! moves more under "if this cell is 4". Each move counts the *cases* that a reader must check, which limit a step
//! and add to its rating. The same moves then write the text, so it shows just what the step removes.

mod asides;
mod causes;
mod course;
mod extremes;
mod listing;
mod openings;
mod phrases;
mod plan;
mod premises;
mod relation;
mod teller;
mod ties;
mod totals;

use std::cmp::Reverse;

pub(super) use plan::Plan;
pub(super) use premises::Premises;
use sudocube_core::variant::{Candidate, Candidates, Cells};
use sudocube_core::variant_steps::{Effect, Sink, Why};
use sudocube_core::{CONTINUE, Flow, Parameter, Rating};

/// No step has more cases than these. Half as many are read in a minute.
pub(super) const MOST_CASES: u8 = 30;
pub(super) const CASES: Parameter = Parameter::limit("most cases", 1, MOST_CASES);

/// `base` in tenths, and one more for every two cases after the first two.
pub(super) fn rating(base: u64, cases: usize) -> Rating {
    Rating::from_tenths(base + cases.saturating_sub(1) as u64 / 2)
}

/// A step that is ready to be offered.
pub(super) struct Finding<'a> {
    pub premises: Premises<'a>,
    pub plan: Plan,
    /// Its rating with no cases, in tenths.
    pub base: u64,
}

impl<'a> Finding<'a> {
    /// As many of `victims` as can be told in `most_cases`, if any can.
    pub fn new(premises: Premises<'a>, victims: &Candidates, most_cases: usize, base: u64) -> Option<Self> {
        let plan = Plan::new(&premises, victims).within(most_cases)?;
        Some(Self { premises, plan, base })
    }

    /// It fills the last empty cell of its clues if it can, and otherwise eliminates.
    fn effect(&self) -> Effect {
        let removed = self.plan.removed();
        let last_cell = self.premises.cells.single().filter(|_| removed.cells() == self.premises.cells);
        let left = |cell| {
            Some(Candidate::new(cell, (self.premises.board.digits(cell) - removed.digits_at(cell)).single()?))
        };
        last_cell.and_then(left).map_or(Effect::eliminate_all(removed), Effect::place)
    }

    pub fn offer(&self, sink: &mut Sink<'_>) -> Flow {
        let effect = self.effect().rated(rating(self.base, self.plan.cases()));
        sink.offer(effect, |why| {
            // A pruned trace may need only a part of it.
            let wanted = victims(&self.premises, why);
            let part =
                (why.is_read() && wanted != self.plan.removed()).then(|| Plan::new(&self.premises, &wanted));
            let part = part.filter(|part| part.removed() == wanted && part.cases() < self.plan.cases());
            part.as_ref().unwrap_or(&self.plan).tell(&self.premises, why);
        })
    }
}

/// Offers first those that remove most for each case that they have.
pub(super) fn offer_most_telling(mut findings: Vec<Finding<'_>>, sink: &mut Sink<'_>) -> Flow {
    // Opening a step is as much work as a few cases.
    const OPENING: usize = 4;
    const SCALE: usize = 1000;
    findings.sort_by_cached_key(|it| Reverse(SCALE * it.plan.removed().len() / (OPENING + it.plan.cases())));
    for finding in &findings {
        finding.offer(sink)?;
    }
    CONTINUE
}

/// Explains a step that was found without its reasons, however many cases that takes.
pub(super) fn explain(premises: &Premises<'_>, why: &mut Why) {
    if why.is_read() {
        Plan::complete(premises, &victims(premises, why)).tell(premises, why);
    } else {
        why.truths(premises.truths());
    }
}

/// What the step that is being explained shows to be false.
fn victims(premises: &Premises<'_>, why: &Why) -> Candidates {
    let others =
        |placed: Candidate| (*premises.board.open() - placed.into()).within(Cells::only(placed.cell));
    why.effect().placed().map_or(*why.effect().eliminated(), others)
}
