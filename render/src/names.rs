//! The names that players use for steps. Scripts, traces and records keep those of the registry.

use itertools::Itertools;

/// The names that do not follow from their words.
const IRREGULAR: &[(&str, &str)] = &[
    ("AlsChain", "ALS Chain"),
    ("BivalueChain", "Bivalue-Chain"),
    ("BugLite", "BUG-Lite"),
    ("ChainOrCycle", "Chain or Cycle"),
    ("ClueAndCell", "Clue and Cell"),
    ("ClueAndHouse", "Clue and House"),
    ("FiveDigitWing", "VWXYZ-Wing"),
    ("ForcingNetPlus", "Forcing Net (+)"),
    ("FourDigitWing", "WXYZ-Wing"),
    ("GBraid", "g-Braid"),
    ("GWhip", "g-Whip"),
    ("Innies", "Innies and Outies"),
    ("Medusa", "3D Medusa"),
    ("Msls", "MSLS"),
    ("MultiColors", "Multi-Colors"),
    ("SevenDigitWing", "TUVWXYZ-Wing"),
    ("SixDigitWing", "UVWXYZ-Wing"),
    ("SueDeCoq", "Sue de Coq"),
    ("TWhip", "t-Whip"),
    ("TwoStringKite", "2-String Kite"),
    ("ZChain", "z-Chain"),
];

/// The names that end in a number, and what that number is.
const NUMBERED: &[(&str, &str)] = &[
    ("AvoidableRectangle", "type"),
    ("Bug", "type"),
    ("NestedForcingNet", "level"),
    ("UniqueRectangle", "type"),
];

/// These say only how Sudoku Explainer narrows a search. The step is the same to a player.
const SEARCH_PREFIXES: &[(&str, &[&str])] = &[
    ("Roomy", &["Naked", "Hidden", "XWing", "Swordfish", "Jellyfish"]),
    ("Unrepaired", &["Bug", "UniqueLoop"]),
];

const ABBREVIATIONS: &[&str] = &["Aic", "Als", "Bug", "Sk", "Ur"];
/// A hyphen joins these to capitals before them.
const HYPHENATED: &[&str] = &["Wing", "Ring", "Chain", "Cycle"];

/// `ALS-AIC` for `AlsAic`, and `Unique Rectangle type 6` for `UniqueRectangle6`.
///
/// The name of a plugin's technique or a script's pattern is parted into its words: `GroupedWWing` is `Grouped W-Wing`.
pub fn player_name(technique: &str) -> String {
    let name = without_search_prefix(technique);
    if let Some((_, irregular)) = IRREGULAR.iter().find(|(known, _)| *known == name) {
        return (*irregular).into();
    }
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match NUMBERED.iter().find(|(known, _)| *known == stem && stem != name) {
        Some((_, meaning)) => format!("{} {meaning} {}", spelled_out(stem), &name[stem.len()..]),
        None => spelled_out(name),
    }
}

fn without_search_prefix(name: &str) -> &str {
    let stripped = SEARCH_PREFIXES.iter().find_map(|(prefix, starts)| {
        name.strip_prefix(prefix).filter(|rest| starts.iter().any(|start| rest.starts_with(start)))
    });
    stripped.unwrap_or(name)
}

fn spelled_out(name: &str) -> String {
    let is_capitals = |word: &str| word.chars().all(char::is_uppercase);
    let words = words_of(name).into_iter().map(capitalised).collect_vec();
    let Some(mut text) = words.first().cloned() else { return name.into() };
    for (before, word) in words.iter().tuple_windows() {
        let is_joined = is_capitals(before) && (is_capitals(word) || HYPHENATED.contains(&word.as_str()));
        text.push(if is_joined { '-' } else { ' ' });
        text += word;
    }
    text
}

fn capitalised(word: String) -> String {
    let mut letters = word.chars();
    let word: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    if ABBREVIATIONS.contains(&word.as_str()) { word.to_uppercase() } else { word }
}

/// `Als`, `XY` and `Wing` of `AlsXYWing`. An underscore and a number part words too.
fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for part in name.split('_') {
        let letters = part.chars().collect_vec();
        for (at, &letter) in letters.iter().enumerate() {
            let starts_word = at.checked_sub(1).map(|before| letters[before]).is_none_or(|before| {
                let precedes_small = letters.get(at + 1).is_some_and(|next| next.is_lowercase());
                letter.is_uppercase() && (!before.is_uppercase() || precedes_small)
                    || letter.is_ascii_digit() && !before.is_ascii_digit()
            });
            match words.last_mut() {
                Some(word) if !starts_word => word.push(letter),
                _ => words.push(letter.into()),
            }
        }
    }
    words
}
