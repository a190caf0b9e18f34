//! All that an input says about a 9×9 position, which is more than a board can hold.

use sudocube_core::write::NO_MARKS;
use sudocube_core::{Board, Candidate, Candidates, Cell, Cells, Digit, Digits};

use crate::error::{ReadError, fault};

/// How many erased rivals outweigh one that is kept, in a format that programs write, and seldom with stale marks.
const ODDS_IN_A_PROGRAMS_MARKS: usize = 3;

/// What an empty cell with no pencil marks means to a solver. To a player it has all its candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unmarked {
    AllCandidates,
    NoCandidates,
    /// The format does not say.
    Unknown,
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) givens: Candidates,
    pub(crate) entries: Candidates,
    /// The digits that stand alone in a format which does not tell a filled cell from a last pencil mark.
    pub(crate) lone: Candidates,
    /// The other pencil marks that are written.
    marks: Candidates,
    /// The cells whose pencil marks are written, even if as none.
    marked: Cells,
    /// The candidates that are named as erased.
    pub(crate) erased: Candidates,
    /// Whether the format stands for a board with all its pencil marks, though it writes only the erased ones.
    pub(crate) implies_marks: bool,
    pub(crate) unmarked: Unmarked,
    /// People write grids. The other formats of pencil marks come from programs.
    pub(crate) is_a_grid: bool,
}

/// A position as a player means it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// Lone digits are filled in where that is likely meant, and a cell without pencil marks has all its candidates.
    pub board: Board,
    /// The cells in which the player keeps pencil marks.
    pub marked: Cells,
    /// The pencil marks written in the input that a filled cell rules out. The board does not have them.
    pub stale_marks: Candidates,
    /// The lone digits that are taken for a last pencil mark, though they may be meant as filled in.
    pub last_marks: Candidates,
}

impl Played {
    /// A board on which no candidate is eliminated counts as one without pencil marks.
    pub fn of_board(board: &Board) -> Self {
        Self {
            board: board.clone(),
            marked: if board.has_marks() { Cells::ALL } else { Cells::NONE },
            stale_marks: Candidates::NONE,
            last_marks: Candidates::NONE,
        }
    }
}

impl Position {
    pub(crate) fn of_givens(givens: Candidates) -> Self {
        Self {
            givens,
            entries: Candidates::NONE,
            lone: Candidates::NONE,
            marks: Candidates::NONE,
            marked: Cells::NONE,
            erased: Candidates::NONE,
            implies_marks: false,
            unmarked: Unmarked::AllCandidates,
            is_a_grid: false,
        }
    }

    /// Writes a cell's pencil marks.
    pub(crate) fn mark(&mut self, cell: Cell, digits: Digits) {
        self.marks |= Candidates::of_digits(digits, Cells::only(cell));
        self.marked.insert(cell);
    }

    /// Sets the pencil marks that a player has made in a cell. With none, it is unmarked.
    pub(crate) fn note(&mut self, cell: Cell, digits: Digits) {
        self.marks -= Candidates::in_cells(Cells::only(cell));
        self.marked -= Cells::only(cell);
        if !digits.is_empty() {
            self.mark(cell, digits);
        }
    }

