//! Runs jobs until none narrows anything, or one finds a conflict.

use smallvec::SmallVec;

use super::memo::{self, Answer, Memo, Row};
use super::network::{Agenda, Job, Network};
use crate::variant::{Cell, Clue, Digit, Digits};

/// The live digits of each cell, by its index.
pub(super) type Marks = [Digits; Cell::COUNT];

/// The marks have no solution.
pub(super) struct Conflict;

/// Where a conflict came to light.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    Cell(Cell),
    Job(usize),
}

/// Marks that are being narrowed, and what is still to do about that.
pub(super) struct Deduction {
    pub(super) marks: Marks,
    due: Agenda,
    /// Cells with no more than one digit, whose peers have not heard of it. A cell can come twice: with one, then none.
    settled: [Cell; 2 * Cell::COUNT + 1],
    settled_count: usize,
    pub(super) memo: Memo,
    /// Room for the peers that lose a digit.
    hit: [Cell; Cell::COUNT],
}

impl Deduction {
    pub(super) fn new() -> Self {
        let any = Cell::from_index(0);
        Self {
            marks: [Digits::NONE; Cell::COUNT],
            due: Agenda::default(),
            settled: [any; _],
            settled_count: 0,
            memo: Memo::new(),
            hit: [any; _],
        }
    }

    /// Goes back to marks on which every job has run.
    #[inline]
    pub(super) fn restore(&mut self, marks: &Marks) {
        self.marks = *marks;
        self.due = Agenda::default();
        self.settled_count = 0;
    }

    /// Starts on marks that no job has seen.
    pub(super) fn start(&mut self, network: &Network<'_>, marks: &Marks) {
        self.restore(marks);
        self.due = network.everything;
        network.cells.iter().for_each(|&cell| self.set(network, cell, marks[cell.index()]));
    }

    #[inline]
    fn set(&mut self, network: &Network<'_>, cell: Cell, digits: Digits) {
        self.marks[cell.index()] = digits;
        self.due.merge(&network.watchers[cell.index()]);
        self.settled[self.settled_count] = cell;
        self.settled_count += usize::from(!digits.has_several());
    }

