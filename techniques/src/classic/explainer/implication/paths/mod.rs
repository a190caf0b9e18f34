//! The chains and cycles of a skeleton.
//!
//! Every joint is supposed off, all at once. A link also holds backwards with its states swapped, so a row of
//! [`Reach`] reads both ways: `on[a]` is what `a` off turns on, and `off[a]` is what `a` on turns on.
//!
//! Where several paths are as short, Sudoku Explainer takes the one that a breadth-first search meets first,
//! which is the one that turns to a cell, box, row and column in that order, and within one to the lowest.
//!
//! No search is needed to find that path. Say that a=b-c=d proves v false, where `=` joins partners and v is a
//! rival of a and d. After two rounds `off[v]` holds d, a rival of v, which decides v. The path is then read
//! forwards: of the rivals of v, take the first whose `on` row meets a rival of v within two strong links (a);
//! of its partners, the first whose `off` row does within one (b); and so on, with one link less each time.

mod cycles;

use sudocube_core::{Block, Candidate, Candidates};

use self::cycles::Fork;
use super::links::{BlockId, block_ids};
use super::node::Node;
use super::reach::{NO_BLOCK, Reach};
use super::skeleton::Skeleton;
use crate::shared::bits::Bits;

/// A candidate that is no joint, but may end a chain.
struct Outsider<const W: usize> {
    candidate: Candidate,
    blocks: [BlockId; 4],
    rivals: Bits<W>,
}

/// A skeleton must have no more joints than `Bits<W>` holds. Paths are listed from their start.
pub(crate) struct Paths<'a, const W: usize> {
    skeleton: &'a Skeleton,
    pub reach: Reach<'a, W>,
    /// By block, its joints.
    members: Vec<Bits<W>>,
    /// By joint, the joints that are its rivals.
    rivals: Vec<Bits<W>>,
    outsiders: Vec<Outsider<W>>,
    /// Of the search for cycles; kept for its allocation.
    queue: Vec<Fork>,
}

impl<'a, const W: usize> Paths<'a, W> {
    /// Chains will be sought from the joints and from `starts`.
    #[inline(always)]
    pub fn new(skeleton: &'a Skeleton, starts: &Candidates) -> Self {
        let joints = &skeleton.joints;
        let reach = Reach::new(joints, (0..joints.len()).map(Bits::only));
        let mut members = vec![Bits::NONE; Block::COUNT + 1];
        for (joint, &own) in joints.iter().zip(reach.off(0)) {
            for block in joint.blocks {
                members[usize::from(block)] |= own;
            }
        }
        members[usize::from(NO_BLOCK)] = Bits::NONE;
        let in_blocks = |[a, b, c, d]: [BlockId; 4]| {
            members[usize::from(a)]
                | members[usize::from(b)]
                | members[usize::from(c)]
                | members[usize::from(d)]
        };
        let mut rivals = reach.off(0).to_vec();
        for (joint, rivals) in joints.iter().zip(&mut rivals) {
            *rivals = in_blocks(joint.blocks) - *rivals;
        }
        let outside = *starts - skeleton.set;
        let mut outsiders = Vec::with_capacity(outside.len());
        for digit in outside.digits() {
            for cell in outside[digit] {
                let candidate = Candidate::new(cell, digit);
                let blocks = block_ids(candidate);
                outsiders.push(Outsider { candidate, blocks, rivals: in_blocks(blocks) });
            }
        }
        Self { skeleton, reach, members, rivals, outsiders, queue: Vec::new() }
    }

    /// The candidates that a chain proves false, and true, in `2 * rounds + 2` nodes or fewer.
    #[inline(always)]
    pub fn decided(&self) -> [Candidates; 2] {
        let reach = &self.reach;
        let mut decided = [Candidates::NONE; 2];
        let off = reach.off(reach.rounds());
        let on = reach.on(reach.rounds() + 1);
        for (at, &candidate) in self.skeleton.candidates.iter().enumerate() {
            if off[at].intersects(self.rivals[at]) {
                decided[0].insert(candidate);
            }
            if on[at].intersects(reach.off(0)[at]) {
                decided[1].insert(candidate);
            }
        }
        for outsider in &self.outsiders {
            if reach.off_in(outsider.blocks).intersects(outsider.rivals) {
                decided[0].insert(outsider.candidate);
            }
        }
        decided
    }

    /// The number of a candidate, if it is a joint.
    #[inline]
    fn joint(&self, candidate: Candidate) -> Option<usize> {
        let key = |it: &Candidate| (it.digit, it.cell);
        self.skeleton.candidates.binary_search_by_key(&key(&candidate), key).ok()
    }

    /// The joints of which the last strong link of a chain to `end` must turn one on. Its first starts from one too.
    #[inline]
    fn goal(&self, end: Node) -> Option<Bits<W>> {
        match self.joint(end.candidate) {
            Some(own) if end.is_on => Some(Bits::only(own)),
            Some(own) => Some(self.rivals[own]),
            None => Some(self.outsiders.iter().find(|it| it.candidate == end.candidate)?.rivals),
        }
    }

    /// The length of the shortest chain from the opposite of `end` to `end`, if the rounds have reached one.
    #[inline(always)]
    pub fn fewest_nodes(&self, end: Node) -> Option<usize> {
        let goal = self.goal(end)?;
        let closes = |&links: &usize| goal.iter().any(|joint| self.reach.on(links)[joint].intersects(goal));
        let links = (1..=self.reach.rounds() + 1).find(closes)?;
        Some(2 * (links + usize::from(!end.is_on)))
    }

    /// The chain from the opposite of `end` to `end`. `nodes` must be the fewest that it takes.
    #[inline(always)]
    pub fn chain(&self, end: Node, nodes: usize) -> Option<Vec<Candidate>> {
        let Skeleton { candidates, joints, .. } = self.skeleton;
        let own = self.joint(end.candidate);
        let mut path = Vec::with_capacity(nodes);
        // The strong links that are still to come. A chain that removes its end has a weak link at each end.
        let mut links = nodes / 2 - usize::from(!end.is_on);
        let goal = self.goal(end)?;
        let next_off = |blocks: [BlockId; 4], rivals: Bits<W>, links: usize| {
            let on = self.reach.on(links);
            let leading = rivals.iter().fold(Bits::NONE, |mut leading, rival| {
                leading.insert_if(on[rival].intersects(goal), rival);
                leading
            });
            blocks.into_iter().find_map(|block| (self.members[usize::from(block)] & leading).iter().next())
        };
        let mut off = if end.is_on { own? } else { next_off(block_ids(end.candidate), goal, links)? };
        path.extend((!end.is_on).then_some(end.candidate));
        loop {
            links -= 1;
            let leads_on = |&on: &usize| self.reach.off(links).get(on).is_some_and(|it| it.intersects(goal));
            let on = joints[off].partners.into_iter().map(usize::from).find(leads_on)?;
            path.extend([candidates[off], candidates[on]]);
            if links == 0 {
                path.extend((!end.is_on).then_some(end.candidate));
                return Some(path);
            }
            off = next_off(joints[on].blocks, self.rivals[on], links)?;
        }
    }
}
