use std::array::from_fn;

use itertools::{Itertools, iproduct};
use sudocube_core::{
    Args, Axis, Board, CONTINUE, Cell, Cells, Digit, Effect, Flow, House, Houses, Sink, Technique, Why,
};

use super::locked_set::LockedSet;

/// Of the sixteen. With fewer, short loops of other names would count.
const FEWEST_CELLS: usize = 14;

register! {
    Technique::new("SkLoop", find)
        .family(super::FAMILY)
        .rated(94)
        .described(
            "Eight pairs of cells form a ring through four boxes, and have only as many digits to share as they \
             are cells. Two rows and two columns cross in four boxes, usually at givens; in each box the other \
             two cells of the row are a pair, and so are those of the column. Each pair shares a house with the \
             next: a row, a box, a column, a box, and so on. If 16 digits, each in one of those houses, account \
             for all candidates of the pairs, each goes from the rest of its house. Two of the cells may be \
             filled, with as many digits fewer. Scans by rows, then columns.",
        )
        .examples(&[
            ":0000:x:....1...4.3.624.7.4..7......2.9...3.1.+3.7+2.9..6.+1.3.......9.5...9.2.1.6...8......:647 649::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let apart = || (0..9).tuple_combinations().filter(|(one, other)| one / 3 != other / 3);
    for ((top, bottom), (left, right)) in iproduct!(apart(), apart()) {
        let corners =
            [Cell::at(top, left), Cell::at(top, right), Cell::at(bottom, right), Cell::at(bottom, left)];
        let ring = Ring::through(corners, board);
        if let Some(set) = ring.locked_set(board) {
            sink.offer(Effect::eliminate_all(set.victims(board)), |why| ring.explain(board, &set, why))?;
        }
    }
    CONTINUE
}

/// Eight pairs, clockwise. Each lies in the joint of its own index and in the next.
struct Ring {
    corners: [Cell; 4],
    joints: [House; 8],
    /// The empty cells of each pair.
    pairs: [Cells; 8],
}

impl Ring {
    fn through(corners: [Cell; 4], board: &Board) -> Self {
        let [a, b, c, d] = corners;
        let joints = [a.r#box(), a.row(), b.r#box(), b.column(), c.r#box(), c.row(), d.r#box(), d.column()];
        let usable = board.empty() - Cells::from_iter(corners);
        let pairs = from_fn(|at| joints[at].cells() & joints[(at + 1) % 8].cells() & usable);
        Self { corners, joints, pairs }
    }

    fn locked_set(&self, board: &Board) -> Option<LockedSet> {
        let cells: Cells = self.pairs.into_iter().collect();
        if cells.len() < FEWEST_CELLS || self.pairs.iter().any(|pair| pair.is_empty()) {
            return None;
        }
        let links = Digit::ALL.map(|digit| self.fewest_joints(board.places(digit)));
        let count: usize = links.iter().map(|houses| houses.len()).sum();
        (count == cells.len()).then_some(LockedSet { cells, links })
    }

    /// The fewest joints that hold the pairs' share of `places`. Going round from a pair that has none, each
    /// pair that is still bare takes the joint ahead, which may serve the next pair too.
    fn fewest_joints(&self, places: Cells) -> Houses {
        let start = self.pairs.iter().position(|pair| !pair.intersects(places)).unwrap_or(0);
        let mut joints = Houses::NONE;
        for at in (start..start + 8).map(|at| at % 8) {
            if self.pairs[at].intersects(places) && !joints.contains(self.joints[at]) {
                joints.insert(self.joints[(at + 1) % 8]);
            }
        }
        joints
    }

    fn explain(&self, board: &Board, set: &LockedSet, why: &mut Why) {
        let corners = Cells::from_iter(self.corners);
        write!(
            why,
            "round {corners}, the {} cells of the ring {} ",
            set.cells.len(),
            self.pairs.iter().format("-")
        );
        set.explain(board, &self.joints, Houses::along(Axis::Box), why);
    }
}
