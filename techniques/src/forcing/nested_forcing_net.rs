use sudocube_core::{Args, Board, CONTINUE, Flow, Parameter, Pattern, Sink, Technique, register};

use super::Level;

register! {
    Technique::new("NestedForcingNet", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("level", 1, 6)])
        .patterns(&[
            Pattern::new("NestedForcingNet1", Level::Nested(1).base()),
            Pattern::new("NestedForcingNet2", Level::Nested(2).base()),
            Pattern::new("NestedForcingNet3", Level::Nested(3).base()),
            Pattern::new("NestedForcingNet4", Level::Nested(4).base()),
            Pattern::new("NestedForcingNet5", Level::Nested(5).base()),
            Pattern::new("NestedForcingNet6", Level::Nested(6).base()),
        ])
        .described(
            "A `ForcingNetPlus` that goes on, when it has no more patterns, with chains or nets of its own. \
             Level 1 uses `ChainOrCycle`; 2 that and then `ForcingChain`; 3 `ForcingNet`; 4 `ForcingNetPlus`; 5 \
             level 1; and 6 level 2. Rated from 9.5 at level 1, 10.0 at level 2 and 10.5 beyond, rising with \
             the number of nodes, inner ones included; the one with fewest comes first. It finds nothing \
             unless the puzzle has exactly one solution.",
        )
        .examples(&[
            ":0000:x:+74+2+85+193+66+98+3+4+7...+3+5+1+2+9+6..4+9754+8+3+6+12+23+6+1+79...+8+1+4+5623..1+89+724+56+3+5+2+76+38...+4+6+3+91+5...:::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    // With several solutions it would search for minutes in vain.
    if sink.is_proper() { super::offer(Level::Nested(args.integer(0) as u8), board, sink) } else { CONTINUE }
}
