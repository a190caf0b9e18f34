use sudocube_core::{Args, Flow, Sink, Technique};

use super::turbot::{self, LINES, Pair};
use crate::geometry::Geometry;

register! {
    Technique::new("Skyscraper", find)
        .on_variants(find)
        .family(super::FAMILY)
        .rated(40)
        .described(
            "When a digit has two places in each of two parallel lines, and just one place of each lie in \
             the same line across, it goes from every cell that sees the other two. Scans by digit, then \
             rows before columns, then by first line, then second.",
        )
        .examples(&[
            ":0000:x:.21.....4.8..9.+73......85.....+9.46+7+3...2...95.93.76.........3..8+3.1.92.+774......6:178 179 261 335 435 468 474 526 635 734::",
        ])
}

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    let is_skyscraper = |a: &Pair<B>, b: &Pair<B>| {
        a.axis == b.axis && B::share_a_line(a.near, b.near) && !B::share_a_line(a.far, b.far)
    };
    turbot::find(board, LINES, is_skyscraper, sink)
}
