//! A line reduced to ASCII, so that no format has to know about look-alike characters or markup.

use std::borrow::Cow;
use std::ops::Range;

use crate::error::{ReadError, fault};

/// Tags of forums and of HTML that part words, and those that can stand within a word.
const BLOCK_TAGS: [&str; 8] = ["code", "pre", "quote", "br", "p", "div", "spoiler", "url"];
const INLINE_TAGS: [&str; 9] = ["b", "i", "u", "tt", "color", "size", "font", "span", "strong"];

/// The search for the end of a tag stops here, so that a line of brackets is read in linear time.
const LONGEST_TAG: usize = 60;

pub(crate) struct Symbols<'a> {
    original: &'a str,
    bytes: Cow<'a, [u8]>,
    /// Where each byte came from in `original`. Empty if nothing has moved.
    origins: Vec<usize>,
}

impl<'a> Symbols<'a> {
    pub(crate) fn new(original: &'a str) -> Self {
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\t') & !matches!(byte, b'[' | b'<' | b'&');
        if original.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            return Self { original, bytes: original.as_bytes().into(), origins: Vec::new() };
        }
        let (mut bytes, mut origins, mut at) = (Vec::new(), Vec::new(), 0);
        while let Some(character) = original[at..].chars().next() {
            let (length, symbol, times) = match markup(&original[at..]) {
                Some((length, parts_words)) => (length, b' ', usize::from(parts_words)),
                None => (character.len_utf8(), look_alike(character), width(character)),
            };
            bytes.resize(bytes.len() + times, symbol);
            origins.resize(bytes.len(), at);
            at += length;
        }
        Self { original, bytes: bytes.into(), origins }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The user's own text behind some symbols.
    pub(crate) fn original(&self, range: Range<usize>) -> &'a str {
        &self.original[self.origin(range.start)..self.origin(range.end)]
    }

    /// The user's own text behind some symbols, without the separators at its ends.
    pub(crate) fn label(&self, range: Range<usize>) -> &'a str {
        let inner = label_within(&self.bytes[range.clone()]);
        self.original(range.start + inner.start..range.start + inner.end)
    }

    /// The label from `start` to the end of the line. Its tags are its own, unless the text before it had some.
    pub(crate) fn label_from(&self, start: usize) -> &'a str {
        let label = self.label(start..self.bytes.len());
        let rest = &self.original[self.origin(start)..];
        let follows_plain_text = self.origin(start) == start && markup(rest).is_none();
        let has_tags = rest.contains(['[', '<']) && !rest.contains('\x1b');
        if follows_plain_text && has_tags && !label.is_empty() {
            rest[label_within(rest.as_bytes())].trim()
        } else {
            label
        }
    }

    /// The column of a symbol, in the user's characters and counted from 1.
    pub(crate) fn column(&self, at: usize) -> usize {
        self.original[..self.origin(at)].chars().count() + 1
    }

    /// The error for a symbol that is no cell.
    pub(crate) fn stray(&self, at: usize) -> ReadError {
        let character = self.original[self.origin(at)..].chars().next().unwrap_or(' ');
        fault!("{character:?} in column {} is neither a digit nor a blank", self.column(at))
    }

    fn origin(&self, at: usize) -> usize {
        match self.bytes {
            Cow::Borrowed(_) => at,
            Cow::Owned(_) => self.origins.get(at).copied().unwrap_or(self.original.len()),
        }
    }
}

/// The part of `text` that is left without the separators at its ends.
#[inline]
pub(crate) fn label_within(text: &[u8]) -> Range<usize> {
    let is_content =
        |byte: &u8| !matches!(byte, b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'#' | b'"' | b'`');
    let start = text.iter().position(is_content).unwrap_or(0);
    start..text.iter().rposition(is_content).map_or(0, |last| last + 1)
}

/// The runs of symbols for which `is_part` holds, within `range`.
pub(crate) fn runs(
    bytes: &[u8],
    range: Range<usize>,
    is_part: impl Fn(u8) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut at) = (&bytes[..range.end], range.start);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(|&byte| is_part(byte))?;
        at = bytes[start..]
            .iter()
            .position(|&byte| !is_part(byte))
            .map_or(bytes.len(), |length| start + length);
        Some(start..at)
    })
}

/// The length of the tag or terminal colour at the start of `text`, and whether it parts words.
fn markup(text: &str) -> Option<(usize, bool)> {
    let bytes = &text.as_bytes()[..text.len().min(LONGEST_TAG)];
    let closer = match bytes {
        [b'&', ..] => return text.starts_with("&nbsp;").then_some((6, true)),
        [0x1b, b'[', ..] => return Some((bytes.iter().position(u8::is_ascii_alphabetic)? + 1, false)),
        [b'[', ..] => b']',
        [b'<', ..] => b'>',
        _ => return None,
    };
    let length = bytes.iter().position(|&byte| byte == closer)? + 1;
    let name = text[1..length - 1].trim_matches('/').split([' ', '=']).next()?;
    let is_among = |tags: &[&str]| tags.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    (is_among(&BLOCK_TAGS) || is_among(&INLINE_TAGS)).then(|| (length, is_among(&BLOCK_TAGS)))
}

/// How many symbols a character stands for.
fn width(character: char) -> usize {
    match character {
        // What a word processor makes of three dots.
        '…' => 3,
        // Invisible marks, and the end-of-file byte of DOS.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' | '\x1a' => 0,
        // What makes a digit an emoji.
        '\u{fe0f}' | '\u{20e3}' => 0,
        _ => 1,
    }
}

fn look_alike(character: char) -> u8 {
    let from = |first: char, ascii: u8| ascii + (u32::from(character) - u32::from(first)) as u8;
    match character {
        ' '..='~' | '\t' => character as u8,
        '！'..='～' => from('！', b'!'),
        '٠'..='٩' => from('٠', b'0'),
        '۰'..='۹' => from('۰', b'0'),
        '०'..='९' => from('०', b'0'),
        '…' | '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '▢' | '◻' | '⬜' | '○' | '〇' => {
            b'.'
        }
        '×' => b'x',
        '‐'..='―' | '−' => b'-',
        '‘' | '’' => b'\'',
        '“' | '”' | '„' => b'"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => b'|',
        // The other pieces of boxes are rules and corners, never blanks.
        '─'..='╿' => b'=',
        _ if character.is_whitespace() => b' ',
        _ if character.is_alphanumeric() => b'z',
        _ => UNKNOWN,
    }
}

/// Stands for a character that is neither a letter nor anything that a format uses.
pub(crate) const UNKNOWN: u8 = 0x7f;

/// A line of text.
pub(crate) struct Line<'a> {
    pub(crate) number: u64,
    pub(crate) text: &'a str,
    pub(crate) symbols: Symbols<'a>,
}

impl<'a> Line<'a> {
    pub(crate) fn new(number: u64, text: &'a str) -> Self {
        Self { number, text, symbols: Symbols::new(text) }
    }
}
