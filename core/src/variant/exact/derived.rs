//! Jobs that follow from several rules together. They change no count, only how soon it is reached.

use itertools::Itertools;

use super::network::Job;
use crate::variant::{Rules, innies, leftovers};

/// Longer sums narrow too little for what they cost.
const MOST_INNIES: usize = 5;

pub(super) fn jobs(rules: &Rules) -> Vec<Job<'static>> {
    let sums = innies::ledgers(rules, MOST_INNIES).into_iter().filter_map(|ledger| ledger.clue(rules));
    let leftovers = leftovers::ledgers(rules).into_iter().filter_map(|ledger| ledger.same_digits(rules));
    let clues = sums.chain(leftovers).sorted_by_key(|clue| clue.cells().len()).map(Job::Derived);
    let locks = rules.houses().iter().map(|&house| Job::Locks(rules.cells_of(house).iter().collect()));
    // Where clues or bonds do the narrowing, locks cost more than they save.
    let has_only_peers = rules.clues().len() == 0 && rules.bonds().is_empty();
    clues.chain(locks.filter(|_| has_only_peers)).collect()
}
