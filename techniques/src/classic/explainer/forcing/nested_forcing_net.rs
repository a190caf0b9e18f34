use sudocube_core::{Args, Board, CONTINUE, Flow, Parameter, Pattern, Sink, Technique};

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
            ":0000:x:.3.+19+65+74+97...3+2..+4.1.+72..9+7.96.+1+4..54.78+91.......+47+9.6....+8.5+7..+7.+65.4......+76.2:261 393 394 475 823 832 861 882 893 974::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    // With several solutions it would search for minutes in vain.
    if sink.is_proper() { super::offer(Level::Nested(args.integer(0) as u8), board, sink) } else { CONTINUE }
}
