use sudocube_core::{Args, Axis, BitSet, CONTINUE, Flow, Sink, Technique};

use crate::geometry::Geometry;

register! {
    Technique::new("FullHouse", find)
        .on_variants(find)
        .family(super::FAMILY)
        .rated(10)
        .scanned()
        .also_called(&["Last Digit", "Last Free Cell"])
        .described("The last empty cell of a house gets the missing digit. Scans boxes, columns, then rows.")
        .examples(&[
            ":0000:x:26+4..+1.5..953+6+8+2+7+43..24+5+9+1+67.+2..+41.9.....2..76...37.2+5+8.+6.195.+2.2...+36..4...+26+7..:::",
        ])
}

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    for axis in [Axis::Box, Axis::Column, Axis::Row] {
        let last_cells = board.last_empty_cells(axis);
        if last_cells.is_empty() {
            continue;
        }
        for house in board.houses_along(axis) {
            let Some(cell) = (last_cells & board.cells_of(house)).single() else { continue };
            let Some(digit) = board.digits(cell).single() else { continue };
            sink.place(B::candidate(cell, digit), |why| {
                why.truth(B::house_block(house, digit));
                write!(why, "{cell} is the last empty cell of {house}");
            })?;
        }
    }
    CONTINUE
}
