use sudocube_core::variant::{Board, Candidate, Effect, Sink};
use sudocube_core::{Args, Axis, CONTINUE, Flow, Rating};

use crate::variant::shared::in_house;

const IN_BOX: u64 = 12;
const IN_LINE: u64 = 15;

pub(crate) fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let (rules, axis) = (board.rules(), args.axis(0));
    let rating = Rating::from_tenths(if axis == Axis::Box { IN_BOX } else { IN_LINE });
    for &house in rules.houses_along(axis) {
        for digit in board.lone_digits(house).iter() {
            let Some(cell) = (board.places(digit) & rules.cells_of(house)).first() else { continue };
            sink.offer(Effect::place(Candidate::new(cell, digit)).rated(rating), |why| {
                why.truth(in_house(house, digit));
                write!(why, "{digit} has one place in {house}");
            })?;
        }
    }
    CONTINUE
}
