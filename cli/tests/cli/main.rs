//! Tests of the built command and of the library facade, as one binary.

mod activity;
#[cfg(unix)]
mod against;
mod ahead;
mod analysis;
mod batch;
mod book;
mod book_pages;
mod compare;
mod convert;
mod count;
mod diagrams;
mod drafts;
mod drawings;
mod editor;
mod edits;
mod effort;
mod encodings;
mod equivalence;
mod examples;
mod explainer;
mod fields;
#[cfg(unix)]
mod files;
mod flags;
mod fmt;
mod generate;
mod generate_variants;
mod generated;
mod grades;
mod hint;
mod hint_without_marks;
mod language;
mod layouts;
mod lsp;
#[cfg(unix)]
mod manual;
mod measuring;
mod names_and_lemmas;
mod order_of_singles;
mod outcomes;
mod overrides;
mod pattern_properties;
mod patterns;
mod pdf;
mod pictures;
mod print_shop;
mod profile;
mod puzzle;
mod read_back;
mod reference;
mod refute;
mod released;
mod review;
mod rule_properties;
mod runs;
mod script_properties;
mod serate;
mod sets;
mod setting;
mod setting_slips;
mod snapshot;
mod stored;
mod to_digit;
mod traces;
mod tune;
mod variant_pictures;
mod variant_runs;
mod variants;
mod verify;
mod warnings;
mod why;
mod words;
mod workbook;

use std::path::Path;

use serde_json::Value;

/// Singles solve it.
const EASY: &str = "...1.29.7.7...........698..54..3..7...3......1....54...64.9....9...5..8..2....1..";
/// It needs `Pointing`.
const MEDIUM: &str = "...8..3....2.....1....4.2.87....9...63547........2.1...17.6......63..5..5...9....";
/// The basics get stuck on it.
const HARD: &str = "26.....5..953.....3..24....7.....1.9.....2..76...37.2.....195...2....6..4....6...";

/// How a run of the command ended.
#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    /// The objects of `-f json`.
    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn command() -> std::process::Command {
    std::process::Command::new(env!("CARGO_BIN_EXE_sudocube"))
}

/// Runs `sudocube` with `input` on its standard input.
fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    run_in(Path::new("."), arguments, input)
}

fn run_in(folder: &Path, arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let mut command = assert_cmd::Command::from_std(command());
    let output = command.current_dir(folder).args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ran { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

/// A temporary folder that holds these files.
fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

/// Seeded minimal puzzles, one a line.
fn puzzles(count: u64) -> String {
    (0..count).map(|seed| format!("{}\n", sudocube_core::generate::puzzle(seed))).collect()
}
