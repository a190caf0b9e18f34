//! Positions as players mean them.

use sudocube_core::write::Form;
use sudocube_core::{Board, Candidate, Candidates, Cell, Cells};
use sudocube_formats::Played;

use crate::{board, entries, written};

/// A grid of pencil marks, with `blank` in the cells `unmarked`.
fn grid(live: &Candidates, unmarked: Cells, blank: &str) -> String {
    let cell = |cell: Cell| match unmarked.contains(cell) {
        true => blank.to_owned(),
        false => live.digits_at(cell).iter().map(|digit| digit.to_string()).collect(),
    };
    Cell::ALL.map(cell).chunks(9).map(|row| row.join(" ") + "\n").collect()
}

fn played(text: &str) -> Played {
    let played = entries(text)[0].unpack_for_player(None).unwrap().classic_played().unwrap();
    // Whether a filled cell counts as marked makes no difference.
    Played { marked: played.marked & played.board.empty(), ..played }
}

/// The puzzle with all cells filled that have one candidate, so that no lone digit is a mere candidate.
fn settled() -> Board {
    let mut position = board("$A");
    while let Some(single) = (*position.open() & Candidates::in_cells(position.cells_with(1))).first() {
        position.place(single);
    }
    Board::from_givens(position.placed())
}

#[test]
fn a_stale_mark_is_named_or_its_digit_is_said_to_be_in_doubt() {
    let position = settled();
    let mut named = 0;
    for filled in position.placed().iter() {
        let Some(peer) = (filled.cell.peers() & position.empty()).first() else { continue };
        let stale: Candidates = Candidate::new(peer, filled.digit).into();
        let text = grid(&(position.live() | stale), Cells::NONE, "");
        let played = played(&text);
        if played.last_marks != filled.into() {
            assert_eq!(played, Played { stale_marks: stale, ..plainly(position.clone(), position.empty()) });
            named += 1;
        }
        assert!(entries(&text)[0].board().unwrap().empty().contains(filled.cell));
    }
    assert!(named > position.placed().len() * 3 / 4, "{named}");
}

#[test]
fn a_last_mark_among_complete_marks_is_not_filled_in() {
    let puzzles = (0..20).map(sudocube_core::generate::puzzle);
    for puzzle in puzzles.filter(|puzzle| !puzzle.cells_with(1).is_empty()) {
        for form in [Form::Marks, Form::Candidates] {
            let text = written(form, &puzzle);
            assert_eq!((played(&text).board, played(&text).stale_marks), (board(&text), Candidates::NONE));
        }
    }
}

fn plainly(board: Board, marked: Cells) -> Played {
    Played {
        marked: marked & board.empty(),
        board,
        stale_marks: Candidates::NONE,
        last_marks: Candidates::NONE,
    }
}

#[test]
fn an_unmarked_cell_has_all_its_candidates() {
    let position = settled();
    let unmarked: Cells = position.empty().iter().step_by(4).collect();
    let mut emptied = position.clone();
    emptied.eliminate(&Candidates::in_cells(unmarked));
    let line = written(Form::Candidates, &emptied);
    let [dots, underscores] = [".", "_"].map(|blank| grid(&position.live(), unmarked, blank));
    for text in [&line, &dots, &underscores] {
        assert_eq!(played(text), plainly(position.clone(), position.empty() - unmarked));
    }
    assert_eq!(board(&line), emptied);
    assert_eq!(board(&underscores), emptied);
    assert!(entries(&dots)[0].board().is_err());
    // A cell that is said to have no candidate has none.
    assert_eq!(played(&written(Form::Marks, &emptied)).board, emptied);
}

#[test]
fn a_bare_puzzle_is_played_as_it_is_read() {
    assert_eq!(played(&crate::A), plainly(board("$A"), Cells::NONE));
}
