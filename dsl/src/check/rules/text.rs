//! What a rule keeps of its text: its comment, and a declaration that needs no script around it.

use itertools::Itertools;

use crate::number::Number;
use crate::source::Span;
use crate::syntax::rule::RuleDeclaration;
use crate::syntax::{Type, words};

/// In characters. The rest of a longer comment is no part of the statement.
const LONGEST_STATEMENT: usize = 600;
const LONGEST_EXCERPT: usize = 60;

pub(super) struct Comment {
    /// On one line, and without its brackets.
    pub statement: String,
    /// Where the rule starts, with its comment if that stands above it.
    start: usize,
}

impl Comment {
    /// The comments after the heading of a rule, or else those on the lines right above it.
    pub fn of(rule: &RuleDeclaration, script: &str) -> Self {
        let mut start = rule.span.start;
        let mut statement = statement_in(&script[rule.after_heading.start..rule.after_heading.end]);
        if statement.is_empty() {
            start = start_of_comments_above(&script[..rule.span.start]);
            statement = statement_in(&script[start..rule.span.start]);
        }
        Self { statement, start }
    }

    /// The declaration with this comment.
    pub fn extent_of(&self, rule: &RuleDeclaration) -> Span {
        Span { start: self.start, end: rule.span.end }
    }
}

/// What a comment says, if `word` is one.
fn inside(word: &str) -> Option<&str> {
    let between = |opening: &str, closing: &str| word.strip_prefix(opening)?.strip_suffix(closing);
    between("{", "}").or_else(|| between("(*", "*)")).or_else(|| between("//", ""))
}

fn statement_in(text: &str) -> String {
    on_one_line(&words(text).filter_map(inside).join(" "), LONGEST_STATEMENT)
}

/// Where the comments start that end `before`, on lines of their own and with no blank line among or after them.
fn start_of_comments_above(before: &str) -> usize {
    let mut start = before.len();
    let mut offset = before.len();
    let mut line_ends = 0;
    for word in words(before).collect_vec().into_iter().rev() {
        offset -= word.len();
        line_ends += usize::from(word == "\n");
        if word.trim().is_empty() {
            continue;
        }
        let line_before = before[..offset].trim_end_matches([' ', '\t']);
        let starts_line = line_before.is_empty() || line_before.ends_with('\n');
        if inside(word).is_none() || !starts_line || line_ends > 1 {
            break;
        }
        start = offset;
        line_ends = 0;
    }
    start
}

/// With no control character, and cut after `most` characters.
fn on_one_line(text: &str, most: usize) -> String {
    let pieces = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let line = pieces.filter(|piece| !piece.is_empty()).join(" ");
    line.char_indices().nth(most).map(|(end, _)| format!("{}…", &line[..end])).unwrap_or(line)
}

/// A part of a rule, fit to stand in a message.
pub(super) fn excerpt(text: &str) -> String {
    on_one_line(text, LONGEST_EXCERPT)
}

/// The declaration, with the text of each of `constants` in its place.
pub(super) fn standing_alone(
    rule: &RuleDeclaration,
    comment: &Comment,
    mut constants: Vec<(Span, String)>,
    script: &str,
) -> String {
    constants.sort_by_key(|(span, _)| span.start);
    let mut text = String::new();
    let mut done = comment.start;
    for (span, value) in constants {
        text += &script[done..span.start];
        text += &value;
        done = span.end;
    }
    text + &script[done..rule.span.end.max(done)]
}

/// A term that has this very value and type.
pub(super) fn written_out(number: Number, r#type: Type) -> String {
    const BILLION: i64 = 1_000_000_000;
    let whole = number.abs().integer();
    let fraction = number.abs() - Number::whole(whole);
    let text = match r#type {
        Type::Integer => whole.to_string(),
        Type::Decimal => format!("{whole}.{}", fraction.tenths()),
        Type::Real | Type::Axis => {
            format!("({whole} + {} / {BILLION})", fraction.times(Number::whole(BILLION)).integer())
        }
    };
    if number < Number::ZERO { format!("(-{text})") } else { text }
}
