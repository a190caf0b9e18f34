use sudocube_core::{Args, Axis, BitSet, CONTINUE, Flow, Rating, Sink, Technique};

use crate::geometry::Geometry;

const RATING: u64 = 23;

register! {
    Technique::new("NakedSingle", find)
        .on_variants(find)
        .family(super::FAMILY)
        .rated(RATING)
        .scanned()
        .singles_along(axis_and_rating)
        .also_called(&["Sole Candidate", "Obvious Single"])
        .described("A cell with one candidate left gets that digit. Scans by cell.")
        .examples(&[
            ":0000:x:..4+7.+95+31....3+4.+6+8....8..94+625+4+7+83+1+9...3+5+16+7217+3+9..+84+5..7.95+1+2...9.+1+3+48+7....47+9+5.:::",
        ])
}

fn axis_and_rating(_: Args) -> (Axis, Rating) {
    (Axis::Digit, Rating::from_tenths(RATING))
}

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    for cell in board.cells_with_naked_single().iter() {
        let Some(digit) = board.digits(cell).single() else { continue };
        sink.place(B::candidate(cell, digit), |why| {
            why.truth(B::cell_block(cell));
            write!(why, "{cell} has one candidate left");
        })?;
    }
    CONTINUE
}
