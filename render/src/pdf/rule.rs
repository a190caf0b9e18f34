//! The rules of a puzzle, worded for the clues that it has and for the ink that they are printed in.
//!
//! The stock sentences cover every form of a rule, and cannot change, since links and traces hold them.

use itertools::Itertools;
use sudocube_core::variant::drawing::Shape as Sign;
use sudocube_core::variant::{RuleKind, Rules};
use sudocube_formats::Puzzle;

use super::black_ink;
use super::glossary::Glossary;
use crate::draw::{LinePattern, rules};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Rule {
    pub text: String,
    /// The sentence that it comes from.
    pub stock: String,
    /// Whether its clues have another look than the colour that the stock sentence names.
    pub is_restyled: bool,
    /// That look, if they are lines.
    pub sample: Option<LinePattern>,
    /// Whether a player who knows the usual rules can tell it from the picture.
    pub is_evident: bool,
}

impl Rule {
    /// The first is the one on rows, columns and boxes.
    pub fn all_of(rules: &Rules, has_colour: bool) -> Vec<Self> {
        let undrawn = rules::undrawn(rules);
        let rule = |stock: String| {
            let kind = rules.kinds().iter().find(|kind| rules.sentences_of(kind).contains(&stock));
            let restyled = kind.filter(|_| !has_colour).and_then(|it| black_ink::reworded(it, &stock, rules));
            let is_restyled = restyled.is_some();
            let (text, sample) = restyled.unwrap_or_else(|| {
                (kind.and_then(|kind| exact_wording(kind, rules)).unwrap_or(&stock).into(), None)
            });
            Self { text, is_restyled, sample, is_evident: !is_restyled && !undrawn.contains(&stock), stock }
        };
        rules.sentences().into_iter().map(rule).collect()
    }

    /// A translation of the stock sentence holds, unless that names a colour which is not there.
    pub fn printed(&self, glossary: &Glossary<'_>) -> String {
        glossary.get_reworded(&self.text, Some(self.stock.as_str()).filter(|_| !self.is_restyled))
    }
}

/// A sentence that leaves out the forms of a rule that this puzzle does not have.
fn exact_wording(kind: &RuleKind, rules: &Rules) -> Option<&'static str> {
    if !kind.is_bundled() {
        return None;
    }
    let signs = || rules.shapes().iter().filter(|(label, _)| label.noun == kind.noun()).map(|it| &it.1);
    let labels = signs().filter_map(|sign| match sign {
        Sign::Cage { label: text, .. } | Sign::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    let labels = labels.collect_vec();
    let dots = signs().filter(|sign| matches!(sign, Sign::Circle { .. })).count();
    let has_dots = || rules.kinds().iter().any(|other| ["difference", "ratio"].contains(&other.key()));
    Some(match kind.key() {
        "killercage" if labels.iter().all(|label| label.parse::<u32>().is_ok()) => {
            "A dashed outline marks a cage. The digits in a cage differ, and add up to the number in its corner."
        }
        "killercage" if labels.iter().all(|label| label.is_empty()) => {
            "A dashed outline marks a cage. The digits in a cage differ."
        }
        "killercage" => {
            "A dashed outline marks a cage. The digits in a cage differ, and add up to the number in its corner if it has one."
        }
        "difference" if labels.is_empty() => "Digits joined by a white dot differ by 1.",
        "difference" if labels.len() == dots => "Digits joined by a white dot differ by the number in it.",
        "ratio" if labels.is_empty() => "Of two digits joined by a black dot, one is twice the other.",
        "ratio" if labels.len() == dots => {
            "Of two digits joined by a grey dot, one is the other times the number in the dot."
        }
        "ratio" => {
            "Of two digits joined by a black dot, one is twice the other. With a grey dot, one is the other times the number in the dot."
        }
        "xv" if !labels.contains(&"V") => "Digits joined by an X add up to 10.",
        "xv" if !labels.contains(&"X") => "Digits joined by a V add up to 5.",
        "nonconsecutive" if !has_dots() => "Cells that share a side hold no consecutive digits.",
        _ => return None,
    })
}

/// The stock sentences of the rules that a puzzle's `prose` states too. Prose need not state any.
pub(super) fn stated_in_prose(puzzle: &Puzzle, prose: &str) -> Vec<String> {
    let words = |text: &str| {
        let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_lowercase).collect_vec()
    };
    let sentences = prose.split(['.', '\n']).map(words).collect_vec();
    let keys = puzzle.keys_stated_in_prose();
    let is_stated = |kind: &&RuleKind| {
        let wanted = words(kind.description());
        // The words of the description, in their order, perhaps with others between them.
        let has_them = |sentence: &Vec<String>| {
            let mut rest = sentence.iter();
            wanted.iter().all(|word| rest.any(|other| other == word))
        };
        keys.contains(&kind.key()) || !wanted.is_empty() && sentences.iter().any(has_them)
    };
    let rules = puzzle.rules();
    // Of a kind with several forms, the prose may state only one.
    let only_sentence = |kind| rules.sentences_of(kind).into_iter().exactly_one().ok();
    rules.kinds().iter().filter(is_stated).filter_map(only_sentence).collect()
}
