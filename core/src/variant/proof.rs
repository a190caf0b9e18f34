//! The proof checker of the general board. It knows no technique.
//!
//! Suppose an eliminated candidate true, or a placed one false. The step is proved if there is then no way to pick
//! one live candidate in each block among its truths, and one in each cell of each clue among them, so that no two
//! are rivals and those clues hold. A ledger is added up here, and is then a clue like any other.
//!
//! An assumption is proved by its inner steps, each in this way.

use itertools::Itertools;

use crate::proof::Claim;
use crate::proof::filling::{self, Filling, GaveUp, Premises as _};
use crate::variant::{Block, Board, Candidate, Candidates, Cells, Clue, Effect, Rules, Step, Truth, Truths};

/// Far more than any real step needs. It keeps a made-up trace from holding the checker for ever.
const MOST_PICKS: u32 = 5_000_000;

/// What `supported` spends on one candidate.
const MOST_PICKS_FOR_SUPPORT: u32 = 2_000;

/// What is wrong with a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It neither places nor eliminates.
    #[error("it changes nothing")]
    NoChange,
    /// It touches a candidate that is already placed or eliminated.
    #[error("{0} is not open")]
    NotOpen(Candidate),
    /// Its truths leave room for the opposite.
    #[error("its truths do not decide {0}")]
    Unproved(Candidate),
    /// One of its ledgers has a clue that states no total.
    #[error("it adds up a clue that is no sum")]
    NoSum,
    /// The checker gave up on it.
    #[error("its truths are not decided within the limit of {MOST_PICKS} picks")]
    TooIntricate,
    /// It rests on the puzzle having one solution.
    #[error("uniqueness steps are for classic puzzles alone")]
    Uniqueness,
    /// It is an assumption, and this is wrong with its inner steps.
    #[error("{0}")]
    Inner(String),
}

/// Checks a step on the board that it was found on.
pub fn check(board: &Board, step: &Step) -> Result<(), Flaw> {
    check_open(board, &step.effect)?;
    match step.assumes_unique {
        true => Err(Flaw::Uniqueness),
        false if step.inner.is_empty() => follows(board.rules(), &board.live(), &step.effect, &step.truths),
        false => Claim::of(step).follows(board, &board.live()).map_err(Flaw::Inner),
    }
}

/// Checks that `effect` follows from `truths` alone.
pub fn check_by_truths(board: &Board, effect: &Effect, truths: &[Truth]) -> Result<(), Flaw> {
    check_open(board, effect)?;
    follows(board.rules(), &board.live(), effect, &truths.iter().cloned().collect())
}

pub(crate) fn check_open(board: &Board, effect: &Effect) -> Result<(), Flaw> {
    match (effect.decided() - *board.open()).first() {
        Some(candidate) => Err(Flaw::NotOpen(candidate)),
        None if effect.decided().is_empty() => Err(Flaw::NoChange),
        None => Ok(()),
    }
}

pub(crate) fn follows(
    rules: &Rules,
    live: &Candidates,
    effect: &Effect,
    truths: &Truths,
) -> Result<(), Flaw> {
    let mut blocks = Vec::new();
    let mut clues = Vec::new();
    let mut sums = Vec::new();
    for truth in truths {
        match truth {
            Truth::Block(block) => blocks.push(*block),
            Truth::Clue(clue) => clues.push(rules.clue(*clue)),
            Truth::Sum(ledger) => sums.push(ledger.clue(rules).ok_or(Flaw::NoSum)?),
        }
    }
    let premises = Premises::new(rules, blocks, clues.into_iter().chain(&sums).collect());
    let mut filling = Filling::new(&premises, MOST_PICKS);
    for candidate in effect.decided().iter() {
        let mut opposite = *live;
        match effect.placed() {
            Some(_) => opposite.remove(candidate),
            None => opposite -= *rules.rivals(candidate),
        }
        if premises.narrow(&mut opposite)
            && filling.find(opposite).map_err(|GaveUp| Flaw::TooIntricate)?.is_some()
        {
            return Err(Flaw::Unproved(candidate));
        }
    }
    Ok(())
}

pub(crate) fn supported(board: &Board, clue: &Clue) -> Candidates {
    let premises = Premises::new(board.rules(), Vec::new(), vec![clue]);
    let mut live =
        board.live() & Candidates::of(board.size().digits(), clue.cells().iter().copied().collect());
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

/// A step's truths as the search wants them.
struct Premises<'a> {
    rules: &'a Rules,
    /// Each block with its candidates. The cells of the clues are among them.
    blocks: Vec<(Block, Vec<Candidate>)>,
    clues: Vec<&'a Clue>,
}

impl<'a> Premises<'a> {
    fn new(rules: &'a Rules, blocks: Vec<Block>, clues: Vec<&'a Clue>) -> Self {
        let cells: Cells = clues.iter().flat_map(|clue| clue.cells()).copied().collect();
        let blocks = blocks.into_iter().chain(cells.iter().map(Block::Cell)).sorted_unstable().dedup();
        Self {
            rules,
            blocks: blocks.map(|block| (block, rules.candidates_of(block).iter().collect())).collect(),
            clues,
        }
    }

    /// Whether every clue may still hold.
    fn narrow(&self, live: &mut Candidates) -> bool {
        self.clues.iter().all(|clue| clue.narrow(live).is_some())
    }
}

impl filling::Premises for Premises<'_> {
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

    fn pick(&self, candidate: Candidate, live: &Candidates) -> Result<Candidates, usize> {
        let mut left = *live - *self.rules.rivals(candidate);
        for clue in &self.clues {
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
