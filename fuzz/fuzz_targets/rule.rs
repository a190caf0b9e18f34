//! Any text, as the body of a rule or as items of Interactive Sudoku Solver, is refused harmlessly or is a puzzle that
//! reads back from what `convert --to pascal` writes.

#![no_main]

use sudocube::{Puzzle, variant};
use sudocube_formats::Progress;
use sudocube_formats::write::pascal;

libfuzzer_sys::fuzz_target!(|text: &str| {
    exercise(text);
    exercise(&format!(".Shape~4x4.{text}"));
    exercise(&format!(
        "puzzle P; rule R(n: Integer; d: array of Digit); var x, y: Integer; begin {text} end;
         begin Grid(4); R(3, [r1c1..r4c4, r3c4, r3c3]) end."
    ));
});

fn exercise(text: &str) {
    let puzzle = match text.parse::<Puzzle>() {
        Ok(puzzle) => puzzle,
        Err(cause) => return assert!(!cause.to_string().contains(char::is_control)),
    };
    let Some((board, _)) = puzzle.authored() else { return };
    let written = pascal(board, &Progress::default(), None);
    let again = variant::read(&written, "").unwrap_or_else(|refusal| panic!("{refusal}: {written}"));
    assert_eq!(again.live(), board.live());
    assert_eq!(again.rules().clues().len(), board.rules().clues().len());
}
