//! A `puzzle` in Sudocube's own language, from its heading to its `end.`.
//!
//! Unlike other formats it is checked at once, since an entry must name the line of its fault.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value;
use sudocube_core::registry::Registry;
use sudocube_core::variant::Refusal;
use sudocube_dsl::{Compiler, Diagnostic, Loader, Source, Token, TokenKind, tokens};
use sudocube_rules::text::RuleList;

use super::json::fpuzzles;
use crate::block::{Block, Finished, Fit, numbered_lines};
use crate::entry::{Content, Entry, Packed};
use crate::error::fault;
use crate::limits::LONGEST_PUZZLE;

/// `puzzle`, a name, `;` and the word after that.
const TOKENS_OF_HEADING: usize = 4;
/// So many lines of comments may come before a heading. Other text can look like the start of one.
const MOST_LINES_BEFORE: u64 = 200;

/// The file that an input is, beside which the units of its puzzles lie.
#[derive(Clone)]
pub(crate) struct InputFile {
    pub path: PathBuf,
    pub loader: Arc<dyn Loader>,
}

pub(crate) fn recognise(first_line: u64, line: &str, file: Option<&InputFile>) -> Option<Box<dyn Block>> {
    let line = line.trim_start();
    let starts_with = |word: &str| line.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let is_script_file =
        || file.and_then(|it| it.path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("pas"));
    let is_due = ["puzzle", "program", "unit", "{", "(*", "//"].into_iter().any(starts_with)
        && !starts_with("{\"")
        && is_script_file();
    let is_comment =
        starts_with("(*") || line.strip_prefix("{ ").is_some_and(|it| it.starts_with(char::is_alphabetic));
    if !is_due && !is_comment && !starts_with("puzzle") {
        return None;
    }
    let scan = Scan { is_due, ..Scan::default() };
    let first = scan.after(line)?;
    let script = Script { text: String::new(), first_line, scan, file: file.cloned() };
    (is_due || is_comment || first.tokens + 1 >= TOKENS_OF_HEADING).then(|| Box::new(script) as _)
}

/// Whether a whole text is such a puzzle.
pub(crate) fn is_puzzle(text: &str) -> bool {
    let mut scan = Scan::default();
    let mut lines = text.lines();
    while scan.tokens < TOKENS_OF_HEADING {
        let Some(next) = lines.next().and_then(|line| scan.after(line)) else { return false };
        scan = next;
    }
    true
}

pub(crate) fn unpack(text: &str, _: &RuleList) -> Result<Value, Refusal> {
    let refusal = |(line, cause)| Refusal::new(format_args!("line {line}"), cause);
    object(text, None).map(|(object, _)| object).map_err(refusal)
}

/// The f-puzzles object with its warnings, or the line of the first error and its cause.
fn object(text: &str, file: Option<&InputFile>) -> Result<(Value, Vec<Diagnostic>), (usize, String)> {
    let compiler = Compiler::new(Registry::linked().map_err(|error| (1, error.to_string()))?);
    let (compiler, source) = match file {
        Some(file) => (compiler.with_loader(file.loader.clone()), Source::at(&file.path, text)),
        None => (compiler, Source::new("puzzle", text)),
    };
    compiler.puzzle(source.clone()).map_err(|error| {
        let message = error.message();
        let (line, cause) = match (error.position(), error.file()) {
            (Some((line, column)), _) if error.is_about(&source) => {
                (line, format!("at character {column}: {message}"))
            }
            (Some((line, column)), Some(unit)) => (1, format!("{unit}:{line}:{column}: {message}")),
            _ => (1, message.into()),
        };
        (line, cause.replace(char::is_control, " "))
    })
}

/// How far the lines of a script have got.
#[derive(Clone, Copy, Default)]
struct Scan {
    /// Whether the name of its file says that it is a script, whatever its heading is.
    is_due: bool,
    /// What will close the comment that is open.
    closer: Option<&'static str>,
    /// Comments do not count.
    tokens: usize,
    follows_end: bool,
    has_ended: bool,
}

impl Scan {
    /// `None` if `line` shows that this is no puzzle.
    fn after(mut self, mut line: &str) -> Option<Self> {
        if let Some(closer) = self.closer {
            let Some((_, rest)) = line.split_once(closer) else { return Some(self) };
            line = rest;
            self.closer = None;
        }
        for (index, token) in tokens(line).iter().enumerate() {
            if token.kind == TokenKind::Comment {
                let is_open = |(opener, closer): &(&str, &str)| {
                    token.text.strip_prefix(opener).is_some_and(|rest| !rest.ends_with(closer))
                };
                self.closer = [("{", "}"), ("(*", "*)")].into_iter().find(is_open).map(|(_, closer)| closer);
                continue;
            } else if !self.is_due && !self.fits_heading(token, index == 0) {
                return None;
            }
            self.tokens += 1;
            self.has_ended |= self.follows_end && token.text == ".";
            self.follows_end = token.is_any(&["end"]);
        }
        Some(self)
    }

    /// The header of a table may start with `puzzle id;` too.
    fn fits_heading(self, token: &Token<'_>, starts_line: bool) -> bool {
        match self.tokens {
            0 => token.is_any(&["puzzle"]),
            1 => token.kind == TokenKind::Word,
            2 => token.text == ";",
            3 => {
                token.is_any(&["uses", "const", "rule", "begin"])
                    || starts_line && token.kind == TokenKind::Word
            }
            _ => true,
        }
    }

    fn is_script(self) -> bool {
        self.tokens >= if self.is_due { 1 } else { TOKENS_OF_HEADING }
    }
}

struct Script {
    text: String,
    first_line: u64,
    scan: Scan,
    file: Option<InputFile>,
}

impl Block for Script {
    fn offer(&mut self, number: u64, line: &str) -> Fit {
        let is_script = self.scan.is_script();
        // A puzzle that lacks its `end.` must not swallow the next.
        let heading = || Scan::default().after(line).filter(|it| it.tokens + 1 >= TOKENS_OF_HEADING);
        let is_next = is_script && self.scan.closer.is_none() && heading().is_some();
        let is_overdue = !is_script && !self.scan.is_due && number - self.first_line > MOST_LINES_BEFORE;
        let Some(scan) = self.scan.after(line).filter(|_| !is_next && !is_overdue) else {
            return Fit::Outside;
        };
        self.scan = scan;
        self.text += line;
        self.text.push('\n');
        match self.text.len() > LONGEST_PUZZLE {
            true if scan.is_script() => Fit::Fatal,
            is_too_long if is_too_long || scan.has_ended => Fit::Last,
            _ => Fit::Inside,
        }
    }

    fn finish(self: Box<Self>) -> Finished {
        if !self.scan.is_script() {
            let lines =
                if self.scan.is_due { Vec::new() } else { numbered_lines(self.first_line, &self.text) };
            return Finished::Unrecognised(lines);
        }
        let entry = match object(&self.text, self.file.as_ref()) {
            Ok((object, warnings)) => {
                let in_words = |warning: &Diagnostic| {
                    let line = warning.position().map_or(0, |(line, _)| line as u64 - 1);
                    format!("warning: line {}: {}", self.first_line + line, warning.message())
                };
                let puzzle_file = Some(warnings.iter().map(in_words).collect());
                let packed = Packed { puzzle_file, ..Packed::new(&object.to_string(), fpuzzles::unpack) };
                Entry::new(self.first_line, Ok(Content::Packed(packed.into())))
            }
            Err((line, cause)) => Entry::fault(self.first_line + line as u64 - 1, fault!("{cause}")),
        };
        Finished::Document(Box::new(std::iter::once(entry)))
    }
}
