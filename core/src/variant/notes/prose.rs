//! The text of `ruleset`: the author's prose, and below it the sentences of the rules, a line each.

use itertools::Itertools;

use crate::variant::Rules;

pub(super) fn with_sentences_of(rules: &Rules, prose: Option<&str>) -> String {
    let sentences = rules.sentences().join("\n");
    match prose {
        Some(prose) => format!("{prose}\n\n{sentences}"),
        None => sentences,
    }
}

/// A sentence whose rule the puzzle no longer has stays, as any other prose does.
pub(super) fn without_sentences_of(rules: &Rules, text: &str) -> String {
    let sentences = rules.sentences();
    let ours = sentences.iter().flat_map(|sentence| sentence.lines()).map(str::trim).collect_vec();
    text.lines().filter(|line| !ours.contains(&line.trim())).join("\n").trim_end().into()
}
