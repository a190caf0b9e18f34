//! The strong links that a set of rules allows.

use super::links::{BlockId, Id, Links, Rules};

/// Each candidate's partners, and the candidates that have any.
pub(crate) struct StrongLinks<'a> {
    pub links: &'a Links,
    pub rules: Rules,
    /// The candidates that have a partner, ascending.
    pub linked: Vec<Id>,
    /// By candidate, then as `Links::blocks`. `Links::len` stands for none.
    pub partners: Vec<[Id; 4]>,
}

impl<'a> StrongLinks<'a> {
    #[inline(always)]
    pub fn new(links: &'a Links, rules: Rules) -> Self {
        let (none, allowed) = (links.len() as Id, rules.strong());
        let (mut linked, mut count) = (vec![0; links.len()], 0);
        let of = |id: Id| {
            let all = links.partners(id, none);
            let partners = std::array::from_fn(|at| if allowed[at] { all[at] } else { none });
            linked[count] = id;
            count += usize::from(partners != [none; 4]);
            partners
        };
        let partners = links.ids().map(of).collect();
        linked.truncate(count);
        Self { links, rules, linked, partners }
    }

    /// A candidate's partners in its cell, box, row and column, each with that block.
    #[inline(always)]
    pub fn of(&self, id: Id) -> impl Iterator<Item = (Id, BlockId)> {
        let none = self.links.len() as Id;
        let partners = self.partners[usize::from(id)].into_iter().zip(self.links.blocks(id));
        partners.filter(move |&(partner, _)| partner != none)
    }

    /// The first block that makes partners of two candidates.
    #[inline]
    pub fn between(&self, from: Id, to: Id) -> Option<BlockId> {
        self.of(from).find(|&(partner, _)| partner == to).map(|(_, block)| block)
    }
}
