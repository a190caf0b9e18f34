use sudocube_core::{Args, Board, Digit, Flow, Parameter, Sink, Technique};

use super::forcing::Forcing;
use super::ring::{Turns, Walk};
use crate::classic::chains::branches::Branches;

const RATING: u64 = 84;
const LONGEST_RING: usize = 7;
const MOST_GUARDIANS: usize = 4;

register! {
    Technique::new("OddagonChain", find)
        .family(super::FAMILY)
        .parameters(&[Parameter::limit("longest chain", 1, 8)])
        .rated(RATING)
        .described(
            "A candidate goes if each guardian of a bivalue oddagon or a broken wing is its rival, or leads to \
             one by a chain. The chains have the links of `GroupedAic`, and their length is the number of strong \
             links. The ring has five or seven cells, and four guardians at most. Steps come by the length of \
             all their chains together, with which the rating grows, then by the candidate to remove.",
        )
        .examples(&[
            ":0000:x:+876+2935+4+1+39+416+5+2+7+8+1....43+6+94+6+951+2+8+3+7+7.+3+6.+9.+5+22...3..9+6+6..+3..+91+553+1+9+267+8+49...5+1+62+3:872::",
        ])
}

fn find(board: &Board, args: Args, sink: &mut Sink) -> Flow {
    let branches = Branches::new(board, args.integer(0));
    let refuted = |guardian| *branches.refuted(guardian);
    let walk = Walk { board, longest: LONGEST_RING, most_guardians: MOST_GUARDIANS, refuted };
    let mut forcing = Forcing::new(board, &branches);
    for turns in Turns::of_two_digits().chain(Digit::ALL.map(Turns::Places)) {
        walk.for_each_ring(turns, *board.open(), sink, &mut |ring| forcing.add(&ring))?;
    }
    forcing.offer(RATING, sink)
}
