//! Any text is refused harmlessly, or is a puzzle that can be drawn, solved by proved steps, and written back.

#![no_main]

use std::time::Duration;

use sudocube::{Outcome, variant};
use sudocube_core::variant::fpuzzles;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = match variant::read(text, "") {
        Ok(board) => board,
        Err(refusal) => return assert!(!refusal.to_string().contains(char::is_control)),
    };
    let again = variant::read(&fpuzzles::write(&board).to_string(), "").unwrap();
    assert_eq!(again.live(), board.live());

    let report = STRATEGY.with(|strategy| {
        strategy.runner().check_proofs(true).timeout(Some(Duration::from_millis(5))).solve(&board)
    });
    assert!(!matches!(report.outcome, Outcome::Unsound(_)));
    if let Some(first) = report.steps.first() {
        assert!(!sudocube::words(&board, &first.step).is_empty());
        assert!(!sudocube::draw::svg(&board, &first.step).contains("<script"));
    }
});

thread_local! {
    static STRATEGY: sudocube::Strategy = sudocube::strategy("variant").unwrap();
}
