//! The words that a book does not take from its author, and what the author has put in their place.

use std::cell::RefCell;
use std::collections::HashMap;

use itertools::Itertools;

/// What stands for a number or a name in a fixed text, and so must stand in its replacement.
pub const PLACEHOLDERS: [&str; 3] = [MINUTES, PAGE, AUTHOR];
pub(super) const MINUTES: &str = "{minutes}";
pub(super) const PAGE: &str = "{page}";
pub(super) const AUTHOR: &str = "{author}";

/// A text that a book does not take from its author.
#[derive(Clone, Debug)]
pub struct FixedText {
    /// As Sudocube words it.
    pub english: String,
    /// The key and the value of the entry that replaces it. The key may be another wording of it.
    pub replacement: Option<(String, String)>,
}

pub(super) struct Glossary<'a> {
    replacements: &'a HashMap<String, String>,
    is_translated: bool,
    /// Each text that was looked up, with its place among them.
    used: RefCell<HashMap<String, (usize, FixedText)>>,
}

impl<'a> Glossary<'a> {
    pub fn new(replacements: &'a HashMap<String, String>, is_translated: bool) -> Self {
        Self { replacements, is_translated, used: RefCell::default() }
    }

    /// What to print for an English text.
    pub fn get(&self, english: &str) -> String {
        self.get_reworded(english, None)
    }

    /// The same for a text that says what `other` does. Stored books replace it under that wording.
    pub fn get_reworded(&self, english: &str, other: Option<&str>) -> String {
        let entry =
            [Some(english), other].into_iter().flatten().find_map(|it| self.replacements.get_key_value(it));
        let mut used = self.used.borrow_mut();
        if !english.is_empty() && !used.contains_key(english) {
            let place = used.len();
            let replacement = entry.map(|(key, value)| (key.clone(), value.clone()));
            used.insert(english.into(), (place, FixedText { english: english.into(), replacement }));
        }
        entry.map_or(english, |(_, value)| value.as_str()).into()
    }

    /// The same for a text that a reader can do without. A translated book leaves it out rather than have it in English.
    pub fn get_optional(&self, english: &str) -> String {
        let text = self.get(english);
        if self.is_translated && !self.replacements.contains_key(english) { String::new() } else { text }
    }

    /// What to print for these sentences, as one paragraph.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        joined(sentences.into_iter().map(|sentence| self.get(sentence.as_ref())))
    }

    /// The same for sentences that a reader can do without.
    pub fn optional_paragraph<'s>(&self, sentences: impl IntoIterator<Item = &'s str>) -> String {
        joined(sentences.into_iter().map(|sentence| self.get_optional(sentence)))
    }

    /// In the order of their first use.
    pub fn used(&self) -> Vec<FixedText> {
        self.used.borrow().values().sorted_by_key(|(place, _)| *place).map(|(_, text)| text.clone()).collect()
    }
}

fn joined(sentences: impl Iterator<Item = String>) -> String {
    sentences.filter(|sentence| !sentence.is_empty()).join(" ")
}
