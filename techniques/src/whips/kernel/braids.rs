//! The search for a braid.
//!
//! A partial braid is a set of rights, in any order. Rounds give one way to finish it. If that is too long, its
//! first right is either in the braid or not, and both are tried. So each set is met once, and no right is tried
//! that leads nowhere.

use super::blocks::BlockSet;
use super::layout::Numbered;
use super::position::{Choice, Partial};
use super::rounds::{self, Outlook};
use super::seeker::{Seeker, Sought};
use super::spots::each_slot;

impl<const W: usize, const K: usize> Seeker<'_, W, K> {
    /// Finishes a braid with at most `budget` more rights.
    pub(super) fn extend_braid(&mut self, mut partial: Partial<W, K>, budget: usize) -> Sought {
        let is_last_single = budget == 1 && !self.position.allows_groups();
        if is_last_single && !rounds::may_end_with_one_single(self.position, &partial) {
            self.was_cut = true;
            return Sought::Continue(None);
        }
        let barred_before = self.rounds.barred.len();
        loop {
            self.tick()?;
            let outlook = self.rounds.run(self.position, &partial, BlockSet::ALL, budget);
            if !self.is_hopeful(outlook) {
                self.rounds.barred.truncate(barred_before);
                return Sought::Continue(None);
            }
            let (needed, first) =
                self.rounds.needed().fold((0, None), |(count, _), it| (count + 1, Some(it)));
            let Some(first) = first.filter(|_| needed > budget) else {
                let chosen = self.chain.len();
                self.chain.extend(self.rounds.needed());
                self.chain[chosen..].reverse();
                return Sought::Continue(Some(self.braid_links()));
            };
            debug_assert_ne!(outlook, Outlook::Needs(0));

            self.chain.push(first);
            if let Some(links) = self.extend_braid(self.position.after(&partial, first.right), budget - 1)? {
                return Sought::Continue(Some(links));
            }
            self.chain.pop();
            partial.spent |= self.position.layout.rights[first.right].settles;
            if self.position.layout.is_group(first.right) {
                self.rounds.barred.push(first.right);
            }
        }
    }

    /// The links of the finished braid. Each left candidate is struck as late as may be, to read as a whip would.
    fn braid_links(&self) -> Vec<Numbered> {
        let position = self.position;
        let mut partial = position.start(self.target);
        let mut links = Vec::with_capacity(self.chain.len() + 1);
        let link = |block: usize, partial: &Partial<W, K>, earlier: &[Choice]| {
            let strikers = earlier.iter().rev().map(|choice| choice.right).chain([self.target]);
            let open = position.open.slots(block);
            let mut struck =
                strikers.flat_map(|it| each_slot(open & position.layout.rights[it].strikes.slots(block)));
            let left = struck.next().expect("a block gives a right only once a candidate of it is struck");
            Numbered {
                block,
                left: position.layout.member(block, left),
                right: partial.unstruck.slots(block),
            }
        };
        for (at, choice) in self.chain.iter().enumerate() {
            links.push(link(choice.block, &partial, &self.chain[..at]));
            partial = position.after(&partial, choice.right);
        }
        links.extend(
            position.emptied(&partial).iter().take(1).map(|block| link(block, &partial, &self.chain)),
        );
        links
    }
}
