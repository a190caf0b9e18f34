//! One attempt at a puzzle: a fresh one, then swaps of givens that take it no further from the order.
//!
//! A climb ends at its first find, and the next starts afresh, so that no two finds are near twins.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sudocube_core::{Token, generate as classic};

use super::canvas::Canvas;
use super::easing::Easing;
use super::judge::{Failure, Miss};
use super::maker::{Generator, Maker};
use super::{AnyFind, Find, GaveUp, Hunt, extreme};

/// The least number of swaps that a climb tries without getting nearer.
const PATIENCE: u64 = 256;
/// The finds of other threads wait behind a climb, so its patience doubles only this often.
const MOST_DOUBLINGS: u32 = 6;

/// Everything that decides a climb's result, so that it is the same on any thread.
#[derive(Debug)]
pub struct Climb {
    seed: u64,
    /// Its place in the series, from 1.
    number: u64,
}

/// What came of a climb.
#[derive(Debug)]
pub enum Ending {
    /// A puzzle that meets the order.
    Found(AnyFind),
    /// Its patience ran out.
    Missed {
        /// How many puzzles it tried.
        tries: u64,
    },
    /// It was called off midway.
    GaveUp(GaveUp),
}

/// Tests the puzzles of one climb.
pub(super) struct Trials<'a> {
    pub hunt: &'a Hunt,
    pub token: Token,
    /// How many puzzles this climb has tried.
    pub tries: Cell<u64>,
}

impl Trials<'_> {
    /// Counts a puzzle as tried, for this climb and for the whole search.
    pub fn count_try(&self) {
        self.tries.update(|tries| tries + 1);
        self.hunt.tries.fetch_add(1, Ordering::Relaxed);
    }

    /// It breaks only to give up.
    pub fn test<B: Canvas>(&self, puzzle: &B) -> ControlFlow<Ending, Result<Find<B>, Miss>> {
        let tested = self.hunt.jury.test(puzzle, &self.token);
        self.count_try();
        // Asked after the test, since the token may have cut that short.
        match (tested, self.hunt.why_stopped(&self.token)) {
            (Err(Failure::Unsound(cause)), _) | (_, Some(cause)) => ControlFlow::Break(Ending::GaveUp(cause)),
            (Err(Failure::Miss(miss)), None) => ControlFlow::Continue(Err(miss)),
            (Ok(find), None) => ControlFlow::Continue(Ok(find)),
        }
    }

    /// It also breaks at a find.
    pub fn attempt<B: Canvas>(&self, puzzle: &B) -> ControlFlow<Ending, Miss> {
        self.test(puzzle)?
            .map_or_else(ControlFlow::Continue, |find| ControlFlow::Break(Ending::Found(B::any(find))))
    }
}

impl Climb {
    /// Looks for an Extreme puzzle, which no climb reaches.
    pub(super) fn search_extreme(
        &self,
        maker: &Maker<classic::Generator>,
        trials: &Trials<'_>,
    ) -> ControlFlow<Ending> {
        let mut seeds = Pcg64Mcg::seed_from_u64(self.seed);
        match maker.puzzle(seeds.random(), &trials.token) {
            Ok(Some(start)) => extreme::search(start, maker, trials, &mut seeds),
            _ => ControlFlow::Continue(()),
        }
    }

    pub(super) fn ascend(
        &self,
        maker: &Maker<impl Generator>,
        easing: Option<Easing>,
        trials: &Trials<'_>,
    ) -> ControlFlow<Ending> {
        let mut seeds = Pcg64Mcg::seed_from_u64(self.seed);
        let mut base = match maker.puzzle(seeds.random(), &trials.token) {
            Ok(Some(puzzle)) => puzzle,
            Ok(None) => return ControlFlow::Continue(()),
            Err(cause) => return ControlFlow::Break(Ending::GaveUp(GaveUp::Failed(cause.to_string()))),
        };
        let attempt = |puzzle: &_| match easing {
            Some(easing) => easing.attempt(puzzle, trials),
            None => trials.attempt(puzzle),
        };
        let mut nearest = attempt(&base)?;
        if let Some(easing) =
            easing.filter(|it| nearest.is_too_hard() && self.number.is_multiple_of(it.every))
        {
            return easing.ascend(&base, trials, &mut seeds);
        }
        let full_patience = PATIENCE << self.number.trailing_zeros().min(MOST_DOUBLINGS);
        let mut patience = if nearest == Miss::Hopeless { 0 } else { full_patience };
        while patience > 0 && !trials.token.is_stopped() {
            let Some(puzzle) = maker.neighbour(&base, seeds.random(), &trials.token) else {
                patience -= 1;
                continue;
            };
            let miss = attempt(&puzzle)?;
            patience = if miss < nearest { full_patience } else { patience - 1 };
            // Moving on a tie lets the climb cross level ground.
            if miss <= nearest {
                (base, nearest) = (puzzle, miss);
            }
        }
        ControlFlow::Continue(())
    }
}

/// The endless series of climbs that a seed stands for.
///
/// How long a climb must be depends on the order, and is not known. So half the climbs have the least patience, a
/// quarter twice that, an eighth four times, and so on: each length gets about the same share of the time.
#[derive(Debug)]
pub struct Climbs {
    seeds: Pcg64Mcg,
    count: u64,
}

impl Climbs {
    /// Those of this seed.
    pub fn new(seed: u64) -> Self {
        Self { seeds: Pcg64Mcg::seed_from_u64(seed), count: 0 }
    }
}

impl Iterator for Climbs {
    type Item = Climb;

    fn next(&mut self) -> Option<Climb> {
        self.count += 1;
        Some(Climb { seed: self.seeds.random(), number: self.count })
    }
}
