//! The keys of a book's file. Each value knows where it stands.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use sudocube_core::read::{LOST_LETTER, NOT_UTF8};
use sudocube_render::pdf::MOST_PUZZLES;
use toml::Spanned;

pub(super) type Key<T> = Option<Spanned<T>>;

/// The keys above the first chapter.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BookKeys {
    pub title: Key<Text>,
    pub subtitle: Key<Text>,
    pub author: Key<Text>,
    pub imprint: Key<Text>,
    pub seed: Key<Seed>,
    pub first_number: Key<Number<0, 999_999_999>>,
    pub trim: Key<Setting>,
    pub margin: Key<Setting>,
    pub inner_margin: Key<Setting>,
    pub type_size: Key<Setting>,
    pub font: Key<Text>,
    pub bold_font: Key<Text>,
    pub colour: Key<bool>,
    pub bookmarks: Key<bool>,
    pub open_right: Key<bool>,
    pub solutions: Key<bool>,
    pub contents_title: Key<Text>,
    pub solutions_title: Key<Text>,
    /// The replacement of each fixed English text.
    #[serde(default)]
    pub words: BTreeMap<String, Spanned<Text>>,
    #[serde(default, rename = "chapter")]
    pub chapters: Vec<Spanned<ChapterKeys>>,

    // For the chapters to inherit. A flattened struct would lose the spans, and the check for unknown keys.
    pub strategy: Key<Text>,
    pub symmetry: Key<Setting>,
    pub per_page: Key<Setting>,
    pub solutions_per_page: Key<Setting>,
    pub sort: Key<bool>,
    pub show_ratings: Key<bool>,
    pub show_minutes: Key<bool>,
    pub show_grades: Key<bool>,
    pub show_labels: Key<bool>,
    pub show_rules: Key<bool>,
}

/// The keys under a `[[chapter]]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChapterKeys {
    pub title: Key<Text>,
    pub text: Key<Text>,
    pub count: Key<Number<1, { MOST_PUZZLES as u64 }>>,
    pub file: Key<Text>,
    pub grade: Key<Text>,
    pub technique: Key<Text>,
    pub teach: Key<bool>,
    #[serde(rename = "where")]
    pub condition: Key<Text>,
    pub givens: Key<Setting>,
    pub pattern: Key<Text>,
    pub size: Key<Setting>,
    pub rules: Key<Setting>,
    pub seed: Key<Seed>,

    pub strategy: Key<Text>,
    pub symmetry: Key<Setting>,
    pub per_page: Key<Setting>,
    pub solutions_per_page: Key<Setting>,
    pub sort: Key<bool>,
    pub show_ratings: Key<bool>,
    pub show_minutes: Key<bool>,
    pub show_grades: Key<bool>,
    pub show_labels: Key<bool>,
    pub show_rules: Key<bool>,
}

impl BookKeys {
    /// Gives each chapter those of the book's keys that it may have, and lacks.
    pub fn pass_on_to_chapters(&mut self) {
        fn inherit<T: Clone>(own: &mut Key<T>, of_book: &Key<T>) {
            if own.is_none() {
                own.clone_from(of_book);
            }
        }
        for chapter in self.chapters.iter_mut().map(Spanned::get_mut) {
            inherit(&mut chapter.strategy, &self.strategy);
            inherit(&mut chapter.symmetry, &self.symmetry);
            inherit(&mut chapter.per_page, &self.per_page);
            inherit(&mut chapter.solutions_per_page, &self.solutions_per_page);
            inherit(&mut chapter.sort, &self.sort);
            inherit(&mut chapter.show_ratings, &self.show_ratings);
            inherit(&mut chapter.show_minutes, &self.show_minutes);
            inherit(&mut chapter.show_grades, &self.show_grades);
            inherit(&mut chapter.show_labels, &self.show_labels);
            inherit(&mut chapter.show_rules, &self.show_rules);
        }
    }
}

impl ChapterKeys {
    /// The keys that a puzzle's solving is held to.
    pub fn filters(&self) -> [&Key<Text>; 3] {
        [&self.condition, &self.technique, &self.grade]
    }
}

pub(super) fn text(key: &Key<Text>) -> Option<&str> {
    key.as_ref().map(|value| value.get_ref().0.as_str())
}

pub(super) fn setting(key: &Key<Setting>) -> Option<&str> {
    key.as_ref().map(|value| value.get_ref().0.as_str())
}

pub(super) fn flag(key: &Key<bool>) -> Option<bool> {
    key.as_ref().map(|value| *value.get_ref())
}

pub(super) fn number<const LEAST: u64, const MOST: u64>(key: &Key<Number<LEAST, MOST>>) -> Option<u64> {
    key.as_ref().map(|value| value.get_ref().0)
}

/// A string that has lost no letter.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Text(pub String);

impl TryFrom<String> for Text {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.contains(LOST_LETTER) { Err(format!("it is {NOT_UTF8}")) } else { Ok(Self(text)) }
    }
}

/// A value as a flag of the command would take it: a string, a number, or a list with commas between its strings.
#[derive(Clone, Deserialize)]
#[serde(try_from = "WrittenSetting")]
pub(super) struct Setting(pub String);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text in quotes")]
enum WrittenSetting {
    Text(String),
    Number(f64),
    List(Vec<String>),
}

impl TryFrom<WrittenSetting> for Setting {
    type Error = String;

    fn try_from(written: WrittenSetting) -> Result<Self, String> {
        let text = match written {
            WrittenSetting::Text(text) => text,
            WrittenSetting::Number(number) => number.to_string(),
            WrittenSetting::List(items) => items.iter().join(","),
        };
        Text::try_from(text).map(|text| Self(text.0))
    }
}

pub(super) struct Number<const LEAST: u64, const MOST: u64>(u64);

pub(super) type Seed = Number<0, { u64::MAX }>;

impl<'de, const LEAST: u64, const MOST: u64> Deserialize<'de> for Number<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer) {
            Ok(number) if (LEAST..=MOST).contains(&number) => Ok(Self(number)),
            _ => Err(D::Error::custom(format_args!("expected a whole number from {LEAST} to {MOST}"))),
        }
    }
}
