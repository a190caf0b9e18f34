//! Without its repairs, Sukaku Explainer does not forget the extra digits of a cell that it has tried in vain. They
//! count against the cells that it tries next, so whether it finds a loop depends on the exact order of its search.

use sudocube_core::{Args, Board, Cell, Cells, Digits, Flow, House, Sink, Technique};

use super::unique_loop::{Loop, offer_by_rank, without_dead_ends};
use super::{Repairs, alone_in_a_house};

register! {
    Technique::new("UnrepairedUniqueLoop", find)
        .family(super::FAMILY)
        .rated(45)
        .assumes_unique()
        .described(
            "`UniqueLoop` as Sukaku Explainer has it under `-U0`. It misses some loops of type 2 in which three \
             cells or more have the extra digit, and the hidden subsets of type 3 that have fewer digits than \
             the loop has extra ones.",
        )
        .examples(&[
            ":0000:x:1.+9.7.....648..+7.12+78..+1..3+89+16+5.43.7...1....+6.....+1....618+49..4+8+7.2..15+9+1+27.+5..4:219 259 269 314 352 362 552 562 769 934 958 968::",
            ":0000:x:....92.8.92...7.+51..73.....58..+2...6.....92.5+2.4..6+8..6..+948......2..9+6.1..6+7+35..:438 439 582 583::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let mut loops = Vec::new();
    for start in board.cells_with(2) {
        let digits = board.digits(start);
        let with_both = digits.iter().fold(Cells::ALL, |cells, digit| cells & board.places(digit));
        let search = Search { board, start, with_both, usable: without_dead_ends(with_both, start) };
        let path = Path {
            so_far: Loop { digits, cells: Cells::only(start), roof: Cells::NONE },
            last: start,
            last_house: None,
            next_side: Cells::NONE,
            last_side: start.peers().with(start),
            extras_seen: Digits::NONE,
        };
        search.extend(path, &mut loops);
    }
    let mut uses = Vec::new();
    loops.into_iter().for_each(|found| found.list_uses(board, Repairs::Off, &mut uses));
    offer_by_rank(board, uses, sink)
}

/// The search for loops through one bivalue cell.
struct Search<'a> {
    board: &'a Board,
    start: Cell,
    /// The cells that have both of its digits.
    with_both: Cells,
    /// Those of them that can be in a loop. The others are only seen.
    usable: Cells,
}

#[derive(Clone, Copy)]
struct Path {
    so_far: Loop,
    last: Cell,
    /// The house through which the path came to its last cell.
    last_house: Option<House>,
    /// Alternate cells lie on two sides. These are the cells of the houses that each side has taken.
    next_side: Cells,
    last_side: Cells,
    /// The extra digits of its cells, and of all that were tried before each of them.
    extras_seen: Digits,
}

impl Search<'_> {
    /// Adds the new loops that begin with `path`, depth first through box, row and column.
    fn extend(&self, path: Path, loops: &mut Vec<Loop>) {
        let Loop { digits, cells, roof } = path.so_far;
        if alone_in_a_house(cells).is_empty() {
            let is_known = loops.iter().any(|known| known.cells == cells && known.digits == digits);
            if path.last.sees(self.start) && !is_known {
                loops.push(path.so_far);
            }
            return;
        }
        let mut extras_seen = path.extras_seen;
        for house in path.last.houses().into_iter().filter(|&house| Some(house) != path.last_house) {
            for next in (self.with_both & house.cells()) - cells {
                let extras = self.board.digits(next) - digits;
                extras_seen |= extras;
                let has_room = extras.is_empty() || !roof.has_several() || !extras_seen.has_several();
                if !has_room || !(self.usable - path.next_side).contains(next) {
                    continue;
                }
                let roof = if extras.is_empty() { roof } else { roof.with(next) };
                let longer = Path {
                    so_far: Loop { digits, cells: cells.with(next), roof },
                    last: next,
                    last_house: Some(house),
                    next_side: path.last_side,
                    last_side: path.next_side | next.peers(),
                    extras_seen,
                };
                self.extend(longer, loops);
            }
        }
    }
}
