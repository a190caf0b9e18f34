//! The technique is proof-checked, and its script's traces are locked.

use std::process::Command;

use sudocube_m_wing as _;

#[test]
fn every_step_is_proved() {
    sudocube::plugin::audit("MWing").unwrap();
}

#[test]
fn the_traces_are_as_locked() {
    let run = Command::new(env!("CARGO_BIN_EXE_sudocube-m-wing"))
        .args(["snapshot", "-s", "wings.pas", "--dir", "traces", "puzzles.txt"])
        .output()
        .unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&[run.stdout, run.stderr].concat()));
}
