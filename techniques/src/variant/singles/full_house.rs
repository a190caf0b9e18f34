use sudocube_core::variant::{Board, Candidate, Sink};
use sudocube_core::{Args, Axis, CONTINUE, Flow};

use crate::variant::shared::in_house;

pub(crate) fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    let rules = board.rules();
    for axis in [Axis::Box, Axis::Column, Axis::Row] {
        for &house in rules.houses_along(axis) {
            let Some(cell) = (board.empty() & rules.cells_of(house)).single() else { continue };
            let Some(digit) = board.digits(cell).single() else { continue };
            sink.place(Candidate::new(cell, digit), |why| {
                why.truth(in_house(house, digit));
                write!(why, "{cell} is the last empty cell of {house}");
            })?;
        }
    }
    CONTINUE
}
