//! Types the commands of the manual's pages into a shell, and holds their output against the page.
//!
//! A block fenced as `pascal file=NAME`, or likewise as `json` or `toml`, is saved under that name, and one fenced as `console` is a session.
//! `UPDATE_MANUAL=1` rewrites the sessions instead.

use std::path::Path;
use std::process::Command;

use itertools::Itertools;

/// What `command` prints, on both streams.
fn output(command: &str, folder: &Path) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_sudocube")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", path).env("NO_COLOR", "1");
    String::from_utf8(shell.current_dir(folder).output().unwrap().stdout).unwrap()
}

/// The page, with what its commands print today.
fn replayed(page: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let replay = |part: &str| match part.split_once('\n') {
        Some(("console", session)) => {
            let commands = session.lines().filter_map(|line| line.strip_prefix("$ "));
            format!(
                "console\n{}",
                commands.map(|it| format!("$ {it}\n{}", output(it, folder.path()))).join("")
            )
        }
        Some((info, script)) if let Some(("pascal" | "json" | "toml", name)) = info.split_once(" file=") => {
            std::fs::write(folder.path().join(name), script).unwrap();
            part.into()
        }
        _ => part.into(),
    };
    page.split("```").map(replay).join("```")
}

/// A line without its times, the shares that follow them, and the padding that depends on them.
fn masked(line: &str) -> String {
    let words = line.split_whitespace().collect_vec();
    let is_unit = |at: usize| {
        words.get(at).is_some_and(|it| ["s", "ms", "µs"].contains(&it.trim_end_matches([':', ';', ','])))
    };
    let is_time =
        |at: usize| is_unit(at) || is_unit(at + 1) || words[at].ends_with('%') && at > 0 && is_unit(at - 1);
    (0..words.len()).map(|at| if is_time(at) { "_" } else { words[at] }).join(" ")
}

fn check(name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(name);
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(page.contains("```console\n$ sudocube"));
    let today = replayed(&page);
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        return std::fs::write(path, today).unwrap();
    }
    let [page, today] = [page, today].map(|text| text.lines().map(masked).join("\n"));
    assert!(page == today, "{}", similar::TextDiff::from_lines(&page, &today).unified_diff());
}

#[test]
fn the_tutorial_is_true() {
    check("tutorial.md");
}

#[test]
fn the_page_on_the_language_is_true() {
    check("language.md");
}

#[test]
fn the_page_on_variants_is_true() {
    check("variants.md");
}

#[test]
fn the_page_on_the_command_is_true() {
    check("cli.md");
}

#[test]
fn the_page_on_formats_is_true() {
    check("formats.md");
}

#[test]
fn the_page_on_pictures_is_true() {
    check("pictures.md");
}

#[test]
fn the_page_on_generating_is_true() {
    check("generating.md");
}

#[test]
fn the_page_on_grades_is_true() {
    check("grades.md");
}

#[test]
fn the_page_on_links_is_true() {
    check("links.md");
}

#[test]
fn the_page_on_ratings_is_true() {
    check("ratings.md");
}

#[test]
fn the_workbench_page_is_true() {
    check("workbench.md");
}

#[test]
fn the_page_on_traces_is_true_and_its_job_runs_a_command_that_is_tested() {
    check("traces.md");
    let page = include_str!("../../../docs/traces.md");
    let commands = page.lines().filter_map(|line| line.split_once("run: sudocube ")).collect_vec();
    assert!(!commands.is_empty());
    assert!(commands.iter().all(|(_, arguments)| page.contains(&format!("$ sudocube {arguments};"))));
}

#[test]
fn the_page_on_books_is_true() {
    check("books.md");
}

#[test]
fn the_page_on_patterns_is_true() {
    check("patterns.md");
}

#[test]
fn the_page_on_setting_is_true() {
    check("setting.md");
}
