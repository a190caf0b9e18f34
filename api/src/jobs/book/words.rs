//! The table `[words]`, which replaces the fixed English texts of a book.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use sudocube_dsl::suggestion;
use sudocube_render::pdf::PLACEHOLDERS;

use super::BookError;
use super::keys::BookKeys;
use super::source::Source;

pub(super) fn read(source: Source<'_>, keys: &BookKeys) -> Result<HashMap<String, String>, BookError> {
    let mut replacements = HashMap::new();
    for (english, value) in &keys.words {
        let replacement = &value.get_ref().0;
        let is_lost =
            |name: &&str| english.contains(name) && !replacement.is_empty() && !replacement.contains(name);
        if let Some(name) = PLACEHOLDERS.into_iter().find(is_lost) {
            let place = source.place_of_word(value);
            return Err(BookError(format!("{place}: the text needs {name}, which stands for a number")));
        }
        replacements.insert(english.clone(), replacement.clone());
    }
    Ok(replacements)
}

/// Each English text of the table with its place, in the order of the file.
pub(super) fn places(source: Source<'_>, keys: &BookKeys) -> Vec<(String, String)> {
    let in_order = keys.words.iter().sorted_by_key(|(_, value)| value.span().start);
    in_order.map(|(english, value)| (english.clone(), source.place_of_word(value))).collect()
}

/// A warning for each replaced text that the book does not have, since a slip in it would leave the English in print.
pub(super) fn unused(places: &[(String, String)], fixed_words: &[(String, String)]) -> Vec<String> {
    let english = || fixed_words.iter().map(|(english, _)| english.as_str());
    let used: HashSet<&str> = english().collect();
    let warning = |(text, place): &(String, String)| {
        let advice = match suggestion(text, english()) {
            nearest if nearest.is_empty() => "; --list-words prints those that it has".into(),
            nearest => nearest,
        };
        format!("{place}: the book has no fixed text {text:?}{advice}")
    };
    places.iter().filter(|(text, _)| !used.contains(text.as_str())).map(warning).collect()
}

/// The table in TOML, for these English texts and what is printed for each.
pub fn words_table(fixed_words: &[(String, String)]) -> String {
    let quoted = |text: &str| {
        let escaped = text.chars().map(|letter| match letter {
            '"' | '\\' => format!("\\{letter}"),
            _ if letter.is_control() => format!("\\u{:04X}", u32::from(letter)),
            _ => letter.into(),
        });
        format!("\"{}\"", escaped.format(""))
    };
    let lines =
        fixed_words.iter().map(|(english, printed)| format!("{} = {}\n", quoted(english), quoted(printed)));
    format!("[words]\n{}", lines.format(""))
}
