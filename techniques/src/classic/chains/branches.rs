//! Chains that start from one candidate, supposed true. Patterns that leave a few candidates, of which one is
//! true, follow a branch from each.

use std::cell::OnceCell;

use sudocube_core::{Blocks, Board, Candidate, Candidates, Cells, Digits};

use super::graph::{Builder, Graph, Weak};
use super::term::{Link, TermId};
use crate::shared::eureka::Eureka;

/// The branches of one board. Those from a candidate are worked out when first asked for.
pub(crate) struct Branches<'a> {
    graph: Graph<'a>,
    /// The most strong links in a branch.
    longest: u8,
    /// By candidate.
    trees: Vec<OnceCell<Box<Tree>>>,
}

/// The shortest branches from one candidate.
struct Tree {
    /// Each makes another term true. The shorter branches come first.
    twigs: Vec<Twig>,
    /// The open candidates that are false if it is true.
    refuted: Candidates,
    /// For each of those, the first twig that refutes it. Its own rivals need none.
    refuted_by: [Option<u16>; 729],
}

/// The last link of a branch.
#[derive(Clone, Copy)]
struct Twig {
    link: Link,
    before: Option<u16>,
    length: u8,
}

/// Strong links, each weakly linked to the next. With none, the start refutes its victim by itself.
#[derive(PartialEq, Eq)]
pub(crate) struct Branch {
    /// Each link's two terms.
    links: Vec<[Candidates; 2]>,
    pub truths: Blocks,
}

impl<'a> Branches<'a> {
    /// Branches with the links of `GroupedAic`.
    pub fn new(board: &'a Board, longest: usize) -> Self {
        let mut graph = Builder::new(board, Weak::Anywhere);
        graph.link_bivalue_cells(Cells::ALL);
        graph.link_conjugate_pairs(Digits::ALL);
        graph.link_groups();
        let trees = std::iter::repeat_with(OnceCell::new).take(729).collect();
        Self { graph: graph.finish(), longest: longest as u8, trees }
    }

    /// The open candidates that are false if `start` is true.
    pub fn refuted(&self, start: Candidate) -> &Candidates {
        &self.tree(start).refuted
    }

    /// The number of strong links in `between`.
    pub fn length(&self, start: Candidate, victim: Candidate) -> usize {
        let tree = self.tree(start);
        tree.refuted_by[victim.index()].map_or(0, |twig| tree.twigs[usize::from(twig)].length.into())
    }

    /// A shortest branch from `start` to a rival of `victim`, which it must refute.
    pub fn between(&self, start: Candidate, victim: Candidate) -> Branch {
        let tree = self.tree(start);
        let mut branch = Branch { links: Vec::new(), truths: Blocks::NONE };
        let mut next = tree.refuted_by[victim.index()];
        while let Some(Twig { link, before, .. }) = next.map(|twig| tree.twigs[usize::from(twig)]) {
            branch.links.insert(0, [link.from, link.to].map(|term| self.graph[term].candidates()));
            link.add_truths_to(&mut branch.truths);
            next = before;
        }
        branch
    }

    fn tree(&self, start: Candidate) -> &Tree {
        self.trees[start.index()].get_or_init(|| self.grow(start))
    }

    /// Breadth first, with the twigs as the queue.
    fn grow(&self, start: Candidate) -> Box<Tree> {
        let graph = &self.graph;
        let rivals = start.rivals() & *graph.board.open();
        let mut tree = Box::new(Tree { twigs: Vec::new(), refuted: rivals, refuted_by: [None; 729] });
        let mut is_true = vec![false; graph.terms.len()];
        let mut make_false = |twigs: &mut Vec<Twig>, term: TermId, before: Option<u16>, length: u8| {
            for &link in graph.strong_links(term) {
                if !std::mem::replace(&mut is_true[usize::from(link.to)], true) {
                    twigs.push(Twig { link, before, length });
                }
            }
        };
        for term in graph.ids().filter(|&term| graph[term].cells.is_subset(rivals[graph[term].digit])) {
            make_false(&mut tree.twigs, term, None, 1);
        }
        let mut at = 0;
        while let Some(&Twig { link, length, .. }) = tree.twigs.get(usize::from(at)) {
            let term = &graph[link.to];
            let in_houses = term.peers.iter().map(|cell| Candidate::new(cell, term.digit));
            let in_cell = term.single().into_iter().flat_map(|Candidate { cell, .. }| {
                term.neighbours.iter().map(move |digit| Candidate::new(cell, digit))
            });
            for rival in in_houses.chain(in_cell) {
                if !tree.refuted.contains(rival) {
                    tree.refuted.insert(rival);
                    tree.refuted_by[rival.index()] = Some(at);
                }
            }
            if length < self.longest {
                for &next in graph.weak_links(link.to) {
                    make_false(&mut tree.twigs, next, Some(at), length + 1);
                }
            }
            at += 1;
        }
        tree
    }
}

impl Branch {
    /// The term that it makes true last, unless it has no link.
    pub fn end(&self) -> Option<Candidates> {
        self.links.last().map(|&[_, to]| to)
    }

    /// It as a chain from `start`.
    pub fn eureka(&self, start: Candidates) -> Eureka {
        let mut chain = Eureka::new(start);
        for &[from, to] in &self.links {
            chain.weak(from);
            chain.strong(to);
        }
        chain
    }
}
