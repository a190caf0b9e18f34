//! Which candidates are worth assuming, as the solver's quick deductions see it. No step rests on this.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::Itertools;

use super::deduce::{Deduction, Marks};
use super::network::{Job, Network};
use super::{Solver, derived};
use crate::Token;
use crate::variant::geometry::SIDE;
use crate::variant::{Board, Candidate, Candidates, Cell, Digits};

/// For each number of digits in a cell, 16 times its binary logarithm.
const CHOICE: [u32; SIDE + 1] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64];

/// Enough for the solver to learn where a puzzle's conflicts lie.
const GUESSES_TO_WEIGH: u64 = 20_000;
const HEAVIEST: f32 = 64.0;

/// How much the choice in each cell counts.
type Weights = [u32; Cell::COUNT];

/// What serves all positions of one puzzle.
#[derive(Default)]
pub struct Lookahead(RefCell<Option<Box<Tools>>>);

struct Tools {
    derived: Vec<Job<'static>>,
    deduction: Deduction,
    weights: Weights,
}

impl Tools {
    fn new(board: &Board, token: &Token) -> Box<Self> {
        let mut deduction = Deduction::new();
        deduction.memo.grow();
        Box::new(Self { derived: derived::jobs(board.rules()), deduction, weights: weights(board, token) })
    }
}

/// Under clues a few cells decide, such as those of crossing sums. They are those that the exact solver blames most.
fn weights(board: &Board, token: &Token) -> Weights {
    if board.rules().clues().len() == 0 {
        return [1; _];
    }
    let mut solver = Solver::new(board.rules(), 0);
    solver.run(&board.givens_alone().live(), GUESSES_TO_WEIGH, token, &mut |_| ControlFlow::Continue(()));
    let most = solver.blames().into_iter().fold(0.0, f32::max);
    solver.blames().map(|blame| 1 + (HEAVIEST * (blame / most)) as u32)
}

impl std::fmt::Debug for Lookahead {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Lookahead")
    }
}

impl Lookahead {
    /// First those of `candidates` that fail at once, the ones in small blocks ahead. Then those that settle most, both
    /// when true and when false, as they make for the fewest further cases. The order depends on the position alone.
    pub fn order<'a>(
        self: Rc<Self>,
        board: &'a Board,
        candidates: Candidates,
        token: &Token,
    ) -> impl Iterator<Item = Candidate> + use<'a> {
        self.0.borrow_mut().get_or_insert_with(|| Tools::new(board, token));
        let mut untried = candidates.iter().sorted_by_cached_key(|&it| smallest_block(board, it));
        let mut surviving = Vec::new();
        std::iter::from_fn(move || {
            if untried.len() == 0 {
                return surviving.pop().map(|(_, Reverse(candidate))| candidate);
            }
            self.on(board, |probe| {
                while let Some(candidate) = untried.next() {
                    match probe.settled_by(candidate.cell, Digits::only(candidate.digit)) {
                        Some(settled) => surviving.push((settled, Reverse(candidate))),
                        None if untried.len() > 0 => return Some(candidate),
                        // The others must be sorted before the last is handed out.
                        None => surviving.push((u64::from(u32::MAX), Reverse(candidate))),
                    }
                }
                for (merit, Reverse(Candidate { cell, digit })) in &mut surviving {
                    let others = board.digits(*cell).without(*digit);
                    *merit *= probe.settled_by(*cell, others).unwrap_or(probe.choice);
                }
                surviving.sort_unstable();
                surviving.pop().map(|(_, Reverse(candidate))| candidate)
            })
        })
    }

    fn on<T>(&self, board: &Board, ask: impl FnOnce(&mut Probe<'_>) -> T) -> T {
        let mut tools = self.0.borrow_mut();
        let tools = tools.as_mut().expect("`order` has made them");
        let mut network = Network::new(board.rules());
        network.add(std::mem::take(&mut tools.derived));
        let answer = ask(&mut Probe::new(board, &network, tools));
        let derived = network.jobs.into_iter().filter_map(|job| match job {
            Job::Derived(clue) => Some(Job::Derived(clue)),
            Job::Locks(cells) => Some(Job::Locks(cells)),
            Job::Bonds(..) | Job::Singles(_) | Job::Clue(_) => None,
        });
        tools.derived = derived.collect();
        answer
    }
}

fn smallest_block(board: &Board, Candidate { cell, digit }: Candidate) -> usize {
    let rules = board.rules();
    let places =
        rules.houses_at(cell).iter().map(|&house| (board.places(digit) & rules.cells_of(house)).len());
    places.fold(board.digits(cell).len(), usize::min)
}

/// Tries one change at a time to a position.
struct Probe<'a> {
    network: &'a Network<'a>,
    deduction: &'a mut Deduction,
    weights: &'a Weights,
    /// What follows from the position, unless that is a conflict.
    root: Option<Marks>,
    /// How much choice is left there.
    choice: u64,
}

impl<'a> Probe<'a> {
    fn new(board: &Board, network: &'a Network<'a>, Tools { deduction, weights, .. }: &'a mut Tools) -> Self {
        let (live, mut marks) = (board.live(), [Digits::NONE; Cell::COUNT]);
        network.cells.iter().for_each(|&cell| marks[cell.index()] = live.digits_at(cell));
        deduction.start(network, &marks);
        let root = deduction.run(network).is_ok().then_some(deduction.marks);
        Self { network, root, choice: 1 + choice(network, deduction, weights), deduction, weights }
    }

    /// How much choice goes if `cell` is one of `digits`, from 1. `None` if that leads to a conflict.
    fn settled_by(&mut self, cell: Cell, digits: Digits) -> Option<u64> {
        self.deduction.restore(self.root.as_ref()?);
        self.deduction.keep(self.network, cell, digits).ok()?;
        self.deduction.run(self.network).ok()?;
        Some(self.choice - choice(self.network, self.deduction, self.weights))
    }
}

fn choice(network: &Network<'_>, deduction: &Deduction, weights: &Weights) -> u64 {
    let in_cell = |cell: &Cell| weights[cell.index()] * CHOICE[deduction.marks[cell.index()].len()];
    network.cells.iter().map(in_cell).sum::<u32>().into()
}
