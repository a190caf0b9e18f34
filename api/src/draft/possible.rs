//! Which candidates are in no solution, in one, or in several.
//!
//! A solution is a witness for every candidate in it. So only a candidate with fewer than two witnesses needs a search,
//! and each search finds witnesses for many others.

use std::collections::HashSet;

use sudocube_core::variant::{Candidate, Candidates, Digits};

use super::search::Searcher;

/// How many solutions are kept beyond those that showed a candidate first.
const MOST_KEPT: usize = 1000;

#[derive(Default)]
pub(super) struct Witnesses {
    seen: Candidates,
    seen_twice: Candidates,
    /// Among them is the one witness of each candidate that has only one, which must not count again.
    kept: HashSet<Candidates, fnv::FnvBuildHasher>,
    in_order: Vec<Candidates>,
}

impl Witnesses {
    pub fn add(&mut self, solution: &Candidates) {
        let is_worth_keeping = self.kept.len() < MOST_KEPT || !solution.is_subset(&self.seen);
        let is_new =
            if is_worth_keeping { self.kept.insert(*solution) } else { !self.kept.contains(solution) };
        if is_new {
            self.in_order.extend(is_worth_keeping.then_some(*solution));
            self.seen_twice |= self.seen & *solution;
            self.seen |= *solution;
        }
    }

    pub fn possible(&self) -> Candidates {
        self.seen
    }

    pub fn seen_once(&self) -> Candidates {
        self.seen - self.seen_twice
    }

    /// Some solutions, no two the same.
    pub fn into_sample(self) -> Vec<Candidates> {
        self.in_order
    }

    /// Finds two witnesses, or all that there are, for each of `live`. Returns those for which the time ran out.
    pub fn settle(&mut self, live: &Candidates, searcher: &mut Searcher<'_>) -> Candidates {
        let mut live = *live;
        let questions = (live - self.seen_twice).iter().collect();
        let effort = searcher.effort;
        let open = effort.settle(questions, |candidate: Candidate, guesses| {
            if self.seen_twice.contains(candidate) {
                return Some(());
            }
            let mut with_it = live;
            with_it.set_digits(candidate.cell, Digits::only(candidate.digit));
            if searcher.visit(&with_it, 2, guesses, &mut |solution| self.add(solution))? < 2 {
                // All its solutions are known, so later searches can leave it out.
                live.remove(candidate);
            }
            Some(())
        });
        Candidates::from_iter(open) - self.seen_twice
    }
}
