//! The rules as the solver wants them: jobs, and for each cell the jobs to run when it changes.

use itertools::Itertools;

use crate::variant::rules::Bond;
use crate::variant::{Cell, Cells, Clue, Rules};

/// One way to narrow some cells.
#[derive(Debug)]
pub(super) enum Job<'a> {
    /// What the digits of a cell leave to the cells that are bonded to it.
    Bonds(Cell, Vec<Bond>),
    /// The hidden singles of a house.
    Singles(Vec<Cell>),
    /// A clue of the puzzle.
    Clue(&'a Clue),
    /// A clue that follows from the puzzle's.
    Derived(Clue),
    /// The digits whose few places in a house have a peer in common.
    Locks(Vec<Cell>),
}

impl Job<'_> {
    pub(super) fn cells(&self) -> &[Cell] {
        match self {
            Self::Bonds(cell, _) => std::slice::from_ref(cell),
            Self::Singles(cells) | Self::Locks(cells) => cells,
            Self::Clue(clue) => clue.cells(),
            Self::Derived(clue) => clue.cells(),
        }
    }
}

const WORDS: usize = 4;
const SLOTS: usize = 64 * WORDS;

/// Jobs that are due. Where there are more jobs than bits, a bit stands for several.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Agenda([u64; WORDS]);

impl Agenda {
    #[inline]
    pub(super) fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(ours, theirs)| *ours |= theirs);
    }

    fn insert(&mut self, slot: usize) {
        self.0[slot / 64] |= 1 << (slot % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, slot: usize) {
        self.0[slot / 64 % WORDS] &= !(1 << (slot % 64));
    }

    /// The first from `start` on.
    #[inline]
    pub(super) fn first_from(&self, start: usize) -> Option<usize> {
        let mut wanted = u64::MAX << (start % 64);
        for (at, word) in self.0.iter().enumerate().skip(start / 64) {
            if word & wanted != 0 {
                return Some(64 * at + (word & wanted).trailing_zeros() as usize);
            }
            wanted = u64::MAX;
        }
        None
    }
}

#[derive(Debug)]
pub(super) struct Network<'a> {
    pub(super) rules: &'a Rules,
    pub(super) cells: Vec<Cell>,
    /// Cheap ones first.
    pub(super) jobs: Vec<Job<'a>>,
    pub(super) jobs_in_slot: usize,
    pub(super) everything: Agenda,
    pub(super) watchers: Box<[Agenda; Cell::COUNT]>,
    /// The peers of all cells in a row, and where those of each start.
    peers: Vec<Cell>,
    peers_start: Vec<u32>,
}

impl<'a> Network<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let mut peers = Vec::new();
        let mut peers_start = vec![0];
        for cells in rules.all_peers() {
            peers.extend(cells.iter());
            peers_start.push(peers.len() as u32);
        }
        let mut network = Self {
            rules,
            cells: rules.size().cells().collect(),
            jobs: Vec::new(),
            jobs_in_slot: 1,
            everything: Agenda::default(),
            watchers: Box::new([Agenda::default(); Cell::COUNT]),
            peers,
            peers_start,
        };
        let bonds = rules
            .bonds()
            .iter()
            .flat_map(Bond::both_ways)
            .sorted_by_key(Bond::cells)
            .chunk_by(|bond| bond.cells()[0]);
        let bonds = bonds.into_iter().map(|(cell, bonds)| Job::Bonds(cell, bonds.collect()));
        let singles =
            rules.houses().iter().map(|&house| Job::Singles(rules.cells_of(house).iter().collect()));
        let clues =
            rules.clues().map(|(_, clue)| clue).sorted_by_key(|clue| clue.cells().len()).map(Job::Clue);
        network.add(bonds.chain(singles).chain(clues));
        network
    }

    pub(super) fn add(&mut self, jobs: impl IntoIterator<Item = Job<'a>>) {
        self.jobs.extend(jobs);
        self.jobs_in_slot = self.jobs.len().div_ceil(SLOTS);
        self.everything = Agenda::default();
        self.watchers.fill(Agenda::default());
        for (slot, jobs) in self.jobs.chunks(self.jobs_in_slot).enumerate() {
            self.everything.insert(slot);
            jobs.iter().flat_map(Job::cells).for_each(|cell| self.watchers[cell.index()].insert(slot));
        }
    }

    #[inline]
    pub(super) fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[self.peers_start[cell.index()] as usize..self.peers_start[cell.index() + 1] as usize]
    }

    /// The cells that are peers of all of `cells`, of which there must be some.
    #[inline]
    pub(super) fn common_peers(&self, cells: impl Iterator<Item = Cell>) -> Option<Cells> {
        cells.map(|cell| self.rules.peers(cell)).reduce(|common, peers| common & peers)
    }
}
