//! The shortest chains from one term. The search enters only terms that lead on to a rival of that term.

use sudocube_core::{CONTINUE, Flow};

use super::graph::Graph;
use super::reach::Reach;
use super::term::{Lanes, Link, TermId};

/// Room for one search at a time.
pub(super) struct Paths<'a> {
    graph: &'a Graph<'a>,
    reach: &'a Reach<'a>,
    /// The rivals of the start that some chain removes.
    targets: Lanes,
    /// For each term that is true, the link that made it so.
    true_by: Vec<Option<&'a Link>>,
    /// For each term that is false, the term that made it so. The start names itself.
    false_by: Vec<Option<TermId>>,
    /// The links still to follow, by the length of the chain that they end.
    waiting: Vec<Vec<&'a Link>>,
    /// The length of the longest chain that waits.
    furthest: usize,
    chain: Vec<Link>,
}

impl<'a> Paths<'a> {
    pub fn new(graph: &'a Graph<'a>, reach: &'a Reach<'a>, longest: usize) -> Self {
        let terms = graph.terms.len();
        Self {
            graph,
            reach,
            targets: Lanes::NONE,
            true_by: vec![None; terms],
            false_by: vec![None; terms],
            waiting: vec![Vec::new(); longest + 1],
            furthest: 0,
            chain: Vec::with_capacity(longest),
        }
    }

    /// Supposes `start` false, and visits a shortest chain to each term that is then true, `is_goal` and may
    /// have a rival in common with it. The visits come shortest first, with the chain's length.
    pub fn for_each_from(
        &mut self,
        start: TermId,
        is_goal: impl Fn(TermId) -> bool,
        mut visit: impl FnMut(&[Link], usize) -> Flow,
    ) -> Flow {
        self.targets = self.graph[start].rival_lanes & self.reach.victims();
        self.true_by.fill(None);
        self.false_by.fill(None);
        self.waiting.iter_mut().take(self.furthest + 1).for_each(Vec::clear);
        self.furthest = 0;
        self.make_false(start, start, 0);
        let mut length = 0;
        while length < self.furthest {
            length += 1;
            for at in 0..self.waiting[length].len() {
                let link = self.waiting[length][at];
                if self.true_by[usize::from(link.to)].is_some() {
                    continue;
                }
                self.true_by[usize::from(link.to)] = Some(link);
                if is_goal(link.to) && self.graph[link.to].rival_lanes.intersects(self.targets) {
                    visit(self.chain_between(start, link.to), length)?;
                }
                if link.to != start && length + 1 < self.waiting.len() {
                    self.graph
                        .weak_links(link.to)
                        .iter()
                        .for_each(|&it| self.make_false(it, link.to, length));
                }
            }
        }
        CONTINUE
    }

    #[inline]
    fn make_false(&mut self, term: TermId, cause: TermId, length: usize) {
        if self.false_by[usize::from(term)].is_some() {
            return;
        }
        self.false_by[usize::from(term)] = Some(cause);
        for link in self.graph.strong_links(term) {
            let length = length + usize::from(link.length);
            let is_useful = self.reach.refuted_by(link.to).intersects(self.targets);
            if is_useful && length < self.waiting.len() && self.true_by[usize::from(link.to)].is_none() {
                self.waiting[length].push(link);
                self.furthest = self.furthest.max(length);
            }
        }
    }

    fn chain_between(&mut self, start: TermId, end: TermId) -> &[Link] {
        let before = |link: &&Link| {
            let cause = self.false_by[usize::from(link.from)].filter(|_| link.from != start)?;
            self.true_by[usize::from(cause)]
        };
        self.chain.clear();
        self.chain.extend(std::iter::successors(self.true_by[usize::from(end)], before));
        self.chain.reverse();
        &self.chain
    }
}
