//! The open candidates of a position, numbered, and the blocks that link them.
//!
//! Rivals are weakly linked: if one is true, the other is false. The two candidates of a block that has no
//! others are partners, and strongly linked: if one is false, the other is true.

use sudocube_core::{Block, Candidate, Candidates, Cell, Digit};

/// An open candidate's number. They count by cell, then digit.
pub(crate) type Id = u16;

/// `Block::index`, kept small.
pub(crate) type BlockId = u16;

/// Which links a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    /// Those within houses, so that the digit never changes.
    OneDigit,
    /// Strong links within cells, and any weak link.
    StrongInCells,
    /// Any link.
    All,
}

impl Rules {
    /// For a candidate's cell, box, row and column: whether a strong link may lie there.
    #[inline(always)]
    pub fn strong(self) -> [bool; 4] {
        let in_houses = self != Self::StrongInCells;
        [self != Self::OneDigit, in_houses, in_houses, in_houses]
    }

    /// Whether a weak link may lie in a cell. It may always lie in a house.
    #[inline(always)]
    pub fn changes_digit(self) -> bool {
        self != Self::OneDigit
    }
}

/// The open candidates of a block, ascending.
#[derive(Clone, Copy)]
struct Members {
    len: u16,
    ids: [Id; 9],
}

/// The link tables of one position.
pub(crate) struct Links {
    open: Candidates,
    candidates: Vec<Candidate>,
    blocks: Vec<[BlockId; 4]>,
    members: Box<[Members; Block::COUNT]>,
}

impl Links {
    pub fn new(open: &Candidates) -> Self {
        let mut next = [0; 81];
        for digit in Digit::ALL {
            open[digit].iter().for_each(|cell| next[cell.index()] += 1);
        }
        let mut count = 0;
        for first in &mut next {
            (*first, count) = (count, count + *first);
        }
        let mut candidates = vec![Candidate::from_index(0); count];
        for digit in Digit::ALL {
            for cell in open[digit] {
                candidates[next[cell.index()]] = Candidate::new(cell, digit);
                next[cell.index()] += 1;
            }
        }

        let blocks: Vec<_> =
            candidates.iter().map(|it| it.blocks().map(|it| it.index() as BlockId)).collect();
        let mut members = Box::new([Members { len: 0, ids: [0; 9] }; Block::COUNT]);
        for (id, blocks) in blocks.iter().enumerate() {
            for &block in blocks {
                let members = &mut members[usize::from(block)];
                members.ids[usize::from(members.len)] = id as Id;
                members.len += 1;
            }
        }
        Self { open: *open, candidates, blocks, members }
    }

    #[inline(always)]
    pub fn open(&self) -> &Candidates {
        &self.open
    }

    /// How many candidates are open.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline(always)]
    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.len() as Id
    }

    #[inline(always)]
    pub fn candidate(&self, id: Id) -> Candidate {
        self.candidates[usize::from(id)]
    }

    /// The number of a candidate, if it is open.
    #[inline]
    pub fn id(&self, candidate: Candidate) -> Option<Id> {
        self.in_cell(candidate.cell).iter().copied().find(|&id| self.candidate(id) == candidate)
    }

    /// A candidate's cell, then its digit in its box, row and column.
    #[inline(always)]
    pub fn blocks(&self, id: Id) -> [BlockId; 4] {
        self.blocks[usize::from(id)]
    }

    /// The open candidates of a block, ascending.
    #[inline(always)]
    pub fn members(&self, block: BlockId) -> &[Id] {
        let members = &self.members[usize::from(block)];
        &members.ids[..members.len.into()]
    }

    #[inline(always)]
    pub fn in_cell(&self, cell: Cell) -> &[Id] {
        self.members(Block::Cell(cell).index() as BlockId)
    }

    /// The partner in each of a candidate's `blocks`, or `none`.
    #[inline(always)]
    pub fn partners(&self, id: Id, none: Id) -> [Id; 4] {
        self.blocks(id).map(|block| {
            let Members { len, ids } = &self.members[usize::from(block)];
            std::hint::select_unpredictable(*len == 2, ids[0] ^ ids[1] ^ id, none)
        })
    }

    /// A candidate's rivals in its cell, box, row and column. One in both its box and a line comes twice.
    #[inline(always)]
    pub fn rivals(&self, id: Id, rules: Rules) -> impl Iterator<Item = Id> {
        let blocks = self.blocks(id).into_iter().skip(usize::from(!rules.changes_digit()));
        blocks.flat_map(|block| self.members(block)).copied().filter(move |&rival| rival != id)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use sudocube_core::generate;

    use super::*;

    #[test]
    fn links_agree_with_the_geometry() {
        let open = *generate::puzzle(1).open();
        let links = Links::new(&open);
        assert!(links.ids().map(|id| links.candidate(id)).eq(open.iter()));
        for id in links.ids() {
            let candidate = links.candidate(id);
            assert_eq!(links.id(candidate), Some(id));
            let rivals: Candidates = links.rivals(id, Rules::All).map(|it| links.candidate(it)).collect();
            assert_eq!(rivals, candidate.rivals() & open);
            for (block, partner) in candidate.blocks().into_iter().zip(links.partners(id, Id::MAX)) {
                let only_other = (block.candidates() & rivals).iter().exactly_one().ok();
                assert_eq!((partner != Id::MAX).then(|| links.candidate(partner)), only_other);
            }
        }
    }
}
