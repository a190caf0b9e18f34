use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Builder, CUSTOM_RULES, Item, Noun, Refusal, Wording};
use crate::variant::{Board, Cell};

inventory::collect!(RuleKind);

/// Registers a [`RuleKind`] of rule, so that puzzles may use its key.
#[macro_export]
macro_rules! register_kind {
    ($kind:expr) => {
        $crate::inventory::submit! { $kind }
    };
}

/// What a key holds, and the code that turns that into rules.
#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    Switch(fn(&mut Builder<'_>)),
    Items(&'static [&'static str], fn(&Item<'_>, &mut Builder<'_>) -> Result<(), Refusal>),
    Lines(fn(&[Cell], &mut Builder<'_>) -> Result<(), Refusal>),
    Words(fn(&str, &mut Builder<'_>) -> Result<(), Refusal>),
}

/// What the key of a kind holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// `true` or `false`.
    Switch,
    /// A list of objects with these fields.
    Items(&'static [&'static str]),
    /// A list of strings.
    Words,
}

/// A kind of rule: a key of f-puzzles JSON, and what it means.
#[derive(Clone, Debug)]
pub struct RuleKind {
    key: &'static str,
    noun: &'static str,
    name: Option<&'static str>,
    description: &'static str,
    example: &'static str,
    pub(super) form: Form,
    is_bundled: bool,
    /// Of a kind that a puzzle brings along. It takes the place of the words above.
    pub(super) wording: Option<Arc<Wording>>,
}

impl RuleKind {
    const fn new(key: &'static str, form: Form) -> Self {
        Self {
            key,
            noun: key,
            name: None,
            description: "",
            example: "true",
            form,
            is_bundled: false,
            wording: None,
        }
    }

    /// One that a puzzle brings along. It is in no registry, and its clues are added by whoever compiles it.
    #[doc(hidden)]
    pub fn custom(wording: Wording) -> Self {
        Self { wording: Some(Arc::new(wording)), ..Self::items(CUSTOM_RULES, &[], |_, _| Ok(())) }
    }

    /// A key that is `true` or `false`, for a rule over the whole grid.
    pub const fn switch(key: &'static str, build: fn(&mut Builder<'_>)) -> Self {
        Self::new(key, Form::Switch(build))
    }

    /// A key that lists objects. One with a field outside `fields` is refused, unless the field is only for looks.
    pub const fn items(
        key: &'static str,
        fields: &'static [&'static str],
        build: fn(&Item<'_>, &mut Builder<'_>) -> Result<(), Refusal>,
    ) -> Self {
        Self::new(key, Form::Items(fields, build))
    }

    /// A key that lists objects with `lines` and nothing else. `build` gets each line, which is never empty.
    pub const fn lines(
        key: &'static str,
        build: fn(&[Cell], &mut Builder<'_>) -> Result<(), Refusal>,
    ) -> Self {
        Self::new(key, Form::Lines(build))
    }

    /// A key that lists strings.
    pub const fn words(key: &'static str, build: fn(&str, &mut Builder<'_>) -> Result<(), Refusal>) -> Self {
        Self::new(key, Form::Words(build))
    }

    /// The word that its labels start with, in lower-case letters, if not its key.
    #[must_use]
    pub const fn called(mut self, noun: &'static str) -> Self {
        self.noun = noun;
        self
    }

    /// What a player calls it, after "the", if not by its noun.
    #[must_use]
    pub const fn known_as(mut self, name: &'static str) -> Self {
        self.name = Some(name);
        self
    }

    /// The rule in a sentence, for a player.
    #[must_use]
    pub const fn described(mut self, description: &'static str) -> Self {
        self.description = description;
        self
    }

    /// JSON for its key to hold on a 6×6 board, which must leave a solution. Tests and pictures use it.
    #[must_use]
    pub const fn shown_by(mut self, example: &'static str) -> Self {
        self.example = example;
        self
    }

    #[doc(hidden)]
    pub const fn bundled(mut self) -> Self {
        self.is_bundled = true;
        self
    }

    /// Every kind that is linked into the program, by key. A plugin's hides a bundled one of the same key.
    pub fn all() -> &'static [&'static Self] {
        static ALL: LazyLock<Vec<&'static RuleKind>> = LazyLock::new(|| {
            // The linker's order differs from build to build.
            let sorted =
                inventory::iter::<RuleKind>.into_iter().sorted_by_key(|kind| (kind.key, kind.is_bundled));
            sorted.dedup_by(|one, next| one.key == next.key && next.is_bundled).collect()
        });
        &ALL
    }

    #[doc(hidden)]
    pub fn with_key(key: &str) -> Option<&'static Self> {
        Self::all().iter().copied().find(|kind| kind.key == key)
    }

    #[doc(hidden)]
    pub const fn is_bundled(&self) -> bool {
        self.is_bundled
    }

    /// Whether its key is just `true` or `false`, and so names no cells.
    pub const fn is_switch(&self) -> bool {
        matches!(self.form, Form::Switch(_))
    }

    #[doc(hidden)]
    pub const fn contents(&self) -> Contents {
        match self.form {
            Form::Switch(_) => Contents::Switch,
            Form::Items(fields, _) => Contents::Items(fields),
            Form::Lines(_) => Contents::Items(&["lines"]),
            Form::Words(_) => Contents::Words,
        }
    }

    /// Its key in f-puzzles JSON.
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// The word that its labels start with.
    pub fn noun(&self) -> &str {
        self.wording.as_ref().map_or(self.noun, |wording| &wording.noun)
    }

    pub(super) fn noun_of_labels(&self) -> Noun {
        self.wording.as_ref().map_or(Noun::of_program(self.noun), |wording| wording.noun)
    }

    /// What a player calls it, after "the".
    pub fn name(&self) -> &str {
        self.wording.as_ref().map_or(self.name.unwrap_or(self.noun), |wording| &wording.name)
    }

    /// The rule in a sentence.
    pub fn description(&self) -> &str {
        self.wording.as_ref().map_or(self.description, |wording| &wording.description)
    }

    /// A 6×6 board with no givens that has this rule.
    pub fn example(&self) -> Result<Board, Refusal> {
        let value: Value =
            serde_json::from_str(self.example).map_err(|error| Refusal::new(self.key, error))?;
        super::load(json!({ "size": 6, "grid": vec![vec![json!({}); 6]; 6], self.key: value }))
    }
}
