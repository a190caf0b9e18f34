//! The rules by cell and by house, as boards and techniques look them up.

use smallvec::SmallVec;

use crate::Axis;
use crate::variant::geometry::SIDE;
use crate::variant::{Candidate, Candidates, Cell, Cells, ClueId, Digit, Digits, House, Rules};

/// All that the rules say of a cell and one that is bonded to it.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    /// That other cell.
    pub cell: Cell,
    /// For each digit of the first cell, those that the other cannot hold.
    barred: [Digits; SIDE],
}

impl Tie {
    /// The digits that its cell cannot hold if the first holds `digit`.
    #[inline]
    pub fn barred_by(&self, digit: Digit) -> Digits {
        self.barred[digit.index()]
    }
}

#[derive(Clone, Debug, Default)]
struct AtCell {
    houses: SmallVec<[House; 5]>,
    clues: SmallVec<[ClueId; 4]>,
    ties: Vec<Tie>,
}

#[derive(Debug, Default)]
pub(super) struct Tables {
    /// By position.
    at_cells: Vec<AtCell>,
    /// The cells of one house after another.
    members: Vec<Cell>,
    clue_cells: Vec<Cells>,
}

impl Tables {
    pub(super) fn of(rules: &Rules) -> Self {
        let size = rules.size();
        let mut at_cells = vec![AtCell::default(); size.area()];
        let mut members = Vec::with_capacity(rules.houses.len() * size.side());
        for &house in &rules.houses {
            for cell in rules.cells_of(house).iter() {
                at_cells[size.position(cell)].houses.push(house);
                members.push(cell);
            }
        }
        let clue_cells: Vec<Cells> =
            rules.clues.iter().map(|clue| clue.cells().iter().copied().collect()).collect();
        for ((id, _), cells) in rules.clues().zip(&clue_cells) {
            cells.iter().for_each(|cell| at_cells[size.position(cell)].clues.push(id));
        }
        for bond in rules.bonds.iter().flat_map(|bond| bond.both_ways()) {
            let [from, to] = bond.cells();
            let ties = &mut at_cells[size.position(from)].ties;
            let at = ties.iter().position(|tie| tie.cell == to).unwrap_or_else(|| {
                ties.push(Tie { cell: to, barred: [Digits::NONE; SIDE] });
                ties.len() - 1
            });
            for digit in size.digits().iter() {
                let same = Digits::only(digit);
                let repeated = if rules.peers(from).contains(to) { same } else { Digits::NONE };
                ties[at].barred[digit.index()] |= repeated | (size.digits() - bond.partners(same));
            }
        }
        Self { at_cells, members, clue_cells }
    }
}

impl Rules {
    #[inline]
    fn at(&self, cell: Cell) -> &AtCell {
        &self.tables.at_cells[self.size.position(cell)]
    }

    /// The houses that `cell` lies in.
    #[inline]
    pub fn houses_at(&self, cell: Cell) -> &[House] {
        &self.at(cell).houses
    }

    /// The clues that `cell` lies in.
    #[inline]
    pub fn clues_at(&self, cell: Cell) -> &[ClueId] {
        &self.at(cell).clues
    }

    #[doc(hidden)]
    #[inline]
    pub fn ties(&self, cell: Cell) -> &[Tie] {
        &self.at(cell).ties
    }

    /// The cells of a house, in reading order.
    #[inline]
    pub fn members(&self, house: House) -> &[Cell] {
        let side = self.size.side();
        &self.tables.members[house.index() * side..][..side]
    }

    /// The cells of a clue.
    #[inline]
    pub fn cells_of_clue(&self, id: ClueId) -> Cells {
        let known = self.tables.clue_cells.get(id.index()).copied();
        known.unwrap_or_else(|| self.clue(id).cells().iter().copied().collect())
    }

    /// `Box` stands for every house that is no row or column.
    #[doc(hidden)]
    #[inline]
    pub fn houses_along(&self, axis: Axis) -> &[House] {
        let side = self.size.side();
        match axis {
            Axis::Row => &self.houses[..side],
            Axis::Column => &self.houses[side..2 * side],
            Axis::Box => &self.houses[2 * side..],
            Axis::Digit => &[],
        }
    }

    /// Those of `among` that are peers of all of `cells`.
    #[inline]
    pub fn common_peers(&self, cells: Cells, among: Cells) -> Cells {
        cells.iter().fold(among, |common, cell| common & self.peers(cell))
    }

    /// As `rivals`, worked out anew.
    pub(crate) fn rivals_of(&self, Candidate { cell, digit }: Candidate) -> Candidates {
        let mut rivals = Candidates::of(Digits::only(digit), self.peers(cell));
        rivals.set_digits(cell, self.size.digits().without(digit));
        self.ties(cell).iter().for_each(|tie| rivals.set_digits(tie.cell, tie.barred_by(digit)));
        rivals
    }
}
