//! A position's candidates by cell and by digit, kept in step, and whether they have broken it.

use crate::variant::geometry::SIDE;
use crate::variant::{Candidate, Candidates, Cell, Cells, Digit, Digits, Rules};

#[derive(Clone)]
pub(super) struct Marks {
    pub(super) open: Candidates,
    /// Where each digit is open or placed.
    pub(super) live_places: [Cells; SIDE],
    /// Whether the position has a breach. Each change looks for one among the blocks that it touches.
    pub(super) is_broken: bool,
}

impl Marks {
    /// What is left of `open` beside `placed`.
    pub(super) fn new(rules: &Rules, mut open: Candidates, placed: &Candidates) -> Self {
        let (size, filled) = (rules.size(), placed.cells());
        let mut placed_at = [Cells::NONE; SIDE];
        let mut seen_by = [Cells::NONE; SIDE];
        let mut is_broken = !placed.is_subset(rules.allowed());
        for Candidate { cell, digit } in placed.iter() {
            placed_at[digit.index()].insert(cell);
            seen_by[digit.index()] |= rules.peers(cell);
            is_broken |= placed.digits_at(cell).has_several();
            for tie in rules.ties(cell) {
                open.set_digits(tie.cell, open.digits_at(tie.cell) - tie.barred_by(digit));
                is_broken |= placed.digits_at(tie.cell).intersects(tie.barred_by(digit));
            }
        }
        let mut marks = Self { open: Candidates::NONE, live_places: placed_at, is_broken };
        for digit in size.digits().iter() {
            let places = open.places(digit) - seen_by[digit.index()] - filled;
            places.iter().for_each(|cell| marks.open.insert(Candidate::new(cell, digit)));
            let live = places | placed_at[digit.index()];
            marks.live_places[digit.index()] = live;
            marks.is_broken |= placed_at[digit.index()].intersects(seen_by[digit.index()])
                || rules.houses().iter().any(|&house| !live.intersects(rules.cells_of(house)));
        }
        marks.is_broken |= Cells::from_iter(marks.live_places).len() < size.area()
            || rules
                .clues()
                .any(|(id, clue)| rules.cells_of_clue(id).is_subset(filled) && !clue.is_obeyed_by(placed));
        marks
    }

    /// Closes an open candidate and eliminates its rivals. `empty` are the other cells that are not filled.
    #[inline]
    pub(super) fn place(&mut self, rules: &Rules, Candidate { cell, digit }: Candidate, empty: Cells) {
        for other in self.open.digits_at(cell).without(digit).iter() {
            self.lose_place(rules, cell, other);
        }
        self.open.set_digits(cell, Digits::NONE);
        for peer in (self.live_places[digit.index()] & rules.peers(cell) & empty).iter() {
            self.strike(rules, peer, Digits::only(digit));
        }
        for tie in rules.ties(cell) {
            self.strike(rules, tie.cell, tie.barred_by(digit));
        }
    }

    /// Eliminates those of `digits` that are open in `cell`.
    #[inline]
    pub(super) fn strike(&mut self, rules: &Rules, cell: Cell, digits: Digits) {
        let open = self.open.digits_at(cell);
        if open.intersects(digits) {
            self.open.set_digits(cell, open - digits);
            self.is_broken |= open.is_subset(digits);
            (open & digits).iter().for_each(|digit| self.lose_place(rules, cell, digit));
        }
    }

    #[inline]
    fn lose_place(&mut self, rules: &Rules, cell: Cell, digit: Digit) {
        let places = &mut self.live_places[digit.index()];
        places.remove(cell);
        for &house in rules.houses_at(cell) {
            self.is_broken |= !places.intersects(rules.cells_of(house));
        }
    }
}
