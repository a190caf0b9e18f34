use sudocube_core::variant::{Board, Sink};
use sudocube_core::{Args, Flow};

use super::graph::{Builder, Weak};
use super::search::Kind;
use crate::variant::shared::changed_digits;

register!("XChain", find);

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let mut graph = Builder::new(board);
    graph.link_conjugate_pairs(changed_digits(board, sink));
    let kind = Kind { base_rating: 66, may_loop: false, may_cross: true };
    kind.find(&graph.finish(Weak::OfOneDigit), args.integer(0), sink)
}
