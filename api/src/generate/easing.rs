//! Puzzles with givens to spare.
//!
//! On a large board, or under cages, nearly every minimal puzzle is hard. So a climb may show more of the solution until
//! the order comes within reach, and then hide again whatever the order can do without.

use std::ops::ControlFlow::{self, Break, Continue};

use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use sudocube_core::generate::{Symmetry, orbit_under};

use super::canvas::Canvas;
use super::climb::{Ending, Trials};
use super::judge::{Find, Miss};
use super::pattern::Place;

/// Which climbs may add givens, and how.
#[derive(Clone, Copy, Debug)]
pub(super) struct Easing {
    pub symmetry: Symmetry,
    /// One climb in so many does. The others look for a minimal puzzle, which is worth more.
    pub every: u64,
    /// Whether any find may have givens to spare, since the generator saves itself long searches.
    pub thins_every_find: bool,
}

/// The cells that are givens together, and whether they are.
type Orbits = Vec<(Vec<Place>, bool)>;

struct Draft<'a, B> {
    solution: B,
    trials: &'a Trials<'a>,
}

impl<B: Canvas> Draft<'_, B> {
    fn test(&self, orbits: &Orbits) -> ControlFlow<Ending, Result<Find<B>, Miss>> {
        let shown = orbits.iter().filter(|(_, is_shown)| *is_shown);
        let puzzle = self.solution.keeping(shown.flat_map(|(cells, _)| cells.iter().copied()));
        match puzzle.count(2, &self.trials.token) {
            Some(2) => Continue(Err(Miss::Hopeless)),
            _ => self.trials.test(&puzzle),
        }
    }

    /// Ends with `find`, less each given that it meets the order without.
    fn thinned<T>(&self, mut find: Find<B>, mut orbits: Orbits) -> ControlFlow<Ending, T> {
        for at in orbits.iter().positions(|(_, is_shown)| *is_shown).collect_vec() {
            orbits[at].1 = false;
            match self.test(&orbits)? {
                Ok(thinner) => find = thinner,
                Err(_) => orbits[at].1 = true,
            }
        }
        Break(Ending::Found(B::any(find)))
    }
}

impl Easing {
    /// Tests a puzzle of the generator's. It breaks at a find, which keeps no given that the order can do without.
    pub fn attempt<B: Canvas>(self, puzzle: &B, trials: &Trials<'_>) -> ControlFlow<Ending, Miss> {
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
    pub fn ascend<B: Canvas>(
        self,
        puzzle: &B,
        trials: &Trials<'_>,
        rng: &mut Pcg64Mcg,
    ) -> ControlFlow<Ending> {
        let Ok(solution) = sudocube_render::solved(puzzle, &trials.token) else { return Continue(()) };
        let (draft, mut orbits) = (Draft { solution, trials }, self.orbits(puzzle));
        orbits.shuffle(rng);
        let (mut nearest, mut patience) = (Miss::Hopeless, orbits.len());
        while patience > 0 {
            let mut next = orbits.clone();
            let mut flip = |is_shown: bool, rng: &mut Pcg64Mcg| {
                let choices = orbits.iter().positions(|orbit| orbit.1 == is_shown).collect_vec();
                (!choices.is_empty())
                    .then(|| next[choices[rng.random_range(0..choices.len() as u32) as usize]].1 = !is_shown)
            };
            let is_too_hard = nearest.is_too_hard();
            let (shows, hides) =
                if is_too_hard { (true, false) } else { CHANGES[rng.random_range(0..4_u32) as usize] };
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

    fn orbits(self, puzzle: &impl Canvas) -> Orbits {
        let side = puzzle.side();
        let orbit = |cell| orbit_under(self.symmetry, side, cell).sorted().dedup().collect_vec();
        let orbits = iproduct!(0..side, 0..side).map(orbit).unique();
        orbits
            .map(|cells| (puzzle.is_given(cells[0]), cells))
            .map(|(is_shown, cells)| (cells, is_shown))
            .collect()
    }
}

/// Whether a change shows a given, and whether it hides one.
const CHANGES: [(bool, bool); 4] = [(true, false), (true, true), (false, true), (false, true)];
