//! Some blocks whose candidates all lie in as many other blocks.

pub(crate) mod fish;
pub(crate) mod hidden_subset;
pub(crate) mod large_subset;
pub(crate) mod locked_subset;
pub(crate) mod naked_subset;
pub(crate) mod plane;

use sudocube_core::variant::{Board, House, Sink};

use super::shared::changed_cells;

/// Those of `houses` that have changed, and have more than `size` empty cells.
fn prospects<'a>(
    board: &'a Board,
    houses: &'a [House],
    size: usize,
    sink: &Sink<'_>,
) -> impl Iterator<Item = House> + use<'a> {
    let changed = changed_cells(board, sink);
    houses.iter().copied().filter(move |&house| {
        let cells = board.rules().cells_of(house);
        cells.intersects(changed) && (cells & board.empty()).len() > size
    })
}
