//! What a teaching chapter says of a technique that has no guide for players.

use itertools::Itertools;

/// The words of the reference, less those on the order of the search and on ratings. A script's pattern has none.
pub(super) fn description(technique: &str) -> Option<String> {
    let name = technique.split('(').next()?.trim();
    let description = crate::scripts::registry().ok()?.callee(name)?.technique().description();
    let is_for_players =
        |sentence: &&str| !["Scans ", "Rated "].iter().any(|word| sentence.starts_with(word));
    Some(description.split_inclusive(". ").filter(is_for_players).join("").trim().replace('`', ""))
}
