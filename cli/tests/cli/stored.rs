//! What users stored with a release still opens. The files in `stored/` are never rewritten.

use std::path::Path;

use crate::run_in;

#[test]
fn a_stored_script_snapshot_and_trace_still_pass() {
    for command in [
        "snapshot -s script.pas --dir snapshots puzzles.txt",
        "snapshot -s script.pas --dir brief-snapshots puzzles.txt",
        "verify trace-format-1.jsonl",
        "verify variant-trace-format-1.jsonl",
    ] {
        let ran = run_in(Path::new("tests/cli/stored"), &command.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(ran.status, 0, "{command}: {ran:?}");
    }
}

/// Steps on clues are told otherwise than they were, so each stored trace is found, shown beside today's, and updated.
#[test]
fn stored_snapshots_of_variants_open_and_can_be_updated() {
    let stored = Path::new("tests/cli/stored");
    let copy = tempfile::tempdir().unwrap();
    let names =
        std::fs::read_dir(stored.join("variant-snapshots")).unwrap().map(|file| file.unwrap().file_name());
    let names: Vec<_> = names.collect();
    for name in &names {
        std::fs::copy(stored.join("variant-snapshots").join(name), copy.path().join(name)).unwrap();
    }
    let check =
        ["snapshot", "-s", "script.pas", "--dir", copy.path().to_str().unwrap(), "variant-puzzles.txt"];
    let before = run_in(stored, &check, "");
    assert!(before.status <= 1 && before.out.contains("\n-CageCombination"), "{before:?}");
    assert_eq!(run_in(stored, &[&check[..], &["--update"]].concat(), "").status, 0);
    assert_eq!(run_in(stored, &check, "").status, 0);
    assert_eq!(std::fs::read_dir(copy.path()).unwrap().count(), names.len());
}
