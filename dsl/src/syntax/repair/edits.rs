//! The edits that might mend a script at the token where the parser stopped, the likeliest first.

use std::ops::Range;

use super::tokens::Token;
use crate::suggestion::nearest;

/// Stands in for a missing name or value.
const ANY_NAME: &str = "_";
const ANY_TEXT: &str = "''";
const MARKS: [&str; 8] = [";", ",", ")", "]", "=", ":=", ":", "."];
#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "program", "unit", "uses", "const", "rating", "grades", "procedure", "begin", "end", "first", "repeat",
    "until", "while", "do", "if", "then", "else", "for", "to", "downto", "in", "not", "and", "or", "best",
    "before", "sweep", "assume", "rated", "as", "Integer", "Real", "pattern", "var", "truth",
    "set", "of", "example", "on", "gives", "nothing", "where", "puzzle", "rule", "require", "array",
];
/// Adding the first of these that fits, again and again, brings any start of a script to an end.
#[rustfmt::skip]
pub(super) const CLOSERS: [&str; 24] = [
    ".", "end", ")", "]", "until", "then", "do", ";", "begin", ANY_NAME, ":", "=", ":=", "to", "Integer",
    ANY_TEXT, "on", "gives", "where", "(", "[", "..", "of", "program",
];

/// Puts `words` in place of some tokens.
#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub tokens: Range<usize>,
    pub words: Vec<&'static str>,
    /// Whether it is likely to be what the author meant, and not just a way to go on.
    pub is_fix: bool,
}

impl Edit {
    fn fix(tokens: Range<usize>, word: &'static str) -> Self {
        Self { tokens, words: vec![word], is_fix: true }
    }

    pub fn guess(tokens: Range<usize>, words: &[&'static str]) -> Self {
        Self { tokens, words: words.into(), is_fix: false }
    }

    /// The tokens that it puts in.
    pub fn replacement<'a>(&self, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let at = self.tokens.start.checked_sub(1).map_or(0, |before| tokens[before].span.end);
        self.words.iter().map(|word| Token::made_up(word, at)).collect()
    }
}

/// Edits of one token. The fault may lie a little before `stop`, from `earliest` on: `begn` is a fine name.
pub(super) fn small(tokens: &[Token<'_>], earliest: usize, stop: usize) -> Vec<Edit> {
    let suspects = || (earliest..=stop).rev().filter(|&index| !tokens[index].span.is_empty());
    let mut edits = Vec::new();
    for index in suspects().filter(|&index| tokens[index].is_word() && !tokens[index].is_any(KEYWORDS)) {
        let near = KEYWORDS.iter().filter_map(|&keyword| nearest(tokens[index].text, [keyword]));
        edits.extend(near.map(|keyword| Edit::fix(index..index + 1, keyword)));
    }
    edits.extend(MARKS.into_iter().chain(["then", "do", "of"]).map(|word| Edit::fix(stop..stop, word)));
    for index in suspects().filter(|&index| !tokens[index].is_word()) {
        edits.push(Edit { is_fix: true, ..Edit::guess(index..index + 1, &[]) });
        edits.extend(MARKS.map(|mark| Edit::fix(index..index + 1, mark)));
    }
    let missing = [ANY_NAME, "end", "begin", "to", "(", "[", "Integer", "const", "procedure", "var"];
    edits.extend([ANY_TEXT, "on", "gives", "where"].map(|word| Edit::guess(stop..stop, &[word])));
    edits.extend(missing.map(|word| Edit::guess(stop..stop, &[word])));
    for index in suspects().filter(|&index| tokens[index].is_word()) {
        edits.push(Edit::guess(index..index + 1, &[]));
    }
    if !tokens[stop].is_end() {
        let meant = [ANY_NAME, "then", "do", "end", "Integer"];
        edits.extend(meant.map(|word| Edit::guess(stop..stop + 1, &[word])));
    }
    edits
}

/// Edits that drop the tokens from `stop` to one of `landmarks`, and close some of what is open.
pub(super) fn large(stop: usize, landmarks: &[usize], closers: &[&'static str]) -> Vec<Edit> {
    let edits_to = |&landmark: &usize| {
        (0..=closers.len()).flat_map(move |count| {
            let closed = &closers[..count];
            [Edit::guess(stop..landmark, closed), Edit::guess(stop..landmark, &[closed, &[";"]].concat())]
        })
    };
    landmarks.iter().flat_map(edits_to).collect()
}
