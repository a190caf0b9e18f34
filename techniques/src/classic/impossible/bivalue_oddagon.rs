use itertools::Itertools;
use sudocube_core::{Args, Board, Flow, Sink, Technique};

use super::ring::{Turns, offer_rings};

register! {
    Technique::new("BivalueOddagon", find)
        .family(super::FAMILY)
        .rated(72)
        .described(
            "Two digits cannot fill a ring of five, seven or nine cells, each seeing the next, since they would \
             have to take turns. If all the cells have both, their other candidates are the guardians, and one \
             of them is true: a lone guardian is placed, and a rival of them all goes. Scans by length, then \
             digits, then first cell.",
        )
        .examples(&[
            ":0000:x:..6.+8+2..7.+8.+61+7+2..7.2.+4.86..2.8+74..+6.+78.5+642.6...2..+7+88+9+746+51+3+2+2..7+9+16+8+5+1+652+3+8+79+4:162 321 362 363 412 423 511 518 547 921::",":0000:x:+9.+5.+4+7.36+7..65..+494.6+91+3+5.+75+7+14.+69.3+39+457..61...+13+9+7+5+48..+7.+54+12.+4...1.+75+157..+4.+9+8:284 285 383::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let kinds = Turns::of_two_digits().map(|turns| (turns, *board.open()));
    offer_rings(board, &kinds.collect_vec(), sink)
}
