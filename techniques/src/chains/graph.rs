//! The terms of a position that have a strong link, and the links between them.

use std::ops::Range;

use sudocube_core::variant::{Block, Board, Candidate, Candidates, Cell, Cells, Digit, Digits};

use super::table::{self, Table};

/// A candidate, or places of a digit of which one is to be true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Term {
    pub first: Cell,
    pub digit: Digit,
    pub cells: Cells,
}

impl Term {
    fn new(digit: Digit, cells: Cells) -> Self {
        Self { first: cells.first().expect("a term has a place"), digit, cells }
    }

    pub fn candidates(&self) -> Candidates {
        Candidates::of(Digits::only(self.digit), self.cells)
    }
}

/// If the term `from` is false, `to` is true, since they are all that `block` has.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    pub block: Block,
}

/// Which rivals count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weak {
    OfOneDigit,
    InOtherCells,
    Anywhere,
}

/// Takes down strong links.
pub(super) struct Builder<'a> {
    board: &'a Board,
    candidates: Vec<Candidate>,
    /// Where the candidates of each cell start.
    starts: [u16; Cell::COUNT],
    terms: Vec<Term>,
    /// The terms that begin with a candidate form a list: its head by candidate, and the next by term.
    heads: Vec<Option<usize>>,
    nexts: Vec<Option<usize>>,
    links: Vec<Link>,
}

