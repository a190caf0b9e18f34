//! What chains are made of: terms, and strong links between them.

use sudocube_core::{Block, Blocks, Candidate, Candidates, Cell, Cells, Digit, Digits, House, Slots};

use crate::shared::bits::Bits;

/// A term's place in its graph.
pub(crate) type TermId = u16;

/// A set of open candidates, in brief. Each has a lane, which it shares with others only on a board that has
/// more candidates than there are lanes. So sets whose lanes do not meet have no candidate in common.
pub(crate) type Lanes = Bits<4>;

/// One digit in some cells of a house. It is true if the digit is in one of them.
pub(crate) struct Term {
    pub digit: Digit,
    pub cells: Cells,
    /// The places of its digit that are rivals of it.
    pub peers: Cells,
    /// The other digits of its one cell that count as rivals of it.
    pub neighbours: Digits,
    /// The lanes of all its rivals.
    pub rival_lanes: Lanes,
}

impl Term {
    pub fn candidates(&self) -> Candidates {
        Candidates::of_digit(self.digit, self.cells)
    }

    /// Its candidate, unless it is a group.
    pub fn single(&self) -> Option<Candidate> {
        self.cells.single().map(|cell| Candidate::new(cell, self.digit))
    }

    /// The open candidates that are false if either is true.
    #[inline]
    pub fn common_rivals(&self, other: &Self) -> Candidates {
        let mut rivals = Candidates::NONE;
        if self.cells == other.cells {
            rivals = Candidates::of_digits(self.neighbours & other.neighbours, self.cells);
        }
        rivals[self.digit] = self.peers & other.rivals_with(self.digit);
        rivals[other.digit] = other.peers & self.rivals_with(other.digit);
        rivals
    }

    /// Whether the two are weakly linked.
    #[inline]
    pub fn excludes(&self, other: &Self) -> bool {
        other.cells.is_subset(self.rivals_with(other.digit))
    }

    #[inline]
    fn rivals_with(&self, digit: Digit) -> Cells {
        let in_cell = if self.neighbours.contains(digit) { self.cells } else { Cells::NONE };
        if digit == self.digit { self.peers } else { in_cell }
    }
}

/// Why two terms cannot both be false.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    /// They are all that is left of this block.
    Block(Block),
    /// They are two digits of the almost locked set in these cells of a house, and perhaps one cell outside.
    Set(House, Slots, Option<Cell>),
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub from: TermId,
    pub to: TermId,
    pub reason: Reason,
    /// How many truths it rests on.
    pub length: u8,
}

impl Link {
    /// The cells of its almost locked set, if it lies in one.
    pub fn set(&self) -> Option<Cells> {
        match self.reason {
            Reason::Block(_) => None,
            Reason::Set(house, slots, outside) => Some(house.cells_at(slots) | outside.into_iter().collect()),
        }
    }

    pub fn add_truths_to(&self, truths: &mut Blocks) {
        match self.reason {
            Reason::Block(block) => truths.insert(block),
            Reason::Set(..) => {
                self.set().into_iter().flatten().for_each(|cell| truths.insert(Block::Cell(cell)))
            }
        }
    }
}
