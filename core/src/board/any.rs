//! The classic board as one of the two.

use std::fmt::{self, Formatter};

use crate::exact::{self, Solutions};
use crate::proof::{self, Flaw};
use crate::registry::{Call, Finder};
use crate::write::{self, Form};
use crate::{
    AnyBoard, Block, Blocks, Board, Breach, Candidate, Candidates, Cell, Cells, Digit, Digits, Effect, Step,
    Token, Truths, notation,
};

impl AnyBoard for Board {
    type Candidate = Candidate;
    type Candidates = Candidates;
    type Digit = Digit;
    type Digits = Digits;
    type Cell = Cell;
    type Cells = Cells;
    type Truth = Block;
    type Truths = Blocks;
    type Flaw = Flaw;

    const ALL_DIGITS: Digits = Digits::ALL;
    const CHECKS_ASSUMPTIONS_WHOLE: bool = true;

    #[inline]
    fn digits_from_bits(bits: u16) -> Digits {
        Digits::from_bits(bits & Digits::ALL.bits())
    }

    #[inline]
    fn with_digits(candidates: &Candidates, digits: Digits) -> Candidates {
        *candidates & Candidates::of_digits(digits, Cells::ALL)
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
        Digit::ALL.len()
    }

    #[inline]
    fn open(&self) -> &Candidates {
        &self.open
    }

    #[inline]
    fn placed(&self) -> &Candidates {
        &self.placed
    }

    #[inline]
    fn given_count(&self) -> usize {
        self.givens.len()
    }

    #[inline]
    fn empty_count(&self) -> usize {
        self.empty.len()
    }

    #[inline]
    fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    #[inline]
    fn is_solved(&self) -> bool {
        Self::is_solved(self)
    }

    #[inline]
    fn is_broken(&self) -> bool {
        Self::is_broken(self)
    }

    #[inline]
    fn apply(&mut self, effect: &Effect) {
        Self::apply(self, effect);
    }

    fn everything(&self) -> Candidates {
        Candidates::ALL
    }

    #[inline]
    fn rivals(&self, candidate: Candidate) -> Candidates {
        candidate.rivals()
    }

    #[inline]
    fn candidates_of(&self, block: &Block) -> Candidates {
        block.candidates()
    }

    #[inline]
    fn blocks_of(&self, candidate: Candidate) -> impl Iterator<Item = Block> {
        candidate.blocks().into_iter()
    }

    fn is_block(_: &Block) -> bool {
        true
    }

    fn dead_ends(&self, live: &Candidates) -> impl Iterator<Item = Block> {
        Block::all().filter(|block| block.count_in(live) == 0)
    }

    fn solutions(&self, _: &Token) -> Option<Solutions> {
        Some(exact::solutions(self))
    }

    #[inline]
    fn finder(call: &Call) -> Option<Finder> {
        Some(call.finder())
    }

    fn check(&self, step: &Step) -> Result<(), Flaw> {
        proof::check(self, step)
    }

    fn check_open(&self, effect: &Effect) -> Result<(), Flaw> {
        proof::decided(self, effect).map(drop)
    }

    fn follows(&self, live: &Candidates, effect: &Effect, truths: &Blocks) -> Result<(), Flaw> {
        proof::follows(*live, effect, truths)
    }

    fn agrees(&self, effect: &Effect, solutions: &Solutions) -> Result<(), Flaw> {
        proof::check_by_solution(self, effect, solutions)
    }

    #[inline]
    fn coordinates(Candidate { cell, digit }: Candidate) -> [usize; 3] {
        [cell.row().index_on_axis() + 1, cell.column().index_on_axis() + 1, digit.index() + 1]
    }

    fn candidate_at(&self, coordinates: [usize; 3]) -> Option<Candidate> {
        let [row @ 1..=9, column @ 1..=9, digit @ 1..=9] = coordinates else { return None };
        Some(Candidate::new(Cell::at(row - 1, column - 1), Digit::from_index(digit - 1)))
    }

    fn name_of(&self, block: &Block) -> String {
        block.to_string()
    }

    fn truth_named(&self, name: &str) -> Option<Block> {
        Block::from_name(name)
    }

    #[inline]
    fn write(&self, form: Form, out: &mut Vec<u8>) {
        write::position(form, self, out);
    }

    fn grid_text(&self, grid: &Candidates) -> String {
        Self::from_givens(grid).to_string()
    }

    fn digits_text(&self, digits: Digits) -> String {
        digits.to_string()
    }

    fn cells_text(&self, cells: Cells) -> String {
        cells.to_string()
    }

    fn candidates_text(&self, candidates: &Candidates) -> String {
        candidates.to_string()
    }

    fn dead_end_text(&self, block: &Block) -> String {
        Breach::Empty(*block).to_string()
    }

    fn fmt_effect(effect: &Effect, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&notation::effect(effect))
    }
}

impl Truths<Block> for Blocks {
    #[inline]
    fn len(&self) -> usize {
        Self::len(self)
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = Block> {
        Self::iter(self)
    }

    #[inline]
    fn contains(&self, block: &Block) -> bool {
        Self::contains(self, *block)
    }

    #[inline]
    fn add(&mut self, block: Block) {
        self.insert(block);
    }

    #[inline]
    fn add_all(&mut self, others: &Self) {
        *self |= *others;
    }
}
