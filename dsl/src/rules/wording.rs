//! What the clues of a rule are called, in steps and for a player.

use itertools::Itertools;
use sudocube_core::variant::RuleKind;
use sudocube_core::variant::rules::{Noun, Wording};

use super::{CustomRule, Look};

/// The nouns of labels that belong to no kind.
const RESERVED_NOUNS: [&str; 3] = ["sum", "grid", "leftovers"];

/// `look` is the rule's, with any colour that it has been given. The puzzle's earlier rules have `taken` some nouns.
pub(crate) fn wording(rule: &CustomRule, look: &Look, taken: &[Noun]) -> Wording {
    let mut name = name_in_words(rule);
    // A sign is named after what it says, and "the greater than" is no noun.
    if look.sign.is_some() && !name.ends_with("sign") {
        name += " sign";
    }
    let description = match rule.statement.as_str() {
        "" => format!("The digits obey the rule {}.", rule.name),
        statement => statement.into(),
    };
    let mut letters = name.chars();
    let title: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let seen = look.words().map(|words| format!(" ({words})")).unwrap_or_default();
    let sentence = format!("{title}{seen}: {description}");
    Wording { noun: noun(&rule.name, taken), name, description, sentence }
}

/// The name in lower case. An `_` ends it wherever a label could be taken for that of another clue, a house or a cell.
fn noun(name: &str, taken: &[Noun]) -> Noun {
    /// For a number below the limit on rules, and an `_`.
    const ROOM: usize = 4;
    let name = name.to_lowercase();
    let stem = &name[..name.floor_char_boundary(Noun::LONGEST - ROOM)];
    let is_built_in =
        RESERVED_NOUNS.contains(&stem) || RuleKind::all().iter().any(|kind| kind.noun() == stem);
    let is_plain = !is_built_in && stem.len() > 1 && !stem.contains(|letter: char| letter.is_ascii_digit());
    let endings = is_plain.then(String::new).into_iter().chain(["_".into()]);
    let endings = endings.chain((2..1000).map(|number| format!("{number}_")));
    let mut nouns = endings.filter_map(|ending| Noun::new(&format!("{stem}{ending}")));
    nouns.find(|noun| !taken.contains(noun)).expect("a puzzle has fewer rules than there are endings")
}

/// `PrimeLine` is a "prime line". A word keeps its capital if it has one inside the statement, as "Dutch" may.
fn name_in_words(rule: &CustomRule) -> String {
    let mut spaced = String::new();
    let letters = [' '].into_iter().chain(rule.name.chars()).chain([' ']);
    for (before, letter, after) in letters.tuple_windows() {
        let starts_word = letter.is_uppercase() && (!before.is_uppercase() || after.is_lowercase());
        if starts_word || letter.is_numeric() != before.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if letter == '_' { ' ' } else { letter });
    }
    let stated = rule.statement.split(|letter: char| !letter.is_alphanumeric()).skip(1).collect_vec();
    let keeps_case = |word: &str| !word.contains(char::is_lowercase) || stated.contains(&word);
    let words = spaced
        .split_whitespace()
        .map(|word| if keeps_case(word) { word.into() } else { word.to_lowercase() });
    Some(words.format(" ").to_string()).filter(|name| !name.is_empty()).unwrap_or_else(|| "clue".into())
}
