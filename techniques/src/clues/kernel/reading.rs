//! What a clue says of the candidates in its cells. That is kept for as long as they stay the same.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use smallvec::SmallVec;
use sudocube_core::variant::SIDE;
use sudocube_core::variant::{Board, Candidate, Candidates, Cell, ClueId, Digits};
use sudocube_core::variant_steps::{Effect, Sink};

use super::Seen;

pub(crate) struct Reading {
    /// The open digits that each cell loses. Empty if none loses any.
    lost: SmallVec<[Digits; SIDE]>,
    /// Digits that every filling has in some empty cell. `None` if there is no filling.
    pub held: Option<Digits>,
}

impl Reading {
    /// `narrow` is as a clue's.
    #[inline]
    pub fn new(board: &Board, cells: &[Cell], narrow: impl FnOnce(&mut [Digits]) -> Option<Digits>) -> Self {
        let placed = |&cell: &Cell| board.placed().digits_at(cell);
        let mut left: SmallVec<[Digits; SIDE]> =
            cells.iter().map(|cell| board.digits(*cell) | placed(cell)).collect();
        let is_possible = |left: &[Digits]| !left.contains(&Digits::NONE);
        let held = is_possible(&left).then(|| narrow(&mut left)).flatten().filter(|_| is_possible(&left));
        if held.is_none() {
            // Emptying one cell is enough to break the board.
            left.fill(board.size().digits());
            let is_open = |&at: &usize| !board.digits(cells[at]).is_empty();
            let tightest = (0..cells.len()).filter(is_open).min_by_key(|&at| board.digits(cells[at]).len());
            tightest.into_iter().for_each(|at| left[at] = Digits::NONE);
        }
        let mut lost = left;
        lost.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = board.digits(cell) - *digits);
        if lost.iter().all(|digits| digits.is_empty()) {
            lost.clear();
        }
        Self { lost, held: held.map(|held| held - cells.iter().map(placed).collect()) }
    }

    pub fn removes_any(&self) -> bool {
        !self.lost.is_empty()
    }

    /// The candidates that it removes from its `cells`.
    pub fn lost(&self, cells: &[Cell]) -> Candidates {
        let mut lost = Candidates::NONE;
        // A line may cross itself.
        cells
            .iter()
            .zip(&self.lost)
            .for_each(|(&cell, &digits)| lost.set_digits(cell, lost.digits_at(cell) | digits));
        lost
    }

    /// It fills the last empty one of its `cells` if it can, and otherwise eliminates.
    pub fn effect(&self, board: &Board, cells: &[Cell]) -> Effect {
        let lost = self.lost(cells);
        let mut empty = cells.iter().filter(|&&cell| board.empty().contains(cell));
        if let (Some(&cell), None) = (empty.next(), empty.next())
            && let Some(digit) = (board.digits(cell) - lost.digits_at(cell)).single()
        {
            return Effect::place(Candidate::new(cell, digit));
        }
        Effect::eliminate_all(lost)
    }
}

/// The reading of each clue.
#[derive(Default)]
pub(crate) struct Readings {
    live: Seen,
    placed: Seen,
    by_clue: Vec<OnceCell<Reading>>,
}

impl Readings {
    /// The run's one table, brought up to `board`.
    #[inline]
    pub fn of(board: &Board, sink: &Sink<'_>) -> Rc<RefCell<Self>> {
        let memory = sink.memory::<RefCell<Self>>();
        memory.borrow_mut().update(board);
        memory
    }

    #[inline]
    fn update(&mut self, board: &Board) {
        let rules = board.rules();
        self.by_clue.resize_with(rules.clues().len(), OnceCell::new);
        for cell in (self.live.update(board.live()) | self.placed.update(*board.placed())).iter() {
            rules.clues_at(cell).iter().for_each(|id| _ = self.by_clue[id.index()].take());
        }
    }

    /// That of a clue which is more than bonds.
    #[inline]
    pub fn get(&self, board: &Board, id: ClueId) -> &Reading {
        let clue = board.rules().clue(id);
        self.by_clue[id.index()]
            .get_or_init(|| Reading::new(board, clue.cells(), |cells| clue.narrow_digits(cells)))
    }
}
