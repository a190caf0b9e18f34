use sudocube_core::{Args, Axis, Flow, Sink, Technique};

use crate::geometry::Geometry;

register! {
    Technique::new("Pointing", find)
        .on_variants(find)
        .family(super::FAMILY)
        .rated(26)
        .scanned()
        .also_called(&[
            "Locked Candidates",
            "Locked Candidates Type 1",
            "Pointing Pair",
            "Pointing Triple",
            "Intersection Removal",
        ])
        .described(
            "When a digit's places in a box, two or more, all lie in one line, it goes from the rest of that \
             line. Scans columns before rows, then by digit, then box.",
        )
        .examples(&[
            ":0000:x:58...+7+6.....2.+58.....+83.+57...+8..+31.+5+3.+5..9+786.61+5.+83.9..278.95+383..5..+1+7.5.3...6+8:::",
        ])
}

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    super::eliminate_locked(board, Axis::Box, sink)
}
