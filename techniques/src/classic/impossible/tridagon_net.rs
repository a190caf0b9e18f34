use sudocube_core::{Args, Board, Flow, Parameter, Sink, Technique};

use super::net::offer_nets;
use super::trivalue::Tridagon;

const RATING: u64 = 94;
const MOST_GUARDIANS: usize = 8;

register! {
    Technique::new("TridagonNet", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::limit("longest length", 1, 30)])
        .rated(RATING)
        .described(
            "A candidate goes if the singles that follow from it leave no guardian of a tridagon that could be \
             true. They rule the guardians out, but for three at most, and each of those leads on by more \
             singles to a cell or a house with no room. With one left, this is an OR-whip or an OR-braid. The \
             tridagon has eight guardians at most. The length is the number of truths besides the tridagon's. \
             Steps come by length, with which the rating grows, then by the candidate to remove.",
        )
        .examples(&[
            ":0000:x:.+69.54.....+48.76.9.8.+96.....+9574..68+8.7+5.+6.9.64..9+8..5+4.+86..+93.9.+6+4....2.7..89.4+6:::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    offer_nets(board, &Tridagon::all(board, MOST_GUARDIANS), args.integer(0), RATING, sink)
}
