//! The searches of types 3 and 4, which rectangles, loops and graves share. Houses come box first, then row,
//! then column.

use itertools::Itertools;
use sudocube_core::{Board, CONTINUE, Cells, Digits, Effect, Flow, House, Houses, Rating, Sink, Slots};

use super::deadly::{Deadly, Deduction};
use crate::shared::plane::Plane;

/// The most digits in a subset that `offer_types` looks for.
const LARGEST_SUBSET: usize = 5;

impl Deadly {
    /// Offers each of types 1 to 4 that applies, with a rating in tenths. A subset adds one for each other cell.
    pub fn offer_types(&self, board: &Board, tenths: u64, sink: &mut Sink) -> Flow {
        let mut offer = |r#type: &'static str, bonus: usize, deduction: Deduction| {
            let rating = Rating::from_tenths(tenths + bonus as u64);
            sink.offer(Effect::eliminate_all(self.victims(board, deduction)).rated(rating), |why| {
                why.variant(r#type);
                self.explain(board, deduction, why);
            })
        };
        if !self.roof.has_several() {
            return offer("type 1", 0, Deduction::OneCell);
        } else if !self.extras.has_several() {
            offer("type 2", 0, Deduction::OneDigit)?;
        } else {
            for (size, house) in (2..=LARGEST_SUBSET).cartesian_product(self.roof_houses()) {
                self.for_each_naked(board, house, size, |cells, digits| {
                    offer("type 3", size - 1, Deduction::Naked { houses: Houses::only(house), cells, digits })
                })?;
            }
        }
        let own_digits = board.open().digits_in(self.roof) - self.extras;
        self.locked(board, own_digits).map_or(CONTINUE, |deduction| offer("type 4", 0, deduction))
    }

    /// The houses that hold the whole roof.
    #[inline]
    pub fn roof_houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        let roof = self.roof;
        roof.first()
            .into_iter()
            .flat_map(|cell| cell.houses())
            .filter(move |house| roof.is_subset(house.cells()))
    }

    /// Visits the cells of `house` that make a naked subset of `size` with the roof taken as one cell of its
    /// extras, and the subset's digits. They come by last cell.
    pub fn for_each_naked(
        &self,
        board: &Board,
        house: House,
        size: usize,
        mut visit: impl FnMut(Cells, Digits) -> Flow,
    ) -> Flow {
        let roof = self.roof.slots_in(house);
        let Some(merged) = roof.first().filter(|_| self.extras.len() <= size) else { return CONTINUE };
        let mut plane = Plane::of_house(board, house).transposed();
        roof.iter().for_each(|slot| plane.0[slot] = Slots::NONE);
        plane.0[merged] = Slots::from_bits(self.extras.bits());
        plane.for_each_subset(size, |slots, digits| match slots.contains(merged) {
            true => visit(house.cells_at(slots - roof), Digits::from_bits(digits.bits())),
            false => CONTINUE,
        })
    }

    /// Type 4: one of `digits` that has no place in some house but the two cells of the roof.
    pub fn locked(&self, board: &Board, digits: Digits) -> Option<Deduction> {
        self.roof.pair()?;
        digits.iter().find_map(|digit| {
            let is_locked = |house: &House| (board.places(digit) & house.cells()).is_subset(self.roof);
            Some(Deduction::Locked { house: self.roof_houses().find(is_locked)?, digit })
        })
    }
}
