use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::Level;

register! {
    Technique::new("Nishio", find)
        .family(super::FAMILY)
        .rated(Level::Nishio.base())
        .described(
            "Suppose a candidate true, or false, and follow the hidden singles of its digit alone. If a house is \
             left without a place, the opposite holds. Rated from 7.5, rising with the number of nodes; the \
             one with fewest comes first.",
        )
        .examples(&[
            ":0000:x:.5+3+6+2+4.1.7+24....+636...+732+45..+2+34.6+5.+4.+5..+6..2+3+68+2+5749+1.47....+2+6+5.+64.+2.7.2..+76.5.+4:134",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    super::offer(Level::Nishio, board, sink)
}
