//! Which candidates some chain removes, without finding the chains.
//!
//! A chain removes a candidate when supposing it true leads back to its being false. All candidates are
//! supposed at once, each in its lane, so one pass over the graph stands for a search from each. Candidates
//! that share a lane can only make it report too much.

use super::graph::Graph;
use super::term::{Lanes, TermId};

/// What follows from each open candidate along chains up to some length.
pub(super) struct Reach<'a> {
    graph: &'a Graph<'a>,
    length: usize,
    victims: Lanes,
    /// By term, the candidates that make it true.
    made_true: Vec<Lanes>,
    /// By term, the candidates that make it false.
    made_false: Vec<Lanes>,
    /// By term, the candidates that make it false at the current length, not all for the first time.
    falling: Vec<Lanes>,
    /// For each length to come, in a ring, and by term: the candidates that make it true there.
    rising: Vec<Lanes>,
    /// The size of the ring, which spans the longest link.
    ring: usize,
    /// The greatest length for which anything waits in the ring.
    furthest: usize,
}

impl<'a> Reach<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let (terms, ring) = (graph.terms.len(), graph.longest_link().next_power_of_two());
        Self {
            graph,
            length: 0,
            victims: Lanes::NONE,
            made_true: vec![Lanes::NONE; terms],
            made_false: vec![Lanes::NONE; terms],
            falling: graph.terms.iter().map(|term| term.rival_lanes).collect(),
            rising: vec![Lanes::NONE; ring * terms],
            ring,
            furthest: 0,
        }
    }

    /// The length up to which chains have been followed.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The candidates that a chain up to that length removes.
    pub fn victims(&self) -> Lanes {
        self.victims
    }

    /// The candidates that are false if `term` is true, through less than that length. Every link also holds
    /// backwards, so they are those that make `term` false.
    #[inline]
    pub fn refuted_by(&self, term: TermId) -> Lanes {
        self.made_false[usize::from(term)]
    }

    /// Follows chains one truth further. False if none goes on.
    pub fn extend(&mut self) -> bool {
        self.follow_strong_links();
        let goes_on = self.length < self.furthest;
        if goes_on {
            self.length += 1;
            self.follow_weak_links();
        }
        goes_on
    }

    fn follow_strong_links(&mut self) {
        let (graph, ring) = (self.graph, self.ring);
        for (term, (causes, known)) in graph.ids().zip(self.falling.iter_mut().zip(&mut self.made_false)) {
            let Some(new) = learn(causes, known) else { continue };
            for link in graph.strong_links(term) {
                let length = self.length + usize::from(link.length);
                self.rising[(length & (ring - 1)) * graph.terms.len() + usize::from(link.to)] |= new;
                self.furthest = self.furthest.max(length);
            }
        }
    }

    fn follow_weak_links(&mut self) {
        let graph = self.graph;
        let rising = &mut self.rising[(self.length & (self.ring - 1)) * graph.terms.len()..];
        for (term, (causes, known)) in graph.ids().zip(rising.iter_mut().zip(&mut self.made_true)) {
            let Some(new) = learn(causes, known) else { continue };
            self.victims |= new & graph[term].rival_lanes;
            graph.weak_links(term).iter().for_each(|&next| self.falling[usize::from(next)] |= new);
        }
    }
}

/// Moves `causes` into `known`, and gives those that are new.
#[inline(always)]
fn learn(causes: &mut Lanes, known: &mut Lanes) -> Option<Lanes> {
    let new = std::mem::replace(causes, Lanes::NONE) - *known;
    *known |= new;
    (!new.is_empty()).then_some(new)
}
