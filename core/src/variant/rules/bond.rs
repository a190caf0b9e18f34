use super::Label;
use crate::variant::geometry::SIDE;
use crate::variant::{Cell, Digit, Digits, Size};

/// Two cells and the pairs of digits that they may hold, as by a dot or a stretch of a line. Other pairs are rivals.
#[derive(Clone, Copy, Debug)]
pub struct Bond {
    label: Label,
    cells: [Cell; 2],
    /// For each digit of the first cell, those that the second may hold.
    partners: [Digits; SIDE],
}

impl Bond {
    pub(super) fn new(label: Label, cells: [Cell; 2], size: Size, allows: impl Fn(i32, i32) -> bool) -> Self {
        let mut partners = [Digits::NONE; SIDE];
        for one in size.digits().iter() {
            partners[one.index()] =
                size.digits().iter().filter(|other| allows(one.value(), other.value())).collect();
        }
        Self { label, cells, partners }
    }

    /// The dot or line that it is part of, such as `thermometer2`.
    pub fn label(&self) -> Label {
        self.label
    }

    /// Its two cells.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }

    /// The digits that the second cell may hold if the first holds one of `digits`.
    #[inline]
    pub fn partners(&self, digits: Digits) -> Digits {
        digits.iter().map(|digit| self.partners[digit.index()]).collect()
    }

    /// It, and the same bond seen from its second cell.
    pub fn both_ways(&self) -> [Self; 2] {
        let mut partners = [Digits::NONE; SIDE];
        for (index, others) in self.partners.iter().enumerate() {
            others.iter().for_each(|other| partners[other.index()].insert(Digit::from_index(index)));
        }
        [*self, Self { label: self.label, cells: [self.cells[1], self.cells[0]], partners }]
    }

    /// The digits that both cells may hold at once.
    pub(super) fn repeatable(&self) -> Digits {
        (0..SIDE).map(|index| self.partners[index] & Digits::only(Digit::from_index(index))).collect()
    }
}
