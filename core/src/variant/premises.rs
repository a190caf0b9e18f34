//! The truths of the general board as the proof checker fills them.
//!
//! A filling picks one live candidate in each block among the truths, and one in each cell of each clue among them, so
//! that no two are rivals and those clues hold. A ledger is added up here, and is then a clue like any other.

use itertools::Itertools;

use crate::filling::{Filling, GaveUp, Premises};
use crate::variant::{Block, Board, Candidate, Candidates, Cells, Clue, Rules, Truth, Truths};

/// What `supported` spends on one candidate.
const MOST_PICKS_FOR_SUPPORT: u32 = 2_000;

/// A step's truths as the search wants them.
pub(crate) struct RulePremises<'a> {
    rules: &'a Rules,
    /// Each block with its candidates. The cells of the clues are among them.
    blocks: Vec<(Block, Vec<Candidate>)>,
    clues: Vec<&'a Clue>,
    /// What its ledgers add up to.
    sums: Vec<Clue>,
}

impl<'a> RulePremises<'a> {
    /// There are none if a ledger has a clue that states no total.
    pub fn of_truths(rules: &'a Rules, truths: &Truths) -> Option<Self> {
        let mut blocks = Vec::new();
        let mut clues = Vec::new();
        let mut sums = Vec::new();
        for truth in truths {
            match truth {
                Truth::Block(block) => blocks.push(*block),
                Truth::Clue(clue) => clues.push(rules.clue(*clue)),
                Truth::Sum(ledger) => sums.push(ledger.clue(rules)?),
                Truth::Same(ledger) => sums.push(ledger.same_digits(rules)?),
                Truth::House(house) => {
                    blocks.extend(rules.size().digits().iter().map(|digit| Block::House(*house, digit)));
                }
            }
        }
        Some(Self::new(rules, blocks, clues, sums))
    }

    fn clues_and_sums(&self) -> impl Iterator<Item = &Clue> {
        self.clues.iter().copied().chain(&self.sums)
    }

    fn new(rules: &'a Rules, blocks: Vec<Block>, clues: Vec<&'a Clue>, sums: Vec<Clue>) -> Self {
        let cells: Cells =
            clues.iter().copied().chain(&sums).flat_map(|clue| clue.cells()).copied().collect();
        let blocks = blocks.into_iter().chain(cells.iter().map(Block::Cell)).sorted_unstable().dedup();
        Self {
            rules,
            blocks: blocks.map(|block| (block, rules.candidates_of(block).iter().collect())).collect(),
            clues,
            sums,
        }
    }
}

impl Premises for RulePremises<'_> {
    type Candidate = Candidate;
    type Live = Candidates;

    fn blocks(&self) -> usize {
        self.blocks.len()
    }

    fn choices(&self, block: usize, live: &Candidates) -> impl Iterator<Item = Candidate> {
        self.blocks[block].1.iter().copied().filter(|&candidate| live.contains(candidate))
    }

    fn holds(&self, block: usize, candidate: Candidate) -> bool {
        match self.blocks[block].0 {
            Block::Cell(cell) => cell == candidate.cell,
            Block::House(house, digit) => {
                digit == candidate.digit && self.rules.cells_of(house).contains(candidate.cell)
            }
        }
    }

    fn narrow(&self, live: &mut Candidates) -> bool {
        self.clues_and_sums().all(|clue| clue.narrow(live).is_some())
    }

    fn pick(&self, candidate: Candidate, live: &Candidates) -> Result<Candidates, usize> {
        let mut left = *live - *self.rules.rivals(candidate);
        for clue in self.clues_and_sums() {
            // A clue is looked at whenever one of its cells is picked, so the last pick tests a whole filling.
            let is_touched = clue
                .cells()
                .iter()
                .any(|&cell| cell == candidate.cell || left.digits_at(cell) != live.digits_at(cell));
            if is_touched && clue.narrow(&mut left).is_none() {
                let widest = clue.cells().iter().copied().max_by_key(|&cell| live.digits_at(cell).len());
                let block = Block::Cell(widest.unwrap_or(candidate.cell));
                return Err(self.blocks.binary_search_by_key(&block, |(block, _)| *block).unwrap_or(0));
            }
        }
        Ok(left)
    }
}

impl Board {
    /// The live candidates of a clue's cells that some filling of them has, which obeys the clue and picks no rivals.
    ///
    /// The clue alone proves the others false. In the rare case that the search gives up on a candidate, it is kept.
    pub fn supported(&self, clue: &Clue) -> Candidates {
        let premises = RulePremises::new(self.rules(), Vec::new(), vec![clue], Vec::new());
        let mut live =
            self.live() & Candidates::of(self.size().digits(), clue.cells().iter().copied().collect());
        if !premises.narrow(&mut live) {
            return Candidates::NONE;
        }
        let mut filling = Filling::new(&premises, 0);
        let mut supported = Candidates::NONE;
        for candidate in live.iter() {
            if supported.contains(candidate) {
                continue;
            }
            filling.picks_left = MOST_PICKS_FOR_SUPPORT;
            match premises.pick(candidate, &live).map_or(Ok(None), |left| filling.find(left)) {
                Ok(Some(found)) => supported |= found,
                Ok(None) => {}
                Err(GaveUp) => supported.insert(candidate),
            }
        }
        supported
    }
}
