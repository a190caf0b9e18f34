//! The words that a book does not take from its author, and what the author has put in their place.

use std::cell::RefCell;
use std::collections::HashMap;

use itertools::Itertools;

/// What stands for a number in a fixed text, and so must stand in its replacement.
pub const PLACEHOLDERS: [&str; 2] = [MINUTES, PAGE];
pub(super) const MINUTES: &str = "{minutes}";
pub(super) const PAGE: &str = "{page}";

pub(super) struct Glossary<'a> {
    replacements: &'a HashMap<String, String>,
    /// Each text that was looked up, with its place among them.
    used: RefCell<HashMap<String, usize>>,
}

impl<'a> Glossary<'a> {
    pub fn new(replacements: &'a HashMap<String, String>) -> Self {
        Self { replacements, used: RefCell::default() }
    }

    /// What to print for an English text.
    pub fn get(&self, english: &str) -> String {
        let mut used = self.used.borrow_mut();
        if !english.is_empty() && !used.contains_key(english) {
            let place = used.len();
            used.insert(english.into(), place);
        }
        self.replacements.get(english).map_or(english, String::as_str).into()
    }

    /// What to print for these sentences, as one paragraph.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let replaced = sentences.into_iter().map(|sentence| self.get(sentence.as_ref()));
        replaced.filter(|sentence| !sentence.is_empty()).join(" ")
    }

    /// Each English text with what is printed for it, in the order of their first use.
    pub fn used(&self) -> Vec<(String, String)> {
        let used = self.used.borrow();
        let texts = used.iter().sorted_by_key(|(_, place)| **place).map(|(text, _)| text);
        texts.map(|text| (text.clone(), self.replacements.get(text).unwrap_or(text).clone())).collect()
    }
}
