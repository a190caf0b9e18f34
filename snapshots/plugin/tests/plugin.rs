//! The example plugin passes the tests that it comes with, and a faulty twin of it is caught.

use std::fs;
use std::hash::Hasher;
use std::path::Path;
use std::process::Command;

use sudocube_m_wing as _;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/plugin");

fn read(file: &str) -> String {
    fs::read_to_string(Path::new(EXAMPLE).join(file)).unwrap()
}

/// Whether the command succeeds, and what it prints on both streams.
fn run(program: &str, arguments: &str, folder: impl AsRef<Path>) -> (bool, String) {
    let output = Command::new(program).args(arguments.split(' ')).current_dir(folder).output().unwrap();
    (output.status.success(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

/// The tests below therefore show that a plugin written against the release ac855a4 still builds and runs.
#[test]
fn the_example_is_that_of_the_release() {
    let traces =
        ["00260e0917d80c61", "05969b2f50d3bbee", "8c8112a1337325d9"].map(|key| format!("traces/{key}.trace"));
    let sources = ["Cargo.toml", "src/lib.rs", "src/main.rs", "tests/m_wing.rs", "wings.pas", "puzzles.txt"];
    let mut hasher = fnv::FnvHasher::default();
    for file in sources.into_iter().chain(traces.iter().map(String::as_str)) {
        hasher.write(read(file).replace("\r\n", "\n").as_bytes());
    }
    assert_eq!(
        hasher.finish(),
        0xfbed_18f1_fa9a_2023,
        "to change the example, first keep a copy for this test to build"
    );
}

// These two are the example's own tests, which cannot be included since they need its folder as the current one.

#[test]
fn every_step_is_proved() {
    sudocube::plugin::audit("MWing").unwrap();
}

#[test]
fn the_traces_are_as_locked() {
    let snapshot = "snapshot -s wings.pas --dir traces puzzles.txt";
    let (has_passed, log) = run(env!("CARGO_BIN_EXE_sudocube-m-wing"), snapshot, EXAMPLE);
    assert!(has_passed, "{log}");
}

#[test]
fn a_faulty_twin_is_caught_by_every_command() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["wings.pas", "puzzles.txt"] {
        fs::write(folder.path().join(file), read(file)).unwrap();
    }
    let source = read("src/lib.rs");
    let position = source.split('"').find(|text| text.starts_with(":0000:")).unwrap();
    fs::write(folder.path().join("example.txt"), position).unwrap();

    // Of these, `rate` and those built on it check no bundled step, even in a debug build.
    for command in [
        "rate -f line -s wings.pas puzzles.txt",
        "rate --where Solved -s wings.pas puzzles.txt",
        "solve -s wings.pas puzzles.txt",
        "solve -f html -s wings.pas puzzles.txt",
        "hint --all -t MWing example.txt",
        "compare -s basics -s wings.pas puzzles.txt",
        "profile -s wings.pas puzzles.txt",
        "snapshot -s wings.pas --update --dir never puzzles.txt",
        "generate --seed 1 -s wings.pas --needs MWing -n 50",
    ] {
        let (has_passed, log) = run(env!("CARGO_BIN_EXE_faulty-m-wing"), command, &folder);
        assert!(!has_passed && log.contains("MWing is unsound: it claims r"), "{command}: {log}");
    }
    assert!(!folder.path().join("never").exists());
}
