//! The text and picture of a pattern's step, from its truths alone.

use itertools::Itertools;
use sudocube_core::eureka::Eureka;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::space::Set;
use sudocube_core::{AnyBoard, Why};

use super::chain::{self, Chain};

/// `house_of` names the house of a truth that is not a cell.
pub(super) fn step<B: AnyBoard>(
    board: &B,
    truths: &[B::Truth],
    house_of: fn(&B::Truth) -> Option<String>,
    eliminated: &B::Candidates,
    why: &mut Why<B>,
) {
    why.truths(truths.iter().cloned());
    if !why.is_read() {
        return;
    }
    let open = truths.iter().map(|truth| board.candidates_of(truth) & *board.open()).collect_vec();
    match chain::through(board, &open, eliminated).filter(|_| truths.len() > 1) {
        Some(chain) => as_chain(board, &chain, why),
        None => {
            let victims = if eliminated.len() == 1 { "it" } else { "them" };
            let clauses = clauses(board, &truths.iter().map(house_of).zip(open).collect_vec());
            write!(why, "{clauses}; every way to settle this rules {victims} out");
        }
    }
}

fn as_chain<B: AnyBoard>(board: &B, chain: &Chain<B>, why: &mut Why<B>) {
    let [start, _] = chain.links[0];
    let mut eureka = Eureka::new(start);
    for (index, &[off, on]) in chain.links.iter().enumerate() {
        if index > 0 {
            eureka.weak(off);
        }
        eureka.strong(on);
    }
    if chain.is_loop {
        eureka.weak(start);
        write!(why, "continuous loop ");
    }
    eureka.draw(why);
    write!(why, "{}", eureka.text(board));
}

/// `r1c1 is 1 or 2; 5 lies in row 1 at r1c258 and in row 4 at r4c25`, from each truth's house and open candidates.
fn clauses<B: AnyBoard>(board: &B, truths: &[(Option<String>, B::Candidates)]) -> String {
    let digit = |candidate| B::coordinates(candidate)[2];
    let cells = |open| board.cells_text(B::cells_in(open));
    let of_cells = truths.iter().filter(|(house, _)| house.is_none());
    let of_cells =
        of_cells.map(|(_, open)| format!("{} is {}", cells(open), alternatives(open.iter().map(digit))));
    let places = truths.iter().filter_map(|(house, open)| {
        Some((digit(open.first()?), format!("in {} at {}", house.as_ref()?, cells(open))))
    });
    let by_digit = places.into_group_map().into_iter().sorted();
    of_cells.chain(by_digit.map(|(digit, houses)| format!("{digit} lies {}", list(houses)))).join("; ")
}
