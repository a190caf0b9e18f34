use sudocube_core::{Args, Axis, Board, Flow, Houses, Sink, Technique};

use crate::classic::one_digit::pair::Pair;

register! {
    Technique::new("TwoStringKite", find)
        .on_variants(crate::variant::short_chains::two_string_kite::find)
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

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let is_kite = |a: Pair, b: Pair| a.house.axis() != b.house.axis() && a.near.r#box() == b.near.r#box();
    super::turbot::find(board, Houses::besides(Axis::Box), is_kite, sink)
}
