use sudocube_core::{Args, Axis, Flow, Sink, Technique};

use crate::geometry::Geometry;

register! {
    Technique::new("Claiming", find)
        .on_variants(find)
        .family(super::FAMILY)
        .rated(28)
        .scanned()
        .also_called(&[
            "Locked Candidates",
            "Locked Candidates Type 2",
            "Box/Line Reduction",
            "Intersection Removal",
        ])
        .described(
            "When a digit's places in a line, two or more, all lie in one box, it goes from the rest of that \
             box. Scans columns before rows, then by digit, then line.",
        )
        .examples(&[
            ":0000:x:..1..9.7.9..7.1.+4.+5.74.+2+9163..2....9.....+3..4.1..98.+32.2+53..+6+9.8.....4+2.....+26.57:197 442 443 471 517 527::",
        ])
}

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    super::eliminate_locked(board, Axis::Column, sink)?;
    super::eliminate_locked(board, Axis::Row, sink)
}
