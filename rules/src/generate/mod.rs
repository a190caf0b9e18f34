//! New puzzles of any size and rules. A seed gives the same puzzle on every machine.
//!
//! No search here is bounded by time. A given is taken away only once the puzzle is proved to keep one solution. Up to
//! 9×9 that is always decided, so puzzles are minimal. On a larger board the guesses can run out first.
//! A killer has no givens to take away, and is made by changing its cages instead.

mod digging;
mod grid;
mod killer;
mod regions;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use digging::Digging;
pub use killer::Difficulty;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sudocube_core::Token;
use sudocube_core::generate::{Symmetry, orbit_under};
use sudocube_core::variant::{Board, Candidates, Cell, Cells, Draft, Refusal, Rules, Size};

use crate::text::{RuleList, RuleName};

/// The largest side on which every search runs to its end.
pub const LARGEST_MINIMAL_SIDE: usize = 9;
/// What the long searches for one larger puzzle may cost together. That is enough for a plain 16×16. Under rules that
/// leave far fewer givens, one search alone could take hours.
const SPARE_GUESSES: u64 = 200_000;

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPuzzle {
    /// The rules do not go together.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It is proved that no full grid obeys the rules.
    #[error("no {0} grid obeys these rules")]
    NoGrid(Size),
    /// The search for a full grid gave up.
    #[error("no {0} grid was found that obeys these rules; there may be none")]
    NoGridFound(Size),
    /// No number of givens in the range fits the board.
    #[error("a {0} puzzle has no such number of givens")]
    Givens(Size),
    /// No number of givens in the range fits the symmetry.
    #[error("the symmetry {} allows no such number of givens", .0.name())]
    GivensUnder(Symmetry),
    /// The token stopped the work.
    #[error("time ran out")]
    Stopped,
}

/// Makes puzzles that have exactly one solution.
#[derive(Clone, Debug)]
pub struct Generator {
    list: RuleList,
    /// The rules without the regions and cages that each puzzle draws anew.
    fixed: Arc<Rules>,
    /// The candidates that a setter's layout leaves to the full grids.
    layout: Option<Candidates>,
    symmetry: Symmetry,
    /// The cells that are givens together or not at all. Any cell in none is always a given.
    orbits: Vec<Cells>,
    /// The numbers of givens to stop at, ascending. With none, as many go as can.
    givens: Vec<usize>,
    /// The cells that hold a killer's givens, if they are not left to chance.
    pattern: Option<Cells>,
    /// How hard a killer may be.
    difficulties: RangeInclusive<Difficulty>,
    /// For each puzzle, the guesses that long searches may use to show that a given can go.
    spare_guesses: u64,
    token: Token,
}

impl Generator {
    /// For puzzles with the rules of `list`, 9×9 if it names no size, whose givens and cages keep `symmetry`.
    pub fn new(list: &RuleList, symmetry: Symmetry) -> Result<Self, NoPuzzle> {
        let size = list.size().unwrap_or(Size::CLASSIC);
        let fixed = list.fixed_part().load(Draft::new(size).into_json())?.rules().clone();
        Ok(Self { list: list.clone(), ..Self::with_rules(fixed, symmetry) })
    }

    /// For puzzles with the rules and givens of `layout` and further givens, which are from `solution` if there is one.
    pub fn on_layout(layout: &Board, solution: Option<Candidates>, symmetry: Symmetry) -> Self {
        let mut generator = Self::with_rules(layout.rules().clone(), symmetry);
        generator.layout = Some(solution.unwrap_or_else(|| layout.live()));
        generator.orbits.retain(|orbit| !orbit.intersects(layout.givens()));
        generator
    }

    fn with_rules(fixed: Arc<Rules>, symmetry: Symmetry) -> Self {
        let size = fixed.size();
        Self {
            list: RuleList::default(),
            fixed,
            layout: None,
            symmetry,
            orbits: orbits(size, symmetry),
            givens: Vec::new(),
            pattern: None,
            difficulties: Difficulty::Easy..=Difficulty::Harder,
            spare_guesses: if size.side() <= LARGEST_MINIMAL_SIDE { u64::MAX } else { SPARE_GUESSES },
            token: Token::NEVER,
        }
    }

    /// The cells that are givens in every puzzle: those of the layout, and their images under the symmetry.
    pub fn fixed_givens(&self) -> Cells {
        self.size().cells().collect::<Cells>() - self.orbits.iter().copied().collect()
    }

    /// Stops taking givens away at a random number in this range. A puzzle never has fewer, and may have more.
    /// A killer has exactly that number.
    pub fn aiming_at(mut self, givens: RangeInclusive<usize>) -> Result<Self, NoPuzzle> {
        self.givens = (0..=self.size().area()).filter(|count| givens.contains(count)).collect();
        if self.givens.is_empty() {
            return Err(NoPuzzle::Givens(self.size()));
        }
        if self.list.has(RuleName::Killer) {
            let possible = possible_counts(&self.orbits);
            self.givens.retain(|count| possible.contains(count));
        }
        if self.givens.is_empty() { Err(NoPuzzle::GivensUnder(self.symmetry)) } else { Ok(self) }
    }

    /// Gives each killer its givens in exactly these cells.
    #[must_use]
    pub fn with_killer_givens(self, cells: Cells) -> Self {
        Self { pattern: Some(cells), ..self }
    }

