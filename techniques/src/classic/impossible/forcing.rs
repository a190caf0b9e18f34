//! Forcing chains from guardians: if a chain leads from each guardian to a rival of one candidate, that
//! candidate goes.

use std::collections::BTreeMap;

use itertools::Itertools;
use sudocube_core::argument::Argument;
use sudocube_core::notation::list;
use sudocube_core::{Board, CONTINUE, Candidate, Candidates, Effect, Flow, Sink, Why};

use super::guarded::{Guarded, common_rivals};
use crate::classic::chains::branches::{Branch, Branches};
use crate::shared::complexity;

/// Keeps, for each candidate, the pattern whose chains remove it with the fewest links.
pub(crate) struct Forcing<'a, P> {
    board: &'a Board,
    branches: &'a Branches<'a>,
    shortest: BTreeMap<Candidate, (usize, P)>,
}

/// A branch, and the guardians that it serves. They have one digit.
struct Case {
    guardians: Candidates,
    branch: Branch,
}

impl<'a, P: Guarded + Clone> Forcing<'a, P> {
    pub fn new(board: &'a Board, branches: &'a Branches<'a>) -> Self {
        Self { board, branches, shortest: BTreeMap::new() }
    }

    /// Follows the guardians of `pattern`. What they remove without a chain is left out.
    pub fn add(&mut self, pattern: &P) {
        let guardians = pattern.guardians();
        let mut victims = *self.board.open() - guardians;
        for guardian in guardians.iter_by_digit() {
            victims &= *self.branches.refuted(guardian);
            if victims.is_empty() {
                return;
            }
        }
        for victim in victims.iter_by_digit() {
            let length =
                guardians.iter_by_digit().map(|guardian| self.branches.length(guardian, victim)).sum();
            if length > 0 && self.shortest.get(&victim).is_none_or(|&(known, _)| length < known) {
                self.shortest.insert(victim, (length, pattern.clone()));
            }
        }
    }

    /// Offers the steps by their number of links, then by the candidate to remove. Their rating grows from `base`.
    pub fn offer(&self, base: u64, sink: &mut Sink) -> Flow {
        let mut offered = Candidates::NONE;
        for (&victim, (length, pattern)) in self.shortest.iter().sorted_by_key(|(_, (length, _))| length) {
            if offered.contains(victim) {
                continue;
            }
            let cases = self.cases(pattern, victim);
            let ends: Candidates =
                cases.iter().map(|case| case.branch.end().unwrap_or(case.guardians)).collect();
            let victims = common_rivals(&ends);
            offered |= victims;
            // Explainer counts both terms of each link, and the two ends of each branch.
            let rating = complexity::rating(base, 2 * (length + cases.len()) as u32);
            sink.offer(Effect::eliminate_all(victims).rated(rating), |why| {
                pattern.explain(self.board, why);
                explain(&cases, &ends, why);
            })?;
        }
        CONTINUE
    }

    fn cases(&self, pattern: &P, victim: Candidate) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for guardian in pattern.guardians().iter() {
            let branch = self.branches.between(guardian, victim);
            let serves =
                |case: &&mut Case| case.branch == branch && case.guardians.digits().contains(guardian.digit);
            match cases.iter_mut().find(serves) {
                Some(case) => case.guardians.insert(guardian),
                None => cases.push(Case { guardians: guardian.into(), branch }),
            }
        }
        cases
    }
}

fn explain(cases: &[Case], ends: &Candidates, why: &mut Why) {
    let split = why.guarded_by(cases.iter().map(|case| case.guardians).collect());
    let mut chains = Vec::new();
    for Case { guardians, branch } in cases.iter().filter(|case| case.branch.end().is_some()) {
        let chain = branch.eureka(*guardians);
        why.truths(branch.truths.iter());
        chain.draw(why);
        chains.push(chain);
    }
    let branches = cases.iter().map(|case| case.branch.eureka(case.guardians).branch());
    why.argument(|| Argument { split: Some(split), branches: branches.collect() });
    let which = if ends.len() == 1 { "" } else { "one of " };
    write!(why, "; then, by {}, {which}{ends} is true", list(chains));
}