    /// Leaves `cell` only those of its digits that are among `digits`.
    #[inline]
    pub(super) fn keep(&mut self, network: &Network<'_>, cell: Cell, digits: Digits) -> Result<(), Conflict> {
        let before = self.marks[cell.index()];
        if !before.intersects(digits) {
            return Err(Conflict);
        }
        if !before.is_subset(digits) {
            self.set(network, cell, before & digits);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn remove(&mut self, network: &Network<'_>, cell: Cell, digit: Digit) -> Result<(), Conflict> {
        self.keep(network, cell, Digits::from_bits(u16::MAX).without(digit))
    }

    pub(super) fn run(&mut self, network: &Network<'_>) -> Result<(), Culprit> {
        // Going round runs fewer jobs than going back to the cheapest after each change.
        let mut next = 0;
        loop {
            self.tell_peers(network)?;
            let Some(slot) = self.due.first_from(next).or_else(|| self.due.first_from(0)) else {
                return Ok(());
            };
            self.due.remove(slot);
            next = slot + 1;
            let first = slot * network.jobs_in_slot;
            for (index, job) in (first..first + network.jobs_in_slot).zip(&network.jobs[first..]) {
                self.run_job(network, job, index).map_err(|Conflict| Culprit::Job(index))?;
            }
        }
    }

    #[inline]
    fn tell_peers(&mut self, network: &Network<'_>) -> Result<(), Culprit> {
        while let Some(last) = self.settled_count.checked_sub(1) {
            self.settled_count = last;
            let cell = self.settled[last];
            let digit = self.marks[cell.index()];
            if digit.is_empty() {
                return Err(Culprit::Cell(cell));
            }
            // Listing the peers that have the digit before changing any spares a branch that cannot be predicted.
            let mut hits = 0;
            for &peer in network.peers(cell) {
                self.hit[hits % Cell::COUNT] = peer;
                hits += usize::from(self.marks[peer.index()].intersects(digit));
            }
            for at in 0..hits {
                let peer = self.hit[at % Cell::COUNT];
                self.set(network, peer, self.marks[peer.index()] - digit);
            }
        }
        Ok(())
    }

    #[inline]
    fn run_job(&mut self, network: &Network<'_>, job: &Job<'_>, index: usize) -> Result<(), Conflict> {
        match job {
            Job::Bonds(cell, bonds) => {
                let digits = self.marks[cell.index()];
                bonds.iter().try_for_each(|bond| self.keep(network, bond.cells()[1], bond.partners(digits)))
            }
            Job::Singles(cells) => self.hidden_singles(network, cells),
            Job::Clue(clue) => self.clue(network, clue, index),
            Job::Derived(clue) => self.clue(network, clue, index),
            Job::Locks(cells) => self.locks(network, cells),
        }
    }

    #[inline]
    fn hidden_singles(&mut self, network: &Network<'_>, house: &[Cell]) -> Result<(), Conflict> {
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        let mut settled = Digits::NONE;
        for digits in house.iter().map(|cell| self.marks[cell.index()]) {
            twice |= once & digits;
            once |= digits;
            settled |= if digits.has_several() { Digits::NONE } else { digits };
        }
        if once != network.rules.size().digits() {
            return Err(Conflict);
        }
        let hidden = once - twice - settled;
        if !hidden.is_empty() {
            for &cell in house {
                let forced = self.marks[cell.index()] & hidden;
                if !forced.is_empty() {
                    self.set(network, cell, Digits::only(forced.single().ok_or(Conflict)?));
                }
            }
        }
        Ok(())
    }

    fn locks(&mut self, network: &Network<'_>, house: &[Cell]) -> Result<(), Conflict> {
        let [_, twice, _, four_times] = with_more_places_than(house, &self.marks);
        (twice - four_times).iter().try_for_each(|digit| self.confine(network, house, digit))
    }

    fn clue(&mut self, network: &Network<'_>, clue: &Clue, job: usize) -> Result<(), Conflict> {
        let cells = clue.cells();
        let held = if (1..=memo::WIDTH).contains(&cells.len()) {
            let mut asked = Row::default();
            let mut hash = job as u64;
            for (asked, cell) in asked.iter_mut().zip(cells) {
                *asked = self.marks[cell.index()];
                hash = memo::mix(hash, *asked);
            }
            let Answer { left, held } = *self.memo.answer(job as u32, &asked, hash, || {
                let mut left = asked;
                narrow(clue, &mut left[..cells.len()])
                    .map_or_else(Answer::default, |held| Answer { left, held })
            });
            if !memo::are_same(&asked, &left) {
                self.keep_each(network, cells, &left)?;
                // A clue seldom has more to say of its own answer.
                if network.jobs_in_slot == 1 {
                    self.due.remove(job);
                }
            }
            held
        } else {
            let mut left: Vec<Digits> = cells.iter().map(|cell| self.marks[cell.index()]).collect();
            let held = narrow(clue, &mut left).ok_or(Conflict)?;
            self.keep_each(network, cells, &left)?;
            held
        };
        held.iter().try_for_each(|digit| self.confine(network, cells, digit))
    }

    #[inline]
    fn keep_each(
        &mut self,
        network: &Network<'_>,
        cells: &[Cell],
        digits: &[Digits],
    ) -> Result<(), Conflict> {
        cells.iter().zip(digits).try_for_each(|(&cell, &digits)| self.keep(network, cell, digits))
    }

    /// One of `cells` holds `digit`, so no cell that sees all its places does.
    #[inline]
    fn confine(&mut self, network: &Network<'_>, cells: &[Cell], digit: Digit) -> Result<(), Conflict> {
        let places = cells.iter().copied().filter(|cell| self.marks[cell.index()].contains(digit));
        for peer in network.common_peers(places).ok_or(Conflict)?.iter() {
            self.remove(network, peer, digit)?;
        }
        Ok(())
    }
}

/// Narrows `cells`, and returns the digits that they must hold and that none has to itself yet.
fn narrow(clue: &Clue, cells: &mut [Digits]) -> Option<Digits> {
    let held = clue.condition.narrow(cells)?;
    let filling: Option<SmallVec<[Digit; memo::WIDTH]>> =
        cells.iter().map(|digits| digits.single()).collect();
    if filling.is_some_and(|filling| !clue.obeys(&filling)) {
        return None;
    }
    Some(held - cells.iter().copied().filter(|digits| !digits.has_several()).collect())
}

/// The digits that have more places in `house` than 0, than 1, and so on.
#[inline]
pub(super) fn with_more_places_than<const COUNTS: usize>(house: &[Cell], marks: &Marks) -> [Digits; COUNTS] {
    let mut more_than = [Digits::NONE; COUNTS];
    for digits in house.iter().map(|cell| marks[cell.index()]) {
        for places in (1..COUNTS).rev() {
            more_than[places] |= more_than[places - 1] & digits;
        }
        more_than[0] |= digits;
    }
    more_than
}
