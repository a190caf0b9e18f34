//! The packages' keywords and types are made from the requests and the records, and must be up to date.

mod python;
mod typescript;

use std::fs;
use std::path::Path;

use itertools::Itertools;
use sudocube_api::requests::{Declaration, Reading, Request};
use sudocube_render::json::schema::{self, Schema};

const NOTICE: &str =
    "Made from api/src/requests and render/src/json/schema.rs by `UPDATE_BINDINGS=1 cargo test generated`.";
const LINE_LENGTH: usize = 120;

/// Each comes after those that it holds.
fn records() -> [&'static Schema; 27] {
    use schema::*;
    [
        &HEAD,
        &INVALID,
        &LINK,
        &STEP,
        &RUN,
        &RATE,
        &CLUE,
        &SUSPECT,
        &SOLVE,
        &MISTAKE,
        &STATEMENT_COUNT,
        &BODY_COUNTS,
        &HINT,
        &COUNT,
        &SUGGESTION,
        &DRAFT,
        &CONVERT,
        &GENERATE,
        &PARAMETER,
        &STEP_NAME,
        &TECHNIQUE,
        &VERIFIED,
        &BUNDLED,
        &PROFILE,
        &TESTED,
        &CHANGE,
        &TUNED,
    ]
}

/// The options of `R` that the packages have.
fn options<R: Request>() -> Vec<&'static Declaration> {
    R::declarations().into_iter().filter(|option| !option.is_command_only).collect()
}

/// The same for a call on puzzles.
fn options_on_puzzles<R: Request>() -> Vec<&'static Declaration> {
    [options::<R>(), options::<Reading>()].concat()
}

fn sentences(option: &Declaration) -> String {
    let default = option.otherwise.or(option.default).map(|default| format!(" Default: {default}."));
    format!("{}.{}", option.help(), default.filter(|_| option.name() != "format").unwrap_or_default())
}

/// The lines of `text`, none longer than `width`.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

fn quoted<'a>(words: impl IntoIterator<Item = &'a str>, separator: &str) -> String {
    words.into_iter().map(|word| format!("\"{word}\"")).join(separator)
}

#[test]
fn the_packages_have_each_option_and_each_field() {
    let bindings = Path::new(env!("CARGO_MANIFEST_DIR")).join("../bindings");
    for (file, text) in [
        ("python/sudocube/_calls.py", python::calls()),
        ("python/sudocube/_fields.py", python::fields()),
        ("js/src/options.ts", typescript::options_file()),
        ("js/src/records.ts", typescript::records_file()),
    ] {
        let path = bindings.join(file);
        if std::env::var_os("UPDATE_BINDINGS").is_some() {
            fs::write(&path, &text).unwrap();
        }
        let stored = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert!(stored == text, "bindings/{file} is out of date. {NOTICE}");
    }
}
