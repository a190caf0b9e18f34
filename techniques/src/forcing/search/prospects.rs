//! Which blocks have chains from all their candidates to one node, and how short those can be.
//!
//! Every candidate is supposed on, all at once. A link also holds backwards with its states swapped, so the
//! starts that turn a candidate off are also what that candidate turns off. A node that is on needs no rows of
//! its own: it turns the rest of its cell off, one node later in each chain.

use sudocube_core::Block;

use crate::implication::bits::Bits;
use crate::implication::links::{BlockId, Links};
use crate::implication::reach::{Joint, Reach};

pub(super) struct Prospects<'a, const W: usize> {
    links: &'a Links,
    reach: Reach<'a, W>,
    /// The blocks that have not been handed out, each with the nodes that its chains share so far.
    roots: Vec<(BlockId, Bits<W>)>,
    is_fresh: bool,
}

impl<'a, const W: usize> Prospects<'a, W> {
    /// `joints` are those of all `links`.
    #[inline(always)]
    pub fn new(links: &'a Links, joints: &'a [Joint], roots: impl Iterator<Item = BlockId>) -> Self {
        let mut members = [Bits::NONE; Block::COUNT];
        for (id, joint) in joints.iter().enumerate() {
            for block in joint.blocks {
                members[usize::from(block)] |= Bits::only(id);
            }
        }
        let rivals = |(id, Joint { blocks: [a, b, c, d], .. }): (usize, &Joint)| {
            let of = |block: &BlockId| members[usize::from(*block)];
            (of(a) | of(b) | of(c) | of(d)) - Bits::only(id)
        };
        let reach = Reach::new(joints, joints.iter().enumerate().map(rivals));
        Self { links, reach, roots: roots.map(|root| (root, Bits::NONE)).collect(), is_fresh: true }
    }

    /// Adds the blocks in which chains one strong link longer share a node, each with a complexity that those
    /// cannot be below. False once nothing is left that could come to `bound` or less.
    #[inline(always)]
    pub fn advance(&mut self, bound: u32, found: &mut Vec<(u32, BlockId)>) -> bool {
        // One chain has the new length and ends on; at least one more is only its assumption.
        let fewest = 2 * (self.reach.rounds() as u32 + 1) + 2;
        if !std::mem::take(&mut self.is_fresh) && (fewest > bound || !self.reach.advance()) {
            return false;
        }
        let (reach, last) = (&self.reach, self.reach.rounds());
        let off = reach.off(last);
        for (root, known) in &mut self.roots {
            let members = self.links.members(*root);
            let mut shared = Bits::ALL;
            for &id in members {
                shared &= off[usize::from(id)];
            }
            if shared == *known {
                continue;
            }
            let mut fewest_links = usize::MAX;
            for end in (shared - *known).iter() {
                let mut links = 0;
                for round in 0..last {
                    let starts = reach.off(round)[end];
                    links += members.iter().filter(|&&id| !starts.contains(id.into())).count();
                }
                fewest_links = fewest_links.min(links);
            }
            found.push(((2 * fewest_links + members.len()) as u32, *root));
            *known = shared;
        }
        true
    }
}
