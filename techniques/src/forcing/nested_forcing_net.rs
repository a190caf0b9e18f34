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
            ":0000:x:..71+9....+924.7.8.+1+1..4...+79+7+49.8..1..1.7.+9..4....+4+17+9.+4.+1.23..+7672+95+41..3...+1+7...:217",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    // With several solutions it would search for minutes in vain.
    if sink.is_proper() { super::offer(Level::Nested(args.integer(0) as u8), board, sink) } else { CONTINUE }
}
