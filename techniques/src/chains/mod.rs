//! Alternating inference chains, through any rivals. Strong and weak links take turns, with a strong one at each end:
//! if the first term is false the last is true, so whatever is a rival of both goes.
//!
//! A technique lists the strong links that it allows in a [`graph::Builder`], and [`search`] does the rest. Those two
//! serve other sizes and rules. The classic board has a search of its own, in `classic::chains`.

mod aic;
mod chain;
mod graph;
mod grouped_aic;
mod search;
mod table;
mod x_chain;
mod xy_chain;

use sudocube_core::variant::{Board, Candidates, Eureka, Why};

use crate::classic::chains::{CROSSING, FAMILY, LENGTH};

/// Writes and draws a chain whose links alternate, from a strong one.
pub(crate) fn explain_chain(why: &mut Why, board: &Board, mut terms: impl Iterator<Item = Candidates>) {
    let Some(mut chain) = why.is_read().then(|| terms.next()).flatten().map(Eureka::new) else { return };
    for (at, term) in terms.enumerate() {
        if at % 2 == 0 { chain.strong(term) } else { chain.weak(term) }
    }
    chain.draw(why);
    write!(why, "{}", chain.text(board));
}
