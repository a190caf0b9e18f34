//! The search: guess a candidate, and once all that follows from it is done with, go on without it.

use std::ops::ControlFlow;

use super::choice::{Chooser, Guess};
use super::deduce::{Conflict, Culprit, Deduction, Marks};
use super::derived;
use super::network::Network;
use crate::Token;
use crate::variant::{Candidates, Cell, Digits, Rules};

/// The conflicts that the first round may meet. Each later one may meet half as many again.
const FIRST_CONFLICTS: u64 = 20;

/// A clock is read once in this many guesses.
const GUESSES_PER_CHECK: u64 = 64;

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every solution was visited.
    Exhausted,
    /// The visitor had seen enough.
    Satisfied,
    /// Time or guesses ran out.
    Interrupted,
}

/// A turn on the way from the root to a node.
#[derive(Clone, Copy, Debug)]
enum Turn {
    /// It is supposed true.
    Guess(Guess),
    /// It was supposed true, and all that followed is done with.
    Done(Guess),
}

type Visitor<'a> = dyn FnMut(&Candidates) -> ControlFlow<()> + 'a;

/// Solves any number of positions under one set of rules. All its choices follow from its seed.
pub struct Solver<'a> {
    network: Network<'a>,
    has_derived: bool,
    deduction: Deduction,
    chooser: Chooser,
    path: Vec<Turn>,
    /// The marks before each guess on the path.
    before: Vec<Marks>,
    /// The paths at which earlier rounds were cut off. No later round goes where they had been.
    abandoned: Vec<Vec<Turn>>,
    guesses: u64,
    /// Whether the rules treat all digits alike, and no solution has turned up yet.
    may_relabel: bool,
}

impl<'a> Solver<'a> {
    /// A solver for these rules.
    pub fn new(rules: &'a Rules, seed: u64) -> Self {
        let network = Network::new(rules);
        Self {
            chooser: Chooser::new(&network, seed),
            network,
            has_derived: false,
            deduction: Deduction::new(),
            path: Vec::new(),
            before: Vec::new(),
            abandoned: Vec::new(),
            guesses: 0,
            may_relabel: false,
        }
    }

    /// Shows `visitor` each solution within `live`, making no more than about `most_guesses`.
    pub fn run(
        &mut self,
        live: &Candidates,
        most_guesses: u64,
        token: &Token,
        visitor: &mut Visitor<'_>,
    ) -> Ending {
        let mut root = [Digits::NONE; Cell::COUNT];
        self.network.cells.iter().for_each(|&cell| root[cell.index()] = live.digits_at(cell));
        let last_guess = self.guesses.saturating_add(most_guesses);
        self.abandoned.clear();
        self.may_relabel = self.network.rules.bonds().is_empty() && self.network.rules.clues().len() == 0;
        let mut conflicts = FIRST_CONFLICTS;
        loop {
            self.deduction.start(&self.network, &root);
            if let Some(ending) = self.round(conflicts, last_guess, token, visitor) {
                return ending;
            }
            self.abandoned.push(std::mem::take(&mut self.path));
            if !std::mem::replace(&mut self.has_derived, true) {
                self.network.add(derived::jobs(self.network.rules));
                if self.network.rules.clues().len() > 0 {
                    self.deduction.memo.grow();
                }
            }
            conflicts = conflicts.saturating_add(conflicts / 2);
        }
    }

    /// How many guesses all its searches have made.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    pub(super) fn blames(&self) -> [f32; Cell::COUNT] {
        self.chooser.blames()
    }

    /// Searches from the root. `None` if it met `conflicts` conflicts before it ended.
    fn round(
        &mut self,
        mut conflicts: u64,
        last_guess: u64,
        token: &Token,
        visitor: &mut Visitor<'_>,
    ) -> Option<Ending> {
        self.path.clear();
        self.before.clear();
        loop {
            if self.deduce().is_err() {
                conflicts = conflicts.saturating_sub(1);
            } else if let Some(guess) = self.chooser.choose(&self.network, &self.deduction.marks) {
                self.guesses += 1;
                if self.guesses > last_guess
                    || self.guesses.is_multiple_of(GUESSES_PER_CHECK) && token.is_stopped()
                {
                    return Some(Ending::Interrupted);
                }
                self.before.push(self.deduction.marks);
                self.path.push(Turn::Guess(guess));
                let _always_live = self.deduction.keep(&self.network, guess.cell, guess.digits);
                continue;
            } else if let Some(solution) = self.solution() {
                self.may_relabel = false;
                if visitor(&solution).is_break() {
                    return Some(Ending::Satisfied);
                }
            }
            if self.back_up().is_none() {
                return Some(Ending::Exhausted);
            }
            if conflicts == 0 {
                return None;
            }
        }
    }

    /// Takes back the last guess, and rules it out. `None` if there is none.
    fn back_up(&mut self) -> Option<()> {
        let mut guess = loop {
            match self.path.pop()? {
                Turn::Guess(guess) => break guess,
                Turn::Done(_) => {}
            }
        };
        self.deduction.restore(self.before.last()?);
        self.before.pop();
        if self.may_relabel {
            guess.digits = interchangeable(guess, &self.network.cells, &self.deduction.marks);
        }
        self.path.push(Turn::Done(guess));
        self.deduction.keep(&self.network, guess.cell, guess.others()).ok().or_else(|| self.back_up())
    }

    fn deduce(&mut self) -> Result<(), Conflict> {
        loop {
            if let Err(culprit) = self.deduction.run(&self.network) {
                self.blame(culprit);
                return Err(Conflict);
            }
            let Some(visited) =
                self.abandoned.iter().find_map(|path| visited_before(path, &self.deduction.marks))
            else {
                return Ok(());
            };
            self.deduction.keep(&self.network, visited.cell, visited.others())?;
        }
    }

    fn blame(&mut self, culprit: Culprit) {
        let cells = match &culprit {
            Culprit::Cell(cell) => std::slice::from_ref(cell),
            Culprit::Job(job) => self.network.jobs[*job].cells(),
        };
        self.chooser.blame(cells, self.path.last().map(|&(Turn::Guess(last) | Turn::Done(last))| last));
    }

    /// The marks, which have one digit in each cell, unless they break a clue whose `narrow` did not notice.
    fn solution(&self) -> Option<Candidates> {
        let mut grid = Candidates::NONE;
        self.network.cells.iter().for_each(|&cell| grid.set_digits(cell, self.deduction.marks[cell.index()]));
        self.network.rules.clues().all(|(_, clue)| clue.is_obeyed_by(&grid)).then_some(grid)
    }
}

/// A live guess that `path` was done with, under guesses that all hold in `marks`.
fn visited_before(path: &[Turn], marks: &Marks) -> Option<Guess> {
    for &turn in path {
        match turn {
            Turn::Guess(guess) if !marks[guess.cell.index()].is_subset(guess.digits) => return None,
            Turn::Done(done) if marks[done.cell.index()].intersects(done.digits) => return Some(done),
            Turn::Guess(_) | Turn::Done(_) => {}
        }
    }
    None
}

/// The digits that have the same places as that of a failed guess, and would fail alike. This is what settles an
/// empty board that has no solution.
fn interchangeable(guess: Guess, cells: &[Cell], marks: &Marks) -> Digits {
    let mut alike = marks[guess.cell.index()];
    for digits in cells.iter().map(|cell| marks[cell.index()]) {
        if guess.digits.is_subset(digits) {
            alike &= digits
        } else {
            alike -= digits
        }
        if !alike.has_several() {
            break;
        }
    }
    alike
}
