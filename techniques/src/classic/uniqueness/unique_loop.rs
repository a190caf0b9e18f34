use sudocube_core::{
    Args, Board, CONTINUE, Cell, Cells, Digits, Effect, Flow, House, Houses, Rating, Sink, Technique,
};

use super::deadly::{Deadly, Deduction};
use super::{Repairs, alone_in_a_house};

register! {
    Technique::new("UniqueLoop", find)
        .family(super::FAMILY)
        .rated(45)
        .assumes_unique()
        .described(
            "A loop of four or more cells that share two digits, with one odd and one even cell in each house \
             that it touches, cannot be left with those two alone. This is Sudoku Explainer's form, rectangles \
             included. Type 1: the only cell with extra digits loses the two. Type 2: the only extra digit goes \
             from cells that see all its places. Type 3: two cells with extras act as one in a naked or hidden \
             subset. Type 4: one of the two digits lies only in those two cells, which lose the other. Rated \
             4.5, 4.6 and 4.7 for 4, 6 and 8 cells and 5.0 for more, plus up to 0.3 for a subset. Steps come by \
             rating, then type, then first bivalue cell.",
        )
        .examples(&[
            ":0000:x:1.+9.7.....648..+7.12+78..+1..3+89+16+5.43.7...1....+6.....+1....618+49..4+8+7.2..15+9+1+27.+5..4:219 259 269 314 352 362 552 562 769 934 958 968::",
            ":0000:x:....92.8.92...7.+51..73.....58..+2...6.....92.5+2.4..6+8..6..+948......2..9+6.1..6+7+35..:438 439 582 583::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let mut uses = Vec::new();
    for_each_loop(board, |it| it.list_uses(board, Repairs::On, &mut uses));
    offer_by_rank(board, uses, sink)
}

pub(super) fn offer_by_rank(board: &Board, mut uses: Vec<Use>, sink: &mut Sink) -> Flow {
    uses.sort_by_key(|it| it.rank);
    uses.iter().try_for_each(|&Use { rank, ref deadly, deduction }| {
        sink.offer(Effect::eliminate_all(deadly.victims(board, deduction)).rated(rank.rating), |why| {
            why.variant(rank.r#type);
            deadly.explain(board, deduction, why);
        })
    })
}

/// A closed loop, or a path on the way to one.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub digits: Digits,
    pub cells: Cells,
    pub roof: Cells,
}

/// A deduction from a loop.
pub(super) struct Use {
    rank: Rank,
    deadly: Deadly,
    deduction: Deduction,
}

/// The lowest is taken first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: Rating,
    /// Explainer adds ratings as floats, and 4.6 plus 0.1 or 0.3 comes out just under the round figure.
    is_round: bool,
    r#type: &'static str,
}

impl Loop {
    pub fn list_uses(self, board: &Board, repairs: Repairs, uses: &mut Vec<Use>) {
        let deadly = Deadly::of_loop(board, self.digits, self.cells, self.roof);
        let length = self.cells.len();
        let base = if length >= 10 { 50 } else { 43 + length / 2 };
        let mut add = |r#type: &'static str, bonus: usize, deduction: Deduction| {
            if !deadly.victims(board, deduction).is_empty() {
                let rating = Rating::from_tenths((base + bonus) as u64);
                let is_round = length != 6 || bonus.is_multiple_of(2);
                uses.push(Use { rank: Rank { rating, is_round, r#type }, deadly, deduction });
            }
        };
        if !self.roof.has_several() {
            return add("type 1", 0, Deduction::OneCell);
        } else if deadly.extras.has_several() {
            let smallest = if repairs == Repairs::On { 2 } else { deadly.extras.len() };
            self.for_each_subset(board, &deadly, smallest, |bonus, deduction| {
                add("type 3", bonus, deduction)
            });
        } else {
            add("type 2", 0, Deduction::OneDigit);
        }
        deadly.locked(board, self.digits).into_iter().for_each(|deduction| add("type 4", 0, deduction));
    }

    /// Type 3, with the tenths that it adds to the rating. Explainer keeps to subsets of at most half a house.
    fn for_each_subset(
        self,
        board: &Board,
        deadly: &Deadly,
        smallest: usize,
        mut visit: impl FnMut(usize, Deduction),
    ) {
        for size in smallest..=4 {
            for house in deadly.roof_houses() {
                let empty = board.empty().slots_in(house).len();
                if 2 * size <= empty {
                    let _ = deadly.for_each_naked(board, house, size, |cells, digits| {
                        let in_both = |digit| self.roof.is_subset(board.places(digit));
                        if (digits - board.open().digits_in(cells)).iter().all(in_both) {
                            visit(size - 1, Deduction::Naked { houses: Houses::only(house), cells, digits });
                        }
                        CONTINUE
                    });
                }
                if 2 * size < empty {
                    self.hidden_subsets(board, deadly.extras, house, size).for_each(|it| visit(size - 2, it));
                }
            }
        }
    }

    /// The loop's digits and others that the roof lacks, in as many cells if the roof counts as one.
    fn hidden_subsets(
        self,
        board: &Board,
        extras: Digits,
        house: House,
        size: usize,
    ) -> impl Iterator<Item = Deduction> {
        let rest = house.cells() - self.roof;
        let places =
            move |digits: Digits| digits.iter().map(|digit| board.places(digit)).collect::<Cells>() & rest;
        let may_fit = extras.len() < 7 && places(self.digits).len() < size;
        let others = if may_fit { board.open().digits_in(rest) - extras - self.digits } else { Digits::NONE };
        others.subsets().filter(move |more| may_fit && more.len() == size - 2).filter_map(move |more| {
            let digits = self.digits | more;
            let cells = places(self.digits | more);
            (cells.len() == size - 1).then_some(Deduction::Hidden { house, cells, digits })
        })
    }
}

/// Visits each loop once: by first bivalue cell, then depth first through box, row and column.
fn for_each_loop(board: &Board, mut visit: impl FnMut(Loop)) {
    let bivalue = board.cells_with(2);
    let trivalue = board.cells_with(3);
    let mut starts = bivalue;
    let mut seen = Vec::new();
    while let Some(start) = starts.pop() {
        let digits = board.digits(start);
        let with_both = digits.iter().fold(Cells::ALL, |cells, digit| cells & board.places(digit));
        // Loops through earlier starts have been found. With no later one, the roof has three cells or more.
        let others = if with_both.intersects(starts) { starts | !bivalue } else { trivalue };
        let pool = without_dead_ends((with_both & others).with(start), start);
        if pool.is_empty() {
            continue;
        }
        let walk = Walk { board, start, bivalue, trivalue };
        let path = Loop { digits, cells: Cells::only(start), roof: Cells::NONE };
        let sides = [Cells::NONE, start.peers().with(start)];
        walk.extend(path, start, sides, pool, &mut |found| {
            if !seen.contains(&(found.cells, digits)) {
                seen.push((found.cells, digits));
                visit(found);
            }
        });
    }
}

/// Drops cells that are alone in one of their houses until none is. If `start` goes, all go.
#[inline]
pub(super) fn without_dead_ends(mut pool: Cells, start: Cell) -> Cells {
    loop {
        let alone = alone_in_a_house(pool);
        if alone.contains(start) {
            return Cells::NONE;
        } else if alone.is_empty() {
            return pool;
        }
        pool -= alone;
    }
}

/// The search for loops through one cell.
struct Walk<'a> {
    board: &'a Board,
    start: Cell,
    bivalue: Cells,
    trivalue: Cells,
}

impl Walk<'_> {
    /// Goes on from `last` through `pool`. Alternate cells of the path lie on two sides, and no two of one side
    /// share a house: `next_side` and `last_side` are the cells of the houses that each has taken.
    fn extend(
        &self,
        path: Loop,
        last: Cell,
        [next_side, last_side]: [Cells; 2],
        pool: Cells,
        visit: &mut impl FnMut(Loop),
    ) {
        if alone_in_a_house(path.cells).is_empty() {
            if last.sees(self.start) {
                visit(path);
            }
            return;
        }
        let mut choices = pool - path.cells - next_side;
        for house in last.houses() {
            for next in choices & house.cells() {
                let roof = path.roof | (Cells::only(next) - self.bivalue);
                let longer = Loop { cells: path.cells.with(next), roof, ..path };
                let pool = if roof == path.roof { pool } else { self.narrowed(longer, pool) };
                if longer.cells.is_subset(pool) {
                    self.extend(longer, next, [last_side, next_side | next.peers()], pool, visit);
                }
            }
            choices -= house.cells();
        }
    }

    /// What is left of `pool` for a path with this roof. A third roof cell needs all to have the same one extra.
    fn narrowed(&self, path: Loop, pool: Cells) -> Cells {
        if !path.roof.has_several() {
            return pool;
        }
        let extra = (self.board.open().digits_in(path.roof) - path.digits).single();
        let more_roof = extra.map_or(Cells::NONE, |extra| self.trivalue & self.board.places(extra));
        without_dead_ends(pool & (self.bivalue | path.roof | more_roof), self.start)
    }
}
