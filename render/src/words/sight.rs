//! A step on its board, taken apart for the wordings.

use sudocube_core::Role;
use sudocube_core::variant::{
    Block, Board, Candidate, Candidates, Cell, Cells, Digit, Digits, House, Rules, Truth,
};
use sudocube_core::variant_steps::Step;

use super::phrase;
use crate::houses::Houses;

pub(super) struct Sight<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub step: &'a Step,
    /// The truths that are cells.
    pub cells: Cells,
    /// The truths that are a digit in a house.
    pub houses: Vec<(House, Digit)>,
    /// The truths that are clues or sums.
    pub clues: Vec<&'a Truth>,
    /// What the step eliminates.
    pub victims: Candidates,
    /// The number that those of its lemmas extend. It is empty unless the step has one itself.
    pub number: &'a str,
}

impl<'a> Sight<'a> {
    pub fn new(board: &'a Board, step: &'a Step) -> Self {
        let (mut cells, mut houses, mut clues) = (Cells::NONE, Vec::new(), Vec::new());
        for truth in &step.truths {
            match *truth {
                Truth::Block(Block::Cell(cell)) => cells.insert(cell),
                Truth::Block(Block::House(house, digit)) => houses.push((house, digit)),
                _ => clues.push(truth),
            }
        }
        let victims = *step.effect.eliminated();
        Self { board, rules: board.rules(), step, cells, houses, clues, victims, number: "" }
    }

    /// The truths that are blocks.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        let houses = self.houses.iter().map(|&(house, digit)| Block::House(house, digit));
        self.cells.iter().map(Block::Cell).chain(houses)
    }

    /// The open candidates of a block. There are none if it is already filled.
    pub fn open(&self, block: Block) -> Candidates {
        self.rules.candidates_of(block) & *self.board.open()
    }

    pub fn places(&self, house: House, digit: Digit) -> Cells {
        self.board.places(digit) & self.rules.cells_of(house)
    }

    pub fn role(&self, role: Role) -> Candidates {
        self.step.roles.iter().filter(|it| it.0 == role).map(|it| it.1).collect()
    }

    /// Each digit but these, in each of `cells`.
    pub fn all_but(&self, digits: Digits, cells: Cells) -> Candidates {
        Candidates::of(self.board.size().digits() - digits, cells)
    }

    /// Whether the step eliminates, and nothing but some of these.
    pub fn removes_only(&self, candidates: Candidates) -> bool {
        !self.victims.is_empty() && self.victims.is_subset(&candidates)
    }

    /// Whether the step eliminates, and nothing but `digit` from some of `cells`.
    pub fn removes_digit(&self, digit: Digit, cells: Cells) -> bool {
        self.removes_only(Candidates::of(Digits::only(digit), cells))
    }

    /// Whether each truth is a block that is still to be filled. A count of truths means nothing otherwise.
    pub fn has_open_truths(&self) -> bool {
        self.clues.is_empty() && self.blocks().all(|block| !self.open(block).is_empty())
    }

    /// `remove 5 from r1c2`, or `place 5 in r1c2`.
    pub fn action(&self) -> String {
        match self.step.effect.placed() {
            Some(Candidate { cell, digit }) => format!("place {digit} in {cell}"),
            None => format!("remove {}", phrase::removal(&self.victims)),
        }
    }

    /// The candidates that are false if any one of `group` is true.
    pub fn common_rivals(&self, group: &Candidates) -> Candidates {
        let rivals = group.iter().map(|candidate| *self.rules.rivals(candidate));
        rivals.reduce(|all, rivals| all & rivals).unwrap_or(Candidates::NONE)
    }

    /// The cells that differ from each of these, by any rule.
    pub fn common_peers(&self, cells: Cells) -> Cells {
        let all = self.board.size().cells().collect();
        cells.iter().fold(all, |seen: Cells, cell| seen & self.rules.peers(cell))
    }

    pub fn sees(&self, one: Cell, other: Cell) -> bool {
        self.rules.peers(one).contains(other)
    }

    pub fn common_houses(&self, cells: Cells) -> Houses {
        Houses::around(self.rules, cells)
    }

    /// A house that holds all these cells: a line rather than a box.
    pub fn shared_house(&self, cells: Cells) -> Option<House> {
        self.common_houses(cells).iter().next()
    }
}
