use sudocube_core::notation::list;
use sudocube_core::variant::{Board, Cells, Sink};
use sudocube_core::{Args, Axis, CONTINUE, Flow};

use super::plane::{Plane, pick};
use crate::variant::shared::{eliminate, in_cells, in_house};

pub(crate) fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let (rules, size) = (board.rules(), args.integer(0));
    // Of two houses that share several cells, the later is no row or column.
    for &house in rules.houses_along(Axis::Box) {
        Plane::of_house(board, house).for_each_subset(size, |slots, digits| {
            let cells: Cells = pick(rules.members(house), slots).collect();
            let places: Cells = digits.iter().map(|digit| board.places(digit)).collect();
            let earlier = cells.first().map_or(&[][..], |first| rules.houses_at(first));
            for &other in earlier.iter().take_while(|&&other| other < house) {
                let [ours, theirs] = [house, other].map(|house| rules.cells_of(house));
                if cells.is_subset(theirs)
                    && places.intersects(ours - theirs)
                    && places.intersects(theirs - ours)
                {
                    eliminate(board, digits, (ours | theirs) - cells, sink, |why| {
                        why.truths(in_cells(cells));
                        why.covers(digits.iter().flat_map(|it| [in_house(house, it), in_house(other, it)]));
                        let cells = board.size().cells_text(cells);
                        write!(why, "in {house} and {other}, {cells} hold only {}", list(digits.iter()));
                    })?;
                }
            }
            CONTINUE
        })?;
    }
    CONTINUE
}
