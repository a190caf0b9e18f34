use sudocube_core::{Args, Axis, Board, Flow, Sink, Technique};

register! {
    Technique::new("DirectPointing", find)
        .family(super::FAMILY)
        .rated(17)
        .scanned()
        .described(
            "When pointing would leave its digit one place in another box, the digit goes there. Nothing else \
             is eliminated. Scans columns before rows, then by digit, then pointing box, then the other box.",
        )
        .examples(&[
            ":0000:x:.8....4.+3+6...3+8.5.3.7..+4.+86..3..5..8..+86.3+5....648.+31.+7+3....8.19+6.+8.7.3.82.+34...5:::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    super::place_beside_lock(board, (Axis::Box, Axis::Column), sink)?;
    super::place_beside_lock(board, (Axis::Box, Axis::Row), sink)
}
