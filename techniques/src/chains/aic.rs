use sudocube_core::variant::{Board, Sink};
use sudocube_core::{Args, Flow};

use super::graph::{Builder, Weak};
use super::search::Kind;

register!("Aic", find);

fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let mut graph = Builder::new(board);
    graph.link_bivalue_cells();
    graph.link_conjugate_pairs(board.size().digits());
    let kind = Kind { base_rating: 70, may_loop: true, may_cross: true };
    kind.find(&graph.finish(Weak::Anywhere), args.integer(0), sink)
}
