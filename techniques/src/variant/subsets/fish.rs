use itertools::Itertools;
use sudocube_core::variant::{Board, Cells, Digit, Digits, House, Sink, Why};
use sudocube_core::{Args, Axis, CONTINUE, Flow};

use super::plane::{Lines, Plane, pick};
use crate::variant::shared::{changed_digits, eliminate, houses_text, in_house};

pub(crate) fn find(board: &Board, args: Args, sink: &mut Sink<'_>) -> Flow {
    find_of(board, args.integer(0), sink)
}

pub(crate) fn find_of(board: &Board, size: usize, sink: &mut Sink<'_>) -> Flow {
    let digits = changed_digits(board, sink);
    for (axis, digit) in itertools::iproduct!([Axis::Column, Axis::Row], digits.iter()) {
        Plane::of_places(board.places(digit), axis).for_each_subset(size, |base, cover| {
            let fish = Fish { board, digit, axis, base, cover };
            let cells = fish.cover_cells() - fish.base_cells();
            eliminate(board, Digits::only(digit), cells, sink, |why| fish.explain(why))
        })?;
    }
    CONTINUE
}

/// A digit's places in some lines along `axis`, and as many lines across.
pub(crate) struct Fish<'a> {
    pub board: &'a Board,
    pub digit: Digit,
    pub axis: Axis,
    pub base: Lines,
    pub cover: Lines,
}

impl Fish<'_> {
    pub fn base_houses(&self) -> impl Iterator<Item = House> {
        pick(self.board.rules().houses_along(self.axis), self.base)
    }

    fn cover_houses(&self) -> impl Iterator<Item = House> {
        let across = if self.axis == Axis::Row { Axis::Column } else { Axis::Row };
        pick(self.board.rules().houses_along(across), self.cover)
    }

    pub fn base_cells(&self) -> Cells {
        self.base_houses().map(|house| self.board.rules().cells_of(house)).collect()
    }

    pub fn cover_cells(&self) -> Cells {
        self.cover_houses().map(|house| self.board.rules().cells_of(house)).collect()
    }

    pub fn explain(&self, why: &mut Why) {
        let (base, cover, digit) =
            (self.base_houses().collect_vec(), self.cover_houses().collect_vec(), self.digit);
        why.truths(base.iter().map(|&house| in_house(house, digit)));
        why.covers(cover.iter().map(|&house| in_house(house, digit)));
        write!(why, "in {}, {digit} lies only in {}", houses_text(&base), houses_text(&cover));
    }
}
