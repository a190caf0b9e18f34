//! The kinds of strong link.

use itertools::Itertools;
use sudocube_core::{Block, Board, Cells, Crossing, Digit, Digits, House};

use super::graph::Builder;
use super::term::Reason;
use crate::classic::als::set::Als;

impl Builder<'_> {
    /// Links the two digits of each of `cells` that has only two.
    pub fn link_bivalue_cells(&mut self, cells: Cells) {
        for cell in cells & self.board.cells_with(2) {
            if let Some((one, other)) = self.board.digits(cell).pair() {
                let [one, other] = [one, other].map(|digit| self.term(digit, Cells::only(cell)));
                self.link(one, other, Reason::Block(Block::Cell(cell)));
            }
        }
    }

    /// Links the two places of each of `digits` in each house where it has only two.
    pub fn link_conjugate_pairs(&mut self, digits: Digits) {
        for digit in digits {
            for house in House::ALL {
                if let Some((one, other)) = (self.board.places(digit) & house.cells()).pair() {
                    self.link_parts(digit, house, [one, other].map(Cells::only));
                }
            }
        }
    }

    /// Links the two parts of a digit's places in a house, where each lies in one box and one line, and at
    /// least one is a group.
    pub fn link_groups(&mut self) {
        for digit in Digit::ALL {
            let places = self.board.places(digit);
            for crossing in Crossing::all() {
                let group = places & crossing.shared;
                if !group.has_several() {
                    continue;
                }
                for house in [crossing.line, crossing.r#box] {
                    let rest = (places & house.cells()) - group;
                    // Two groups of a line would otherwise be linked from each side.
                    let is_known = house == crossing.line && rest.has_several() && rest < group;
                    if !is_known && rest.common_houses().has_several() {
                        self.link_parts(digit, house, [group, rest]);
                    }
                }
            }
        }
    }

    /// Links any two digits of each almost locked set of several cells, and links them to the digit that
    /// the set forces into a cell outside.
    pub fn link_almost_locked_sets(&mut self) {
        let (board, bivalue, mut terms) = (self.board, self.board.cells_with(2), Vec::new());
        for set in Als::all(board).iter().filter(|set| set.size() > 1) {
            let leads_on =
                |&digit: &Digit| !set.rivals[digit].is_empty() || !set.places(board, digit).has_several();
            terms.clear();
            for digit in set.digits.iter().filter(leads_on) {
                terms.push((digit, self.term(digit, set.places(board, digit))));
            }
            let slots = set.cells.slots_in(set.house);
            for (&(_, one), &(_, other)) in terms.iter().tuple_combinations() {
                self.link(one, other, Reason::Set(set.house, slots, None));
            }
            for cell in forced_by(set, board) - bivalue {
                let digits = board.digits(cell);
                for own in digits - set.digits {
                    let forced = self.term(own, Cells::only(cell));
                    for &(_, term) in terms.iter().filter(|(digit, _)| !digits.contains(*digit)) {
                        self.link(term, forced, Reason::Set(set.house, slots, Some(cell)));
                    }
                }
            }
        }
    }

    fn link_parts(&mut self, digit: Digit, house: House, parts: [Cells; 2]) {
        let [one, other] = parts.map(|cells| self.term(digit, cells));
        self.link(one, other, Reason::Block(Block::House(house, digit)));
    }
}

/// The cells outside its house that `set`, once locked, leaves with one candidate.
fn forced_by(set: &Als, board: &Board) -> Cells {
    let (mut some, mut several) = (Cells::NONE, Cells::NONE);
    for digit in Digit::ALL {
        let left = board.places(digit) - set.rivals[digit];
        several |= some & left;
        some |= left;
    }
    (some & set.rivals.cells()) - several - set.house.cells()
}
