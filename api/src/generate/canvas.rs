//! What changing the givens of a puzzle needs of either board.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use sudocube_core::variant as general;
use sudocube_core::{Board, Candidate, Candidates, Cell, Cells, Token, exact};
use sudocube_render::Rendered;

use super::pattern::Place;
use super::{AnyFind, Find};
use crate::jobs::Variant;

pub(super) trait Canvas: Rendered {
    fn is_given(&self, cell: Place) -> bool;
    /// The same rules, with the digits that stand in `cells` as the only givens.
    fn keeping(&self, cells: impl Iterator<Item = Place>) -> Self;
    /// With one more given: any that the others leave open in `cell`.
    fn giving(&self, cell: Place, rng: &mut Pcg64Mcg) -> Option<Self>;
    /// Its solutions up to `limit`, unless the count is stopped.
    fn count(&self, limit: u64, token: &Token) -> Option<u64>;
    fn any(find: Find<Self>) -> AnyFind;
}

impl Canvas for Board {
    fn is_given(&self, (row, column): Place) -> bool {
        self.givens().contains(Cell::at(row, column))
    }

    fn keeping(&self, cells: impl Iterator<Item = Place>) -> Self {
        let cells: Cells = cells.map(|(row, column)| Cell::at(row, column)).collect();
        Self::from_givens(&(*self.placed() & Candidates::in_cells(cells)))
    }

    fn giving(&self, (row, column): Place, rng: &mut Pcg64Mcg) -> Option<Self> {
        let cell = Cell::at(row, column);
        let digit = *self.digits(cell).iter().collect::<Vec<_>>().choose(rng)?;
        Some(Self::from_givens(&(*self.placed() | Candidate::new(cell, digit).into())))
    }

    fn count(&self, limit: u64, token: &Token) -> Option<u64> {
        exact::count_by(self, limit, token).ok()
    }

    fn any(find: Find) -> AnyFind {
        AnyFind::Classic(find.into())
    }
}

impl Canvas for Variant {
    fn is_given(&self, (row, column): Place) -> bool {
        self.givens().contains(general::Cell::at(row, column))
    }

    fn keeping(&self, cells: impl Iterator<Item = Place>) -> Self {
        let cells = cells.map(|(row, column)| general::Cell::at(row, column)).collect();
        Self::new(
            self.rules().clone(),
            &(*self.placed() & general::Candidates::of(self.size().digits(), cells)),
        )
    }

    fn giving(&self, (row, column): Place, rng: &mut Pcg64Mcg) -> Option<Self> {
        let cell = general::Cell::at(row, column);
        let digit = *self.digits(cell).iter().collect::<Vec<_>>().choose(rng)?;
        Some(Self::new(self.rules().clone(), &(*self.placed() | general::Candidate::new(cell, digit).into())))
    }

    fn count(&self, limit: u64, token: &Token) -> Option<u64> {
        general::exact::count(self, limit, token).ok()
    }

    fn any(find: Find<Self>) -> AnyFind {
        AnyFind::Variant(find.into())
    }
}
