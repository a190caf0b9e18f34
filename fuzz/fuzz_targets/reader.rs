//! Any bytes give at least one entry, users' text comes out harmless, and what was read can be written back.

#![no_main]

use sudocube_core::write::{self, Form};
use sudocube_formats::{Reader, read_board};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let entries: Vec<_> = Reader::new(bytes).map(Result::unwrap).collect();
    assert!(!entries.is_empty());
    for entry in entries {
        assert!((1..=bytes.len() as u64 + 1).contains(&entry.line()));
        assert!(!entry.label().is_some_and(|label| label.contains(char::is_control)));
        assert!(entry.is_numbered() || entry.puzzle().is_err());
        if let Ok(puzzle) = entry.unpack_for_player(None) {
            assert!(!puzzle.givens().cells().intersects(puzzle.entries().cells()));
        }
        match entry.board() {
            Err(cause) => assert!(!cause.to_string().contains(char::is_control)),
            Ok(board) => {
                let again = |form| {
                    let mut text = Vec::new();
                    write::position(form, &board, &mut text);
                    read_board(str::from_utf8(&text).unwrap()).unwrap()
                };
                assert_eq!(again(Form::Grid).placed(), board.placed());
                assert_eq!(again(Form::Marks).live(), board.live());
                assert_eq!(again(Form::Hodoku).live(), board.live());
            }
        }
    }
});
