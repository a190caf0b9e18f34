//! A chain that has been found: what it proves, and how it reads.

use itertools::Itertools;
use sudocube_core::{Blocks, Candidates, Effect, Role, Why};

use super::graph::Graph;
use super::term::{Link, Term};
use crate::shared::eureka::Eureka;

/// One strong link or more, each weakly linked to the next.
#[derive(Clone, Copy)]
pub(super) struct Chain<'a> {
    pub graph: &'a Graph<'a>,
    pub links: &'a [Link],
}

impl<'a> Chain<'a> {
    pub fn first(&self) -> &'a Term {
        &self.graph[self.links[0].from]
    }

    pub fn last(&self) -> &'a Term {
        &self.graph[self.links[self.links.len() - 1].to]
    }

    pub fn truths(&self) -> Blocks {
        let mut truths = Blocks::NONE;
        self.links.iter().for_each(|link| link.add_truths_to(&mut truths));
        truths
    }

    /// Whether a candidate stands in two of its terms, or a truth in two of its links. A loop may end where it began.
    pub fn crosses_itself(&self) -> bool {
        let mut terms = self.links.iter().flat_map(|link| [link.from, link.to]).collect_vec();
        terms.pop_if(|last| *last == self.links[0].from);
        let candidates = || terms.iter().map(|&term| self.graph[term].candidates());
        let truths_of =
            |link: &Link| Chain { graph: self.graph, links: std::slice::from_ref(link) }.truths().len();
        candidates().map(|term| term.len()).sum::<usize>() > candidates().collect::<Candidates>().len()
            || self.links.iter().map(truths_of).sum::<usize>() > self.truths().len()
    }

    pub fn ends_share_a_rival(&self) -> bool {
        !self.first().common_rivals(self.last()).is_empty()
    }

    /// One end is true, so the rivals of both go. `None` if the ends are one term: that is a loop.
    pub fn effect_of_ends(&self) -> Option<Effect> {
        let (first, last) = (self.first(), self.last());
        (!std::ptr::eq(first, last)).then(|| Effect::eliminate_all(first.common_rivals(last)))
    }

    /// As `effect_of_ends`, but a chain that closes into a loop proves more.
    pub fn effect_with_loops(&self) -> Option<Effect> {
        if self.is_continuous() {
            return Some(Effect::eliminate_all(self.victims_of_loop()));
        }
        let first = self.first();
        self.effect_of_ends().or_else(|| match first.single() {
            Some(candidate) => Some(Effect::place(candidate)),
            None => Some(Effect::eliminate(first.digit, first.peers)),
        })
    }

    fn is_continuous(&self) -> bool {
        self.last().excludes(self.first())
    }

    /// A continuous loop can be cut at any weak link, so each has a true end. And each almost locked set lacks
    /// one of the two digits that the loop passes through, so it holds all its others.
    fn victims_of_loop(&self) -> Candidates {
        let (graph, open) = (self.graph, self.graph.board.open());
        let mut victims = Candidates::NONE;
        for (link, next) in self.links.iter().circular_tuple_windows() {
            victims |= graph[link.to].common_rivals(&graph[next.from]);
            if let Some(set) = link.set() {
                for digit in open.digits_in(set).without(graph[link.from].digit).without(graph[link.to].digit)
                {
                    victims[digit] |= (open[digit] & set).common_peers() & open[digit];
                }
            }
        }
        victims
    }

    /// Explains it as a chain with two ends.
    pub fn explain_ends(&self, why: &mut Why) {
        self.explain(why, "", false);
    }

    /// Explains it as a loop, if it is one.
    pub fn explain_with_loops(&self, why: &mut Why) {
        match self.effect_of_ends() {
            None => self.explain(why, "discontinuous loop ", false),
            Some(_) if self.is_continuous() => self.explain(why, "continuous loop ", true),
            Some(_) => self.explain_ends(why),
        }
    }

    fn explain(&self, why: &mut Why, title: &str, closes: bool) {
        why.truths(self.truths().iter());
        if !why.is_read() {
            return;
        }
        let mut eureka = Eureka::new(self.first().candidates());
        for (at, link) in self.links.iter().enumerate() {
            let (from, to) = (self.graph[link.from].candidates(), self.graph[link.to].candidates());
            if at > 0 {
                eureka.weak(from);
            }
            match link.set() {
                Some(set) => {
                    eureka.strong_within(set, to);
                    why.role(
                        Role::Pattern,
                        (Candidates::in_cells(set) & *self.graph.board.open()) - from - to,
                    );
                }
                None => eureka.strong(to),
            }
        }
        if closes {
            eureka.weak(self.first().candidates());
        }
        eureka.draw(why);
        write!(why, "{title}{eureka}");
        if self.links.iter().any(|link| link.set().is_some()) {
            why.eureka(|| format!("{title}{}", eureka.in_full(self.graph.board)));
        }
    }
}
