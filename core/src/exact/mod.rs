//! The exact solver: it counts solutions by search, and explains nothing.

use std::ops::ControlFlow;

use crate::{Axis, Block, Board, Candidates};

/// How many solutions a position has, with up to two of them. A solution is its 81 placed candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It has none.
    None,
    /// It has exactly this one.
    One(Candidates),
    /// It has these two, and perhaps more.
    Several(Candidates, Candidates),
}

impl Solutions {
    /// The solution, if there is exactly one.
    pub fn unique(&self) -> Option<&Candidates> {
        match self {
            Self::One(solution) => Some(solution),
            _ => None,
        }
    }
}

/// Finds out whether a position has no solution, one or several.
pub fn solutions(board: &Board) -> Solutions {
    let mut found = Solutions::None;
    let _ = search(board.clone(), &mut |solution| match found {
        Solutions::One(first) => {
            found = Solutions::Several(first, *solution);
            ControlFlow::Break(())
        }
        _ => {
            found = Solutions::One(*solution);
            ControlFlow::Continue(())
        }
    });
    found
}

/// The number of solutions, or `limit` if there are that many or more.
pub fn count(board: &Board, limit: u64) -> u64 {
    let mut count = 0;
    let _ = search(board.clone(), &mut |_| {
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    count.min(limit)
}

fn search(mut board: Board, visit: &mut dyn FnMut(&Candidates) -> ControlFlow<()>) -> ControlFlow<()> {
    loop {
        let singles: Candidates = Axis::ALL.into_iter().map(|axis| board.singles(axis)).collect();
        board.place_all(&singles);
        if board.is_broken() {
            return ControlFlow::Continue(());
        } else if singles.is_empty() {
            break;
        }
    }
    let size = |block: &Block| block.count_in(board.open());
    let bivalue = board.cells_with(2).first().map(Block::Cell);
    let Some(block) = bivalue.or_else(|| Block::all().filter(|block| size(block) > 0).min_by_key(size))
    else {
        return visit(board.placed());
    };
    (block.candidates() & *board.open()).iter().try_for_each(|candidate| {
        let mut guess = board.clone();
        guess.place(candidate);
        search(guess, visit)
    })
}
