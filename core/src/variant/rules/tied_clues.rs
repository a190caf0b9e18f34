//! Dots and lines as clues. Their rule is all in their bonds, so the exact solver has no use for these; a step names them.

use itertools::Itertools;

use super::kind::Form;
use super::{Bond, Label, Rules};
use crate::variant::clue::{Condition, Equation};
use crate::variant::{Cell, Cells, Clue, Digit, Digits, Size};

#[derive(Debug)]
pub(super) struct TiedClue {
    pub(super) clue: Clue,
    pub(super) bonds: Vec<Bond>,
}

/// One for each item. An item over much of the board, such as a column of indexers, is split where no bond holds it.
pub(super) fn tied_clues(rules: &Rules) -> Vec<TiedClue> {
    let is_item = |label: Label| {
        label.number > 0 && rules.kind_of(label).is_some_and(|kind| !matches!(kind.form, Form::Words(_)))
    };
    let mut tied = Vec::new();
    for bonds in rules.bonds.chunk_by(|one, next| one.label() == next.label()) {
        let label = bonds[0].label();
        if !is_item(label) {
            continue;
        }
        let own = rules.clues().filter(|(_, clue)| Label { part: 0, ..clue.label() } == label);
        let own = own.map(|(id, _)| rules.cells_of_clue(id)).collect_vec();
        let is_new = |bonds: &Vec<Bond>| own.iter().all(|&cells| !cells_of(bonds).is_subset(cells));
        let is_large = cells_of(bonds).len() > 3 * rules.size().side();
        let parts = if is_large { connected(bonds) } else { vec![bonds.to_vec()] };
        for (bonds, part) in parts.into_iter().filter(is_new).zip(own.len()..) {
            tied.push(TiedClue::new(Label { part: part as u16, ..label }, bonds, rules.size()));
        }
    }
    tied
}

fn cells_of(bonds: &[Bond]) -> Cells {
    bonds.iter().flat_map(Bond::cells).collect()
}

/// The bonds that hang together, in their order.
fn connected(bonds: &[Bond]) -> Vec<Vec<Bond>> {
    let mut parts: Vec<Cells> = Vec::new();
    for bond in bonds {
        let ends = Cells::from_iter(bond.cells());
        let joined = parts.iter().copied().filter(|part| part.intersects(ends)).collect::<Cells>() | ends;
        let at = parts.iter().position(|part| part.intersects(ends)).unwrap_or(parts.len());
        parts.retain(|part| !part.intersects(ends));
        parts.insert(at, joined);
    }
    let within = |part: Cells| bonds.iter().copied().filter(|bond| part.contains(bond.cells()[0])).collect();
    parts.into_iter().map(within).collect()
}

impl TiedClue {
    fn new(label: Label, bonds: Vec<Bond>, size: Size) -> Self {
        let cells = bonds.iter().flat_map(Bond::cells).unique().collect_vec();
        let position = |cell: Cell| cells.iter().position(|&it| it == cell).expect("it is one of them");
        let condition = Bonds(bonds.iter().map(|&bond| (bond.cells().map(position), bond)).collect());
        let equation = bonds.iter().exactly_one().ok().and_then(|bond| equation_of(bond, size));
        Self { clue: Clue { label, cells, condition: Box::new(condition), equation }, bonds }
    }
}

/// The sum or the difference that all its pairs have, as those of an X do.
fn equation_of(bond: &Bond, size: Size) -> Option<Equation> {
    let [first, second] = bond.cells();
    let pairs = size.digits().iter().flat_map(|one| {
        bond.partners(Digits::only(one)).iter().map(move |other| (one.value(), other.value()))
    });
    [1, -1].into_iter().find_map(|sign| {
        let total = pairs.clone().map(|(one, other)| one + sign * other).all_equal_value().ok()?;
        Some(Equation::new([(first, 1), (second, sign)], total))
    })
}

/// Each bond with the positions of its cells.
#[derive(Debug)]
struct Bonds(Vec<([usize; 2], Bond)>);

impl Condition for Bonds {
    fn obeys(&self, digits: &[Digit]) -> bool {
        self.0
            .iter()
            .all(|&([one, other], bond)| bond.partners(Digits::only(digits[one])).contains(digits[other]))
    }

    fn narrow(&self, _: &mut [Digits]) -> Option<Digits> {
        // Rivals have done that.
        Some(Digits::NONE)
    }
}
