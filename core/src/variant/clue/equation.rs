use itertools::Itertools;

use crate::variant::{Cell, Cells};

/// A weighted sum of cells, and its total. A cage has weights of 1; an arrow gives its circle -1 and totals 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Equation {
    terms: Vec<(Cell, i32)>,
    total: i32,
}

impl Equation {
    /// The weights of a cell that comes twice are added, and a cell whose weights cancel is dropped.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let merge = |one: (Cell, i32), next: (Cell, i32)| {
            if one.0 == next.0 { Ok((one.0, one.1 + next.1)) } else { Err((one, next)) }
        };
        let terms =
            terms.into_iter().sorted_unstable().coalesce(merge).filter(|&(_, weight)| weight != 0).collect();
        Self { terms, total }
    }

    /// These cells add up to `total`.
    pub fn total_of(cells: &[Cell], total: i32) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), total)
    }

    /// These cells add up to as much as those.
    pub fn balance(these: &[Cell], those: &[Cell]) -> Self {
        Self::new(these.iter().map(|&cell| (cell, 1)).chain(those.iter().map(|&cell| (cell, -1))), 0)
    }

    /// Each cell with its weight, in reading order.
    pub fn terms(&self) -> &[(Cell, i32)] {
        &self.terms
    }

    /// Its cells.
    pub fn cells(&self) -> Cells {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// What they add up to.
    pub fn total(&self) -> i32 {
        self.total
    }
}