    /// Sets a player's entry in a cell, or takes it out.
    pub(crate) fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        self.entries -= Candidates::in_cells(Cells::only(cell));
        digit.into_iter().for_each(|digit| self.entries.insert(Candidate::new(cell, digit)));
    }

    /// These pencil marks, in a position whose `filled` cells and `givens` are known from elsewhere.
    pub(crate) fn with_filled(&self, givens: Candidates, filled: Candidates) -> Self {
        Self { givens, entries: filled - givens, lone: self.lone - filled, ..self.clone() }
    }

    /// Takes each lone digit for a last pencil mark.
    pub(crate) fn demote_lone(&mut self) {
        self.marked |= self.lone.cells();
        self.marks |= std::mem::replace(&mut self.lone, Candidates::NONE);
    }

    pub(crate) fn has_only_givens(&self) -> bool {
        (self.entries | self.lone | self.erased).is_empty() && !self.has_marks() && !self.implies_marks
    }

    pub(crate) fn has_marks(&self) -> bool {
        !self.marked.is_empty()
    }

    /// The digits that have a cell to themselves.
    pub(crate) fn digits(&self) -> Candidates {
        self.givens | self.entries | self.lone
    }

    /// Writes what stands in a cell, in a format that does not tell a filled cell from a last pencil mark.
    pub(crate) fn mark_or_fill(&mut self, cell: Cell, digits: Digits) {
        match digits.single() {
            Some(digit) => {
                self.lone.insert(Candidate::new(cell, digit));
                self.marked.insert(cell);
            }
            None => self.mark(cell, digits),
        }
    }

    /// Why there is no one position to solve, if there is not.
    pub(crate) fn doubt(&self) -> Option<ReadError> {
        let marked = self.marked.first().filter(|_| self.unmarked == Unmarked::Unknown)?;
        let blank = self.unmarked_cells().first()?;
        Some(fault!(
            "{marked} holds pencil marks but {blank} is blank: give every cell its marks ({NO_MARKS} for none), \
             or no cell"
        ))
    }

    /// The position to solve, unless there is a `doubt`.
    pub(crate) fn board(&self) -> Result<Board, ReadError> {
        self.doubt().map_or_else(|| Ok(self.board_despite_doubt()), Err)
    }

    /// A lone digit is filled in only if no peer has it: it may be a mere candidate.
    pub(crate) fn board_despite_doubt(&self) -> Board {
        let free = match self.unmarked {
            Unmarked::NoCandidates => Cells::NONE,
            Unmarked::AllCandidates | Unmarked::Unknown => self.unmarked_cells(),
        };
        self.board_with(self.lone_apart_from(&self.written()), free)
    }

    pub(crate) fn as_played(&self) -> Played {
        let unmarked = self.unmarked_cells();
        let surely_filled = self.lone_apart_from(&self.written());
        let mut filled = self.lone_apart_from(&self.digits());
        // Whoever leaves cells unmarked keeps no complete marks, of which a lone digit could be the last.
        if unmarked.is_empty() {
            let possible = *Board::from_givens(&(self.givens | self.entries | surely_filled)).open();
            let doubtful = (filled - surely_filled).iter();
            filled = surely_filled | doubtful.filter(|&lone| self.looks_filled(lone, possible)).collect();
        }
        let board = self.board_with(filled, unmarked);
        let possible = *Board::from_givens(board.placed()).open();
        let stale_marks = (self.marks & Candidates::in_cells(board.empty())) - possible;
        let last_marks = if self.is_a_grid { self.lone - filled } else { Candidates::NONE };
        let marked = if self.implies_marks || !self.erased.is_empty() { Cells::ALL } else { self.marked };
        Played { board, marked, stale_marks, last_marks }
    }

    /// A filled cell beside stale marks is written just as a last mark is. But filling a cell erases most of its
    /// rivals, while a last mark still has most of those that are `possible`.
    fn looks_filled(&self, lone: Candidate, possible: Candidates) -> bool {
        let rivals = lone.rivals() & possible;
        let kept = (rivals & self.written()).len();
        let odds = if self.is_a_grid { 1 } else { ODDS_IN_A_PROGRAMS_MARKS };
        rivals.len() - kept > odds * kept
    }

    fn written(&self) -> Candidates {
        self.digits() | self.marks
    }

    fn unmarked_cells(&self) -> Cells {
        !(self.written().cells() | self.marked)
    }

    /// The lone digits that no peer has among `others`.
    fn lone_apart_from(&self, others: &Candidates) -> Candidates {
        let is_apart = |lone: &Candidate| !others[lone.digit].intersects(lone.cell.peers());
        self.lone.iter_by_digit().filter(is_apart).collect()
    }

    /// The board on which the lone digits `filled` are givens, and the cells `free` have all their candidates.
    fn board_with(&self, filled: Candidates, free: Cells) -> Board {
        let mut board = Board::from_givens(&(self.givens | filled));
        board.place_all(&self.entries);
        board.eliminate(&(Candidates::in_cells(!free) - self.written()));
        board.eliminate(&self.erased);
        board
    }
}
