use sudocube_core::{Args, Axis, Board, Cell, Flow, Houses, Sink, Technique};

use crate::classic::one_digit::pair::Pair;

register! {
    Technique::new("Skyscraper", find)
        .on_variants(crate::variant::short_chains::skyscraper::find)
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

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let are_level = |a: Cell, b: Cell| a.row() == b.row() || a.column() == b.column();
    let is_skyscraper = |a: Pair, b: Pair| {
        a.house.axis() == b.house.axis() && are_level(a.near, b.near) && !are_level(a.far, b.far)
    };
    super::turbot::find(board, Houses::besides(Axis::Box), is_skyscraper, sink)
}
