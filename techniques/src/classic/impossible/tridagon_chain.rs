use sudocube_core::{Args, Board, CONTINUE, Flow, Parameter, Sink, Technique};

use super::forcing::Forcing;
use super::trivalue::Tridagon;
use crate::classic::chains::branches::Branches;

const RATING: u64 = 91;
const MOST_GUARDIANS: usize = 8;

register! {
    Technique::new("TridagonChain", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::limit("longest chain", 1, 12)])
        .rated(RATING)
        .described(
            "A candidate goes if each guardian of a tridagon is its rival, or leads to one by a chain. The \
             chains have the links of `GroupedAic`, and their length is the number of strong links. The \
             tridagon has eight guardians at most. Steps come by the length of all their chains together, with \
             which the rating grows, then by the candidate to remove.",
        )
        .examples(&[
            ":0000:x:.6+9.+54.875.+48.+76..+7+8.9+6.45..9+5.7.8.+6+8.75.6...64...8.+759.8....6......9.1+8.7..+8...3:::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let tridagons = Tridagon::all(board, MOST_GUARDIANS);
    if tridagons.is_empty() {
        return CONTINUE;
    }
    let branches = Branches::new(board, args.integer(0));
    let mut forcing = Forcing::new(board, &branches);
    for tridagon in &tridagons {
        sink.check_time()?;
        forcing.add(tridagon);
    }
    forcing.offer(RATING, sink)
}
