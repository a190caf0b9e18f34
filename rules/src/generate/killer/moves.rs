//! Small changes to a killer. Each keeps the symmetry, and leaves every cage in one piece with no digit twice.

use arrayvec::ArrayVec;
use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use sudocube_core::generate::{Symmetry, orbit_under};
use sudocube_core::variant::{Cell, Cells, Digits, Rules};

use super::Killer;

/// A cage that is its own image may always have so many cells. Under a quarter turn, the centre needs a cross.
const CROSS: usize = 5;
/// How often a move tries to find a cage for the cells that it has left alone.
const MOST_REPAIRS: usize = 6;

pub(super) fn random_cell(cells: Cells, rng: &mut Pcg64Mcg) -> Option<Cell> {
    let count = Some(cells.len() as u32).filter(|&count| count > 0)?;
    cells.iter().nth(rng.random_range(0..count) as usize)
}

pub(super) struct Moves<'a> {
    /// All rules but the cages.
    rules: &'a Rules,
    largest_cage: usize,
    /// The sets of cells among which the givens may move.
    orbits: &'a [Cells],
    /// By cell index, as is `neighbours`. Those of all cells are in the same order.
    images: Vec<ArrayVec<Cell, 8>>,
    neighbours: Vec<Cells>,
}

impl<'a> Moves<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        symmetry: Symmetry,
        largest_cage: usize,
        orbits: &'a [Cells],
    ) -> Self {
        let size = rules.size();
        let mut images = vec![ArrayVec::new(); Cell::COUNT];
        let mut neighbours = vec![Cells::NONE; Cell::COUNT];
        for cell in size.cells() {
            let places = orbit_under(symmetry, size.side(), (cell.row(), cell.column()));
            images[cell.index()] = places.map(|(row, column)| Cell::at(row, column)).collect();
            neighbours[cell.index()] = size.neighbours(cell).collect();
        }
        Self { rules, largest_cage, orbits, images, neighbours }
    }

    /// Joins the one-cell cages of `killer`, and then others until at most `most_cages` are left, as far as it can.
    pub(super) fn join_cages(&self, killer: &mut Killer, most_cages: usize, rng: &mut Pcg64Mcg) {
        for _ in 0..4 * self.rules.size().area() {
            let lone = killer.lone_cells();
            let next = match random_cell(lone, rng) {
                Some(cell) => self
                    .adopted(killer, cell, rng)
                    .map(|next| self.repaired(next, lone.len(), rng))
                    .filter(|next| next.lone_cells().len() <= lone.len()),
                None if killer.cages.len() <= most_cages => return,
                None => killer.cages.choose(rng).and_then(|&cage| self.merged(killer, cage, rng)),
            };
            if let Some(next) = next {
                *killer = next;
            }
        }
    }

    /// A random change at one of `cells`, if it works out. It leaves at most `most_lone` one-cell cages.
    pub(super) fn changed(
        &self,
        killer: &Killer,
        cells: Cells,
        most_lone: usize,
        rng: &mut Pcg64Mcg,
    ) -> Option<Killer> {
        let cell = random_cell(cells, rng)?;
        let cage = killer.cage_of(cell);
        let next = match rng.random_range(0..10_u32) {
            0 if !killer.givens.is_empty() => self.with_givens_moved(killer, cell, rng),
            0..2 => self.with_digits_swapped(killer, cell, rng),
            2..4 => self.merged(killer, cage, rng),
            4..7 => self.extended(killer, cage, rng),
            7 if most_lone > 0 => self.with_cage(killer, Cells::only(cell)),
            // Within a cage this splits it. Across a border it takes a cell from each side.
            _ => self.extended(killer, Cells::only(cell), rng),
        };
        Some(self.repaired(next?, most_lone, rng)).filter(|next| next.lone_cells().len() <= most_lone)
    }

    fn around(&self, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.neighbours[cell.index()]).collect::<Cells>() - cells
    }

    /// With `cells` and one cell beside them as a cage.
    fn extended(&self, killer: &Killer, cells: Cells, rng: &mut Pcg64Mcg) -> Option<Killer> {
        self.with_cage(killer, cells | Cells::only(random_cell(self.around(cells), rng)?))
    }

    fn merged(&self, killer: &Killer, cage: Cells, rng: &mut Pcg64Mcg) -> Option<Killer> {
        self.with_cage(killer, cage | killer.cage_of(random_cell(self.around(cage), rng)?))
    }

    /// With a lone cell joined to a cage beside it, or to one cell of that.
    fn adopted(&self, killer: &Killer, cell: Cell, rng: &mut Pcg64Mcg) -> Option<Killer> {
        if rng.random_ratio(2, 3) {
            self.merged(killer, Cells::only(cell), rng)
        } else {
            self.extended(killer, Cells::only(cell), rng)
        }
    }

    /// A cage of one cell is a given in disguise, so this tries to leave no more than `most_lone`.
    fn repaired(&self, mut killer: Killer, most_lone: usize, rng: &mut Pcg64Mcg) -> Killer {
        for _ in 0..MOST_REPAIRS {
            let lone = killer.lone_cells();
            if lone.len() <= most_lone {
                break;
            }
            if let Some(next) = random_cell(lone, rng).and_then(|cell| self.adopted(&killer, cell, rng)) {
                killer = next;
            }
        }
        killer
    }

    /// The image of `cells` under each turn or mirroring of the symmetry.
    fn images_of(&self, cells: Cells) -> ArrayVec<Cells, 8> {
        let image = |index: usize| cells.iter().map(|cell| self.images[cell.index()][index]).collect();
        (0..self.images[0].len()).map(image).collect()
    }

    /// With `cage` and its images as cages, and the old ones cut back to make room. Every change of cages is one of these.
    fn with_cage(&self, killer: &Killer, mut cage: Cells) -> Option<Killer> {
        // A cage that overlaps its own image must take it in.
        let images = loop {
            let images = self.images_of(cage);
            let joined: Cells = images.iter().copied().filter(|image| image.intersects(cage)).collect();
            if joined == cage {
                break images;
            }
            cage = joined;
        };
        let is_own_image = images.iter().filter(|&&image| image == cage).count() > 1;
        let largest = if is_own_image { self.largest_cage.max(CROSS) } else { self.largest_cage };
        let length = cage.len();
        if length > largest
            || killer.cages.contains(&cage)
            || images.iter().any(|&image| killer.digits_in(image).len() < length)
        {
            return None;
        }

        let covered: Cells = images.iter().copied().collect();
        let mut cages = Vec::with_capacity(killer.cages.len() + images.len());
        for &old in &killer.cages {
            if !old.intersects(covered) {
                cages.push(old);
                continue;
            }
            let mut rest = old - covered;
            while let Some(start) = rest.first() {
                let piece = reach(start, |cell| self.neighbours[cell.index()] & rest);
                cages.push(piece);
                rest -= piece;
            }
        }
        cages.extend(images.into_iter().sorted().dedup());
        Some(Killer { cages, ..*killer })
    }

    /// With the digit of `start` and another swapped there, and wherever that would repeat one. Only totals change.
    fn with_digits_swapped(&self, killer: &Killer, start: Cell, rng: &mut Pcg64Mcg) -> Option<Killer> {
        let size = self.rules.size();
        let own = killer.grid[start.index()];
        let other = *size.digits().without(own).iter().collect_vec().choose(rng)?;
        let both = Digits::only(own).with(other);
        let holders: Cells = size.cells().filter(|cell| both.contains(killer.grid[cell.index()])).collect();
        let mut next = killer.clone();
        for cell in reach(start, |cell| (self.rules.peers(cell) | killer.cage_of(cell)) & holders).iter() {
            next.grid[cell.index()] = if killer.grid[cell.index()] == own { other } else { own };
        }
        let breaks_a_bond = |cell: Cell| {
            let digit = next.grid[cell.index()];
            self.rules.ties(cell).iter().any(|tie| tie.barred_by(digit).contains(next.grid[tie.cell.index()]))
        };
        (!holders.iter().any(breaks_a_bond)).then_some(next)
    }

    /// With givens in `cell` and its images, in place of as many others.
    fn with_givens_moved(&self, killer: &Killer, cell: Cell, rng: &mut Pcg64Mcg) -> Option<Killer> {
        let shown =
            *self.orbits.iter().find(|orbit| orbit.contains(cell) && !orbit.intersects(killer.givens))?;
        let can_go = |orbit: &&Cells| orbit.is_subset(killer.givens) && orbit.len() == shown.len();
        let hidden = **self.orbits.iter().filter(can_go).collect_vec().choose(rng)?;
        Some(Killer { givens: (killer.givens - hidden) | shown, ..killer.clone() })
    }
}

/// `start`, and all cells that `next_to` leads to from there.
fn reach(start: Cell, next_to: impl Fn(Cell) -> Cells) -> Cells {
    let mut reached = Cells::only(start);
    let mut frontier = reached;
    while !frontier.is_empty() {
        frontier = frontier.iter().map(&next_to).collect::<Cells>() - reached;
        reached |= frontier;
    }
    reached
}
