use itertools::Itertools;
use sudocube_core::{Args, Board, Candidates, Flow, Sink, Technique};

use super::ring::{Turns, offer_rings};

register! {
    Technique::new("BrokenWing", find)
        .family(super::FAMILY)
        .rated(71)
        .described(
            "Five, seven or nine places of a digit form a ring, each sharing a house with the next. If those \
             houses had no other places, true and false would take turns round an odd ring. So the other places \
             are guardians, and one of them is true: a lone guardian is placed, and the digit goes from the \
             cells that see them all. Scans by length, then digit, then first cell.",
        )
        .examples(&[
            ":0000:x:..64.....7..82...+4....57..31...7..26..9...4.....5...9..5.....1.28.....4...7..58..:517::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let strays = sink.changed_digits().iter().map(|digit| (digit, board.strays(digit)));
    let kinds = strays
        .filter(|(_, strays)| !strays.is_empty())
        .map(|(digit, strays)| (Turns::Places(digit), Candidates::of_digit(digit, strays)));
    offer_rings(board, &kinds.collect_vec(), sink)
}
