use sudocube_core::{Args, Axis, BitSet, CONTINUE, Change, Flow, Parameter, Rating, Sink, Technique};

use crate::geometry::Geometry;

const IN_BOX: u64 = 12;
const IN_LINE: u64 = 15;

register! {
    Technique::new("HiddenSingle", find)
        .on_variants(find)
        .family(super::FAMILY)
        .parameters(&[Parameter::axis(&[Axis::Box, Axis::Column, Axis::Row])])
        .rated(IN_BOX)
        .scanned()
        .singles_along(axis_and_rating)
        .also_called(&["Unique Candidate", "Cross-Hatching"])
        .described(
            "A digit with one place left in a house goes there. Rated 1.2 in a box and 1.5 in a line. Scans by \
             house, then digit.",
        )
        .examples(&[
            "26.....5..953.....3..24....7.....1.9.....2..76...37.2.....195...2....6..4....6...",
        ])
}

fn axis_and_rating(args: Args) -> (Axis, Rating) {
    let axis = args.axis(0);
    (axis, Rating::from_tenths(if axis == Axis::Box { IN_BOX } else { IN_LINE }))
}

fn find<B: Geometry>(board: &B, args: Args, sink: &mut Sink<B>) -> Flow {
    let (axis, rating) = axis_and_rating(args);
    for (house, digits) in board.hidden_singles(axis) {
        for digit in digits.iter() {
            let Some(cell) = (board.places(digit) & board.cells_of(house)).first() else { continue };
            sink.offer(Change::place(B::candidate(cell, digit)).rated(rating), |why| {
                why.truth(B::house_block(house, digit));
                write!(why, "{digit} has one place in {house}");
            })?;
        }
    }
    CONTINUE
}
