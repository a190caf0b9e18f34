//! Areas of whole houses, and what is left of their totals once cages are taken away.

use std::collections::HashSet;

use itertools::Itertools;
use sudocube_core::variant::{Board, Cells, ClueId, House, Ledger, Rules, Term};

/// A clue that says what some cells add up to.
#[derive(Clone, Copy)]
struct Cage {
    id: ClueId,
    cells: Cells,
    total: i32,
}

pub(crate) struct Area {
    pub houses: Vec<House>,
    /// The cages that lie wholly within it.
    within: Vec<ClueId>,
    /// Its other cells, and their total.
    rest: Cells,
    total: i32,
    /// The cages that lie partly within it.
    straddling: Vec<Cage>,
    /// All the cells that its sums can have.
    pub reach: Cells,
}

/// Which of the straddling cages are taken away. One with no empty cell outside always is.
#[derive(Clone, Copy)]
pub(crate) enum Taken {
    None,
    All,
    /// Those that then leave fewer empty cells.
    Mostly,
}

/// Empty cells within an area that add up to `total` more than some outside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Balance {
    pub innies: Cells,
    pub outies: Cells,
    pub total: i32,
}

impl Area {
    /// The areas that some cage touches, those of fewest houses first. No two come to the same.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let cages = disjoint_cages(rules);
        if cages.is_empty() {
            return Vec::new();
        }
        let mut seen = HashSet::new();
        // The outies of some rows are the innies of the others.
        let mut is_new = |area: &Self| {
            let outside = area.reach - area.rest;
            seen.insert((area.rest.min(outside), area.rest.max(outside)))
        };
        let areas = sudocube_core::variant::innies::areas(rules)
            .into_iter()
            .map(|houses| Self::new(rules, houses, &cages));
        areas.filter(|area| area.within.len() + area.straddling.len() > 0 && is_new(area)).collect()
    }

    fn new(rules: &Rules, houses: Vec<House>, cages: &[Cage]) -> Self {
        let cells: Cells = houses.iter().map(|&house| rules.cells_of(house)).collect();
        let total = houses.len() as i32 * rules.size().digits().total();
        let mut area = Self {
            houses,
            within: Vec::new(),
            rest: cells,
            total,
            straddling: Vec::new(),
            reach: Cells::NONE,
        };
        for cage in cages.iter().filter(|cage| cage.cells.intersects(cells)) {
            if cage.cells.is_subset(cells) {
                area.within.push(cage.id);
                area.rest -= cage.cells;
                area.total -= cage.total;
            } else {
                area.straddling.push(*cage);
                area.reach |= cage.cells;
            }
        }
        area.reach |= area.rest;
        area
    }

    #[inline]
    fn taken(&self, board: &Board, taken: Taken) -> impl Iterator<Item = &Cage> {
        let (inside, outside) = (board.empty() & self.rest, board.empty() - self.rest);
        self.straddling.iter().filter(move |cage| {
            cage.cells.intersects(inside)
                && match taken {
                    Taken::None => !cage.cells.intersects(outside),
                    Taken::All => true,
                    Taken::Mostly => (cage.cells & inside).len() > (cage.cells & outside).len(),
                }
        })
    }

    /// What is left, if that is one empty cell at least and `most_cells` at most.
    #[inline]
    pub fn balance(&self, board: &Board, taken: Taken, most_cells: usize) -> Option<Balance> {
        let (caged, caged_total) = self
            .taken(board, taken)
            .fold((Cells::NONE, 0), |(cells, total), cage| (cells | cage.cells, total + cage.total));
        let (innies, outies) = (self.rest - caged, caged - self.rest);
        let placed_total = |cells: Cells| -> i32 {
            (cells - board.empty())
                .iter()
                .filter_map(|cell| board.value(cell))
                .map(|digit| digit.value())
                .sum()
        };
        (1..=most_cells).contains(&((innies | outies) & board.empty()).len()).then(|| Balance {
            innies: innies & board.empty(),
            outies: outies & board.empty(),
            total: self.total - caged_total - placed_total(innies) + placed_total(outies),
        })
    }

    /// The truth of that balance.
    pub fn ledger(&self, board: &Board, taken: Taken) -> Ledger {
        let cages = self.within.iter().copied().chain(self.taken(board, taken).map(|cage| cage.id));
        Ledger {
            plus: self.houses.iter().copied().map(Term::House).collect(),
            minus: cages.sorted().map(Term::Clue).collect(),
        }
    }
}

/// The plain sums, in the puzzle's order, less each that overlaps an earlier one.
fn disjoint_cages(rules: &Rules) -> Vec<Cage> {
    let mut cages = Vec::new();
    let mut caged = Cells::NONE;
    for (id, equation) in rules.all_clues().filter_map(|(id, clue)| Some((id, clue.equation()?))) {
        let cells = rules.cells_of_clue(id);
        if equation.terms().iter().all(|&(_, weight)| weight == 1) && !cells.intersects(caged) {
            caged |= cells;
            cages.push(Cage { id, cells, total: equation.total() });
        }
    }
    cages
}
