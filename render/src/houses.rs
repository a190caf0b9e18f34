//! Sets of houses, and their names: `rows 1 and 5 and box 3`.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use sudocube_core::variant::{Cell, Cells, Family, House, Rules};

/// Rows come first, then columns, regions and any others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Houses(BTreeSet<House>);

impl Houses {
    pub fn only(house: House) -> Self {
        Self([house].into())
    }

    /// Those that hold all of `cells`.
    pub fn around(rules: &Rules, cells: Cells) -> Self {
        rules.houses().iter().copied().filter(|&house| cells.is_subset(rules.cells_of(house))).collect()
    }

    /// Those of `family` that hold any of `cells`.
    pub fn meeting(rules: &Rules, cells: Cells, family: Family) -> Self {
        let at = |cell: Cell| rules.houses_at(cell).iter().copied();
        cells.iter().flat_map(at).filter(|house| house.family() == family).collect()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = House> + Clone {
        self.0.iter().copied()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn contains(&self, house: House) -> bool {
        self.0.contains(&house)
    }

    pub fn intersects(&self, other: &Self) -> bool {
        !self.0.is_disjoint(&other.0)
    }

    pub fn cells(&self, rules: &Rules) -> Cells {
        self.iter().map(|house| rules.cells_of(house)).collect()
    }
}

impl FromIterator<House> for Houses {
    fn from_iter<I: IntoIterator<Item = House>>(houses: I) -> Self {
        Self(houses.into_iter().collect())
    }
}

impl Display for Houses {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&House::names(self.iter()))
    }
}
