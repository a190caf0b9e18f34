//! Killers as newspapers print them: cages that cover the board and keep the symmetry, and no givens unless asked for.
//!
//! Random cages are drawn over a full grid. They are then changed a little at a time (`moves`), and a `climb` keeps the changes
//! after which a quick solver (`deduction`) gets at least as far, until it solves the puzzle with steps of the wanted `difficulty`.

mod climb;
mod deduction;
mod difficulty;
mod moves;

use std::sync::Arc;

use climb::{Climb, Limits};
use deduction::Deducer;
pub use difficulty::Difficulty;
use itertools::Itertools;
use moves::Moves;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;
use sudocube_core::variant::{
    Board, Candidate, Candidates, Cell, Cells, Digit, Digits, Draft, Rules, fpuzzles,
};

use super::digging::{Digging, Rival};
use super::{Generator, LARGEST_MINIMAL_SIDE, NoPuzzle, grid};

/// The key of the cages in an f-puzzles object.
const CAGES: &str = "killercage";

/// Above 9×9 a climb takes long, so one-cell cages are let in once this many have failed. Up to there, it is two for each cell.
const LARGE_CLIMBS_WITHOUT_LONE_CELLS: usize = 40;

/// A killer in the making. It may have many solutions.
#[derive(Clone)]
struct Killer {
    /// A solution, by cell index.
    grid: [Digit; Cell::COUNT],
    /// Each cell is in one.
    cages: Vec<Cells>,
    givens: Cells,
}

impl Killer {
    fn new(solution: &Candidates, cages: Vec<Cells>, givens: Cells) -> Self {
        let mut grid = [Digit::from_index(0); Cell::COUNT];
        solution.iter().for_each(|Candidate { cell, digit }| grid[cell.index()] = digit);
        Self { grid, cages, givens }
    }

    fn cage_of(&self, cell: Cell) -> Cells {
        self.cages.iter().copied().find(|cage| cage.contains(cell)).expect("the cages cover the board")
    }

    /// The cells that are cages by themselves.
    fn lone_cells(&self) -> Cells {
        self.cages.iter().copied().filter(|cage| !cage.has_several()).collect()
    }

    fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.grid[cell.index()]).collect()
    }

    fn total(&self, cells: Cells) -> i32 {
        cells.iter().map(|cell| self.grid[cell.index()].value()).sum()
    }

    fn candidates_in(&self, cells: Cells) -> Candidates {
        cells.iter().map(|cell| Candidate::new(cell, self.grid[cell.index()])).collect()
    }

    /// The puzzle with these cages and givens, and the rules of `uncaged`.
    fn board(&self, uncaged: &Board) -> Board {
        let mut draft = Draft::new(uncaged.size());
        let cages = self.cages.iter().sorted_by_key(|cage| cage.first());
        draft.set_cages(cages.map(|&cage| (cage, Some(self.total(cage)))));
        let rules = with_cages(uncaged, draft.into_json()[CAGES].take());
        Board::new(rules, &self.candidates_in(self.givens))
    }
}

/// The rules of `board`, with this f-puzzles list of cages in place of its own.
fn with_cages(board: &Board, cages: Value) -> Arc<Rules> {
    let mut object = fpuzzles::write(board);
    object[CAGES] = cages;
    fpuzzles::read(object).expect("the cages lie on the board, and none is too large").rules().clone()
}

