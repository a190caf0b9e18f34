//! Round trips, and no panic on any bytes.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudocube_core::write::{self, Form};
use sudocube_core::{Board, Candidate, Candidates, Cell, Cells, generate};
use sudocube_formats::Reader;

use crate::streams::Trickle;
use crate::{A, entries, fill, outcome, rows};

const FORMS: [Form; 5] = [Form::Line, Form::Grid, Form::Candidates, Form::Marks, Form::Hodoku];

/// Puzzles with entries, erased marks and cells that have none left, and any givens at all.
fn positions() -> impl Strategy<Value = Board> {
    let candidates = |most| vec((0..729usize).prop_map(Candidate::from_index), 0..most);
    let played = (0..50u64, candidates(300), candidates(300), vec(0..81usize, 0..2)).prop_map(
        |(seed, entered, erased, emptied)| {
            let mut board = if seed < 5 { Board::BLANK } else { generate::puzzle(seed) };
            for candidate in entered.into_iter().take(6 * seed as usize) {
                if board.open().contains(candidate) {
                    board.place(candidate);
                }
            }
            let emptied: Cells = emptied.into_iter().map(Cell::from_index).collect();
            board.eliminate(&(Candidates::in_cells(emptied) | erased.into_iter().collect()));
            board
        },
    );
    let mut barren = Board::BLANK;
    barren.eliminate(&Candidates::ALL);
    prop_oneof![20 => played, 1 => select(vec![Board::BLANK, barren, crate::board("$FULL")])]
}

fn written(form: Form, boards: &[Board]) -> Vec<u8> {
    let mut text = Vec::new();
    for board in boards {
        write::position(form, board, &mut text);
        text.push(b'\n');
    }
    text
}

/// Pieces of every format, to be put together in any order.
fn fragments() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "$A~$S~$FULL~\n~\n~\n~\r~ ~\t~,~;~|~:~\"~[~]~{~}~<~>~+~-~.~0~5~12~é~…~\u{feff}~#~\\~&nbsp;~[code]~\
                  puzzle~\"puzzle\":~<opensudoku>~<game data=\"~/>~:0000:x:~1..2..3..\n~,,,,,,,,\n~123456789\n~---\n";
    vec(select(pieces.split('~').map(fill).collect::<Vec<_>>()), 0..40)
        .prop_map(|it| it.concat().into_bytes())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_form_reads_back(boards in vec(positions(), 1..4), form in select(&FORMS[..])) {
        let found = entries(written(form, &boards));
        prop_assert_eq!(found.len(), boards.len());
        for (entry, board) in found.iter().zip(&boards) {
            let read = entry.board().unwrap();
            match form {
                Form::Line | Form::Grid => prop_assert_eq!(read, Board::from_givens(board.placed())),
                Form::Hodoku => prop_assert_eq!(&read, board),
                _ => prop_assert!(read.live() == board.live() && board.placed().is_subset(read.placed())),
            }
        }
    }

    #[test]
    fn any_givens_read_back(line in "[1-9.]{81}", form in select(&[Form::Line, Form::Grid, Form::Hodoku][..])) {
        prop_assert_eq!(outcome(&entries(written(form, &[line.parse().unwrap()]))[0]), line);
    }

    #[test]
    fn a_lost_or_extra_cell_is_never_read(at: Index, is_lost: bool, template in select(&["@@@@@@@@@", "@@@@@@@@@\n", "|@ @ @|@ @ @|@ @ @|\n"][..])) {
        let mut text = rows(&A, template, ".").concat();
        let cells: Vec<usize> = text.match_indices(|it: char| it == '.' || it.is_ascii_digit()).map(|(at, _)| at).collect();
        let at = *at.get(&cells);
        text.replace_range(at..=at, if is_lost { "" } else { ".." });
        prop_assert!(entries(&text).iter().all(|entry| entry.board().is_err()), "{}", text);
    }

    #[test]
    fn the_bulk_path_reads_as_the_general_one(line in "([0-9a-c]{1,26}[ ,;\t])?(\\$A|\\$0|\\$FULL)([ ,;#\t](\\$B|\\$S|\\$FULL|[ #.,a-c0-9-]{0,20}))?") {
        let read = |text: String| entries(text).iter().map(|it| (outcome(it), it.label().map(str::to_owned))).collect::<Vec<_>>();
        // An indented line is never taken for one of a large collection.
        prop_assert_eq!(read(fill(&line)), read(format!("  {}", fill(&line))));
    }

    #[test]
    fn any_bytes_give_an_entry(bytes in prop_oneof![vec(any::<u8>(), 0..300), fragments()]) {
        prop_assert!(!entries(bytes).is_empty());
    }

    #[test]
    fn the_size_of_reads_changes_nothing(bytes in fragments(), piece in 1..100usize) {
        let trickled: Vec<String> = Reader::new(Trickle(&bytes, piece)).map(|it| outcome(&it.unwrap())).collect();
        prop_assert_eq!(trickled, entries(&bytes).iter().map(outcome).collect::<Vec<_>>());
    }
}
