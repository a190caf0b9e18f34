//! Whips and braids, by the kernel that serves both boards. They use every block and rival, and no clue.

use sudocube_core::variant::{Block, Board, Candidates, Cell, Digit, Family, Rules, Sink, Truth};
use sudocube_core::{Args, CONTINUE, Flow};

use crate::whips::kernel::Kind;
use crate::whips::{self, Stage};

/// What the kernel has room for: a 16×16 board with 64 houses more than the usual ones.
const MOST_BLOCKS: usize = 2048;

register!("BivalueChain", |board, args, sink| find(Kind::BivalueChain, board, args, sink));
register!("ZChain", |board, args, sink| find(Kind::ZChain, board, args, sink));
register!("TWhip", |board, args, sink| find(Kind::TWhip, board, args, sink));
register!("Whip", |board, args, sink| find(Kind::Whip, board, args, sink));
register!("GWhip", |board, args, sink| find(Kind::GWhip, board, args, sink));
register!("Braid", |board, args, sink| find(Kind::Braid, board, args, sink));
register!("GBraid", |board, args, sink| find(Kind::GBraid, board, args, sink));

fn find(kind: Kind, board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    let blocks = board.size().area() + board.rules().houses().len() * board.size().side();
    if blocks > MOST_BLOCKS { CONTINUE } else { whips::find(kind, args.integer(0), board, sink) }
}

impl Stage for Board {
    type Space = Rules;

    fn space(&self) -> &Rules {
        self.rules()
    }

    fn is_all_in_space(&self) -> bool {
        self.rules().clues().len() == 0
    }

    fn truth(block: Block) -> Truth {
        block.into()
    }

    fn within(&self, block: Block, candidates: Candidates) -> String {
        let (size, cells) = (self.size(), candidates.cells());
        let lines = |line: fn(Cell) -> usize| {
            size.digits_text(cells.iter().map(line).map(Digit::from_index).collect())
        };
        match block {
            Block::Cell(_) => format!("n{}", size.digits_text(candidates.digits())),
            Block::House(house, _) if house.family() == Family::Row => format!("c{}", lines(Cell::column)),
            Block::House(house, _) if house.family() == Family::Column => format!("r{}", lines(Cell::row)),
            Block::House(..) => size.cells_text(cells),
        }
    }
}
