//! What to guess next: something with few alternatives, in a cell that has had to do with many conflicts of late.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::deduce::Marks;
use super::network::{Job, Network};
use crate::variant::{Cell, Digit, Digits};

/// Each conflict counts so much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.001;

/// All blame is scaled down when a conflict would add this much.
const TOO_LARGE: f32 = 1e20;

/// That a cell holds one of some digits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub(super) cell: Cell,
    pub(super) digits: Digits,
}

impl Guess {
    fn of(cell: Cell, digit: Digit) -> Self {
        Self { cell, digits: Digits::only(digit) }
    }

    /// The digits that its cell may hold if it is wrong.
    pub(super) fn others(self) -> Digits {
        Digits::from_bits(!self.digits.bits())
    }
}

pub(super) struct Chooser {
    rng: Pcg64Mcg,
    blame: [f32; Cell::COUNT],
    next_blame: f32,
    /// In a sum, the lowest and the highest digit say most about the other cells.
    prefers_extremes: bool,
}

impl Chooser {
    /// Until there are conflicts to go by, the cells of many small jobs come first.
    pub(super) fn new(network: &Network<'_>, seed: u64) -> Self {
        let mut blame = [1.0; Cell::COUNT];
        for cells in network.jobs.iter().map(Job::cells) {
            cells.iter().for_each(|cell| blame[cell.index()] += 1.0 / cells.len() as f32);
        }
        Self {
            rng: Pcg64Mcg::seed_from_u64(seed),
            blame,
            next_blame: 1.0,
            prefers_extremes: network.rules.clues().len() > 0,
        }
    }

    /// Blames a conflict half on the cells where it came to light, and half on the last guess.
    pub(super) fn blame(&mut self, cells: &[Cell], last_guess: Option<Guess>) {
        let share = self.next_blame / cells.len() as f32;
        cells.iter().for_each(|cell| self.blame[cell.index()] += share);
        if let Some(guess) = last_guess {
            self.blame[guess.cell.index()] += self.next_blame;
        }
        self.next_blame *= GROWTH;
        if self.next_blame > TOO_LARGE {
            self.blame.iter_mut().for_each(|blame| *blame = *blame / TOO_LARGE + f32::EPSILON);
            self.next_blame /= TOO_LARGE;
        }
    }

    /// How much each cell has had to do with conflicts, in no fixed unit.
    pub(super) fn blames(&self) -> [f32; Cell::COUNT] {
        self.blame
    }

    fn urgency(&self, cell: Cell, alternatives: usize) -> f32 {
        self.blame[cell.index()] / (alternatives * alternatives) as f32
    }

    /// `None` if every cell has one digit.
    pub(super) fn choose(&mut self, network: &Network<'_>, marks: &Marks) -> Option<Guess> {
        let open = network.cells.iter().filter(|cell| marks[cell.index()].has_several());
        let urgencies = open.map(|&cell| (cell, self.urgency(cell, marks[cell.index()].len())));
        let (cell, urgency) = urgencies.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        let digits = marks[cell.index()];
        if digits.len() > 2
            && let Some(guess) = self.one_of_two_places(network, marks, urgency)
        {
            return Some(guess);
        }
        let digit = if !self.prefers_extremes {
            digits.iter().nth(self.rng.random_range(0..digits.len() as u32) as usize)
        } else if self.rng.random() {
            digits.first()
        } else {
            digits.last()
        };
        digit.map(|digit| Guess::of(cell, digit))
    }

    /// A place of a digit that has only two in some house, if one is more urgent than `to_beat`.
    fn one_of_two_places(&self, network: &Network<'_>, marks: &Marks, mut to_beat: f32) -> Option<Guess> {
        let mut best = None;
        for job in &network.jobs {
            let Job::Singles(house) = job else { continue };
            let [_, twice, thrice] = super::deduce::with_more_places_than(house, marks);
            for &cell in house {
                if let Some(digit) = (marks[cell.index()] & (twice - thrice)).first()
                    && self.urgency(cell, 2) > to_beat
                {
                    to_beat = self.urgency(cell, 2);
                    best = Some(Guess::of(cell, digit));
                }
            }
        }
        best
    }
}
