use sudocube_core::{Args, Board, Flow, Parameter, Pattern, Sink, Technique};

use super::Repairs;
use super::bug::{self, ONE_CELL, SEVERAL_CELLS};

register! {
    Technique::new("UnrepairedBug", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::integer("type", 1, 4)])
        .patterns(&[
            Pattern::new("UnrepairedBug1", ONE_CELL),
            Pattern::new("UnrepairedBug2", SEVERAL_CELLS),
            Pattern::new("UnrepairedBug3", SEVERAL_CELLS + 1),
            Pattern::new("UnrepairedBug4", SEVERAL_CELLS),
        ])
        .assumes_unique()
        .described(
            "`Bug` as Sukaku Explainer has it under `-G0`. It misses a grave if an extra candidate shares each \
             of its houses with another cell that has that digit to spare. Type 3 scans by house, then size.",
        )
        .examples(&[
            ":0000:x:+7+52+83.9+6..+6+4+2..+87..81..7+52..4+79+8+23.68+2+6..3.+9..9+3.+7.+2+482.+85...+3+9+4+3571+9+6+8+2+6.9+32+84..:159 166 199::",
            ":0000:x:+9.4..+8+3+6...+81+3+94+253.+2.6+4+98..8..+4..9+6.+3.+9.7.4+8+1+4+9+8562+7+3+59+1.82.3+4+8.349+5.1+2+42....8+5+9:712 732::",
            ":0000:x:8+5.+2.+46+71+7+6..+8.+5+2+441+25+67+9+8+3.+4...+83+6.3+864...5..9.+6...+48+63+18+2549+7+5+7+834+92+16+92+47+1+6+8+3+5:945::",
            ":0000:x:8+5.+2.+46+71+7+6..+8.+5+2+441+25+67+9+8+3.+4...+83+6.3+864...5..9.+6...+48+63+18+2549+7+5+7+834+92+16+92+47+1+6+8+3+5:945::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    bug::find_with(Repairs::Off, board, args, sink)
}
