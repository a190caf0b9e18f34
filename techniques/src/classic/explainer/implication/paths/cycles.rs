//! The cycles of a skeleton, as Sudoku Explainer meets them.
//!
//! Take the four places of 5 in an X-Wing, with partners along the rows and rivals along the columns:
//!
//! ```text
//! r1c1 ===== r1c5        r1c1 on, r4c1 off, r4c5 on, r1c5 off, r1c1 on again.
//!  |          |
//! r4c1 ===== r4c5        r7c1 sees 5 both on (r1c1) and off (r4c1), so it goes.
//! ```
//!
//! From r1c1 the queue has two forks. The first is r1c1 itself. Of its rivals, r4c1 has the partner r4c5, which
//! is the second fork. Among the rivals of that one is r1c5, a partner of the start, so the cycle closes.
//!
//! A node that is on keeps its first way, so only cycles along that tree are seen. A node that is off may close
//! a cycle once for each fork that sees it.

use sudocube_core::{Candidate, Candidates, Cells};

use super::Paths;
use crate::shared::bits::Bits;

/// A joint that is on, with the way to it.
#[derive(Clone, Copy)]
pub(super) struct Fork {
    on: usize,
    /// The start has none.
    way: Option<Way>,
    /// How many strong links lead here.
    depth: usize,
}

#[derive(Clone, Copy)]
struct Way {
    /// The partner that is off.
    off: usize,
    /// Where in the queue the fork is that turned it off.
    fork: usize,
}

/// A fork and those before it, back to the start.
fn back_from(fork: Fork, queue: &[Fork]) -> impl Iterator<Item = Fork> {
    std::iter::successors(Some(fork), |fork| fork.way.map(|way| queue[way.fork]))
}

impl<const W: usize> Paths<'_, W> {
    /// The joints that may be on in a cycle that removes one of `victims` and has at most `most` strong links.
    /// The rounds must have reached `most`, or the end.
    ///
    /// Such a cycle holds two places of the victim's digit that see it, one on and one off, and each leads to
    /// the other. Every node that is on in it leads to the first and back.
    #[inline(always)]
    pub fn on_cycles(&self, victims: &Candidates, most: usize) -> Bits<W> {
        let last = self.reach.rounds();
        let turned_on_by = self.reach.off(last);
        let mut starts = Bits::NONE;
        let mut first = 0;
        for digit in self.skeleton.set.digits() {
            let joints = first..first + self.skeleton.set[digit].len();
            first = joints.end;
            if victims[digit].is_empty() {
                continue;
            }
            let of_digit = Bits::below(joints.end) - Bits::below(joints.start);
            for on in joints {
                let seen = victims[digit] & self.skeleton.candidates[on].cell.peers();
                if seen.is_empty() {
                    continue;
                }
                let leading_here = self.reach.on(last + 1)[on] & of_digit;
                if leading_here.iter().any(|off| self.may_remove(on, off, seen, most)) {
                    for other in (turned_on_by[on] - starts).iter() {
                        starts.insert_if(turned_on_by[other].contains(on), other);
                    }
                }
            }
        }
        starts
    }

    /// Whether `off` sees one of `victims` too, and the two joints lead to each other within `most` strong links in all.
    #[inline]
    fn may_remove(&self, on: usize, off: usize, victims: Cells, most: usize) -> bool {
        let last = self.reach.rounds();
        let leads_there = |links: &usize| self.reach.off(*links)[on].intersects(self.rivals[off]);
        let leads_back = |links: &usize| self.reach.on(*links)[on].contains(off);
        let fewest_links = || Some((0..=last).find(leads_there)? + (1..=last + 1).find(leads_back)?);
        leads_there(&last) & victims.intersects(self.skeleton.candidates[off].cell.peers())
            && fewest_links().is_some_and(|links| links <= most)
    }

    /// Visits the cycles from `start` on that have at most `most` strong links, breadth first. `start` is at both
    /// ends of each, which is written to `path`.
    #[inline(always)]
    pub fn for_each_cycle(
        &mut self,
        start: usize,
        most: usize,
        path: &mut Vec<Candidate>,
        mut visit: impl FnMut(&[Candidate]),
    ) {
        let joints = &self.skeleton.joints;
        let closers = self.reach.on(1)[start];
        let mut seen_on = Bits::<W>::only(start);
        let mut seen_off = Bits::NONE;
        self.queue.clear();
        self.queue.push(Fork { on: start, way: None, depth: 0 });
        let mut at = 0;
        while let Some(&fork) = self.queue.get(at).filter(|fork| fork.depth < most) {
            // Leaving out what cannot lead back in time changes no first way of what can.
            let hopeful = self.reach.on((most - fork.depth).min(self.reach.rounds() + 1))[start];
            // A node that was off before has turned its partners on already, so it matters only if it closes.
            let mut rivals = self.rivals[fork.on] & ((hopeful - seen_off) | closers);
            for block in joints[fork.on].blocks {
                let here = rivals & self.members[usize::from(block)];
                rivals -= here;
                for off in here.iter() {
                    if fork.way.is_some() && closers.contains(off) && !self.passes(fork, off) {
                        self.write_cycle(start, fork, off, path);
                        visit(path);
                    }
                    seen_off.insert(off);
                    for on in joints[off].partners.map(usize::from) {
                        if on < joints.len() && !seen_on.contains(on) {
                            seen_on.insert(on);
                            self.queue.push(Fork {
                                on,
                                way: Some(Way { off, fork: at }),
                                depth: fork.depth + 1,
                            });
                        }
                    }
                }
            }
            at += 1;
        }
    }

    /// Whether `off` is off on the way to `fork`.
    fn passes(&self, fork: Fork, off: usize) -> bool {
        back_from(fork, &self.queue).filter_map(|fork| fork.way).any(|way| way.off == off)
    }

    /// The way from `start` to `last`, then `closer` and `start` again.
    fn write_cycle(&self, start: usize, last: Fork, closer: usize, path: &mut Vec<Candidate>) {
        let candidates = &self.skeleton.candidates;
        path.clear();
        path.extend([candidates[start], candidates[closer]]);
        for fork in back_from(last, &self.queue) {
            path.push(candidates[fork.on]);
            path.extend(fork.way.map(|way| candidates[way.off]));
        }
        path.reverse();
    }
}
