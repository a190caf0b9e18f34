//! Patterns over the words of a sentence.
//!
//! In `thermo* .. increase|rise`, a space parts words that follow each other, `..` stands for any words, `|` parts
//! alternatives, and `*` stands for any ending. A `?` after a word makes it optional, and `#` is any number.

/// Whether the pattern occurs anywhere in `words`.
pub(super) fn occurs(pattern: &str, words: &[String]) -> bool {
    let mut rest = words;
    pattern.split(" .. ").all(|run| {
        let end = (0..rest.len()).find_map(|start| Some(start + length_at_start(run, &rest[start..])?));
        end.inspect(|&end| rest = &rest[end..]).is_some()
    })
}

/// How many words a pattern without `..` takes, if `words` start with it.
pub(super) fn length_at_start(pattern: &str, words: &[String]) -> Option<usize> {
    let mut length = 0;
    for part in pattern.split(' ') {
        let (alternatives, is_optional) = part.strip_suffix('?').map_or((part, false), |it| (it, true));
        if words.get(length).is_some_and(|word| alternatives.split('|').any(|it| is_match(it, word))) {
            length += 1;
        } else if !is_optional {
            return None;
        }
    }
    Some(length)
}

/// Whether `word` is one of a list of words with spaces between them.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| is_match(it, word))
}

fn is_match(pattern: &str, word: &str) -> bool {
    match pattern.as_bytes() {
        b"#" => word.bytes().all(|it| it.is_ascii_digit()),
        [stem @ .., b'*'] => word.as_bytes().starts_with(stem),
        _ => pattern == word,
    }
}
