//! Which rule is behind what, for words and pictures.

use super::{Label, RuleKind, Rules};
use crate::variant::{Candidate, Cell, Cells, ClueId, Digits, Family, House};

impl Rules {
    /// The kind of rule that a label belongs to.
    pub fn kind_of(&self, label: Label) -> Option<&RuleKind> {
        self.kinds.iter().find(|kind| label.noun == kind.noun())
    }

    /// What a player calls the kind of a clue, after "the".
    pub fn kind_name(&self, id: ClueId) -> &str {
        self.kind_of(self.clue(id).label()).map_or("clue", |kind| kind.name())
    }

    /// `the cage at r1c2`, `the white dot at r1c2 and r1c3`, or `the sandwich in row 1`.
    pub fn clue_name(&self, id: ClueId) -> String {
        let name = self.kind_name(id);
        let clue = self.clue(id);
        let is_its_line = |house: &&House| {
            house.family() <= Family::Column && self.cells_of(**house) == self.cells_of_clue(id)
        };
        match (self.bonds_of(id), self.houses.iter().find(is_its_line), clue.first_cell()) {
            ([bond], ..) => format!("the {name} at {} and {}", bond.cells()[0], bond.cells()[1]),
            (_, Some(line), _) => format!("the {name} in {line}"),
            (.., Some(first)) => {
                let shared: Cells =
                    self.twins_of(id).into_iter().map(|twin| self.cells_of_clue(twin)).collect();
                match (self.cells_of_clue(id) - shared).first().filter(|_| !shared.is_empty()) {
                    Some(own) => format!("the {name} at {first} through {own}"),
                    None => format!("the {name} at {first}"),
                }
            }
            (.., None) => format!("the {name}"),
        }
    }

    /// The other clues of its kind that have the same first cell, as arrows from one circle do.
    pub fn twins_of(&self, id: ClueId) -> Vec<ClueId> {
        let clue = self.clue(id);
        let alike =
            self.all_clues().filter(|&(other, it)| other != id && it.label().noun == clue.label().noun);
        alike.filter(|(_, it)| it.first_cell() == clue.first_cell()).map(|(other, _)| other).collect()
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
