//! The parts of a broken puzzle without any one of which it has a solution.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use sudocube_core::variant::{Candidate, Candidates, Digits};
use sudocube_render::{Suspect, Suspects};

use super::parts::{Part, Parts};
use super::search::{Effort, Searcher};

pub(super) struct Suspected {
    pub suspects: Suspects,
    /// The place of each among the puzzle's parts.
    pub parts: Vec<usize>,
}

/// What is known of a part without which there is a solution.
#[derive(Default)]
struct Evidence {
    is_unique: bool,
    instead: Digits,
}

/// Those that leave exactly one solution come first, and then the givens with the most digits that would do instead.
pub(super) fn find(parts: &Parts, effort: &Effort) -> Suspected {
    let mut with_all_rules = Searcher::new(&parts.rules, effort);
    let mut found = BTreeMap::<usize, Evidence>::new();
    let open = effort.settle(parts.all(), |at, guesses| {
        let mut live = parts.live(|other| other != at);
        let mut note = |_: &Candidates| {
            found.entry(at).or_default();
        };
        let solutions = if let Some((cell, digits)) = parts.list[at].limit() {
            // No solution has the digits that it allows.
            live.set_digits(cell, live.digits_at(cell) - digits);
            with_all_rules.visit(&live, 2, guesses, &mut note)?
        } else if let Some(rules) = parts.rules_after_deleting(at) {
            Searcher::new(&rules, effort).visit(&live, 2, guesses, &mut note)?
        } else {
            0
        };
        if let Some(evidence) = found.get_mut(&at) {
            evidence.is_unique = solutions == 1;
            if let Part::Filled(given) = parts.list[at] {
                evidence.instead = corrections(given, &live, guesses, &mut with_all_rules)?;
            }
        }
        Some(())
    });
    let likelihood = |evidence: &Evidence| Reverse((evidence.is_unique, evidence.instead.len()));
    let ranked = found.into_iter().sorted_by_key(|(_, evidence)| likelihood(evidence)).collect_vec();
    let list = ranked.iter().map(|(at, it)| Suspect::new(parts.named(*at), it.is_unique, it.instead));
    Suspected {
        suspects: Suspects::new(list.collect(), open.is_empty()),
        parts: ranked.iter().map(|&(at, _)| at).collect(),
    }
}

/// The digits of `live` that leave exactly one solution in the cell of `given`.
fn corrections(
    given: Candidate,
    live: &Candidates,
    guesses: u64,
    searcher: &mut Searcher<'_>,
) -> Option<Digits> {
    let mut corrections = Digits::NONE;
    for digit in live.digits_at(given.cell) {
        let mut corrected = *live;
        corrected.set_digits(given.cell, Digits::only(digit));
        if searcher.count(&corrected, 2, guesses)? == 1 {
            corrections.insert(digit);
        }
    }
    Some(corrections)
}
