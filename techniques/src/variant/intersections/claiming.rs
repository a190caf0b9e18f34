use sudocube_core::variant::{Board, Sink};
use sudocube_core::{Args, Axis, Flow};

pub(crate) fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    super::eliminate_locked(board, board.rules().houses_along(Axis::Column), sink)?;
    super::eliminate_locked(board, board.rules().houses_along(Axis::Row), sink)
}
