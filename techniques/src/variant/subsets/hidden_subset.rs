use sudocube_core::notation::list;
use sudocube_core::variant::{Board, Cells, House, Sink};
use sudocube_core::{Args, Flow};

use super::plane::{Plane, pick};
use crate::variant::shared::{eliminate, in_cells, in_house};

pub(crate) fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let size = args.integer(0);
    let mut houses = super::prospects(board, board.rules().houses_along(args.axis(1)), size, sink);
    houses.try_for_each(|house| find_in(board, house, size, sink))
}

#[inline]
pub(crate) fn find_in(board: &Board, house: House, size: usize, sink: &mut Sink<'_>) -> Flow {
    Plane::of_house(board, house).transposed().for_each_subset(size, |digits, slots| {
        let cells: Cells = pick(board.rules().members(house), slots).collect();
        eliminate(board, board.size().digits() - digits, cells, sink, |why| {
            why.truths(digits.iter().map(|digit| in_house(house, digit)));
            why.covers(in_cells(cells));
            write!(why, "in {house}, {} lie only in {}", list(digits.iter()), board.size().cells_text(cells));
        })
    })
}
