//! A setter's puzzle is refused harmlessly, or is read with harmless words on its drawings and can be written back.

#![no_main]

use sudocube_core::variant::fpuzzles;
use sudocube_formats::{Puzzle, read_general};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let puzzle = match text.parse::<Puzzle>() {
        Ok(puzzle) => puzzle,
        Err(cause) => return assert!(!cause.to_string().contains(char::is_control)),
    };
    assert!(!puzzle.reading().is_some_and(|reading| reading.contains(char::is_control)));
    if let Some((board, _)) = puzzle.authored() {
        let again = read_general(&fpuzzles::write(board).to_string(), &Default::default()).unwrap();
        assert_eq!(fpuzzles::write_rules(&again), fpuzzles::write_rules(board));
        assert!(again.rules().cosmetics().len() <= board.rules().cosmetics().len());
    }
});