    /// Aims at killers of these difficulties. A strategy may still grade one otherwise.
    #[must_use]
    pub fn with_killer_difficulties(self, difficulties: RangeInclusive<Difficulty>) -> Self {
        Self { difficulties, ..self }
    }

    /// Keeps each given that only a long search could show to be redundant. This is for a caller that throws most
    /// puzzles away.
    #[must_use]
    pub fn without_long_searches(self) -> Self {
        Self { spare_guesses: 0, ..self }
    }

    /// Lets `token` call the work off. It changes no puzzle.
    #[must_use]
    pub fn stopped_by(self, token: Token) -> Self {
        Self { token, ..self }
    }

    fn size(&self) -> Size {
        self.fixed.size()
    }

    /// The puzzle that `seed` picks.
    pub fn puzzle(&self, seed: u64) -> Result<Board, NoPuzzle> {
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        if let Some(live) = &self.layout {
            let grid = grid::search(&self.fixed, live, grid::MOST_GUESSES, rng, &self.token)?;
            return self
                .finish(Digging::new(&self.fixed, grid, grid.cells(), &self.token, rng.random()), rng);
        }
        if self.list.has(RuleName::Killer) {
            return self.killer(rng);
        }
        let (grid, blank) = self.grid_and_rules(rng)?;
        self.finish(Digging::new(blank.rules(), grid, grid.cells(), &self.token, rng.random()), rng)
    }

    /// A full grid, and an empty board with its rules: a jigsaw's regions, but no cages.
    fn grid_and_rules(&self, rng: &mut Pcg64Mcg) -> Result<(Candidates, Board), NoPuzzle> {
        if !self.list.has(RuleName::Jigsaw) {
            let grid = grid::random(&self.fixed, rng, &self.token)?;
            return Ok((grid, Board::new(self.fixed.clone(), &Candidates::NONE)));
        }
        let (grid, regions) = regions::with_grid(&self.list, &self.fixed, rng, &self.token)?;
        let mut draft = Draft::new(self.size());
        draft.set_regions(&regions);
        Ok((grid, self.list.fixed_part().load(draft.into_json())?))
    }

    /// A puzzle with the rules and most givens of one of this generator's: a few are dropped, and others take their
    /// place. A killer gets a small change of its cages or digits instead. Now and then it is the same puzzle.
    ///
    /// `None` if no solution is found for the givens that are kept, or if all are those of the layout.
    pub fn neighbour(&self, puzzle: &Board, seed: u64) -> Option<Board> {
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        if self.list.has(RuleName::Killer) {
            return self.killer_neighbour(puzzle, rng);
        }
        let mut kept = puzzle.givens();
        if self.layout.is_some() && kept == self.fixed_givens() {
            return None;
        }
        for _ in 0..rng.random_range(1..=2) {
            kept -= self.random_orbit(kept, rng);
        }
        let mut start = Board::new(
            puzzle.rules().clone(),
            &(*puzzle.placed() & Candidates::of(self.size().digits(), kept)),
        );
        if let Some(live) = self.layout {
            start.eliminate(&(*start.open() - live));
        }
        let grid = grid::completing(&start, rng, &self.token)?;
        let mut digging = Digging::new(puzzle.rules(), grid, kept, &self.token, rng.random());
        while let Some(cells) = digging.doubtful_cells() {
            digging.show(self.random_orbit(cells, rng));
        }
        self.finish(digging, rng).ok()
    }

    fn random_orbit(&self, among: Cells, rng: &mut Pcg64Mcg) -> Cells {
        let orbits: Vec<Cells> =
            self.orbits.iter().copied().filter(|orbit| orbit.intersects(among)).collect();
        orbits.choose(rng).copied().unwrap_or_default()
    }

    /// Brings a puzzle with one solution to the wanted number of givens.
    fn finish(&self, mut digging: Digging<'_>, rng: &mut Pcg64Mcg) -> Result<Board, NoPuzzle> {
        let least = self.givens.first().copied().unwrap_or(0);
        let wanted = self.givens.choose(rng).copied().unwrap_or(0);
        while digging.givens().len() < least {
            digging.show(self.random_orbit(self.size().cells().collect::<Cells>() - digging.givens(), rng));
        }
        let mut orbits: Vec<Cells> =
            self.orbits.iter().copied().filter(|orbit| orbit.is_subset(digging.givens())).collect();
        orbits.shuffle(rng);
        let mut spare_guesses = self.spare_guesses;
        for orbit in orbits {
            if self.token.is_stopped() {
                break;
            }
            if digging.givens().len() > wanted && digging.givens().len() >= least + orbit.len() {
                digging.hide_if_redundant(orbit, &mut spare_guesses);
            }
        }
        if self.token.is_stopped() { Err(NoPuzzle::Stopped) } else { Ok(digging.board()) }
    }
}

fn orbits(size: Size, symmetry: Symmetry) -> Vec<Cells> {
    let orbit = |cell: Cell| {
        orbit_under(symmetry, size.side(), (cell.row(), cell.column()))
            .map(|(row, column)| Cell::at(row, column))
            .collect()
    };
    size.cells()
        .filter_map(|cell| Some(orbit(cell)).filter(|orbit: &Cells| orbit.first() == Some(cell)))
        .collect()
}

/// The numbers of cells that some of `orbits` have together.
fn possible_counts(orbits: &[Cells]) -> BTreeSet<usize> {
    orbits.iter().fold(BTreeSet::from([0]), |counts, orbit| {
        counts.iter().flat_map(|&count| [count, count + orbit.len()]).collect()
    })
}