impl<'a> Builder<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut candidates = Vec::with_capacity(4 * board.empty().len());
        let mut starts = [0; Cell::COUNT];
        for cell in board.empty().iter() {
            starts[cell.index()] = candidates.len() as u16;
            candidates.extend(board.digits(cell).iter().map(|digit| Candidate::new(cell, digit)));
        }
        let room = candidates.len();
        Self {
            board,
            candidates,
            starts,
            terms: Vec::with_capacity(room),
            heads: vec![None; room],
            nexts: Vec::with_capacity(room),
            links: Vec::with_capacity(2 * room),
        }
    }

    /// The number of an open candidate.
    #[inline]
    fn number(&self, cell: Cell, digit: Digit) -> usize {
        let lower = self.board.digits(cell) & Digits::between(1, digit.value() - 1);
        usize::from(self.starts[cell.index()]) + lower.len()
    }

    fn terms_from(&self, number: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.heads[number], |&term| self.nexts[term])
    }

    fn id(&mut self, term: Term) -> usize {
        let number = self.number(term.first, term.digit);
        let known = self.terms_from(number).find(|&known| self.terms[known] == term);
        known.unwrap_or_else(|| {
            self.nexts.push(self.heads[number].replace(self.terms.len()));
            self.terms.push(term);
            self.terms.len() - 1
        })
    }

    fn link(&mut self, terms: [Term; 2], block: Block) {
        let [from, to] = terms.map(|term| self.id(term));
        self.links.extend([Link { from, to, block }, Link { from: to, to: from, block }]);
    }

    /// Links the two digits of each cell that has no more.
    pub fn link_bivalue_cells(&mut self) {
        for cell in self.board.cells_with(2).iter() {
            let digits = self.board.digits(cell);
            if let Some((low, high)) = digits.first().zip(digits.last()) {
                self.link([low, high].map(|digit| Term::new(digit, Cells::only(cell))), Block::Cell(cell));
            }
        }
    }

    /// Links the two places of one of `digits` in each house that has no more.
    pub fn link_conjugate_pairs(&mut self, digits: Digits) {
        let (board, rules) = (self.board, self.board.rules());
        for digit in digits.iter() {
            for &house in rules.houses() {
                if let Some(pair) = (board.places(digit) & rules.cells_of(house)).pair() {
                    self.link(
                        pair.map(|cell| Term::new(digit, Cells::only(cell))),
                        Block::House(house, digit),
                    );
                }
            }
        }
    }

    /// Links the two parts of a digit's places in a house, where each is a single place or lies in a second house.
    pub fn link_groups(&mut self) {
        let (board, rules) = (self.board, self.board.rules());
        for (digit, &house) in itertools::iproduct!(board.size().digits().iter(), rules.houses()) {
            let places = board.places(digit) & rules.cells_of(house);
            let Some(first) = places.first().filter(|_| places.len() > 2) else { continue };
            let others = |cell| {
                let houses = rules.houses_at(cell).iter().filter(|&&other| other != house);
                houses.map(|&other| rules.cells_of(other))
            };
            let is_term =
                |cells: Cells| cells.first().is_some_and(|it| others(it).any(|other| cells.is_subset(other)));
            // Where the two houses meet, the shared place goes with the first part, and then with the second.
            let seconds = others(first).map(|other| places - other);
            let firsts = |second: Cells| {
                let holding =
                    second.first().into_iter().flat_map(others).filter(move |&it| second.is_subset(it));
                holding.map(|other| places - other).chain([places - second])
            };
            let mut linked = smallvec::SmallVec::<[Cells; 4]>::new();
            for part in seconds.flat_map(firsts).filter(|&part| is_term(part) && is_term(places - part)) {
                if !linked.contains(&part) {
                    linked.push(part);
                    let terms = [part, places - part].map(|cells| Term::new(digit, cells));
                    self.link(terms, Block::House(house, digit));
                }
            }
        }
    }

    /// Adds the open rivals of a candidate to `set`.
    #[inline]
    fn add_rivals(&self, cell: Cell, digit: Digit, weak: Weak, set: &mut [u64]) {
        let (board, rules) = (self.board, self.board.rules());
        let mut add = |cell, digits: Digits| {
            digits.iter().for_each(|digit| table::insert(set, self.number(cell, digit)));
        };
        (board.places(digit) & rules.peers(cell)).iter().for_each(|peer| add(peer, Digits::only(digit)));
        if weak != Weak::OfOneDigit {
            rules
                .ties(cell)
                .iter()
                .for_each(|tie| add(tie.cell, board.digits(tie.cell) & tie.barred_by(digit)));
        }
        if weak == Weak::Anywhere {
            add(cell, board.digits(cell).without(digit));
        }
    }

    pub fn finish(mut self, weak: Weak) -> Graph<'a> {
        let mut rivals = Table::new(self.terms.len(), self.candidates.len());
        let mut scratch = Table::new(2, self.candidates.len());
        for (id, term) in self.terms.iter().enumerate() {
            self.add_rivals(term.first, term.digit, weak, &mut rivals[id]);
            for cell in term.cells.without(term.first).iter() {
                scratch[0].fill(0);
                self.add_rivals(cell, term.digit, weak, &mut scratch[0]);
                rivals[id].iter_mut().zip(&scratch[0]).for_each(|(common, own)| *common &= own);
            }
            table::insert(&mut scratch[1], self.number(term.first, term.digit));
        }
        self.links.sort_by_key(|link| link.from);
        let mut weak_links = Vec::with_capacity(4 * self.terms.len());
        let mut ranges = Vec::with_capacity(self.terms.len());
        let mut end = 0;
        for (id, links) in self.links.chunk_by(|one, next| one.from == next.from).enumerate() {
            let start = weak_links.len();
            let is_excluded = |&other: &usize| {
                let Term { first, digit, cells } = self.terms[other];
                cells.without(first).iter().all(|cell| table::contains(&rivals[id], self.number(cell, digit)))
            };
            for number in table::common(&rivals[id], &scratch[1]) {
                weak_links.extend(self.terms_from(number).filter(is_excluded));
            }
            ranges.push((end..end + links.len(), start..weak_links.len()));
            end += links.len();
        }
        let Self { board, candidates, terms, links, .. } = self;
        Graph { board, candidates, terms, rivals, links, weak_links, ranges }
    }
}

pub(super) struct Graph<'a> {
    pub board: &'a Board,
    /// The open candidates, by number.
    pub candidates: Vec<Candidate>,
    pub terms: Vec<Term>,
    /// The open candidates that are false if a term is true.
    pub rivals: Table,
    links: Vec<Link>,
    weak_links: Vec<usize>,
    /// Each term's part of those two.
    ranges: Vec<(Range<usize>, Range<usize>)>,
}

impl Graph<'_> {
    #[inline]
    pub fn strong_links(&self, term: usize) -> &[Link] {
        &self.links[self.ranges[term].0.clone()]
    }

    /// The terms that are false if this one is true.
    #[inline]
    pub fn excluded_by(&self, term: usize) -> &[usize] {
        &self.weak_links[self.ranges[term].1.clone()]
    }
}
