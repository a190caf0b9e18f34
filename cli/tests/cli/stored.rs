//! What users stored with a release still opens. The files in `stored/` are never rewritten.

use std::path::Path;

use crate::run_in;

#[test]
fn a_stored_script_snapshot_and_trace_still_pass() {
    for command in [
        "snapshot -s script.pas --dir snapshots puzzles.txt",
        "snapshot -s script.pas --dir brief-snapshots puzzles.txt",
        "verify trace-format-1.jsonl",
        "snapshot -s script.pas --dir variant-snapshots variant-puzzles.txt",
        "verify variant-trace-format-1.jsonl",
    ] {
        let ran = run_in(Path::new("tests/cli/stored"), &command.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(ran.status, 0, "{command}: {ran:?}");
    }
}
