//! The fields that the records of each command can have, for `--fields` to check names against.

use itertools::{Itertools, chain};

const HEAD: &[&str] = &["puzzle", "start", "source", "label", "outcome", "message", "rules"];
const RUN: &[&str] =
    &["outcome", "message", "two_solutions", "board", "rating", "pearl", "diamond", "grade", "counts"];
const STEP: &[&str] = &[
    "technique",
    "place",
    "eliminate",
    "truths",
    "assumes_unique",
    "rating",
    "text",
    "line",
    "covers",
    "roles",
    "links",
    "inner",
];
/// What a step has only if it is named.
const ON_REQUEST: &[&str] = &["board", "candidates", "words"];

/// The fields of one kind of record.
#[derive(Clone, Copy, Debug)]
pub struct Schema {
    fields: &'static [&'static [&'static str]],
    /// Fields that hold records, each with the fields of those.
    nested: &'static [(&'static str, &'static [&'static str])],
}

impl Schema {
    pub const SOLVE: Self = Self {
        fields: &[HEAD, RUN, &["shown", "format", "candidates"]],
        nested: &[("steps", STEP), ("steps", ON_REQUEST)],
    };
    pub const RATE: Self = Self { fields: &[HEAD, RUN, &["shown"]], nested: &[] };
    pub const HINT: Self = Self {
        fields: &[HEAD, &["format", "sequence"]],
        nested: &[
            ("mistakes", &["kind", "cell", "digit"]),
            ("steps", STEP),
            ("steps", &["highlight"]),
            ("steps", ON_REQUEST),
        ],
    };
    pub const COUNT: Self = Self { fields: &[HEAD, &["solutions", "complete", "list"]], nested: &[] };
    pub const CONVERT: Self = Self { fields: &[HEAD, &["converted"]], nested: &[] };
    pub const COMPARE: Self =
        Self { fields: &[HEAD], nested: &[("results", &["strategy"]), ("results", RUN)] };
    pub const GENERATE: Self = Self {
        fields: &[&["puzzle", "source", "start", "solution", "givens"], RUN, &["shown", "rules"]],
        nested: &[("steps", STEP)],
    };
    pub const PROFILE: Self =
        Self { fields: &[&["call", "column", "file", "hits", "line", "seconds", "tries"]], nested: &[] };
    pub const TECHNIQUES: Self = Self {
        fields: &[&["name", "family", "other_names", "description", "assumes_unique", "examples"]],
        nested: &[("parameters", &["name", "values"]), ("steps", &["technique", "rating"])],
    };

    /// Each field, and each inside one as `steps.text`.
    pub(super) fn paths(self) -> Vec<String> {
        let outer = self.fields.concat().into_iter().map(String::from);
        let nested = self.nested.iter().flat_map(|&(name, inside)| {
            chain([name.into()], inside.iter().map(move |field| format!("{name}.{field}")))
        });
        outer.chain(nested).unique().collect()
    }
}
