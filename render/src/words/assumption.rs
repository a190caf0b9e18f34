//! A step with inner steps, which are told as they were taken.

use itertools::Itertools;
use sudocube_core::variant::{Cells, Truth};
use sudocube_core::variant_steps::Step;

use super::Sight;
use super::cases::{self, Case, Ending};
use super::moves::{Clash, Move};
use super::passage::Passage;
use super::phrase::{removal, supposition};
use super::trail::Trail;
use crate::lemmas;
use crate::supposing::broken;

pub(super) fn told(sight: &Sight<'_>) -> Option<String> {
    let assumed = sight.victims.iter().exactly_one().ok()?;
    let broken = broken(sight.board, sight.step)?;
    let mut trail = Trail::new(sight);
    trail.suppose(assumed.into(), true);
    let mut passage = Passage::default();
    for (inner, number) in sight.step.inner.iter().zip(lemmas::numbers(sight.step, sight.number)) {
        passage.add_clause(match (with_its_reason(inner, &mut trail), number) {
            (Some(clause), None) => clause,
            (Some(clause), Some(number)) => format!("{clause} (lemma {number})"),
            (None, number) => by_itself(inner, number, &mut trail),
        });
    }
    passage.add_clause(trail.meet(&Clash::of(&broken))?);
    let case = Case { supposed: supposition(assumed, true), passage, ending: Ending::Impossible };
    Some(cases::refuted(&[case], &sight.action()))
}

/// An inner step whose reason fits in a clause.
fn with_its_reason(step: &Step, trail: &mut Trail<'_>) -> Option<String> {
    if !step.inner.is_empty() || step.argument.is_some() {
        return None;
    }
    let removes = step.effect.eliminated();
    match (step.effect.placed(), step.truths.iter().exactly_one()) {
        (Some(placed), Ok(Truth::Block(block))) => trail.take(&Move::Confined(*block, placed.into())),
        (Some(placed), Ok(clue)) => trail.take(&Move::Needed(clue, placed.digit, Cells::only(placed.cell))),
        (Some(_), Err(_)) => None,
        (None, Ok(clue @ (Truth::Clue(_) | Truth::Sum(_) | Truth::Same(_)))) => {
            trail.take(&Move::Unfit(clue, *removes))
        }
        (None, _) => trail.take_pattern(&step.truths, &step.covers, removes),
    }
}

/// One that has words of its own, before those of the assumption.
fn by_itself(step: &Step, number: Option<String>, trail: &mut Trail<'_>) -> String {
    let kind = if step.inner.is_empty() { "a step of its own" } else { "a trial of its own" };
    let subject = number.map_or(kind.into(), |number| format!("lemma {number}, {kind},"));
    match step.effect.placed() {
        Some(placed) => {
            trail.suppose(placed.into(), true);
            format!("{subject} shows that {}", supposition(placed, true))
        }
        None => {
            trail.remove(*step.effect.eliminated());
            format!("{subject} removes {}", removal(step.effect.eliminated()))
        }
    }
}
