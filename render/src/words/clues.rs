//! Steps on clues, whose text is already in plain clauses.

use itertools::Itertools;

use super::Sight;
use super::phrase::capitalised;

/// The rules that a step takes as known, each of its clauses as a sentence, and what to do.
pub(super) fn as_written(sight: &Sight<'_>) -> Option<String> {
    let step = Some(sight.step).filter(|step| step.has_plain_text)?;
    // A sentence does not start with the name of a cell, which has no capital.
    let starts_with_a_cell = |clause: &str| {
        clause.strip_prefix('r').is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
    };
    let sentence = |clause: &str| match starts_with_a_cell(clause) {
        true => format!("Now {clause}."),
        false => format!("{}.", capitalised(clause.into())),
    };
    let mut sentences = step.rule_sentences.iter().cloned().chain(step.text.split("; ").map(sentence));
    Some(format!("{} So {}.", sentences.join(" "), sight.action()))
}
