//! The climb over cages: a change is kept if it leaves the killer no further from a puzzle of the wanted difficulty.

use rand_pcg::Pcg64Mcg;
use sudocube_core::Token;
use sudocube_core::variant::Cells;

use super::deduction::Deducer;
use super::moves::Moves;
use super::{Difficulty, Killer};

/// The changes in a row that may bring a climb no nearer, for each cell of the board.
const PATIENCE_PER_CELL: usize = 2;
/// The changes to try for a neighbour.
const NEIGHBOUR_TRIES: usize = 60;

/// How far a killer is from the aim. Less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Reached,
    /// It has one solution, but the easier steps solve too many of its cells: this many.
    TooEasy(usize),
    /// So many false candidates are left.
    Unsolved(usize),
}

/// The cages that a climb may have.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub most_cages: usize,
    /// Of one cell.
    pub most_lone: usize,
}

pub(super) struct Climb<'a> {
    pub moves: Moves<'a>,
    pub deducer: Deducer<'a>,
    /// Whether a short search proves that a killer has one solution.
    pub is_proper: &'a dyn Fn(&Killer) -> bool,
    pub cells: Cells,
    pub token: &'a Token,
}

impl Climb<'_> {
    /// A puzzle of at most this difficulty, and of no less if the climb gets that far.
    pub(super) fn puzzle(
        &self,
        mut killer: Killer,
        difficulty: Difficulty,
        limits: Limits,
        rng: &mut Pcg64Mcg,
    ) -> Option<Killer> {
        // A search for other solutions is slow, and does not tell how near a killer is. So this climb starts from a puzzle.
        if difficulty == Difficulty::Harder {
            killer = self.puzzle(killer, Difficulty::Hard, limits, rng)?;
        }
        let (mut nearest, mut unsolved) = self.distance(&killer, difficulty);
        let full_patience = PATIENCE_PER_CELL * self.cells.len();
        let mut patience = full_patience;
        while nearest != Distance::Reached && patience > 0 && !self.token.is_stopped() {
            patience -= 1;
            let spots = if matches!(nearest, Distance::Unsolved(_)) { unsolved } else { self.cells };
            let Some(next) = self.changed(&killer, spots, limits, rng) else { continue };
            let (distance, next_unsolved) = self.distance(&next, difficulty);
            if distance < nearest {
                patience = full_patience;
            }
            // Moving on a tie lets the climb cross level ground.
            if distance <= nearest {
                killer = next;
                nearest = distance;
                unsolved = next_unsolved;
            }
        }
        (!matches!(nearest, Distance::Unsolved(_))).then_some(killer)
    }

    /// A puzzle one change away from `puzzle`, which is no further below `easiest`. Unless it `may_be_harder`, the deducer solves it.
    pub(super) fn neighbour(
        &self,
        puzzle: &Killer,
        easiest: Difficulty,
        may_be_harder: bool,
        limits: Limits,
        rng: &mut Pcg64Mcg,
    ) -> Option<Killer> {
        let ease = |killer: &Killer| {
            let mut deduction = self.deducer.start(killer);
            easiest.easier().map_or(0, |easier| {
                deduction.run(easier);
                self.excess(killer, deduction.unsolved())
            })
        };
        let has_one_solution = |killer: &Killer| {
            let mut deduction = self.deducer.start(killer);
            deduction.run(Difficulty::Hard);
            deduction.unsolved().is_empty() || may_be_harder && (self.is_proper)(killer)
        };
        let most_ease = ease(puzzle);
        (0..NEIGHBOUR_TRIES)
            .filter_map(|_| self.changed(puzzle, self.cells, limits, rng))
            .find(|next| ease(next) <= most_ease && has_one_solution(next))
    }

    fn changed(&self, killer: &Killer, spots: Cells, limits: Limits, rng: &mut Pcg64Mcg) -> Option<Killer> {
        let most_cages = limits.most_cages.max(killer.cages.len());
        self.moves.changed(killer, spots, limits.most_lone, rng).filter(|next| next.cages.len() <= most_cages)
    }

    /// The distance, and the cells that the steps of this difficulty leave unsolved.
    fn distance(&self, killer: &Killer, difficulty: Difficulty) -> (Distance, Cells) {
        let mut deduction = self.deducer.start(killer);
        let excess = difficulty.easier().map_or(0, |easier| {
            deduction.run(easier);
            self.excess(killer, deduction.unsolved())
        });
        deduction.run(difficulty);
        let is_solved = deduction.unsolved().is_empty();
        let distance = match excess {
            _ if !(is_solved || (difficulty == Difficulty::Harder && (self.is_proper)(killer))) => {
                Distance::Unsolved(deduction.doubt())
            }
            0 => Distance::Reached,
            _ => Distance::TooEasy(excess),
        };
        (distance, deduction.unsolved())
    }

    /// How many cells too many the easier steps have solved. A strategy knows more of those steps than the deducer does,
    /// so they must stop well short of the end.
    fn excess(&self, killer: &Killer, unsolved: Cells) -> usize {
        let empty = (self.cells - killer.givens).len();
        (empty * 9 / 10).saturating_sub(unsolved.len())
    }
}
