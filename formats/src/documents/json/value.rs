//! Walking valid JSON without building a tree, which would take many times the text's size.

use std::borrow::Cow;

use itertools::Itertools;
use serde::de::IgnoredAny;

/// A value's text, and where that starts in the document.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(crate) text: &'a str,
    pub(crate) start: usize,
}

impl<'a> Value<'a> {
    /// The first value or key in `document` from `from` on, unless a closing bracket comes first.
    pub(crate) fn after(document: &'a str, from: usize) -> Option<Self> {
        let rest = document[from..].trim_start_matches([' ', '\t', '\n', ',', ':']);
        if rest.starts_with([']', '}']) {
            return None;
        }
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        Some(Self { text: &rest[..values.byte_offset()], start: document.len() - rest.len() })
    }

    /// Whether `document` is one line of a grid that is written an array to a row.
    pub(crate) fn is_one_row(document: &str) -> bool {
        let is_row = |value: Value| {
            value.is_array() && value.items().all(Value::is_cell) && value.items().count() < 81
        };
        !document.contains('\n') && Value::after(document, 0).is_some_and(is_row)
    }

    pub(crate) fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub(crate) fn is_array(self) -> bool {
        self.text.starts_with('[')
    }

    pub(crate) fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub(crate) fn is_string(self) -> bool {
        self.text.starts_with('"')
    }

    pub(crate) fn is_container(self) -> bool {
        self.is_array() || self.is_object()
    }

    /// Whether it is a number, a null or a string too short for a row.
    pub(crate) fn is_cell(self) -> bool {
        !self.is_container() && (!self.is_string() || self.scalar().chars().count() < 9)
    }

    /// Whether it is anything but false, zero or empty.
    pub(crate) fn is_set(self) -> bool {
        let is_empty = self.is_container() && self.items().next().is_none();
        !is_empty && !matches!(self.text, "false" | "null" | "0" | "\"\"")
    }

    /// What an object has under any of `names`, whatever their case and underscores.
    pub(crate) fn get(self, names: &[&str]) -> Option<Self> {
        let is_named = |key: &str| {
            let letters = || key.bytes().filter(|&it| it != b'_').map(|it| it.to_ascii_lowercase());
            names.iter().any(|name| letters().eq(name.bytes().map(|it| it.to_ascii_lowercase())))
        };
        let mut fields = self.is_object().then(|| self.items().tuples())?;
        fields.find(|(key, _): &(Self, Self)| is_named(&key.scalar())).map(|(_, value)| value)
    }

    /// An array's items, or an object's keys and values in turn.
    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        let first = self.is_container().then(|| Self::after(self.text, 1)).flatten();
        std::iter::successors(first, move |item| Self::after(self.text, item.end()))
            .map(move |item| Self { start: self.start + item.start, ..item })
    }

    /// A string's content, or any other value as it is written.
    pub(crate) fn scalar(self) -> Cow<'a, str> {
        match self.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(content) if content.contains('\\') => {
                serde_json::from_str(self.text).map_or(content.into(), Cow::Owned)
            }
            Some(content) => content.into(),
            None => self.text.into(),
        }
    }
}
