//! The text of a book's file, and errors that name a line and a key of it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::de::DeserializeOwned;
use sudocube_core::read::{LOST_LETTER, NOT_UTF8};
use sudocube_dsl::suggestion;
use toml::Spanned;

use super::BookError;
use super::keys::{self, BookKeys, ChapterKeys, Key, Setting, Text};

const NO_CHAPTERS: &str = "a book needs chapters, each under a line [[chapter]]";
/// How serde starts a message that goes on with the key, and then all those that there are, each in backticks.
const UNKNOWN_KEY: &str = "unknown field ";
const BACKSLASH_ADVICE: &str = "; between double quotes a backslash starts an escape such as \\n, so write a path with / or between single quotes";
const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// A table of the book's file: the keys above the first chapter, or those of one chapter.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    path: &'a Path,
    text: &'a str,
    /// Where the table starts. A key that is missing is reported there.
    heading: usize,
}

impl<'a> Source<'a> {
    pub fn new(path: &'a Path, text: &'a str) -> Self {
        Self { path, text, heading: 0 }
    }

    pub fn of_chapter(self, chapter: &Spanned<ChapterKeys>) -> Self {
        Self { heading: chapter.span().start, ..self }
    }

    pub fn parse(self) -> Result<BookKeys, BookError> {
        let keys: BookKeys = toml::from_str(self.text).map_err(|error| self.explain(&error))?;
        if keys.chapters.is_empty() { Err(self.missing("chapter", NO_CHAPTERS)) } else { Ok(keys) }
    }

    fn explain(self, error: &toml::de::Error) -> BookError {
        let start = self.text.floor_char_boundary(error.span().unwrap_or_default().start);
        let message = error.message();
        let mut key = self.key_at(start);
        let cause = if self.text[start..].lines().next().is_some_and(has_lost_letter) {
            format!("it is {NOT_UTF8}")
        } else if let Some(names) = message.strip_prefix(UNKNOWN_KEY) {
            let mut names = names.split('`').skip(1).step_by(2);
            key = names.next().unwrap_or(key);
            unknown_key(key, &names.collect_vec())
        } else if message.ends_with("expected a sequence") {
            NO_CHAPTERS.into()
        } else if self.text.parse::<toml::Table>().is_err() {
            format!("{message}{}", syntax_advice(self.line_at(start), message))
        } else {
            message.into()
        };
        BookError(format!("{}: {cause}", self.place_at(start, key)))
    }

    fn line_at(self, offset: usize) -> &'a str {
        let start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        self.text[start..].lines().next().unwrap_or_default()
    }

    /// The key of the value that starts at `offset`, or else that of its line.
    fn key_at(self, offset: usize) -> &'a str {
        let line_start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let key = match self.text[line_start..offset].trim_end().strip_suffix('=') {
            Some(before) => before.rsplit(['{', ',']).next(),
            None => self.line_at(offset).split('=').next(),
        };
        key.unwrap_or_default().trim()
    }

    fn place_at(self, offset: usize, key: &str) -> String {
        let line = format!("{}:{}", self.path.display(), self.text[..offset].matches('\n').count() + 1);
        if key.is_empty() { line } else { format!("{line}: {key:.40}") }
    }

    /// The file, the line and the name of a key. One that is missing has the line of the table.
    pub fn place<T>(self, key: &Key<T>) -> String {
        match key.as_ref().map(Spanned::span) {
            Some(span) => self.place_at(span.start, self.key_at(span.start)),
            None => self.place_at(self.heading, ""),
        }
    }

    /// The file and the line of an entry of `[words]`, whose key is too long to repeat.
    pub fn place_of_word(self, replacement: &Spanned<Text>) -> String {
        self.place_at(replacement.span().start, "words")
    }

    pub fn error<T>(self, key: &Key<T>, cause: impl Display) -> BookError {
        BookError(format!("{}: {cause}", self.place(key)))
    }

    /// The error for a key that the table needs.
    pub fn missing(self, name: &str, cause: &str) -> BookError {
        BookError(format!("{}: {cause}", self.place_at(self.heading, name)))
    }

    pub fn title(self, key: &Key<Text>) -> Result<String, BookError> {
        match keys::text(key) {
            None => Err(self.missing("title", "it is missing")),
            Some(title) if title.trim().is_empty() => Err(self.error(key, "it is missing")),
            Some(title) => Ok(title.into()),
        }
    }

    /// What `parse` makes of a key, if that is there.
    pub fn parsed<T, E: Display>(
        self,
        key: &Key<Setting>,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, BookError> {
        keys::setting(key).map(parse).transpose().map_err(|cause| self.error(key, cause))
    }

    /// A path as the book's own folder sees it.
    pub fn beside(self, path: &str) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).join(path)
    }
}

/// What follows the parser's `message` on a line that a word processor or a Windows path has spoilt.
fn syntax_advice(line: &str, message: &str) -> &'static str {
    let is_curly = |part: &str| part.starts_with(CURLY_QUOTES) || part.ends_with(CURLY_QUOTES);
    if line.splitn(2, '=').map(str::trim).any(is_curly) {
        "; curly quotes such as “ and ” do not count, so type straight ones (\") in a plain text editor"
    } else if line.contains('\\') && (message.contains("escape") || message.contains("unicode")) {
        BACKSLASH_ADVICE
    } else {
        ""
    }
}

/// What follows the error on a path, if a backslash in it was read as an escape.
pub(super) fn backslash_advice(path: &Path) -> &'static str {
    if path.to_string_lossy().contains(char::is_control) { BACKSLASH_ADVICE } else { "" }
}

/// Whether the rest of a line has one before any comment.
fn has_lost_letter(rest: &str) -> bool {
    rest.split('#').next().is_some_and(|code| code.contains(LOST_LETTER))
}

fn unknown_key(key: &str, known: &[&str]) -> String {
    if has_key::<ChapterKeys>(key) {
        return "it belongs under a [[chapter]]".into();
    } else if has_key::<BookKeys>(key) {
        return "it belongs above the first [[chapter]]".into();
    }
    match suggestion(key, known.iter().copied()) {
        nearest if nearest.is_empty() => format!("there is no such key; there are {}", known.join(", ")),
        nearest => format!("there is no such key{nearest}"),
    }
}

fn has_key<Table: DeserializeOwned>(key: &str) -> bool {
    let is_bare = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    let error = toml::from_str::<Table>(&format!("{key} = 0")).err();
    is_bare && error.is_none_or(|error| !error.message().starts_with(UNKNOWN_KEY))
}
