use sudocube_core::variant::{Board, Cell, Sink};
use sudocube_core::{Args, Flow};

use super::turbot::{self, Pair};

pub(crate) fn find(board: &Board, _: Args, sink: &mut Sink<'_>) -> Flow {
    let are_level = |a: Cell, b: Cell| a.row() == b.row() || a.column() == b.column();
    let is_skyscraper = |a: Pair, b: Pair| {
        a.house.family() == b.house.family() && are_level(a.near, b.near) && !are_level(a.far, b.far)
    };
    turbot::find(board, turbot::lines(board), is_skyscraper, sink)
}
