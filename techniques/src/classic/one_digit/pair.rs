//! Conjugate pairs: the strong links of one digit.

use sudocube_core::{Cell, Cells, House, Houses};

/// The only two places of a digit in a house. Exactly one is true.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub house: House,
    pub near: Cell,
    pub far: Cell,
}

impl Pair {
    /// The pair in `house`, if it has just two of `places`.
    #[inline]
    pub fn of(places: Cells, house: House) -> Option<Self> {
        (places & house.cells()).pair().map(|(near, far)| Self { house, near, far })
    }

    /// The pair in `house` that `near`, one of `places`, is an end of.
    #[inline]
    pub fn starting_at(near: Cell, places: Cells, house: House) -> Option<Self> {
        (places & house.cells()).without(near).single().map(|far| Self { house, near, far })
    }

    /// Each pair in `houses`.
    #[inline]
    pub fn all(places: Cells, houses: Houses) -> impl Iterator<Item = Self> {
        houses.iter().filter_map(move |house| Self::of(places, house))
    }

    /// Its two cells.
    #[inline]
    pub fn cells(self) -> Cells {
        Cells::only(self.near).with(self.far)
    }
}
