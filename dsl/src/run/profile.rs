//! Tries, hits and time for each line of a script.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::Runner;
use super::machine::Machine;
use super::state::Going;
use crate::Line;

/// What the techniques called on one line did, on assumptions' copies too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineProfile {
    /// How often one was called.
    pub tries: u64,
    /// How often it changed the board, or under `Finds` had a step.
    pub hits: u64,
    /// The time that it took. For `assume`, that includes the lines run on the copy.
    pub time: Duration,
}

impl std::ops::AddAssign for LineProfile {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            tries: self.tries + other.tries,
            hits: self.hits + other.hits,
            time: self.time + other.time,
        };
    }
}

impl Runner<'_> {
    /// Keeps a profile from now on.
    #[doc(hidden)]
    #[must_use]
    pub fn profiling(mut self) -> Self {
        self.memory.profile = Some(vec![LineProfile::default(); self.strategy.plan.sites.len()]);
        self
    }

    /// The profile since it was last taken, for every line that calls a technique.
    #[doc(hidden)]
    pub fn take_profile(&mut self) -> BTreeMap<Line, LineProfile> {
        let mut lines = BTreeMap::<Line, LineProfile>::new();
        for (site, profile) in self.strategy.plan.sites.iter().zip(self.memory.profile.iter_mut().flatten()) {
            *lines.entry(site.line.clone()).or_default() += std::mem::take(profile);
        }
        lines
    }
}

impl Machine<'_> {
    /// Runs `work`, which says whether it hit, and books it to `site` if a profile is kept.
    #[inline(never)]
    pub(super) fn timed(&mut self, site: usize, work: impl FnOnce(&mut Self) -> (Going, bool)) -> Going {
        let start = self.memory.profile.is_some().then(Instant::now);
        let (going, has_hit) = work(self);
        if let (Some(start), Some(sites)) = (start, &mut self.memory.profile) {
            sites[site] += LineProfile { tries: 1, hits: has_hit.into(), time: start.elapsed() };
        }
        going
    }
}
