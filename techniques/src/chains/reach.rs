//! Which candidates some chain removes, without finding the chains.
//!
//! A chain removes a candidate when supposing it true leads back to its being false. All candidates are
//! supposed at once, each in a bit of its own, so one pass over the graph stands for a search from each.

use sudocube_core::Candidates;

use super::graph::{Graph, Link, TermId};

/// What follows from each open candidate along chains up to some length.
pub(super) struct Reach<'a> {
    graph: &'a Graph<'a>,
    length: usize,
    victims: Candidates,
    /// For each term, the candidates that make it true.
    made_true: Vec<Candidates>,
    /// For each term, the candidates that make it false at the current length.
    made_false: Updates,
    /// The candidates that make each term true at the lengths to come, in a ring.
    coming: [Updates; Link::LONGEST],
    /// How far the ring turns: the length of the longest link.
    ring: usize,
}

impl<'a> Reach<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let terms = graph.terms.len();
        let lengths = graph.ids().flat_map(|term| graph.strong_links(term)).map(|link| link.length);
        let ring = lengths.max().map_or(1, usize::from);
        let mut made_false = Updates::new(terms);
        graph.ids().for_each(|term| made_false.add(term, &graph[term].rivals));
        Self {
            graph,
            length: 0,
            victims: Candidates::NONE,
            made_true: vec![Candidates::NONE; terms],
            made_false,
            coming: std::array::from_fn(|at| Updates::new(if at < ring { terms } else { 0 })),
            ring,
        }
    }

    /// The length up to which chains have been followed.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The candidates that a chain up to that length removes.
    pub fn victims(&self) -> &Candidates {
        &self.victims
    }

    /// Follows chains one truth further. False if none goes on.
    pub fn extend(&mut self) -> bool {
        let Self { graph, length, victims, made_true, made_false, coming, ring } = self;
        made_false.drain(|term, causes| {
            for link in graph.strong_links(term) {
                let at = if *ring == 1 { 0 } else { (*length + usize::from(link.length)) % *ring };
                coming[at].add(link.to, causes);
            }
        });
        if coming.iter().all(|updates| updates.terms.is_empty()) {
            return false;
        }
        *length += 1;
        coming[*length % *ring].drain(|term, causes| {
            let known = &mut made_true[usize::from(term)];
            let new = *causes - *known;
            if !new.is_empty() {
                *known |= new;
                *victims |= new & graph[term].rivals;
                graph.weak_links(term).iter().for_each(|&next| made_false.add(next, &new));
            }
        });
        true
    }
}

/// Candidates that have come to some of the terms.
struct Updates {
    terms: Vec<TermId>,
    is_listed: Vec<bool>,
    causes: Vec<Candidates>,
}

impl Updates {
    fn new(terms: usize) -> Self {
        let (is_listed, causes) = (vec![false; terms], vec![Candidates::NONE; terms]);
        Self { terms: Vec::with_capacity(terms), is_listed, causes }
    }

    #[inline]
    fn add(&mut self, term: TermId, causes: &Candidates) {
        if !std::mem::replace(&mut self.is_listed[usize::from(term)], true) {
            self.terms.push(term);
        }
        self.causes[usize::from(term)] |= *causes;
    }

    #[inline]
    fn drain(&mut self, mut visit: impl FnMut(TermId, &Candidates)) {
        for term in self.terms.drain(..) {
            self.is_listed[usize::from(term)] = false;
            visit(term, &std::mem::take(&mut self.causes[usize::from(term)]));
        }
    }
}
