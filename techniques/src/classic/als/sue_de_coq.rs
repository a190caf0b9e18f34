use sudocube_core::notation::list;
use sudocube_core::{
    Args, Block, Board, Candidates, Cells, Crossing, Digits, Effect, Flow, House, Role, Sink, Slots,
    Technique, Why,
};

use super::set::for_each_choice;
use super::shortlist::Shortlist;

register! {
    Technique::new("SueDeCoq", find)
        .family(super::FAMILY)
        .rated(63)
        .also_called(&["Two-Sector Disjoint Subsets"])
        .described(
            "Two or three cells where a box and a line cross hold at least two digits more than they are many. \
             Other cells of the line take some of those digits, and other cells of the box different ones, until \
             there are as many cells as digits. Then each digit is used, and goes from the rest of its house; \
             one that neither side has goes from both. The sides may bring digits of their own, each with a \
             cell more. Steps come by number of cells.",
        )
        .examples(&[
            ":0000:x:..+79+18..31+98.+2.....+327..+819.+1...+97.2+27.+146.5+8.5..+721.......1...7..2...8+13.1.9+76..:472 492 571 672 871::",
        ])
}

/// Some cells of a house, and their digits.
#[derive(Clone, Copy)]
struct Part {
    house: House,
    slots: Slots,
    digits: Digits,
}

impl Part {
    fn cells(self) -> Cells {
        self.house.cells_at(self.slots)
    }

    /// How many of `digits` it must take, since its other digits do not fill it.
    #[inline]
    fn takes(self, digits: Digits) -> usize {
        self.slots.len().saturating_sub((self.digits - digits).len())
    }
}

/// The cells in the crossing, with the sides in the line and in the box.
#[derive(Clone, Copy)]
struct SueDeCoq {
    core: Cells,
    digits: Digits,
    sides: [Part; 2],
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let parts = Parts::of(board);
    let mut found = Shortlist::new(sink);
    let usable = board.empty() - board.cells_with(1);
    let mut box_sides = Vec::new();
    for &Crossing { r#box, line, shared, .. } in Crossing::all() {
        for core in (usable & shared).subsets().filter(|core| core.has_several()) {
            let digits = board.open().digits_in(core);
            let surplus = digits.len().saturating_sub(core.len());
            if surplus < 2 {
                continue;
            }
            let beside = |house: House| {
                let taken = core.slots_in(house);
                let fits = move |part: &Part| {
                    !part.slots.intersects(taken) & (1..surplus).contains(&part.takes(digits))
                };
                parts.within(house).iter().copied().filter(fits)
            };
            box_sides.clear();
            box_sides.extend(beside(r#box));
            if box_sides.is_empty() {
                continue;
            }
            for in_line in beside(line) {
                let rest = surplus - in_line.takes(digits);
                let taken = in_line.digits & digits;
                let completes = |part: &&Part| !part.digits.intersects(taken) && part.takes(digits) == rest;
                for &in_box in box_sides.iter().filter(completes) {
                    let pattern = SueDeCoq { core, digits, sides: [in_line, in_box] };
                    if !in_line.cells().intersects(in_box.cells()) {
                        found.add(pattern.cells().len(), pattern.victims() & *board.open(), pattern);
                    }
                }
            }
        }
    }
    found.for_each(|victims, pattern| {
        sink.offer(Effect::eliminate_all(victims), |why| pattern.explain(board, why))
    })
}

impl SueDeCoq {
    fn cells(&self) -> Cells {
        self.core | self.sides[0].cells() | self.sides[1].cells()
    }

    /// Each side, with the digits that it and the core use up in its house.
    fn used(&self) -> [(Part, Digits); 2] {
        let [line, r#box] = self.sides;
        [(line, r#box), (r#box, line)].map(|(side, other)| (side, side.digits | (self.digits - other.digits)))
    }

    fn victims(&self) -> Candidates {
        let cleared = |(side, digits): (Part, Digits)| {
            Candidates::of_digits(digits, side.house.cells() - side.cells() - self.core)
        };
        self.used().into_iter().map(cleared).collect()
    }

    fn explain(&self, board: &Board, why: &mut Why) {
        let open = |cells| *board.open() & Candidates::in_cells(cells);
        why.cell_truths(self.cells());
        why.role(Role::Pattern, open(self.core));
        for ((side, digits), role) in self.used().into_iter().zip([Role::On, Role::Off]) {
            why.covers(digits.iter().map(|digit| Block::House(side.house, digit)));
            why.role(role, open(side.cells()));
        }
        let sides = list(self.sides.map(|side| format!("({}){}", side.digits, side.cells())));
        let [line, r#box] = self.used().map(|(side, digits)| format!("{} in {}", list(digits), side.house));
        write!(why, "({}){} with {sides} need all their digits: {line}; {box}", self.digits, self.core);
    }
}

/// The choices of cells in each house that could be a side. The two sides have at most three digits to spare
/// between them, as many as the core has cells.
struct Parts {
    parts: Vec<Part>,
    starts: [usize; 28],
}

impl Parts {
    fn of(board: &Board) -> Self {
        let marks = board.marks();
        let mut parts = Vec::with_capacity(1024);
        let mut starts = [0; 28];
        for house in House::ALL {
            let empty = board.empty().slots_in(house).len();
            for_each_choice(board, &marks, house, |slots, digits| {
                if digits.len() <= slots.len() + 2 && slots.len() + 2 < empty {
                    parts.push(Part { house, slots, digits });
                }
            });
            starts[house.index() + 1] = parts.len();
        }
        Self { parts, starts }
    }

    fn within(&self, house: House) -> &[Part] {
        &self.parts[self.starts[house.index()]..self.starts[house.index() + 1]]
    }
}
