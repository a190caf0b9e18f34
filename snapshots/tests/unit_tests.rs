//! Some crates have `test = false`, so that they are compiled only once. Cargo would skip a unit test there in silence.

use std::fs;
use std::path::{Path, PathBuf};

fn files_with_tests(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files_with_tests(&path));
        } else if fs::read_to_string(&path).is_ok_and(|code| code.contains("#[test]")) {
            found.push(path.canonicalize().unwrap());
        }
    }
    found.sort();
    found
}

#[test]
fn no_unit_test_is_skipped() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    for name in ["formats", "rules"] {
        let skipped = files_with_tests(&workspace.join(name).join("src"));
        assert!(skipped.is_empty(), "move the tests of {skipped:?} to {name}/tests");
    }

    let folder = workspace.join("techniques/tests/finders");
    let list = fs::read_to_string(folder.join("unit_tests.rs")).unwrap();
    let paths = list.lines().filter_map(|line| line.strip_prefix("#[path = \"")?.strip_suffix("\"]"));
    let mut listed: Vec<PathBuf> = paths.map(|path| folder.join(path).canonicalize().unwrap()).collect();
    listed.sort();
    assert_eq!(
        listed,
        files_with_tests(&workspace.join("techniques/src")),
        "techniques/tests/finders/unit_tests.rs must list each file with unit tests"
    );
}
