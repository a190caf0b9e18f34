//! Why a run has not ended in the one solution, in words.

use itertools::Itertools;
use sudocube_core::notation::list;
use sudocube_core::variant::{Board as Variant, Rules};
use sudocube_core::{AnyBoard, Axis, BitSet, Board, BoardRef, Breach};

use crate::unread::unread_note;

/// Where two solutions differ.
pub(crate) fn why_ambiguous<B: AnyBoard>(board: &B, [one, other]: &[B::Candidates; 2]) -> String {
    let cells = B::cells_in(&(*one - *other));
    format!(
        "two of them differ in {} cells, {}{}",
        cells.len(),
        board.cells_text(cells),
        unread(board.layout())
    )
}

/// Names what breaks, looking past the end of a run that stopped short of it.
pub(crate) fn why_unsolvable(end: BoardRef<'_>) -> String {
    let cause = match end {
        BoardRef::Classic(end) => classic_breach(end),
        BoardRef::General(end) => variant_breach(end),
    };
    cause + &unread(end)
}

fn unread(board: BoardRef<'_>) -> String {
    let BoardRef::General(board) = board else { return String::new() };
    unread_note(board).map(|note| format!("; {note}")).unwrap_or_default()
}

fn classic_breach(end: &Board) -> String {
    if let Some(breach) = end.breach() {
        return breach.to_string();
    }
    let mut board = end.clone();
    while let Some(single) = Axis::ALL.into_iter().find_map(|axis| board.singles(axis).first()) {
        board.place(single);
        if let Some(breach @ Breach::Empty(_)) = board.breach() {
            return format!("after further singles, {breach}");
        }
    }
    let tightest = board.empty().iter().min_by_key(|&cell| board.digits(cell).len());
    tightest
        .map_or(String::new(), |cell| format!("each candidate of {cell} leads to a block that runs empty"))
}

fn variant_breach(end: &Variant) -> String {
    let board = after_singles(end.clone());
    let tightest = board.empty().iter().min_by_key(|&cell| board.digits(cell).len());
    let cause = (end.breach().map(|breach| breach.to_string()))
        .or_else(|| Some(format!("after further singles, {}", board.breach()?)))
        .or_else(|| Some(format!("each candidate of {} leads to a broken rule", tightest?)));
    cause.unwrap_or_default()
}

fn after_singles(mut board: Variant) -> Variant {
    loop {
        let singles = board.singles();
        if singles.is_empty() {
            return board;
        }
        for single in singles.iter() {
            if board.open().contains(single) {
                board.place(single);
            }
        }
    }
}

/// `cages and arrows`: the kinds of clue that only a technique for clues can use.
pub(crate) fn clue_kinds(rules: &Rules) -> String {
    list(rules.clues().map(|(id, _)| rules.kind_name(id)).unique().map(|name| format!("{name}s")))
}
