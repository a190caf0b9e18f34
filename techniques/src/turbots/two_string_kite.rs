use sudocube_core::{Args, Flow, Sink, Technique};

use super::turbot::{self, LINES, Pair};
use crate::geometry::Geometry;

register! {
    Technique::new("TwoStringKite", find)
        .on_variants(find)
        .family(super::FAMILY)
        .rated(41)
        .also_called(&["2-String Kite", "Kite"])
        .described(
            "When a digit has two places in a row and two others in a column, and one place of each lie in \
             the same box, it goes from the cell that sees the other two. Scans by digit, then row, then \
             column.",
        )
        .examples(&[
            ":0000:x:...2.+1.3+5....98..1.1..+536+98..5...1..78...9+5.2+1..52.+3+8.....3.9+1.3.1+9....4.96..2.53:221 222 223 282 411 413 428 611 713::",
        ])
}

fn find<B: Geometry>(board: &B, _: Args, sink: &mut Sink<B>) -> Flow {
    // Near ends of a row and a column are in neither together, so they see each other by a box or another rule.
    let is_kite = |a: &Pair<B>, b: &Pair<B>| a.axis != b.axis;
    turbot::find(board, LINES, is_kite, sink)
}
