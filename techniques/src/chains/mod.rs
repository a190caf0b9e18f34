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

use crate::classic::chains::{CROSSING, FAMILY, LENGTH};
