//! The terms of a board that have a strong link, and all links between them.

use std::ops::Index;

use sudocube_core::{Board, Candidate, Candidates, Cells, Digit, Digits};

use super::term::{Lanes, Link, Reason, Term, TermId};

/// Which rivals are weakly linked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weak {
    /// Only those of one digit, in cells that have the same two.
    InLikeCells,
    /// Only those of one digit.
    InHouses,
    /// Those of one cell too.
    Anywhere,
}

/// Collects strong links. The weak ones follow from them.
pub(crate) struct Builder<'a> {
    pub board: &'a Board,
    weak: Weak,
    /// By cell, its open digits.
    marks: [Digits; 81],
    /// By candidate, its lane.
    lanes: [u8; 729],
    terms: Vec<Term>,
    links: Vec<Link>,
    /// The candidates that some term begins with.
    heads: Candidates,
    /// For each of `heads` the latest term that begins with it, and for each term the one before.
    latest: [TermId; 729],
    earlier: Vec<Option<TermId>>,
}

impl<'a> Builder<'a> {
    pub fn new(board: &'a Board, weak: Weak) -> Self {
        let (mut marks, mut lanes, mut lane) = ([Digits::NONE; 81], [0; 729], 0_u8);
        for digit in Digit::ALL {
            for cell in board.places(digit) {
                marks[cell.index()].insert(digit);
                lanes[Candidate::new(cell, digit).index()] = lane;
                lane = lane.wrapping_add(1);
            }
        }
        Self {
            board,
            weak,
            marks,
            lanes,
            terms: Vec::with_capacity(256),
            links: Vec::with_capacity(512),
            heads: Candidates::NONE,
            latest: [0; 729],
            earlier: Vec::with_capacity(256),
        }
    }

    /// The term for `digit` in `cells`, of which there is at least one.
    pub fn term(&mut self, digit: Digit, cells: Cells) -> TermId {
        let head = Candidate::new(cells.first().expect("a term has a cell"), digit);
        if let Some(known) = self.beginning_with(head).find(|&id| self.terms[usize::from(id)].cells == cells)
        {
            return known;
        }
        let has_cell_rivals = self.weak == Weak::Anywhere && !cells.has_several();
        let neighbours =
            if has_cell_rivals { self.marks[head.cell.index()].without(digit) } else { Digits::NONE };
        let peers = cells.common_peers() & self.board.places(digit);
        let mut rival_lanes = Lanes::NONE;
        let mut add =
            |cell, digit| rival_lanes.insert(self.lanes[Candidate::new(cell, digit).index()].into());
        peers.iter().for_each(|cell| add(cell, digit));
        neighbours.iter().for_each(|digit| add(head.cell, digit));
        let id = self.terms.len() as TermId;
        self.terms.push(Term { digit, cells, peers, neighbours, rival_lanes });
        self.earlier.push(self.latest_beginning_with(head));
        self.heads.insert(head);
        self.latest[head.index()] = id;
        id
    }

    /// Links two terms strongly, both ways. Of two links that serve alike, chains take the earlier.
    pub fn link(&mut self, one: TermId, other: TermId, reason: Reason) {
        let length = match reason {
            Reason::Block(_) => 1,
            Reason::Set(_, slots, outside) => slots.len() as u8 + u8::from(outside.is_some()),
        };
        self.links.extend([(one, other), (other, one)].map(|(from, to)| Link { from, to, reason, length }));
    }

    pub fn finish(self) -> Graph<'a> {
        let mut weak = Lists { items: Vec::with_capacity(8 * self.terms.len()), bounds: vec![0] };
        weak.bounds.reserve(self.terms.len());
        for term in &self.terms {
            let mut peers = term.peers & self.heads[term.digit];
            if self.weak == Weak::InLikeCells {
                let open = self.board.open();
                open.digits_in(term.cells).iter().for_each(|digit| peers &= open[digit]);
            }
            let mut add = |cell, digit| {
                let others = self.beginning_with(Candidate::new(cell, digit));
                weak.items.extend(others.filter(|&id| term.excludes(&self.terms[usize::from(id)])));
            };
            peers.iter().for_each(|cell| add(cell, term.digit));
            if let Some(cell) = term.cells.single() {
                term.neighbours.iter().for_each(|digit| add(cell, digit));
            }
            weak.bounds.push(weak.items.len());
        }
        let strong = Lists::grouped(&self.links, self.terms.len(), |link| link.from);
        Graph { board: self.board, terms: self.terms, strong, weak }
    }

    fn latest_beginning_with(&self, head: Candidate) -> Option<TermId> {
        self.heads.contains(head).then(|| self.latest[head.index()])
    }

    fn beginning_with(&self, head: Candidate) -> impl Iterator<Item = TermId> {
        std::iter::successors(self.latest_beginning_with(head), |&id| self.earlier[usize::from(id)])
    }
}

/// Indexed by a `TermId`, it gives the term.
pub(crate) struct Graph<'a> {
    pub board: &'a Board,
    pub terms: Vec<Term>,
    strong: Lists<Link>,
    weak: Lists<TermId>,
}

impl Graph<'_> {
    /// The links to what is true if `term` is false.
    pub fn strong_links(&self, term: TermId) -> &[Link] {
        self.strong.of(term)
    }

    /// What is false if `term` is true.
    pub fn weak_links(&self, term: TermId) -> &[TermId] {
        self.weak.of(term)
    }

    /// The most truths that one link rests on.
    pub fn longest_link(&self) -> usize {
        self.strong.items.iter().map(|link| link.length).max().map_or(1, usize::from)
    }

    pub fn ids(&self) -> std::ops::Range<TermId> {
        0..self.terms.len() as TermId
    }
}

impl Index<TermId> for Graph<'_> {
    type Output = Term;
    fn index(&self, id: TermId) -> &Term {
        &self.terms[usize::from(id)]
    }
}

/// A list for each term, all in one allocation.
struct Lists<T> {
    items: Vec<T>,
    /// Where each list begins, then where the last one ends.
    bounds: Vec<usize>,
}

impl<T: Copy> Lists<T> {
    /// Sorts `items` by their term, keeping their order otherwise.
    fn grouped(items: &[T], terms: usize, term_of: impl Fn(&T) -> TermId) -> Self {
        let mut lists = Self { items: items.to_vec(), bounds: vec![0; terms + 1] };
        items.iter().for_each(|item| lists.bounds[usize::from(term_of(item))] += 1);
        (0..terms).for_each(|term| lists.bounds[term + 1] += lists.bounds[term]);
        for item in items.iter().rev() {
            let bound = &mut lists.bounds[usize::from(term_of(item))];
            *bound -= 1;
            lists.items[*bound] = *item;
        }
        lists
    }

    fn of(&self, term: TermId) -> &[T] {
        &self.items[self.bounds[usize::from(term)]..self.bounds[usize::from(term) + 1]]
    }
}
