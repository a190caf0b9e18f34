//! Brief snapshots and comparisons do not change with the order of singles.

use std::fs;

use itertools::Itertools;
use tempfile::TempDir;

use crate::{EASY, HARD, Ran, folder, puzzles, run_in};

/// A script in which singles move the rating, the grade and the text of assumptions.
fn script(rating: &str, singles: &str) -> String {
    format!(
        "program P; rating {rating}; grades Easy <= 1.5, Medium <= 2.5, Hard <= 90, Long;
         procedure Singles; begin repeat first {singles} end until Stuck end;
         begin repeat first Singles; Pointing rated 2.6; assume(Singles) end until Stuck end."
    )
}

fn scripts(rating: &str) -> TempDir {
    let hidden_first = script(rating, "FullHouse; HiddenSingle; NakedSingle as Medium");
    folder(&[
        ("one.pas", &hidden_first),
        ("other.pas", &script(rating, "NakedSingle as Medium; HiddenSingle; FullHouse")),
        ("dearer.pas", &hidden_first.replace("assume(Singles)", "assume(Singles) rated 500")),
        ("cheaper.pas", &hidden_first.replace("assume(Singles)", "assume(Singles) rated 0")),
        ("regraded.pas", &hidden_first.replace("Hard <= 90, Long", "Tough <= 90, Endless")),
    ])
}

/// Proper puzzles, one with no solution, one with several, and one of another size.
fn input() -> String {
    let broken = EASY.replacen('.', "4", 1);
    let ambiguous = EASY.replacen('1', ".", 1);
    format!("{}{HARD}\n{broken}\n{ambiguous}\n2x2:1e2b3e4\n", puzzles(12))
}

fn sudocube(folder: &TempDir, command: &str, input: &str) -> Ran {
    run_in(folder.path(), &command.split(' ').collect_vec(), input)
}

fn traces(folder: &TempDir, dir: &str) -> Vec<(std::path::PathBuf, String)> {
    let paths = fs::read_dir(folder.path().join(dir)).unwrap().map(|file| file.unwrap().path());
    let traces = paths.filter(|path| path.extension().is_some_and(|extension| extension == "trace"));
    traces.sorted().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn both_orders_lock_the_same_bytes_and_other_changes_still_show() {
    for rating in ["max", "sum"] {
        let folder = scripts(rating);
        let locked_by = |name: &str| {
            sudocube(&folder, &format!("snapshot -s {name}.pas --dir {name} --brief --update"), &input());
            traces(&folder, name).into_iter().map(|(_, text)| text).join("")
        };
        let locked = locked_by("one");
        assert_eq!(locked, locked_by("other"));
        for part in ["\nAssumption ", "\ncontradiction\n", "\nambiguous: ", " without singles, grade Hard\n"]
        {
            assert!(locked.contains(part), "{part} in {locked}");
        }
        for name in ["dearer", "cheaper", "regraded"] {
            assert_eq!(sudocube(&folder, &format!("snapshot -s {name}.pas --dir one"), &input()).status, 1);
        }
    }
}

#[test]
fn a_trace_that_is_locked_with_pearl_and_diamond_passes_in_either_order() {
    for rating in ["max", "sum"] {
        let folder = scripts(rating);
        sudocube(&folder, "snapshot -s one.pas --dir t --brief --update", &input());
        for (path, text) in traces(&folder, "t") {
            let printed = sudocube(&folder, "solve -s one.pas --brief", text.lines().next().unwrap()).out;
            fs::write(path, printed.trim_end().to_owned() + "\n").unwrap();
        }
        let stored = traces(&folder, "t");
        for options in ["-s one.pas", "-s other.pas", "-s other.pas --update"] {
            let ran = sudocube(&folder, &format!("snapshot --dir t {options}"), &input());
            assert_eq!((ran.status, ran.out.as_str()), (0, ""), "{rating} {options}");
        }
        assert_eq!(traces(&folder, "t"), stored);
        for name in ["dearer", "regraded"] {
            assert_eq!(sudocube(&folder, &format!("snapshot -s {name}.pas --dir t"), &input()).status, 1);
        }
    }
}

#[test]
fn a_stored_rating_that_no_single_can_explain_has_changed() {
    let folder = scripts("max");
    sudocube(&folder, "snapshot -s one.pas --dir t --brief --update", HARD);
    let printed = sudocube(&folder, "solve -s one.pas --brief", HARD).out;
    fs::write(&traces(&folder, "t")[0].0, printed.trim_end().to_owned() + "\n").unwrap();
    let ran = sudocube(&folder, "snapshot -s cheaper.pas --dir t -f markdown", HARD);
    assert!(ran.status == 1 && ran.out.contains("9.0 → 2.6"), "{ran:?}");
}

#[test]
fn a_brief_comparison_finds_no_difference() {
    for rating in ["max", "sum"] {
        let folder = scripts(rating);
        let compare = |options: &str, input: &str| {
            sudocube(&folder, &format!("compare -s one.pas -s other.pas {options}"), input).out
        };
        assert!(compare("--steps", &input()).contains("other.pas rates "));
        let summary = compare("--steps --brief", &input());
        assert!(summary.ends_with("\nThey solve the same puzzles.\n"), "{summary}");

        let comment = compare("--steps --brief -f markdown", &input());
        assert!(comment.contains("**0 of 16 traces changed.**"), "{comment}");
        let rows = comment.lines().filter(|line| line.starts_with("| `")).collect_vec();
        assert_eq!(rows.len(), 3, "{comment}");
        assert!(rows.iter().all(|row| row.split('|').nth(2) == row.split('|').nth(3)), "{comment}");

        let broken = EASY.replacen('.', "4", 1);
        assert!(compare("--brief", &broken).contains("make the same"));
    }
}
