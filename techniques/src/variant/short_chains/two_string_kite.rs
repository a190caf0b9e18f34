use sudocube_core::variant::{Board, Sink};
use sudocube_core::{Args, Flow};

use super::turbot::{self, Pair};

pub(crate) fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    // Near ends of a row and a column that see each other are in neither together, so some other rule ties them.
    let is_kite = |a: Pair, b: Pair| a.house.family() != b.house.family();
    turbot::find(board, turbot::lines(board), is_kite, sink)
}
