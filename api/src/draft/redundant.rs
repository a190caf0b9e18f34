//! The parts of a proper puzzle that can go.

use sudocube_core::variant::Candidates;

use super::parts::Parts;
use super::search::{Effort, Found, Searcher};

/// Each part without which `solution` is still the only one.
pub(super) fn find(parts: &Parts, solution: &Candidates, effort: &Effort) -> Found {
    let mut with_all_rules = Searcher::new(&parts.rules, effort);
    let mut redundant = Vec::new();
    let open = effort.settle(parts.all(), |at, guesses| {
        let mut live = parts.live(|other| other != at);
        let can_go = if let Some((cell, digits)) = parts.list[at].limit() {
            // Any other solution has another digit there, and that search ends sooner than a count to two.
            live.set_digits(cell, live.digits_at(cell) - digits);
            with_all_rules.count(&live, 1, guesses)? == 0
        } else if let Some(rules) = parts.rules_after_deleting(at) {
            // Deleting a dot under a negative constraint can rule the solution out.
            let mut searcher = Searcher::new(&rules, effort);
            searcher.count(solution, 1, guesses)? == 1 && searcher.count(&live, 2, guesses)? == 1
        } else {
            false
        };
        redundant.extend(can_go.then_some(at));
        Some(())
    });
    redundant.sort_unstable();
    Found { parts: redundant, is_complete: open.is_empty() }
}
