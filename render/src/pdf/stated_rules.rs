//! Where each rule is stated: at the front, at the start of a chapter or a booklet, or below a puzzle.

use std::cmp::Reverse;

use itertools::Itertools;

use super::entry::Entry;
use super::rule::Rule;

/// The rule on rows, columns and boxes that most of these puzzles have. The front states it.
pub(super) fn basic_rule<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> Option<&'a Rule> {
    let rules = entries.filter_map(|entry| entry.rules.first());
    let counts = rules.clone().counts();
    rules.min_by_key(|rule| Reverse(counts[rule]))
}

/// The rules of a chapter or of a booklet.
pub(super) struct StatedRules<'a> {
    /// The rules beyond the basic one that all its puzzles have. Its start states them.
    pub shared: Vec<&'a Rule>,
    basic: Option<&'a Rule>,
    are_stated: bool,
}

impl<'a> StatedRules<'a> {
    pub fn new(entries: &'a [Entry], are_stated: bool, basic: Option<&'a Rule>) -> Self {
        // The rules of a lone puzzle stay together with its prose.
        let is_lone_with_prose = matches!(entries, [entry] if !entry.prose.is_empty());
        let first = entries.first().filter(|_| are_stated && !is_lone_with_prose);
        let is_shared = |rule: &&Rule| entries.iter().all(|entry| entry.rules.contains(rule));
        let shared = first.into_iter().flat_map(|entry| &entry.rules).filter(is_shared);
        let shared = shared.filter(|&rule| Some(rule) != basic).unique().collect();
        Self { shared, basic, are_stated }
    }

    /// The rules that stand below a puzzle. Even in a chapter that states none, those that no player could guess must.
    pub fn below(&self, entry: &'a Entry) -> Vec<&'a Rule> {
        let is_below = |&rule: &&'a Rule| match self.are_stated {
            true => Some(rule) != self.basic && !self.shared.contains(&rule),
            false => !rule.is_evident,
        };
        entry.rules.iter().filter(is_below).unique().collect()
    }
}
