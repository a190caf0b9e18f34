//! `-f json`: one object a line. Each record is declared here once, for writing and for reading.
//!
//! The record of a puzzle is a [`Head`], then the fields of its results. The fields are those of docs/cli.md, and
//! rows, columns and digits count from 1.

#![allow(missing_docs, reason = "the manual has a table of the fields")]

mod draft;
mod fields;
mod hint;
mod run;
pub mod schema;
mod step;

use std::borrow::Cow;

pub use draft::{Drafted, Suspected, WithSuspects};
pub use fields::{Fields, UnknownField};
pub use hint::hint;
pub use run::{Run, TRACE_FORMAT};
pub use schema::Schema;
use serde::{Deserialize, Serialize};
pub use step::{Link, Step, Triple};
use sudocube_core::BoardRef;
use sudocube_core::variant::fpuzzles;
use sudocube_core::write::Form;
use sudocube_dsl::Playable;

use crate::Origin;
use crate::text::position;

/// The fields that every command has.
#[derive(Debug, Serialize, Deserialize)]
pub struct Head<'a> {
    /// Null if it cannot be read.
    pub puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    pub source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<Cow<'a, str>>,
}

impl<'a> Head<'a> {
    fn at(origin: Origin<'a>) -> Self {
        Self {
            puzzle: None,
            start: None,
            source: Some(origin.to_string()),
            label: origin.label.map(Cow::Borrowed),
            reading: origin.reading.map(Cow::Borrowed),
        }
    }
}

#[derive(Serialize)]
struct Record<'a, T> {
    #[serde(flatten)]
    head: Head<'a>,
    #[serde(flatten)]
    results: T,
    /// Last, since it is long.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<serde_json::Value>,
}

/// The results of `count`.
#[derive(Debug, Serialize)]
pub struct Count<'a> {
    pub solutions: u64,
    pub complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<Vec<&'a str>>,
}

/// The results of `convert`.
#[derive(Debug, Serialize)]
pub struct Converted {
    pub converted: String,
}

/// The results of `compare`.
#[derive(Debug, Serialize)]
pub struct Compared<'a> {
    pub results: Vec<NamedRun<'a>>,
}

#[derive(Debug, Serialize)]
pub struct NamedRun<'a> {
    pub strategy: &'a str,
    #[serde(flatten)]
    pub run: Run<'a>,
}

/// The whole record of `generate`.
#[derive(Debug, Serialize)]
pub struct Generated<'a> {
    pub puzzle: String,
    pub source: String,
    /// A position. Every command reads this in place of `puzzle`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    pub solution: String,
    pub givens: usize,
    #[serde(flatten)]
    pub run: Option<Run<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<serde_json::Value>,
}

/// The whole record of one call in `profile`.
#[derive(Debug, Serialize)]
pub struct ProfiledCall<'a> {
    pub call: &'a str,
    pub column: usize,
    pub file: &'a str,
    pub hits: u64,
    pub line: usize,
    pub seconds: f64,
    pub tries: u64,
}

/// Writes any record on a line.
pub fn line(value: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, value).expect("records have only strings as keys");
    out.push(b'\n');
}

/// Writes the record of a puzzle.
pub fn record(origin: Origin<'_>, board: &impl Playable, results: impl Serialize, out: &mut Vec<u8>) {
    record_with_rules(origin, board, results, rules_record(board), out);
}

/// The same with these `rules`, which may hold more than the board does.
pub fn record_with_rules(
    origin: Origin<'_>,
    board: &impl Playable,
    results: impl Serialize,
    rules: Option<serde_json::Value>,
    out: &mut Vec<u8>,
) {
    let head = Head {
        puzzle: Some(position(Form::Line, board)),
        start: board.has_marks().then(|| position(Form::Candidates, board)),
        ..Head::at(origin)
    };
    line(&Record { head, results, rules }, out);
}

pub(crate) fn unreadable(origin: Origin<'_>, message: &str, out: &mut Vec<u8>) {
    let results = serde_json::json!({ "outcome": "invalid", "message": message });
    line(&Record { head: Head::at(origin), results, rules: None }, out);
}

/// The `rules` of a position's records. The classic board has none.
#[inline]
pub fn rules_record(board: &impl Playable) -> Option<serde_json::Value> {
    match board.layout() {
        BoardRef::Classic(_) => None,
        BoardRef::General(board) => Some(fpuzzles::write(board)),
    }
}
