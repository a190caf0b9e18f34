use sudocube_core::{Args, Axis, Board, Flow, Sink, Technique};

register! {
    Technique::new("DirectClaiming", find)
        .family(super::FAMILY)
        .rated(19)
        .scanned()
        .described(
            "When claiming would leave its digit one place in a parallel line, the digit goes there. Nothing \
             else is eliminated. Scans columns before rows, then by digit, then claiming line, then the other \
             line.",
        )
        .examples(&[
            ":0000:x:...1.29.7.7...........698..54..3..7...3......1....54...64.9....9...5..8..2....1..:::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    super::place_beside_lock(board, (Axis::Column, Axis::Box), sink)?;
    super::place_beside_lock(board, (Axis::Row, Axis::Box), sink)
}
