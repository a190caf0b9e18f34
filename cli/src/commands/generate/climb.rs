//! One attempt at a puzzle: a fresh one, then swaps of givens that take it no further from the order.
//!
//! A climb ends at its first find, and the next starts afresh, so that no two finds are near twins.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sudocube_core::Board;

use super::order::{Find, Miss, Order};
use crate::batch::pool::Source;

/// The least number of swaps that a climb tries without getting nearer.
const PATIENCE: u64 = 256;
/// The finds of other threads wait behind a climb, so its patience doubles only this often.
const MOST_DOUBLINGS: u32 = 6;

/// Everything that decides a climb's result, so that it is the same on any thread.
pub(super) struct Climb {
    seed: u64,
    patience: u64,
}

pub(super) enum Ending {
    Found(Box<Find>),
    Missed,
    /// The search was called off midway.
    CutShort,
}

/// What all climbs share.
pub(super) struct Watch {
    pub deadline: Option<Instant>,
    pub is_over: AtomicBool,
    pub tries: AtomicU64,
}

impl Watch {
    fn should_stop(&self) -> bool {
        self.is_over.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl Climb {
    pub fn run(&self, order: &Order, watch: &Watch) -> Ending {
        self.ascend(order, watch).break_value().unwrap_or(Ending::Missed)
    }

    fn ascend(&self, order: &Order, watch: &Watch) -> ControlFlow<Ending> {
        let mut seeds = Pcg64Mcg::seed_from_u64(self.seed);
        let mut base = order.generator.puzzle(seeds.random());
        let mut nearest = attempt(&base, order, watch)?;
        let mut patience = if nearest == Miss::Hopeless { 0 } else { self.patience };
        while patience > 0 {
            let puzzle = order.generator.neighbour(&base, seeds.random()).expect("the base has a solution");
            let miss = attempt(&puzzle, order, watch)?;
            patience = if miss < nearest { self.patience } else { patience - 1 };
            // Moving on a tie lets the climb cross level ground.
            if miss <= nearest {
                (base, nearest) = (puzzle, miss);
            }
        }
        ControlFlow::Continue(())
    }
}

fn attempt(puzzle: &Board, order: &Order, watch: &Watch) -> ControlFlow<Ending, Miss> {
    let tested = order.test(puzzle, watch.deadline);
    watch.tries.fetch_add(1, Ordering::Relaxed);
    match tested {
        // Asked after the test, since the deadline may have cut that short.
        _ if watch.should_stop() => ControlFlow::Break(Ending::CutShort),
        Ok(find) => ControlFlow::Break(Ending::Found(Box::new(find))),
        Err(miss) => ControlFlow::Continue(miss),
    }
}

/// The endless series of climbs that a seed stands for.
///
/// How long a climb must be depends on the order, and is not known. So half the climbs have the least patience, a
/// quarter twice that, an eighth four times, and so on: each length gets about the same share of the time.
pub(super) struct Climbs {
    seeds: Pcg64Mcg,
    count: u64,
}

impl Climbs {
    pub fn new(seed: u64) -> Self {
        Self { seeds: Pcg64Mcg::seed_from_u64(seed), count: 0 }
    }
}

impl Iterator for Climbs {
    type Item = Climb;

    fn next(&mut self) -> Option<Climb> {
        self.count += 1;
        Some(Climb {
            seed: self.seeds.random(),
            patience: PATIENCE << self.count.trailing_zeros().min(MOST_DOUBLINGS),
        })
    }
}

impl Source for Climbs {
    fn is_ready(&self) -> bool {
        true
    }
}
