//! Follows a digit that is not known, by singles and pointing, as a player does with a colour or a letter.

use itertools::Itertools;
use sudocube_core::variant::{Board, Candidates, Cell, Cells, Digits, House, Rules, SIDE};

/// Sets of cells that are equal.
#[derive(Default)]
pub(crate) struct Classes {
    all: Vec<Cells>,
    /// The cells in any of them.
    members: Cells,
}

impl Classes {
    pub fn join(&mut self, pair: [Cell; 2]) {
        let pair = Cells::from_iter(pair);
        let joined: Cells = self.all.extract_if(.., |class| class.intersects(pair)).collect();
        self.all.push(joined | pair);
        self.members |= pair;
    }

    /// `cells`, and all that are equal to one of them.
    #[inline]
    pub fn around(&self, cells: Cells) -> Cells {
        if !self.members.intersects(cells) {
            return cells;
        }
        self.all.iter().copied().filter(|class| class.intersects(cells)).collect::<Cells>() | cells
    }

    /// The cells that differ from `cell`, or from one that is equal to it.
    #[inline]
    fn peers(&self, rules: &Rules, cell: Cell) -> Cells {
        match self.members.contains(cell) {
            true => {
                self.around(self.around(Cells::only(cell)).iter().map(|cell| rules.peers(cell)).collect())
            }
            false => self.around(rules.peers(cell)),
        }
    }
}

/// A position by digits.
pub(crate) struct Position<'a> {
    pub board: &'a Board,
    /// For each digit, the cells that have it, placed or open.
    holders: [Cells; SIDE],
}

impl<'a> Position<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut holders = [Cells::NONE; SIDE];
        for digit in board.size().digits().iter() {
            holders[digit.index()] = board.places(digit) | board.placed().places(digit);
        }
        Self { board, holders }
    }

    /// Those of `digits` that some of `cells` can hold.
    #[inline]
    fn held_in(&self, cells: Cells, digits: Digits) -> Digits {
        digits.iter().filter(|digit| self.holders[digit.index()].intersects(cells)).collect()
    }
}

/// What is known of the digit in one cell.
#[derive(Clone)]
pub(crate) struct Unknown<'a> {
    position: &'a Position<'a>,
    classes: &'a Classes,
    /// The cells that hold it.
    pub cells: Cells,
    /// What all of them allow.
    pub digits: Digits,
    /// The other cells that may hold it, as far as their own peers and digits tell.
    pub in_sight: Cells,
    /// Those of them that are equal to no cell that cannot hold it.
    pub possible: Cells,
}

impl<'a> Unknown<'a> {
    pub fn in_cell(position: &'a Position<'a>, classes: &'a Classes, cell: Cell) -> Self {
        let all = position.holders.iter().copied().collect();
        let digits = position.board.size().digits();
        let mut unknown =
            Self { position, classes, cells: Cells::NONE, digits, in_sight: all, possible: all };
        unknown.put(cell);
        unknown
    }

    fn put(&mut self, cell: Cell) {
        let equals = self.classes.around(Cells::only(cell));
        self.cells |= equals;
        for cell in equals.iter() {
            self.exclude(self.position.board.rules().peers(cell) | Cells::only(cell));
            self.restrict(self.position.held_in(Cells::only(cell), self.digits));
        }
    }

    fn exclude(&mut self, cells: Cells) {
        self.in_sight -= cells;
        self.possible -= self.classes.around(cells);
    }

    fn restrict(&mut self, digits: Digits) {
        if digits != self.digits {
            self.digits = digits;
            self.exclude(
                self.in_sight - digits.iter().map(|digit| self.position.holders[digit.index()]).collect(),
            );
        }
    }

    /// Its places in a house that has none of its cells.
    #[inline]
    fn places(&self, house: House) -> Option<Cells> {
        let cells = self.position.board.rules().cells_of(house);
        (!cells.intersects(self.cells)).then(|| cells & self.possible)
    }

    /// Those places, if they teach anything.
    fn look(&self, house: House) -> Option<Cells> {
        self.places(house).filter(|&places| {
            !places.has_several()
                || self.position.held_in(places, self.digits) != self.digits
                || !self.seeing_all(places).is_empty()
        })
    }

    /// The cells that could hold it, but differ from each of its places in a house.
    #[inline]
    fn seeing_all(&self, places: Cells) -> Cells {
        let rules = self.position.board.rules();
        let mut seeing = self.possible - places;
        for place in places.iter() {
            seeing &= self.classes.peers(rules, place);
            if seeing.is_empty() {
                break;
            }
        }
        seeing
    }

    /// Looks for it in a house, and gives its places there if they teach anything.
    pub fn follow(&mut self, house: House) -> Option<Cells> {
        let places = self.look(house)?;
        match places.single() {
            Some(cell) => self.put(cell),
            None => self.exclude(self.seeing_all(places)),
        }
        self.restrict(self.position.held_in(places, self.digits));
        Some(places)
    }

    /// The candidates of its cells that it cannot be.
    pub fn victims(&self) -> Candidates {
        let board = self.position.board;
        board.open().within(self.cells).with_digits(board.size().digits() - self.digits)
    }

    pub fn has_victims(&self) -> bool {
        self.cells.iter().any(|cell| !self.position.board.digits(cell).is_subset(self.digits))
    }

    pub fn after(mut self, houses: &[House]) -> Self {
        houses.iter().for_each(|&house| _ = self.follow(house));
        self
    }

    /// Follows it for so many rounds or up to a victim, and gives the houses that taught anything.
    pub fn explore(&mut self, most_rounds: usize) -> Vec<House> {
        let mut path = Vec::new();
        for _ in 0..most_rounds {
            // All that one round finds is taken at once, which keeps the path short.
            let houses = self.position.board.rules().houses().iter().copied();
            let round = houses.filter(|&house| self.look(house).is_some()).collect_vec();
            round.iter().for_each(|&house| _ = self.follow(house));
            path.extend(&round);
            if round.is_empty() || self.has_victims() {
                break;
            }
        }
        path
    }
}

/// Drops, from the last, each item without which the rest `suffice`.
pub(crate) fn fewest<T: Clone>(mut items: Vec<T>, suffice: impl Fn(&[T]) -> bool) -> Vec<T> {
    for at in (0..items.len()).rev() {
        let fewer = [&items[..at], &items[at + 1..]].concat();
        if suffice(&fewer) {
            items = fewer;
        }
    }
    items
}
