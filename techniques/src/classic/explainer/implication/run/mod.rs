//! A run: all that follows from one assumption, in Sudoku Explainer's order.
//!
//! A node that is on turns its rivals off. A node that is off turns on the last candidate of a block. Those
//! that are on are followed first, each kind in order of arrival, and the first derivation of a node is final.
//! The run stops when it derives the opposite of a node that it has.
//!
//! With r1c1 = {1, 2}, r1c5 = {1, 3} and r1c9 = {1, 2, 3}, a dynamic run from r1c1=1 has this trail:
//!
//! | Node    | Cause               | Weight                                       |
//! |---------|---------------------|----------------------------------------------|
//! | r1c1=1  | assumed             | 1                                            |
//! | r1c1<>2 | its rival r1c1=1    | 2                                            |
//! | r1c5<>1 | its rival r1c1=1    | 2                                            |
//! | r1c9<>1 | its rival r1c1=1    | 2                                            |
//! | r1c9=2  | the last 2 in row 1 | 3: itself, r1c1<>2 and r1c1=1                |
//! | r1c9<>3 | its rival r1c9=2    | 4: it arrives before r1c5<>1 is followed     |
//! | r1c5=3  | the last of r1c5    | 3                                            |

mod burdens;
mod remainders;
mod rivals;
mod states;

use std::hint::select_unpredictable;

use sudocube_core::Slots;

use self::burdens::Burdens;
use self::remainders::{Remainder, Remainders};
use self::rivals::Rivals;
use self::states::{State, States};
use super::links::{BlockId, Id, Links};
use crate::shared::bits::Bits;

/// Why a node holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// It is the assumption.
    Assumed,
    /// It is off, since this rival is on.
    Rival(Id),
    /// It is on, since the rest of this block is off.
    Last(BlockId),
    /// It is off by the run's lemma with this number.
    Lemma(u16),
}

/// A node of a run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub id: Id,
    pub is_on: bool,
    pub cause: Cause,
    /// How many nodes it rests on, itself included.
    pub weight: u16,
    /// The complexity of the lemmas that it rests on.
    pub burden: u32,
}

impl Entry {
    #[inline]
    pub fn cost(&self) -> u32 {
        u32::from(self.weight) + self.burden
    }
}

/// A list with a spare slot, so that an item can be written before it is known whether it stays.
struct Tape<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Copy> Tape<T> {
    fn new(most: usize, blank: T) -> Self {
        Self { slots: vec![blank; most + 1], len: 0 }
    }

    #[inline]
    fn push(&mut self, item: T) {
        self.slots[self.len] = item;
        self.len += 1;
    }
}

/// The nodes that are off, in order of arrival, and how far they are followed.
struct Queue {
    ids: Tape<Id>,
    followed: usize,
    /// How many of them can lead to a node that costs `limit` or less.
    worth_following: usize,
    limit: u32,
}

/// Makes runs on one position, which must have fewer candidates than `Bits<W>` holds.
pub(crate) struct Runner<'a, const W: usize> {
    links: &'a Links,
    /// Whether a node that is off leaves its blocks, so that longer blocks come down to one candidate too.
    is_dynamic: bool,
    rivals: Rivals,
    /// The remainders at the start of each run.
    full: Remainders,

    remainders: Remainders,
    states: States<W>,
    trail: Tape<Entry>,
    queue: Queue,
    burdens: Burdens<W>,
}

impl<'a, const W: usize> Runner<'a, W> {
    /// With `changes_digit`, links within a cell count.
    pub fn new(links: &'a Links, changes_digit: bool, is_dynamic: bool) -> Self {
        let full = Remainders::full(links, changes_digit);
        let blank = Entry { id: 0, is_on: false, cause: Cause::Assumed, weight: 1, burden: 0 };
        Self {
            links,
            is_dynamic,
            rivals: Rivals::new(links, changes_digit),
            full,
            remainders: full,
            states: States::new(links.len()),
            trail: Tape::new(links.len(), blank),
            queue: Queue { ids: Tape::new(links.len(), 0), followed: 0, worth_following: 0, limit: 0 },
            burdens: Burdens::new(links.len()),
        }
    }

    /// The nodes so far, in order of arrival.
    #[inline]
    pub fn trail(&self) -> &[Entry] {
        &self.trail.slots[..self.trail.len]
    }

    /// Starts a run and follows it, until nothing is left that could lead to a node of cost `limit` or less.
    /// `Err` holds the node whose opposite it had.
    #[inline(always)]
    pub fn start(&mut self, id: Id, is_on: bool, limit: u32) -> Result<(), Entry> {
        self.remainders = self.full;
        self.states.clear();
        self.burdens.clear();
        self.trail.len = 0;
        self.queue.ids.len = 0;
        self.queue.followed = 0;
        self.queue.worth_following = 0;
        self.queue.limit = limit;

        let assumption = Entry { id, is_on, cause: Cause::Assumed, weight: 1, burden: 0 };
        self.record(assumption, Bits::NONE);
        if is_on {
            self.follow_on(assumption)?;
        }
        self.resume()
    }

