//! What several families use.

use sudocube_core::notation::list;
use sudocube_core::variant::{
    Block, Board, Candidates, Cells, Digit, Digits, Effect, Family, House, Sink, Truth, Why,
};
use sudocube_core::{CONTINUE, Flow};

/// Offers a step that eliminates `digits` from these cells.
#[inline]
pub(crate) fn eliminate(
    board: &Board,
    digits: Digits,
    cells: Cells,
    sink: &mut Sink<'_>,
    explain: impl Fn(&mut Why),
) -> Flow {
    if !digits.iter().any(|digit| board.places(digit).intersects(cells)) {
        return CONTINUE;
    }
    sink.offer(Effect::eliminate_all(Candidates::of(digits, cells)), explain)
}

/// The candidates that differ from when this call last found nothing. A technique may skip what they do not touch
/// only if it reads no placed digit: that board may have been an assumption's copy.
#[inline]
fn changed(board: &Board, sink: &Sink<'_>) -> Candidates {
    sink.last_miss().map_or(*board.open(), |then| board.open().differences(then))
}

pub(crate) fn changed_digits(board: &Board, sink: &Sink<'_>) -> Digits {
    changed(board, sink).digits() & sink.digits()
}

pub(crate) fn changed_cells(board: &Board, sink: &Sink<'_>) -> Cells {
    changed(board, sink).cells()
}

pub(crate) fn in_house(house: House, digit: Digit) -> Truth {
    Block::House(house, digit).into()
}

pub(crate) fn in_cells(cells: Cells) -> impl Iterator<Item = Truth> {
    cells.iter().map(|cell| Block::Cell(cell).into())
}

/// `row 1`, or `boxes 1, 2 and 4`. They must be of one family.
pub(crate) fn houses_text(houses: &[House]) -> String {
    let numbers = list(houses.iter().map(|house| house.number()));
    match houses {
        [] => String::new(),
        [only] => only.to_string(),
        [first, ..] if first.family() == Family::Box => format!("boxes {numbers}"),
        [first, ..] => format!("{}s {numbers}", first.family().noun()),
    }
}
