use sudocube_core::{Args, Axis, Flow, Sink, Technique};

use crate::geometry::Geometry;

register! {
    Technique::new("TurbotFish", find)
        .on_variants(find)
        .family(super::FAMILY)
        .rated(42)
        .also_called(&["Crane"])
        .described(
            "When a digit has two places in each of two houses, and one place of each see each other, it \
             goes from every cell that sees the other two. Skyscrapers and kites are turbot fish too. Scans \
             by digit, then first house, then second, with rows before columns before boxes.",
        )
        .examples(&[
            ":0000:x:2.835......+74.+8.2..51.+26...+7.+52.+931+88.9..........8...7.+8+21.+573457...41.+2.....+2...:355 661 692::",
        ])
}

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    super::turbot::find(board, &[Axis::Row, Axis::Column, Axis::Box], |_, _| true, sink)
}
