//! What the runs from candidates on have reached, which bounds the runs from candidates off.
//!
//! A run from a rival of `s` on has `s` off among its first nodes. Unless it fails, it therefore reaches all that
//! the run from `s` off would. Nearly half of all runs are from a candidate off, and this shows nearly all of
//! those to be useless before they are made.
//!
//! A `ForcingChain` inside a run can get lost when more is off, since its root needs three candidates. So a run is
//! spared only if each of the four blocks of `s` rules it out alone.

use crate::classic::explainer::implication::links::{Id, Links};
use crate::classic::explainer::implication::run::Entry;
use crate::shared::bits::Bits;

/// Nodes that are off, and nodes that are on.
pub(super) type Nodes<const W: usize> = [Bits<W>; 2];

/// By candidate, the nodes of its run. `None` if that failed, was cut short or was not made.
pub(super) struct Closures<const W: usize>(Vec<Option<Nodes<W>>>);

impl<const W: usize> Closures<W> {
    pub fn new(links: &Links) -> Self {
        Self(vec![None; links.len()])
    }

    /// Takes a run from a candidate on that went to its end.
    #[inline(always)]
    pub fn add(&mut self, trail: &[Entry]) {
        let mut nodes = [Bits::NONE; 2];
        for entry in trail {
            nodes[usize::from(entry.is_on)].insert(entry.id.into());
        }
        self.0[usize::from(trail[0].id)] = Some(nodes);
    }

    /// Whether the run from `start` off may fail, or reach one of `wanted`.
    #[inline(always)]
    pub fn may_matter(&self, links: &Links, start: Id, wanted: Nodes<W>) -> bool {
        links.blocks(start).into_iter().any(|block| {
            let rivals = links.members(block).iter().filter(|&&rival| rival != start);
            let known = rivals.filter_map(|&rival| self.0[usize::from(rival)]);
            let possible = known.reduce(|[off, on], [other_off, other_on]| [off & other_off, on & other_on]);
            possible.is_none_or(|[off, on]| off.intersects(wanted[0]) || on.intersects(wanted[1]))
        })
    }
}
