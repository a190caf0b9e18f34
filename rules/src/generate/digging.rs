use std::ops::ControlFlow;
use std::sync::Arc;

use sudocube_core::Token;
use sudocube_core::variant::exact::{Ending, Solver};
use sudocube_core::variant::{Board, Candidate, Candidates, Cells, Digits, Rules};

/// What one search for another solution may cost, unless it draws on spare guesses.
const MOST_GUESSES: u64 = 500;

/// A puzzle in the making: a full grid, and which of its cells are shown.
pub(super) struct Digging<'a> {
    rules: &'a Arc<Rules>,
    solver: Solver<'a>,
    token: &'a Token,
    grid: Candidates,
    givens: Cells,
}

/// What a search for another solution came to.
pub(super) enum Rival {
    None,
    /// It differs from the grid in these cells.
    Found(Cells),
    Unknown,
}

impl<'a> Digging<'a> {
    pub(super) fn new(
        rules: &'a Arc<Rules>,
        grid: Candidates,
        givens: Cells,
        token: &'a Token,
        seed: u64,
    ) -> Self {
        Self { rules, solver: Solver::new(rules, seed), token, grid, givens }
    }

    pub(super) fn givens(&self) -> Cells {
        self.givens
    }

    pub(super) fn show(&mut self, cells: Cells) {
        self.givens |= cells;
    }

    /// Hides givens of a puzzle with one solution, if that is proved to let in no other.
    ///
    /// A search that needs more than the usual guesses takes them from `spare_guesses`.
    pub(super) fn hide_if_redundant(&mut self, cells: Cells, spare_guesses: &mut u64) {
        self.givens -= cells;
        // A search that is denied the known digit ends sooner than one that counts to two.
        let mut live = self.live();
        for known in (self.grid & Candidates::of(self.rules.size().digits(), cells)).iter() {
            let Candidate { cell, digit } = known;
            live.remove(known);
            let usual_end = self.solver.guesses() + MOST_GUESSES;
            let rival = self.rival_within(&live, spare_guesses.saturating_add(MOST_GUESSES));
            *spare_guesses = spare_guesses.saturating_sub(self.solver.guesses().saturating_sub(usual_end));
            if !matches!(rival, Rival::None) {
                return self.show(cells);
            }
            live.set_digits(cell, Digits::only(digit));
        }
    }

    /// Empty cells of which one must be shown, unless the puzzle is proved to have one solution.
    pub(super) fn doubtful_cells(&mut self) -> Option<Cells> {
        match self.rival() {
            Rival::None => None,
            Rival::Found(cells) => Some(cells),
            Rival::Unknown => Some(self.grid.cells() - self.givens).filter(|cells| !cells.is_empty()),
        }
    }

    pub(super) fn rival(&mut self) -> Rival {
        self.rival_within(&self.live(), MOST_GUESSES)
    }

    fn live(&self) -> Candidates {
        let hidden = Candidates::of(
            self.rules.size().digits(),
            self.rules.size().cells().collect::<Cells>() - self.givens,
        );
        self.grid | hidden & *self.rules.allowed()
    }

    fn rival_within(&mut self, live: &Candidates, most_guesses: u64) -> Rival {
        let mut differing = Cells::NONE;
        let ending = self.solver.run(live, most_guesses, self.token, &mut |solution| {
            differing = (*solution - self.grid).cells();
            if differing.is_empty() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        match ending {
            Ending::Exhausted => Rival::None,
            Ending::Satisfied => Rival::Found(differing),
            Ending::Interrupted => Rival::Unknown,
        }
    }

    pub(super) fn board(&self) -> Board {
        Board::new(self.rules.clone(), &(self.grid & Candidates::of(self.rules.size().digits(), self.givens)))
    }
}
