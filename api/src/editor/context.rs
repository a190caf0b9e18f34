//! What stands before a point, judged by tokens alone: a script that is being typed seldom parses.

use std::ops;

use sudocube_dsl::{Token, TokenKind, tokens};

pub(super) struct Context<'a> {
    /// The word that the point is in or just after. Without one, it is empty.
    pub word: ops::Range<usize>,
    /// The tokens before that word, but for comments.
    before: Vec<Token<'a>>,
}

/// A point between the parentheses of a call.
pub(super) struct Call<'a> {
    pub name: Token<'a>,
    /// From 0.
    pub argument: usize,
}

const OPENERS: &[&str] = &["program", "unit", "uses", "const", "procedure", "pattern", "grades"];

impl<'a> Context<'a> {
    /// `None` in a comment or a quoted text.
    pub fn at(text: &'a str, offset: usize) -> Option<Self> {
        let mut before = tokens(text);
        before.truncate(before.partition_point(|token| token.start < offset));
        let mut word = offset..offset;
        if let Some(last) = before.last().filter(|last| offset <= last.bytes().end) {
            let is_closed = last.text.ends_with(if last.text.starts_with('{') { "}" } else { "*)" });
            match last.kind {
                TokenKind::Comment if offset < last.bytes().end || !is_closed => return None,
                TokenKind::Quoted
                    if offset < last.bytes().end || last.text.matches('\'').count() % 2 == 1 =>
                {
                    return None;
                }
                TokenKind::Word | TokenKind::Number => word = before.pop()?.bytes(),
                TokenKind::Comment | TokenKind::Quoted | TokenKind::Mark => {}
            }
        }
        before.retain(|token| token.kind != TokenKind::Comment);
        Some(Self { word, before })
    }

    pub fn tokens_before(&self) -> &[Token<'a>] {
        &self.before
    }

    pub fn is_first(&self) -> bool {
        self.before.is_empty()
    }

    pub fn follows(&self, words: &[&str]) -> bool {
        self.before.last().is_some_and(|last| last.is_any(words))
    }

    /// The tokens of the declaration that it is in or after, from its keyword on.
    fn declaration(&self) -> &[Token<'a>] {
        // `rule` is not reserved, but no other use of the word has a name after it.
        let opens_rule = |index: usize| {
            self.before[index].is_any(&["rule"])
                && self.before.get(index + 1).is_some_and(|name| name.kind == TokenKind::Word)
                && self.before.get(index + 2).is_some_and(|next| next.text == "(")
                && index.checked_sub(1).is_some_and(|before| self.before[before].text == ";")
        };
        let start =
            (0..self.before.len()).rfind(|&index| self.before[index].is_any(OPENERS) || opens_rule(index));
        &self.before[start.unwrap_or(0)..]
    }

    /// Whether it is in a declaration that starts with one of `keywords`, before any `;`.
    pub fn is_in_clause(&self, keywords: &[&str]) -> bool {
        let declaration = self.declaration();
        declaration.first().is_some_and(|first| first.is_any(keywords))
            && declaration.iter().all(|token| token.text != ";")
    }

    pub fn is_in_pattern(&self) -> bool {
        let declaration = self.declaration();
        declaration.first().is_some_and(|first| first.is_any(&["pattern"]))
            && !declaration.windows(2).any(|pair| pair[0].is_any(&["end"]) && pair[1].text == ";")
    }

    pub fn is_in_rule(&self) -> bool {
        let declaration = self.declaration();
        let mut depth = 0;
        let is_closed = |pair: &[Token<'_>]| {
            depth += i32::from(pair[0].is_any(&["begin"])) - i32::from(pair[0].is_any(&["end"]));
            depth == 0 && pair[0].is_any(&["end"]) && pair[1].text == ";"
        };
        declaration.first().is_some_and(|first| first.is_any(&["rule"]))
            && !declaration.windows(2).any(is_closed)
    }

    /// Whether the script is a `puzzle`.
    pub fn is_in_puzzle(&self) -> bool {
        self.before.first().is_some_and(|first| first.is_any(&["puzzle"]))
    }

    /// If it is in an example, the tokens since that keyword.
    pub fn example(&self) -> Option<&[Token<'a>]> {
        let start = self.before.iter().rposition(|token| token.text == ";")? + 1;
        let (keyword, rest) = self.before[start..].split_first()?;
        // The word is not reserved, so it may be the name of a constant or a variable.
        let is_declared = rest.first().is_some_and(|next| next.is_any(&["=", ":", ","]));
        (keyword.is_any(&["example"]) && !is_declared && !self.is_in_body()).then_some(rest)
    }

    /// Whether a parenthesis of its declaration is open, as it is among a procedure's parameters.
    pub fn is_in_parentheses(&self) -> bool {
        let count = |mark| self.declaration().iter().filter(|token| token.text == mark).count();
        count("(") > count(")")
    }

    /// Whether it is in the number after `rating`.
    pub fn is_in_formula(&self) -> bool {
        let clause = self.before.rsplit(|token| token.text == ";").next().unwrap_or_default();
        !self.is_in_body() && clause.first().is_some_and(|first| first.is_any(&["rating"]))
    }

    /// Whether a `begin` is open.
    pub fn is_in_body(&self) -> bool {
        let count = |words| self.declaration().iter().filter(|token| token.is_any(words)).count();
        count(&["begin", "first"]) > count(&["end"])
    }

    /// The innermost call whose parenthesis is open.
    pub fn call(&self) -> Option<Call<'a>> {
        let mut depth = 0;
        let mut argument = 0;
        for pair in self.before.windows(2).rev() {
            match pair[1].text {
                ";" => break,
                ")" | "]" => depth += 1,
                "(" | "[" if depth > 0 => depth -= 1,
                "(" if pair[0].kind == TokenKind::Word => return Some(Call { name: pair[0], argument }),
                "(" | "[" => argument = 0,
                "," if depth == 0 => argument += 1,
                _ => {}
            }
        }
        None
    }
}
