//! The terms that chains are made of, and the links between them.

use std::ops::Index;

use sudocube_core::{Block, Blocks, Board, Candidate, Candidates, Cell, Cells, Digit, House, Slots};

/// A term's place in its graph.
pub(super) type TermId = u16;

/// One digit in some cells of a house. It is true if the digit is in one of them.
pub(super) struct Term {
    pub digit: Digit,
    pub cells: Cells,
    /// The open candidates that are false if it is true.
    pub rivals: Candidates,
}

impl Term {
    pub fn candidates(&self) -> Candidates {
        Candidates::of_digit(self.digit, self.cells)
    }

    /// Its candidate, unless it is a group.
    pub fn single(&self) -> Option<Candidate> {
        self.cells.single().map(|cell| Candidate::new(cell, self.digit))
    }

    /// Whether the two are weakly linked.
    pub fn excludes(&self, other: &Self) -> bool {
        other.cells.is_subset(self.rivals[other.digit])
    }
}

/// Why two terms cannot both be false.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// They are all that is left of this block.
    Block(Block),
    /// They are two digits of the almost locked set in these cells of a house, and perhaps one cell outside.
    Set(House, Slots, Option<Cell>),
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: TermId,
    pub to: TermId,
    pub reason: Reason,
    /// How many truths it rests on.
    pub length: u8,
}

impl Link {
    /// No link rests on more truths than this.
    pub const LONGEST: usize = 9;

    /// The cells of its almost locked set, if it lies in one.
    pub fn set(&self) -> Option<Cells> {
        match self.reason {
            Reason::Block(_) => None,
            Reason::Set(house, slots, outside) => Some(house.cells_at(slots) | outside.into_iter().collect()),
        }
    }

    pub fn add_truths_to(&self, truths: &mut Blocks) {
        match self.reason {
            Reason::Block(block) => truths.insert(block),
            Reason::Set(..) => {
                self.set().into_iter().flatten().for_each(|cell| truths.insert(Block::Cell(cell)))
            }
        }
    }
}

/// Which rivals are weakly linked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weak {
    /// Only those of one digit, in cells that have the same two.
    InLikeCells,
    /// Only those of one digit.
    InHouses,
    /// Those of one cell too.
    Anywhere,
}

/// Collects strong links. The weak ones follow from them.
pub(super) struct Builder<'a> {
    pub board: &'a Board,
    weak: Weak,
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
        Self {
            board,
            weak,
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
        let mut rivals = Candidates::in_cells(if has_cell_rivals { cells } else { Cells::NONE });
        rivals[digit] = cells.common_peers();
        let id = self.terms.len() as TermId;
        self.terms.push(Term { digit, cells, rivals: rivals & *self.board.open() });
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
            let mut heads = term.rivals & self.heads;
            if self.weak == Weak::InLikeCells {
                let open = self.board.open();
                open.digits_in(term.cells).iter().for_each(|digit| heads[term.digit] &= open[digit]);
            }
            for digit in heads.digits() {
                for cell in heads[digit] {
                    let others = self.beginning_with(Candidate::new(cell, digit));
                    weak.items.extend(others.filter(|&id| term.excludes(&self.terms[usize::from(id)])));
                }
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

/// The terms that have a strong link, and all links between them. Indexed by a `TermId`, it gives the term.
pub(super) struct Graph<'a> {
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