    /// Follows the nodes that wait.
    #[inline(always)]
    pub fn resume(&mut self) -> Result<(), Entry> {
        while self.queue.followed < self.queue.worth_following {
            let off = self.queue.ids.slots[self.queue.followed];
            self.queue.followed += 1;
            self.follow_off(off)?;
        }
        Ok(())
    }

    /// Turns off those of `victims` that have no state yet, by a lemma that rests on `parents`, which are off.
    /// False if there were none; otherwise the lemma has taken the run's next number.
    #[inline(always)]
    pub fn strike(
        &mut self,
        victims: impl Iterator<Item = Id>,
        parents: impl Iterator<Item = Id>,
        complexity: u32,
    ) -> bool {
        let lineage = parents.fold(Bits::NONE, |lineage, parent| lineage | self.states.lineage(parent));
        let mut entry = self.weigh(0, false, Cause::Lemma(self.burdens.next_lemma()), lineage);
        entry.burden += complexity;
        let queued = self.queue.ids.len;
        for id in victims {
            if self.states.of(id) == State::UNKNOWN {
                self.record(Entry { id, ..entry }, lineage);
            }
        }
        let struck = &self.queue.ids.slots[queued..self.queue.ids.len];
        if !struck.is_empty() {
            self.burdens.add(complexity, struck);
        }
        !struck.is_empty()
    }

    /// Turns on what `off` leaves alone in a block, and follows those nodes.
    #[inline(always)]
    fn follow_off(&mut self, off: Id) -> Result<(), Entry> {
        let blocks = self.links.blocks(off);
        let mut left = [Remainder::EMPTY; 4];
        for (left, block) in left.iter_mut().zip(blocks) {
            let remainder = self.remainders.of(block);
            *left = remainder.without(off);
            *remainder = if self.is_dynamic { *left } else { *remainder };
        }
        // Most nodes turn nothing on, so the four blocks share one branch.
        let bit = |at: usize| u16::from(left[at].is_single()) << at;
        let singles = Slots::from_bits(bit(0) | bit(1) | bit(2) | bit(3));
        if !singles.is_empty() {
            let first = self.trail.len;
            for at in singles.iter().map(|at| at % blocks.len()) {
                self.turn_on(left[at].single(), blocks[at], off)?;
            }
            for at in first..self.trail.len {
                self.follow_on(self.trail.slots[at])?;
            }
        }
        Ok(())
    }

    /// `id` is the last of `block`, now that `trigger` is off.
    #[inline(always)]
    fn turn_on(&mut self, id: Id, block: BlockId, trigger: Id) -> Result<(), Entry> {
        let state = self.states.of(id);
        if state == State::ON {
            return Ok(());
        }
        let mut parents = Bits::NONE;
        for &other in self.links.members(block) {
            // The trigger stands in for the candidate itself, which spares a branch.
            parents |= self.states.lineage(select_unpredictable(other == id, trigger, other));
        }
        let entry = self.weigh(id, true, Cause::Last(block), parents);
        if state != State::UNKNOWN {
            return Err(entry);
        }
        self.record(entry, parents);
        Ok(())
    }

    /// Turns the rivals of `on` off.
    #[inline(always)]
    fn follow_on(&mut self, on: Entry) -> Result<(), Entry> {
        let Self { trail, queue, .. } = self;
        let off = Entry { is_on: false, cause: Cause::Rival(on.id), weight: on.weight + 1, ..on };
        // Counted in a local, which stays in a register.
        let mut added = 0;
        for &id in self.rivals.of(self.links, on.id) {
            let before = self.states.turn_off(id, on.id);
            if before == State::ON {
                trail.len += added;
                return Err(Entry { id, ..off });
            }
            // Written in any case and kept only if new, since no branch predictor can tell.
            trail.slots[trail.len + added] = Entry { id, ..off };
            queue.ids.slots[queue.ids.len + added] = id;
            added += usize::from(before == State::UNKNOWN);
        }
        trail.len += added;
        queue.ids.len += added;
        queue.worth_following =
            select_unpredictable(off.cost() < queue.limit, queue.ids.len, queue.worth_following);
        // Its blocks would only turn it on again.
        for block in self.links.blocks(on.id) {
            let remainder = self.remainders.of(block);
            *remainder = remainder.silenced();
        }
        Ok(())
    }

    /// Adds a node that no rival turned off.
    #[inline(always)]
    fn record(&mut self, entry: Entry, parents: Bits<W>) {
        self.states.set(entry.id, entry.is_on, parents);
        self.trail.push(entry);
        if !entry.is_on {
            self.queue.ids.push(entry.id);
            self.queue.worth_following = self.queue.ids.len;
        }
    }

    #[inline(always)]
    fn weigh(&self, id: Id, is_on: bool, cause: Cause, parents: Bits<W>) -> Entry {
        Entry { id, is_on, cause, weight: parents.len() as u16 + 1, burden: self.burdens.of(parents) }
    }
}