impl Generator {
    /// Climbs from fresh grids until one gives a puzzle. Each failure allows more cages, and at last some of one cell, so
    /// this always ends.
    pub(super) fn killer(&self, rng: &mut Pcg64Mcg) -> Result<Board, NoPuzzle> {
        let size = self.size();
        let easiest = *self.difficulties.start();
        // Unless they are asked for, killers beyond Hard are left out: they are slow to make, and few papers print them.
        let hardest = (*self.difficulties.end()).min(Difficulty::Hard).max(easiest);
        let difficulties = Difficulty::ALL.into_iter().filter(|it| (easiest..=hardest).contains(it));
        let difficulty = *difficulties.collect_vec().choose(rng).unwrap_or(&easiest);
        let cage_count = *difficulty.cage_counts(size).collect_vec().choose(rng).expect("it is never empty");
        let climbs_without_lone_cells = match size.side() {
            ..=LARGEST_MINIMAL_SIDE => 2 * size.area(),
            _ => LARGE_CLIMBS_WITHOUT_LONE_CELLS,
        };
        let mut failures: usize = 0;
        while !self.token.is_stopped() {
            let limits = Limits {
                most_cages: cage_count + failures * size.area().div_ceil(100),
                most_lone: failures.saturating_sub(climbs_without_lone_cells) * size.area() / 100,
            };
            let (solution, uncaged) = self.grid_and_rules(rng)?;
            let mut killer =
                Killer::new(&solution, size.cells().map(Cells::only).collect(), self.first_givens(rng));
            let puzzle = self.with_climb(&uncaged, difficulty, |climb| {
                climb.moves.join_cages(&mut killer, limits.most_cages, rng);
                let is_joined = killer.lone_cells().len() <= limits.most_lone;
                is_joined.then(|| climb.puzzle(killer, difficulty, limits, rng))?
            });
            if let Some(puzzle) = puzzle.filter(|_| !self.token.is_stopped()) {
                return Ok(puzzle.board(&uncaged));
            }
            failures += 1;
        }
        Err(NoPuzzle::Stopped)
    }

    /// A puzzle one change away from this one, if one is found soon.
    pub(super) fn killer_neighbour(&self, puzzle: &Board, rng: &mut Pcg64Mcg) -> Option<Board> {
        let solution = grid::completing(puzzle, rng, &self.token)?;
        let cages = puzzle.rules().clues().map(|(id, _)| puzzle.rules().cells_of_clue(id)).collect();
        let killer = Killer::new(&solution, cages, puzzle.givens());
        let uncaged = Board::new(with_cages(puzzle, Value::Null), &Candidates::NONE);
        let easiest = *self.difficulties.start();
        let limits = Limits {
            most_cages: *easiest.cage_counts(self.size()).end(),
            most_lone: killer.lone_cells().len(),
        };
        let hardest = *self.difficulties.end();
        // What the deducer cannot solve is mostly beyond Hard, and slow to rate. But some techniques are only needed there.
        let may_be_harder = hardest == Difficulty::Harder || rng.random_ratio(1, 8);
        let next = self.with_climb(&uncaged, hardest, |climb| {
            climb.neighbour(&killer, easiest, may_be_harder, limits, rng)
        })?;
        Some(next.board(&uncaged))
    }

    /// Has `work` climb over cages that are small enough for `difficulty`.
    fn with_climb<T>(
        &self,
        uncaged: &Board,
        difficulty: Difficulty,
        work: impl FnOnce(&Climb<'_>) -> T,
    ) -> T {
        let rules = uncaged.rules();
        let cells = self.size().cells().collect();
        let is_proper = |killer: &Killer| {
            let board = killer.board(uncaged);
            let mut digging =
                Digging::new(board.rules(), killer.candidates_in(cells), killer.givens, &self.token, 0);
            matches!(digging.rival(), Rival::None)
        };
        let orbits = if self.pattern.is_some() { &[][..] } else { &self.orbits };
        work(&Climb {
            moves: Moves::new(rules, self.symmetry, difficulty.largest_cage(self.size()), orbits),
            deducer: Deducer::new(rules),
            is_proper: &is_proper,
            cells,
            token: &self.token,
        })
    }

    /// The cells of the pattern, or else one of the wanted numbers of cells, at random.
    fn first_givens(&self, rng: &mut Pcg64Mcg) -> Cells {
        if let Some(pattern) = self.pattern {
            return pattern;
        }
        let Some(&wanted) = self.givens.choose(rng) else { return Cells::NONE };
        let mut orbits = self.orbits.clone();
        // Some orbits add up to that number, so some order of them leads there.
        loop {
            orbits.shuffle(rng);
            let add = |givens: Cells, &orbit: &Cells| {
                if givens.len() + orbit.len() <= wanted { givens | orbit } else { givens }
            };
            let givens = orbits.iter().fold(Cells::NONE, add);
            if givens.len() == wanted {
                return givens;
            }
        }
    }
}
