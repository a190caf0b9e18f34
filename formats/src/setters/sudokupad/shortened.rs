//! SudokuPad's shortened JSON, such as `{ce:[[,{v:5},]],u:[{r:t,c2:CFCFCF}]}`, written out as plain JSON.

use std::iter::Peekable;
use std::str::Chars;

/// The short keys, and what each stands for.
const KEYS: [(&str, &str); 25] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("d", "duration"),
    ("d2", "d"),
    ("fs", "fontSize"),
    ("h", "height"),
    ("hl", "headLength"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

/// The keys whose values are colours. Elsewhere, six figures are a number.
const COLOUR_KEYS: [&str; 8] = ["c", "c1", "c2", "fill", "stroke", "textColor", "textStroke", "outlineC"];

/// Whether a text starts as a puzzle in this form does.
pub(crate) fn is_shortened(text: &str) -> bool {
    text.starts_with('{') && (text.contains("{ce:[[") || text.contains(",ce:[["))
}

/// Whatever is malformed stays so, for the parser of JSON to report.
pub(super) fn expand(text: &str) -> String {
    let mut json = String::with_capacity(2 * text.len());
    let mut letters = text.chars().peekable();
    let mut key = String::new();
    while let Some(letter) = letters.next() {
        match letter {
            '\'' | '"' => copy_string(letter, &mut letters, &mut json),
            // Empty lists are left out altogether, so `[]` has one empty object.
            '[' | ',' if matches!(letters.peek(), Some(',' | ']')) => json.extend([letter, '{', '}']),
            _ if is_in_word(letter) => {
                let rest = std::iter::from_fn(|| letters.next_if(|&next| is_in_word(next)));
                let word: String = std::iter::once(letter).chain(rest).collect();
                if letters.peek() == Some(&':') {
                    let long =
                        KEYS.iter().find(|(short, _)| *short == word).map_or(&*word, |&(_, long)| long);
                    json.extend(["\"", long, "\""]);
                    key = word;
                } else {
                    json.push_str(&value(&key, word));
                }
            }
            _ => json.push(letter),
        }
    }
    json
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "#.+-_".contains(letter)
}

fn value(key: &str, word: String) -> String {
    let is_hex = word.len() == 6 && word.bytes().all(|figure| figure.is_ascii_hexdigit());
    let is_number = !word.starts_with('0') && word.bytes().all(|figure| figure.is_ascii_digit());
    match word.as_str() {
        "t" => "true".into(),
        "f" => "false".into(),
        "#0" => "\"#000000\"".into(),
        "#F" => "\"#FFFFFF\"".into(),
        _ if is_hex && (!is_number || COLOUR_KEYS.contains(&key)) => format!("\"#{word}\""),
        _ => word,
    }
}

/// Both kinds of quote within a string are written `\'`, and come back as apostrophes.
fn copy_string(quote: char, letters: &mut Peekable<Chars>, json: &mut String) {
    json.push('"');
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => match letters.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend(std::iter::once('\\').chain(escaped)),
            },
            _ if letter == quote => return json.push('"'),
            '"' => json.push_str("\\\""),
            '\n' => json.push_str("\\n"),
            _ => json.push(letter),
        }
    }
}
