//! What a board must tell for chains to become its steps.

use sudocube_core::space::{Cube, Space};
use sudocube_core::{AnyBoard, Axis, Block, Board, Candidates, Cell, House, Houses, variant};

/// A board that has whips and braids.
pub(super) trait Stage: AnyBoard {
    /// Its blocks and rivals.
    type Space: Space<Candidate = Self::Candidate, Set = Self::Candidates> + 'static;

    /// Those of this position.
    fn space(&self) -> &Self::Space;

    /// Whether the kernel has room for its blocks.
    fn fits_kernel(&self) -> bool;

    /// Whether it has no rule but those. With more, chains face a puzzle that has several solutions.
    fn is_all_in_space(&self) -> bool;

    /// A block as a step rests on it.
    fn truth(block: <Self::Space as Space>::Block) -> Self::Truth;

    /// What the name of `block` leaves unsaid of some of its candidates.
    fn within(&self, block: <Self::Space as Space>::Block, candidates: Self::Candidates) -> String;
}

impl Stage for Board {
    type Space = Cube;

    fn space(&self) -> &Cube {
        &Cube
    }

    fn fits_kernel(&self) -> bool {
        true
    }

    fn is_all_in_space(&self) -> bool {
        true
    }

    fn truth(block: Block) -> Block {
        block
    }

    fn within(&self, block: Block, candidates: Candidates) -> String {
        let cells = candidates.cells();
        let lines = |line: fn(Cell) -> House| format!("{:#}", cells.iter().map(line).collect::<Houses>());
        let axis = match block {
            Block::Cell(_) => Axis::Digit,
            Block::House(house, _) => house.axis(),
        };
        match axis {
            Axis::Digit => format!("n{}", candidates.digits()),
            Axis::Row => lines(Cell::column),
            Axis::Column => lines(Cell::row),
            Axis::Box => cells.to_string(),
        }
    }
}

impl Stage for variant::Board {
    type Space = variant::Rules;

    fn space(&self) -> &variant::Rules {
        self.rules()
    }

    fn fits_kernel(&self) -> bool {
        /// A 16×16 board with 64 houses more than the usual ones.
        const MOST_BLOCKS: usize = 2048;
        self.size().area() + self.rules().houses().len() * self.size().side() <= MOST_BLOCKS
    }

    fn is_all_in_space(&self) -> bool {
        self.rules().clues().len() == 0
    }

    fn truth(block: variant::Block) -> variant::Truth {
        block.into()
    }

    fn within(&self, block: variant::Block, candidates: variant::Candidates) -> String {
        let (size, cells) = (self.size(), candidates.cells());
        let lines = |line: fn(variant::Cell) -> usize| {
            size.digits_text(cells.iter().map(line).map(variant::Digit::from_index).collect())
        };
        match block {
            variant::Block::Cell(_) => format!("n{}", size.digits_text(candidates.digits())),
            variant::Block::House(house, _) if house.family() == variant::Family::Row => {
                format!("c{}", lines(variant::Cell::column))
            }
            variant::Block::House(house, _) if house.family() == variant::Family::Column => {
                format!("r{}", lines(variant::Cell::row))
            }
            variant::Block::House(..) => size.cells_text(cells),
        }
    }
}
