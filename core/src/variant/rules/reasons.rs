//! Which rule is behind what, for words and pictures.

use super::{Label, RuleKind, Rules};
use crate::variant::{Candidate, Cell, Digits};

impl Rules {
    /// The kind of rule that a label belongs to.
    pub fn kind_of(&self, label: Label) -> Option<&RuleKind> {
        self.kinds.iter().find(|kind| label.noun == kind.noun())
    }

    /// Whether two cells lie in one house.
    pub fn share_a_house(&self, one: Cell, other: Cell) -> bool {
        self.houses_at(one).iter().any(|&house| self.cells_of(house).contains(other))
    }

    /// The rule that makes rivals of two candidates, if neither a cell nor a house does.
    pub fn tie(&self, one: Candidate, other: Candidate) -> Option<&RuleKind> {
        let is_one_digit = one.digit == other.digit;
        if one.cell == other.cell || is_one_digit && self.share_a_house(one.cell, other.cell) {
            return None;
        }
        let forbids = |bond: &&super::Bond| {
            [(one, other), (other, one)].iter().any(|(from, to)| {
                bond.cells() == [from.cell, to.cell]
                    && !bond.partners(Digits::only(from.digit)).contains(to.digit)
            })
        };
        let mut groups = self.unlike.iter().filter(|_| is_one_digit);
        let group = groups.find(|(_, cells)| cells.contains(one.cell) && cells.contains(other.cell));
        self.kind_of(group.map(|it| it.0).or_else(|| Some(self.bonds.iter().find(forbids)?.label()))?)
    }
}
