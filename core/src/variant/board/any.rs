//! The general board as one of the two.

use std::fmt::{self, Formatter};

use itertools::Itertools;

use crate::registry::{Call, Finder};
use crate::variant::exact::{self, Solutions};
use crate::variant::proof::{self, Flaw};
use crate::variant::{
    Block, Board, Candidate, Candidates, Cell, Cells, Clue, Digit, Digits, Effect, Size, Step, Truth, Truths,
};
use crate::write::Form;
use crate::{AnyBoard, Token};

impl AnyBoard for Board {
    type Candidate = Candidate;
    type Candidates = Candidates;
    type Digit = Digit;
    type Digits = Digits;
    type Cell = Cell;
    type Cells = Cells;
    type Truth = Truth;
    type Truths = Truths;
    type Flaw = Flaw;

    const ALL_DIGITS: Digits = Digits::from_bits(u16::MAX);
    // Filling many clues at once can take longer than solving the puzzle.
    const CHECKS_ASSUMPTIONS_WHOLE: bool = false;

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

    fn side(&self) -> usize {
        self.size().side()
    }

    #[inline]
    fn open(&self) -> &Candidates {
        Self::open(self)
    }

    #[inline]
    fn placed(&self) -> &Candidates {
        &self.placed
    }

    fn given_count(&self) -> usize {
        self.givens.len()
    }

    fn empty_count(&self) -> usize {
        self.empty.len()
    }

    #[inline]
    fn is_full(&self) -> bool {
        Self::is_full(self)
    }

    fn is_solved(&self) -> bool {
        Self::is_solved(self)
    }

    fn is_broken(&self) -> bool {
        Self::is_broken(self)
    }

    #[inline]
    fn apply(&mut self, effect: &Effect) {
        Self::apply(self, effect);
    }

    fn everything(&self) -> Candidates {
        Candidates::of(self.size().digits(), self.size().cells().collect())
    }

    #[inline]
    fn rivals(&self, candidate: Candidate) -> Candidates {
        self.rules.rivals_of(candidate)
    }

    fn candidates_of(&self, truth: &Truth) -> Candidates {
        match truth {
            Truth::Block(block) => self.rules.candidates_of(*block),
            Truth::Clue(_) | Truth::Sum(_) => Candidates::of(self.size().digits(), truth.cells(&self.rules)),
        }
    }

    fn blocks_of(&self, candidate: Candidate) -> impl Iterator<Item = Truth> {
        self.rules.blocks_of(candidate).map(Truth::Block)
    }

    fn is_block(truth: &Truth) -> bool {
        matches!(truth, Truth::Block(_))
    }

    fn dead_ends(&self, live: &Candidates) -> impl Iterator<Item = Truth> {
        let is_empty = |block: &Block| match *block {
            Block::Cell(cell) => live.digits_at(cell).is_empty(),
            Block::House(house, digit) => {
                !self.rules.cells_of(house).iter().any(|cell| live.digits_at(cell).contains(digit))
            }
        };
        let is_broken = |clue: &Clue| {
            clue.cells().iter().all(|&cell| !live.digits_at(cell).has_several()) && !clue.is_obeyed_by(live)
        };
        let clues =
            self.rules.clues().filter(move |(_, clue)| is_broken(clue)).map(|(id, _)| Truth::Clue(id));
        self.rules.blocks().filter(is_empty).map(Truth::Block).chain(clues)
    }

    fn solutions(&self, token: &Token) -> Option<Solutions> {
        exact::solutions(self, token).ok()
    }

    #[inline]
    fn finder(call: &Call) -> Option<Finder<Self>> {
        call.technique().variant_finder()
    }

    fn check(&self, step: &Step) -> Result<(), Flaw> {
        proof::check(self, step)
    }

    fn check_open(&self, effect: &Effect) -> Result<(), Flaw> {
        proof::check_open(self, effect)
    }

    fn follows(&self, live: &Candidates, effect: &Effect, truths: &Truths) -> Result<(), Flaw> {
        proof::follows(&self.rules, live, effect, truths)
    }

    fn agrees(&self, _: &Effect, _: &Solutions) -> Result<(), Flaw> {
        Err(Flaw::Uniqueness)
    }

    fn coordinates(Candidate { cell, digit }: Candidate) -> [usize; 3] {
        [cell.row() + 1, cell.column() + 1, digit.index() + 1]
    }

    fn candidate_at(&self, coordinates: [usize; 3]) -> Option<Candidate> {
        let [row, column, digit] = coordinates.map(|number| i32::try_from(number).unwrap_or(0));
        Some(Candidate::new(self.size().cell(row, column)?, self.size().digit(digit)?))
    }

    fn name_of(&self, truth: &Truth) -> String {
        truth.name(&self.rules)
    }

    fn truth_named(&self, name: &str) -> Option<Truth> {
        Truth::from_name(name, &self.rules)
    }

    fn write(&self, form: Form, out: &mut Vec<u8>) {
        out.extend(super::write::position(form, self).bytes());
    }

    fn grid_text(&self, grid: &Candidates) -> String {
        self.size().line_text(grid)
    }

    fn digits_text(&self, digits: Digits) -> String {
        self.size().digits_text(digits)
    }

    fn cells_text(&self, cells: Cells) -> String {
        self.size().cells_text(cells)
    }

    fn candidates_text(&self, candidates: &Candidates) -> String {
        self.size().candidates_text(candidates)
    }

    fn dead_end_text(&self, truth: &Truth) -> String {
        match truth {
            Truth::Block(block) => super::Breach::Empty(*block).to_string(),
            Truth::Clue(_) | Truth::Sum(_) => format!("{} does not hold", self.name_of(truth)),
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
