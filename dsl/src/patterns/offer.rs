//! From a pattern's matches on either board to its steps.

use std::collections::{BTreeMap, BTreeSet};

use sudocube_core::engine::{Found, Request, Taker};
use sudocube_core::space::Set;
use sudocube_core::{AnyBoard, CONTINUE, Change, Flow, Want, Why};

use super::consequences::{self, Consequence};
use super::grid::{Grid, Late, Watch};
use super::search::Matcher;
use super::terms::Truth;
use super::{Pattern, explain};

/// So many steps are kept at once, which is some 20 MB at most. A further search finds those after them.
///
/// No position that a test has time for has so many, so this crate's own tests make do with a few.
const BATCH: usize = if cfg!(test) { 3 } else { 20_000 };

/// For each set of truths that gives a step, what it eliminates. This is the order of the steps too.
type Steps<G> = BTreeMap<Vec<Truth>, <G as Grid>::Candidates>;

/// The steps that are asked of a pattern.
pub(crate) struct Asking<'a, B: AnyBoard> {
    pub want: Want,
    /// A step must touch one of these.
    pub digits: B::Digits,
    pub is_late: &'a dyn Fn() -> bool,
}

/// Takes a step's effect, and what explains it.
type Offer<'a, B> = dyn FnMut(&Change<B>, &dyn Fn(&mut Why<B>)) -> Flow + 'a;

impl Pattern {
    /// Hands its steps on `board`, whose tables `grid` has, to `taker`, as `engine::find` does those of a technique.
    pub(crate) fn find<B: AnyBoard, G: Grid<Candidates = B::Candidates, Block = B::Truth>>(
        &self,
        board: &B,
        grid: &G,
        request: &Request<'_, B>,
        taker: &mut Taker<'_, B>,
    ) -> Flow {
        let Request { facts, want, digits, .. } = *request;
        let asking = Asking { want, digits, is_late: &|| facts.is_late() };
        self.offer(board, grid, &asking, &mut |effect, explain| {
            taker(&Found { name: self.name, effect, rating: self.rating, assumes_unique: false, explain })
        })
    }

    pub(crate) fn offer<B: AnyBoard, G: Grid<Candidates = B::Candidates, Block = B::Truth>>(
        &self,
        board: &B,
        grid: &G,
        asking: &Asking<'_, B>,
        to: &mut Offer<'_, B>,
    ) -> Flow {
        let Asking { want, digits, is_late } = *asking;
        let only_first = want == Want::First && digits == B::ALL_DIGITS;
        let most = if only_first { 1 } else { BATCH };
        let has_sets = self.bodies.iter().any(|body| !body.form.set_truths.is_empty());
        let mut last = Vec::new();
        loop {
            let Ok(mut steps) = self.steps_after(grid, &last, most, Watch::new(is_late)) else {
                return Flow::Break(());
            };
            for (truths, eliminated) in steps.iter().filter(|(_, it)| !B::with_digits(it, digits).is_empty())
            {
                to(&Change::eliminate_all(*eliminated), &|why| {
                    explain::step(board, grid, truths, eliminated, has_sets, why);
                })?;
            }
            let may_have_more = steps.len() == BATCH;
            match steps.pop_last() {
                Some((truths, _)) if may_have_more => last = truths,
                _ => return CONTINUE,
            }
        }
    }

    /// The first steps whose truths come after `last`, and `most` of them at most.
    fn steps_after<G: Grid>(
        &self,
        grid: &G,
        last: &[Truth],
        most: usize,
        watch: Watch<'_>,
    ) -> Result<Steps<G>, Late> {
        let mut steps = Steps::<G>::new();
        // Many truths take long to judge, and come up again with each house that holds their cells.
        let mut fruitless = BTreeSet::<Vec<Truth>>::new();
        let take = |truths: &[Truth], watch: &mut Watch<'_>| {
            let is_too_late =
                steps.len() == most && steps.keys().next_back().is_some_and(|end| **end < *truths);
            if truths <= last || is_too_late || steps.contains_key(truths) || fruitless.contains(truths) {
                return Ok(());
            }
            if let Consequence::Eliminates(eliminated) = consequences::of(grid, truths, watch)? {
                steps.insert(truths.into(), eliminated);
                if steps.len() > most {
                    steps.pop_last();
                }
            } else if truths.len() > consequences::FEW_TRUTHS && fruitless.len() < BATCH {
                fruitless.insert(truths.into());
            }
            Ok(())
        };
        {
            let mut matcher = Matcher::new(grid, watch, take);
            self.programs().iter().try_for_each(|program| matcher.run(program))?;
        }
        Ok(steps)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use sudocube_core::registry::Registry;
    use sudocube_core::{Token, generate};

    use super::BATCH;
    use crate::{Compiler, Source};

    #[test]
    fn further_batches_give_each_remaining_step_once() {
        let script =
            "program P; pattern Locked; var d: Digit; h, g: House; begin truth Places(d, h) <= g end;
                      begin Locked end.";
        let compiler = Compiler::new(Registry::linked().unwrap());
        let strategy = compiler.compile(Source::new("p.pas", script)).unwrap();
        let counter = strategy.match_counter("Locked").unwrap();
        let mut counts = Vec::new();
        for board in (0..12).map(generate::puzzle) {
            let steps = strategy.runner().all_hints(&board).steps;
            assert_eq!(steps.len() as u64, counter.count(&board, &Token::NEVER)[0].fates.steps);
            assert!(
                steps.iter().tuple_combinations().all(|(one, other)| one.step.truths != other.step.truths)
            );
            counts.push(steps.len());
        }
        let ends_with_a_full_batch = |count: &usize| *count > BATCH && count.is_multiple_of(BATCH);
        assert!(counts.iter().any(ends_with_a_full_batch) && !counts.iter().all(ends_with_a_full_batch));
    }
}
