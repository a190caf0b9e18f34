use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::Level;

register! {
    Technique::new("ChainOrCycle", find)
        .family(super::FAMILY)
        .rated(Level::Chains.base())
        .described(
            "A chain of weak and strong links that leads from a candidate to its own opposite, or back to itself. \
             The first decides that candidate; the second removes each candidate outside its cells that sees \
             its own digit both true and false in it. These are Sudoku Explainer's forcing chains and \
             cycles. A cycle on one digit, or through cells with two candidates, is rated from 6.5, a chain on \
             one digit from 6.6, and the rest from 7.0, rising with the length. The lowest rating comes \
             first, then the shortest.",
        )
        .examples(&[
            ":0000:x:+74+2+85+193+66+98+3+4+7...+3+5+1+2+9+6..4+9754+8+3+6+12+23+6+1+79...+8+1+4+5623..1+89+724+56+3+5+2+76+38...+4+6+3+91+5...:::",
            ":0000:x:6+4+2+1+8+3+7+9+5.97+562..4.5.+49+7+6..+9+2+6+3+51+47+8+5+7.8+2+4.6+9.8+49+7+65..7+6+9+2+4+581+3+2+3+56+189+4+74+1+8+73+92+5+6:::",
            ":0000:x:+1+27+4+5.+3+9.9+5+3.+72..+1+86+431+9+2+7+52+48+9+35+6+17+5+31+76.+9.+2+6+7+92.+1.+53+78.+1..5+3.+39.+5.71.4+4+15..3+72.:::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    super::offer(Level::Chains, board, sink)
}
