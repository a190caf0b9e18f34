//! Where a book states each rule: at its front, at the start of a chapter, or below a puzzle.

use std::cmp::Reverse;

use itertools::Itertools;

use super::book::Chapter;
use super::entry::Entry;

/// Those that the sentences of rules use, and that black ink cannot show.
const COLOURS: [&str; 13] = [
    "blue", "brown", "gold", "green", "lavender", "olive", "orange", "peach", "pink", "purple", "red",
    "teal", "yellow",
];

/// The rule on rows, columns and boxes that most puzzles have. The front of the book states it.
pub(super) fn basic_rule(chapters: &[Chapter]) -> Option<&str> {
    let entries = chapters.iter().filter(|chapter| chapter.states_rules).flat_map(|chapter| &chapter.entries);
    let rules = entries.filter_map(|entry| entry.rules.first()).map(String::as_str);
    let counts = rules.clone().counts();
    rules.min_by_key(|rule| Reverse(counts[rule]))
}

pub(super) struct ChapterRules<'a> {
    /// The rules beyond the basic one that all puzzles of the chapter have. Its start states them.
    pub shared: Vec<&'a str>,
    basic: Option<&'a str>,
    are_stated: bool,
}

impl<'a> ChapterRules<'a> {
    pub fn new(chapter: &'a Chapter, basic: Option<&'a str>) -> Self {
        let first = chapter.entries.first().filter(|_| chapter.states_rules);
        let is_shared = |rule: &&String| chapter.entries.iter().all(|entry| entry.rules.contains(rule));
        let shared = first.into_iter().flat_map(|entry| &entry.rules).filter(is_shared).map(String::as_str);
        let shared = shared.filter(|&rule| Some(rule) != basic).unique().collect();
        Self { shared, basic, are_stated: chapter.states_rules }
    }

    /// The rules that stand below a puzzle. Even in a chapter that states none, those that no drawing shows must.
    pub fn below(&self, entry: &'a Entry) -> Vec<&'a str> {
        if !self.are_stated {
            return entry.undrawn_rules.iter().map(String::as_str).collect();
        }
        let rules = entry.rules.iter().map(String::as_str);
        rules.filter(|&rule| Some(rule) != self.basic && !self.shared.contains(&rule)).unique().collect()
    }
}

/// The first colour that a text names.
pub(super) fn named_colour(text: &str) -> Option<&'static str> {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.find_map(|word| COLOURS.into_iter().find(|colour| colour.eq_ignore_ascii_case(word)))
}
