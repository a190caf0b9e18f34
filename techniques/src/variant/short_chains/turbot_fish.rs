use sudocube_core::variant::{Board, Sink};
use sudocube_core::{Args, Flow};

pub(crate) fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    super::turbot::find(board, board.rules().houses(), |_, _| true, sink)
}
