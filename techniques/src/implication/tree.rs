//! The chains from one start, breadth first, in which each node keeps its first parent.

use std::ops::ControlFlow;

use super::links::Id;
use super::strong::StrongLinks;

const UNSEEN: Id = Id::MAX;

/// A node that is on, with the way to it.
#[derive(Clone, Copy)]
struct Fork {
    id: Id,
    /// The partner that is off.
    partner: Id,
    /// Where in the queue the fork before it is.
    parent: u16,
    /// How many strong links lead here.
    depth: u16,
}

/// Searches chains and cycles. A chain lists its candidates from the end back to the start.
pub(crate) struct Tree<'a> {
    strong: &'a StrongLinks<'a>,
    queue: Vec<Fork>,
    /// By candidate, the last search that turned it on, and off.
    seen: Vec<[u16; 2]>,
    search: u16,
    path: Vec<Id>,
}

impl<'a> Tree<'a> {
    pub fn new(strong: &'a StrongLinks<'a>) -> Self {
        let (queue, seen) = (Vec::with_capacity(strong.linked.len() + 1), vec![[0; 2]; strong.links.len()]);
        Self { strong, queue, seen, search: 0, path: Vec::with_capacity(32) }
    }

    /// The first chain from `start`, on or off, to its opposite. Empty if there is none.
    pub fn chain(&mut self, start: Id, is_on: bool) -> &[Id] {
        let strong = self.strong;
        self.begin(start, is_on);
        let end = self.grow(usize::MAX, |_, at, off| {
            let is_end =
                if is_on { off == start } else { strong.partners[usize::from(start)].contains(&off) };
            if is_end { ControlFlow::Break((at, off)) } else { ControlFlow::Continue(()) }
        });
        self.path.clear();
        if let ControlFlow::Break((at, off)) = end {
            self.path.extend((!is_on).then_some(start).into_iter().chain([off]));
            self.trace(at);
        }
        &self.path
    }

    /// Visits the cycles from `start` on that have at most `most` strong links. `start` is at both ends.
    pub fn for_each_cycle(&mut self, start: Id, most: usize, mut visit: impl FnMut(&[Id])) {
        let partners = self.strong.partners[usize::from(start)];
        self.begin(start, true);
        let _: ControlFlow<()> = self.grow(most, |tree, at, off| {
            if at > 0 && partners.contains(&off) && tree.forks(at).all(|fork| fork.partner != off) {
                tree.path.clear();
                tree.path.extend([start, off]);
                tree.trace(at);
                visit(&tree.path);
            }
            ControlFlow::Continue(())
        });
    }

    fn begin(&mut self, start: Id, is_on: bool) {
        self.search += 1;
        self.queue.clear();
        if is_on {
            self.seen[usize::from(start)][0] = self.search;
            self.queue.push(Fork { id: start, partner: UNSEEN, parent: UNSEEN, depth: 0 });
        } else {
            self.turn_off(start, UNSEEN, 1);
        }
    }

    /// Meets every node that a fork turns off, be it new or not, as far as the forks before depth `most`.
    #[inline(always)]
    fn grow<B>(
        &mut self,
        most: usize,
        mut meet: impl FnMut(&mut Self, u16, Id) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (strong, mut at) = (self.strong, 0);
        while let Some(&fork) = self.queue.get(usize::from(at)).filter(|it| usize::from(it.depth) < most) {
            strong.links.rivals(fork.id, strong.rules).try_for_each(|off| {
                meet(self, at, off)?;
                if self.seen[usize::from(off)][1] != self.search {
                    self.turn_off(off, at, fork.depth + 1);
                }
                ControlFlow::Continue(())
            })?;
            at += 1;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn turn_off(&mut self, off: Id, parent: u16, depth: u16) {
        self.seen[usize::from(off)][1] = self.search;
        for (id, _) in self.strong.of(off) {
            if std::mem::replace(&mut self.seen[usize::from(id)][0], self.search) != self.search {
                self.queue.push(Fork { id, partner: off, parent, depth });
            }
        }
    }

    /// The fork at `at`, and those before it.
    fn forks(&self, at: u16) -> impl Iterator<Item = &Fork> {
        std::iter::successors(self.queue.get(usize::from(at)), |fork| {
            self.queue.get(usize::from(fork.parent))
        })
    }

    fn trace(&mut self, at: u16) {
        let mut path = std::mem::take(&mut self.path);
        path.extend(self.forks(at).flat_map(|fork| [fork.id, fork.partner]).filter(|&id| id != UNSEEN));
        self.path = path;
    }
}
