//! The table `[words]`, which replaces the fixed English texts of a book.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use sudocube_dsl::suggestion;
use sudocube_render::pdf::{FixedText, PLACEHOLDERS};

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
            return Err(BookError(format!("{place}: the text needs {name}, which the book fills in")));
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
pub(super) fn unused(places: &[(String, String)], fixed_words: &[FixedText]) -> Vec<String> {
    let english = || fixed_words.iter().map(|text| text.english.as_str());
    let used: HashSet<&str> =
        fixed_words.iter().flat_map(|text| &text.replacement).map(|(key, _)| key.as_str()).collect();
    let warning = |(text, place): &(String, String)| {
        let advice = match suggestion(text, english()) {
            nearest if nearest.is_empty() => "; --list-words prints those that it has".into(),
            nearest => nearest,
        };
        format!("{place}: the book has no fixed text {text:?}{advice}")
    };
    places.iter().filter(|(text, _)| !used.contains(text.as_str())).map(warning).collect()
}

/// A warning for each text that a translated book has no entry for, and then one that says what to do.
pub(super) fn untranslated(file: &str, fixed_words: &[FixedText]) -> Vec<String> {
    let missing = fixed_words.iter().filter(|text| text.replacement.is_none());
    let mut warnings = missing
        .map(|text| format!("{file}: words: {} is not translated", quoted(&text.english)))
        .collect_vec();
    if !warnings.is_empty() {
        warnings.push(format!(
            "{file}: words: add an entry for each such text; one that maps a text to itself keeps it in English"
        ));
    }
    warnings
}

/// The table in TOML, for these English texts and what replaces each.
pub fn words_table(fixed_words: &[FixedText]) -> String {
    let line = |FixedText { english, replacement }: &FixedText| {
        let printed = replacement.as_ref().map_or(english, |(_, printed)| printed);
        format!("{} = {}\n", quoted(english), quoted(printed))
    };
    format!("[words]\n{}", fixed_words.iter().map(line).format(""))
}

fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{:04X}", u32::from(letter)),
        _ => letter.into(),
    });
    format!("\"{}\"", escaped.format(""))
}
