//! Puzzles with givens to spare.
//!
//! On a large board, or on a layout with clues, nearly every minimal puzzle is hard. So a climb may show more of the solution until
//! the order comes within reach, and then hide again whatever the order can do without.

use std::ops::ControlFlow::{self, Break, Continue};

use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use sudocube_core::BitSet;
use sudocube_core::generate::{Symmetry, orbit_under};
use sudocube_core::variant::{Cell, Cells};
use sudocube_dsl::Playable;

use super::criteria::Miss;
use super::ending::{Ending, Find};
use super::givens::{count_solutions, keeping};
use super::pattern::Place;
use super::trials::Trials;

/// Which climbs may add givens, and how.
#[derive(Clone, Copy, Debug)]
pub(super) struct SpareGivens {
    pub symmetry: Symmetry,
    /// One climb in so many does. The others look for a minimal puzzle, which is worth more.
    pub every: u64,
    /// Whether any find may have givens to spare, since the generator saves itself long searches.
    pub thins_every_find: bool,
    /// The givens of a layout, which never go.
    pub fixed: Cells,
}

/// Cells that are givens together or not at all.
#[derive(Clone)]
struct Orbit {
    cells: Vec<Place>,
    is_shown: bool,
    is_fixed: bool,
}

type Orbits = Vec<Orbit>;

struct Draft<'a, B: Playable> {
    solution: B,
    trials: &'a Trials<'a, B>,
}

impl<B: Playable> Draft<'_, B> {
    fn test(&self, orbits: &Orbits) -> ControlFlow<Ending, Result<Find<B>, Miss>> {
        let shown = orbits.iter().filter(|orbit| orbit.is_shown);
        let puzzle = keeping(&self.solution, shown.flat_map(|orbit| orbit.cells.iter().copied()));
        match count_solutions(&puzzle, 2, &self.trials.token) {
            Some(2) => Continue(Err(Miss::Hopeless)),
            _ => self.trials.test(&puzzle),
        }
    }

    /// Ends with `find`, less each given that it meets the order without.
    fn thinned<T>(&self, mut find: Find<B>, mut orbits: Orbits) -> ControlFlow<Ending, T> {
        for at in orbits.iter().positions(|orbit| orbit.is_shown && !orbit.is_fixed).collect_vec() {
            orbits[at].is_shown = false;
            match self.test(&orbits)? {
                Ok(thinner) => find = thinner,
                Err(_) => orbits[at].is_shown = true,
            }
        }
        Break(self.trials.found(find))
    }
}

impl SpareGivens {
    /// Tests a puzzle of the generator's. It breaks at a find, which keeps no given that the order can do without.
    pub fn attempt<B: Playable>(self, puzzle: &B, trials: &Trials<'_, B>) -> ControlFlow<Ending, Miss> {
        if !self.thins_every_find {
            return trials.attempt(puzzle);
        }
        let find = match trials.test(puzzle)? {
            Ok(find) => find,
            Err(miss) => return Continue(miss),
        };
        let Ok(solution) = sudocube_render::solved(puzzle, &trials.token) else {
            return Continue(Miss::Hopeless);
        };
        Draft { solution, trials }.thinned(find, self.orbits(puzzle))
    }

    /// Climbs from a puzzle that is too hard.
    pub fn ascend<B: Playable>(
        self,
        puzzle: &B,
        trials: &Trials<'_, B>,
        rng: &mut Pcg64Mcg,
    ) -> ControlFlow<Ending> {
        let Ok(solution) = sudocube_render::solved(puzzle, &trials.token) else { return Continue(()) };
        let draft = Draft { solution, trials };
        let mut orbits = self.orbits(puzzle);
        orbits.shuffle(rng);
        let mut nearest = Miss::Hopeless;
        let mut patience = orbits.len();
        while patience > 0 {
            let mut next = orbits.clone();
            let mut flip = |is_shown: bool, rng: &mut Pcg64Mcg| {
                let can_flip = |orbit: &Orbit| orbit.is_shown == is_shown && !orbit.is_fixed;
                let choices = orbits.iter().positions(can_flip).collect_vec();
                (!choices.is_empty()).then(|| {
                    next[choices[rng.random_range(0..choices.len() as u32) as usize]].is_shown = !is_shown
                })
            };
            let is_too_hard = nearest.is_too_hard();
            let change =
                if is_too_hard { Change::Show } else { CHANGES[rng.random_range(0..4_u32) as usize] };
            let shows = change != Change::Hide;
            let hides = change != Change::Show;
            if shows && flip(false, rng).is_none() || hides && flip(true, rng).is_none() {
                break;
            }
            let miss = match draft.test(&next)? {
                Ok(find) => return draft.thinned(find, next),
                Err(miss) => miss,
            };
            patience = if miss < nearest || is_too_hard { orbits.len() } else { patience - 1 };
            // On level ground a given may go or move, but none is added.
            if miss < nearest || is_too_hard || miss == nearest && hides {
                (orbits, nearest) = (next, miss);
            }
        }
        Continue(())
    }

    fn orbits<B: Playable>(self, puzzle: &B) -> Orbits {
        let side = puzzle.side();
        let orbit = |cell| orbit_under(self.symmetry, side, cell).sorted().dedup().collect_vec();
        let orbits = iproduct!(0..side, 0..side).map(orbit).unique();
        // A puzzle of the generator's has no entries.
        let givens = B::cells_in(puzzle.placed());
        let is_given = |(row, column): Place| givens.contains(B::cell_at(row, column));
        let is_fixed = |(row, column): Place| self.fixed.contains(Cell::at(row, column));
        orbits
            .map(|cells| Orbit { is_shown: is_given(cells[0]), is_fixed: is_fixed(cells[0]), cells })
            .collect()
    }
}

/// What one try does to the givens.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Show,
    /// Shows one orbit and hides another.
    Swap,
    Hide,
}

/// A try takes one of these at random.
const CHANGES: [Change; 4] = [Change::Show, Change::Swap, Change::Hide, Change::Hide];
