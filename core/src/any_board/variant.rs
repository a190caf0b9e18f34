//! The general board as one of the two.

use std::fmt::{self, Formatter};

use itertools::Itertools;

use super::{AnyBoard, BoardRef, Change};
use crate::Token;
use crate::filling::Premises;
use crate::variant::exact::{self, Solutions};
use crate::variant::{
    Block, Board, Breach, Candidate, Candidates, Cell, Cells, Clue, Digit, Digits, RulePremises, Size, Truth,
    Truths,
};

type Effect = Change<Board>;

impl Board {
    /// Does what a step says.
    pub fn apply(&mut self, effect: &Effect) {
        match effect.placed() {
            Some(candidate) => self.place(candidate),
            None => self.eliminate(effect.eliminated()),
        }
    }
}

impl AnyBoard for Board {
    type Candidate = Candidate;
    type Candidates = Candidates;
    type Digit = Digit;
    type Digits = Digits;
    type Cell = Cell;
    type Cells = Cells;
    type Truth = Truth;
    type Truths = Truths;

    const ALL_DIGITS: Digits = Digits::from_bits(u16::MAX);

    #[inline]
    fn cell_at(row: usize, column: usize) -> Cell {
        Cell::at(row, column)
    }

    #[inline]
    fn row_and_column(cell: Cell) -> [usize; 2] {
        [cell.row(), cell.column()]
    }

    #[inline]
    fn cell_and_digit(Candidate { cell, digit }: Candidate) -> (Cell, Digit) {
        (cell, digit)
    }

    #[inline]
    fn candidate(cell: Cell, digit: Digit) -> Candidate {
        Candidate::new(cell, digit)
    }

    #[inline]
    fn each_in(digits: Digits, cells: Cells) -> Candidates {
        Candidates::of(digits, cells)
    }

    fn digits_from_bits(bits: u16) -> Digits {
        Digits::from_bits(bits)
    }

    fn with_digits(candidates: &Candidates, digits: Digits) -> Candidates {
        candidates.with_digits(digits)
    }

    #[inline]
    fn digits_in(candidates: &Candidates) -> Digits {
        candidates.digits()
    }

    #[inline]
    fn cells_in(candidates: &Candidates) -> Cells {
        candidates.cells()
    }

    #[inline]
    fn layout(&self) -> BoardRef<'_> {
        BoardRef::General(self)
    }

    #[inline]
    fn open(&self) -> &Candidates {
        Self::open(self)
    }

    #[inline]
    fn placed(&self) -> &Candidates {
        Self::placed(self)
    }

    #[inline]
    fn apply(&mut self, effect: &Effect) {
        Self::apply(self, effect);
    }

    #[inline]
    fn with_givens(&self, givens: &Candidates) -> Self {
        Self::new(self.rules().clone(), givens)
    }

    fn everything(&self) -> Candidates {
        Candidates::of(self.size().digits(), self.size().cells().collect())
    }

    #[inline]
    fn rivals(&self, candidate: Candidate) -> Candidates {
        self.rules().rivals_of(candidate)
    }

    fn candidates_of(&self, truth: &Truth) -> Candidates {
        match truth {
            Truth::Block(block) => self.rules().candidates_of(*block),
            _ => Candidates::of(self.size().digits(), truth.cells(self.rules())),
        }
    }

    fn is_block(truth: &Truth) -> bool {
        matches!(truth, Truth::Block(_))
    }

    fn dead_ends(&self, live: &Candidates) -> impl Iterator<Item = Truth> {
        let is_empty = |block: &Block| match *block {
            Block::Cell(cell) => live.digits_at(cell).is_empty(),
            Block::House(house, digit) => {
                !self.rules().cells_of(house).iter().any(|cell| live.digits_at(cell).contains(digit))
            }
        };
        let is_broken = |clue: &Clue| {
            clue.cells().iter().all(|&cell| !live.digits_at(cell).has_several()) && !clue.is_obeyed_by(live)
        };
        let clues =
            self.rules().clues().filter(move |(_, clue)| is_broken(clue)).map(|(id, _)| Truth::Clue(id));
        self.rules().blocks().filter(is_empty).map(Truth::Block).chain(clues)
    }

    fn solutions(&self, token: &Token) -> Option<Solutions> {
        exact::solutions(self, token).ok()
    }

    fn premises(&self, truths: &Truths) -> Option<impl Premises<Candidate = Candidate, Live = Candidates>> {
        RulePremises::of_truths(self.rules(), truths)
    }

    fn name_of(&self, truth: &Truth) -> String {
        truth.name(self.rules())
    }

    fn truth_named(&self, name: &str) -> Option<Truth> {
        Truth::from_name(name, self.rules())
    }

    fn digits_text(&self, digits: Digits) -> String {
        self.size().digits_text(digits)
    }

    fn cells_text(&self, cells: Cells) -> String {
        self.size().cells_text(cells)
    }

    fn dead_end_text(&self, truth: &Truth) -> String {
        match truth {
            Truth::Block(block) => Breach::Empty(*block).to_string(),
            _ => format!("{} does not hold", self.name_of(truth)),
        }
    }

    fn fmt_effect(effect: &Effect, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&effect_text(Size::MAX, effect))
    }

    fn effect_text(&self, effect: &Effect) -> String {
        effect_text(self.size(), effect)
    }
}

/// `r4c2=7`, or `r1c78<>3 r2c1<>45`.
fn effect_text(size: Size, effect: &Effect) -> String {
    let placed = effect.placed().map(|Candidate { cell, digit }| format!("{cell}={digit}"));
    let struck = effect.eliminated().by_cells().into_iter().flat_map(|(digits, cells)| {
        size.rectangles(cells).into_iter().map(move |part| format!("{part}<>{}", size.digits_text(digits)))
    });
    placed.into_iter().chain(struck).join(" ")
}
