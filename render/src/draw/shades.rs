//! Which areas of a scene are shaded, and why.

use sudocube_core::variant::{Block, Breach, Cells, Truth, Truths};
use sudocube_core::variant_steps::Step;

use super::scene::{Scene, Shade, Tone};
use crate::houses::Houses;

/// With more truths than these, shading would cover the board and tell nothing.
const MOST_SHADED_HOUSES: usize = 5;
const MOST_SHADED_CLUES: usize = 12;
const MOST_SHADED_CELLS: usize = 18;
/// With more truths, a chain's houses are left to its arrows.
const SHORT_CHAIN: usize = 3;

impl Scene {
    pub(super) fn shade_truths(&mut self, step: &Step) {
        let ((cells, houses), (cover_cells, cover_houses)) = (areas(&step.truths), areas(&step.covers));
        let is_chain = !self.arrows.is_empty();
        if !is_chain && cover_houses.len() <= MOST_SHADED_HOUSES {
            self.shade_houses(Tone::Cover, &cover_houses.iter().filter(|&it| !houses.contains(it)).collect());
            self.shade_cells(Tone::Cover, cover_cells - cells);
        }
        if houses.len() <= MOST_SHADED_HOUSES && (!is_chain || step.truths.len() <= SHORT_CHAIN) {
            self.shade_houses(Tone::Truth, &houses);
        }
        if cells.len() <= MOST_SHADED_CELLS || !is_chain {
            self.shade_cells(Tone::Truth, cells);
        }
        let clues = step.truths.iter().filter(|truth| !matches!(truth, Truth::Block(_) | Truth::House(_)));
        if clues.clone().count() <= MOST_SHADED_CLUES {
            clues.for_each(|clue| self.shade_clue(clue));
        }
    }

    /// A sum has its houses and clues shaded, and over that the cells that are left of it. Leftovers have a shade each.
    fn shade_clue(&mut self, clue: &Truth) {
        let rules = self.board.rules().clone();
        match clue {
            Truth::Sum(ledger) => {
                let terms = ledger.plus.iter().chain(&ledger.minus);
                self.shade_area(Tone::Cover, terms.map(|term| term.cells(&rules)).collect());
                self.shade_area(Tone::Truth, clue.cells(&rules) & self.board.empty());
            }
            Truth::Same(ledger) => {
                let added: Cells = ledger.plus.iter().map(|term| term.cells(&rules)).collect();
                self.shade_area(Tone::Truth, clue.cells(&rules) & added);
                self.shade_area(Tone::Cover, clue.cells(&rules) - added);
            }
            _ => self.shade_area(Tone::Truth, clue.cells(&rules)),
        }
    }

    pub fn shade_area(&mut self, tone: Tone, cells: Cells) {
        self.shades.push(Shade { tone, cells });
    }

    pub fn shade_houses(&mut self, tone: Tone, houses: &Houses) {
        houses.iter().for_each(|house| self.shade_area(tone, self.board.rules().cells_of(house)));
    }

    /// Shades cells, each in place of any shade that it had.
    pub fn shade_cells(&mut self, tone: Tone, cells: Cells) {
        self.shades.retain(|shade| shade.cells.has_several() || !shade.cells.is_subset(cells));
        cells.iter().for_each(|cell| self.shade_area(tone, Cells::only(cell)));
    }

    pub fn shade_clashing_givens(&mut self) {
        let givens = self.board.given_candidates();
        let clashing = givens.iter().filter(|&given| self.board.rules().rivals(given).intersects(&givens));
        self.shade_cells(Tone::Mistake, clashing.map(|given| given.cell).collect());
    }

    /// Shades where the board is broken, if it is.
    pub fn shade_breach(&mut self) {
        match self.board.breach() {
            Some(Breach::Rivals(one, other)) => {
                self.shade_cells(Tone::Mistake, Cells::from_iter([one.cell, other.cell]))
            }
            Some(Breach::NotAllowed(placed)) => self.shade_cells(Tone::Mistake, Cells::only(placed.cell)),
            Some(Breach::Empty(block)) => self.shade_dead_end(&block.into()),
            Some(Breach::Clue(label)) => {
                let broken =
                    self.board.rules().clues().find(|(_, clue)| clue.label() == label).map(|it| it.0);
                broken.into_iter().for_each(|clue| self.shade_dead_end(&clue.into()));
            }
            None => {}
        }
    }

    pub fn shade_dead_end(&mut self, truth: &Truth) {
        match *truth {
            Truth::Block(Block::Cell(cell)) => self.shade_cells(Tone::DeadEnd, Cells::only(cell)),
            _ => self.shade_area(Tone::DeadEnd, truth.cells(self.board.rules())),
        }
    }
}

/// The cells and the houses among `truths`.
fn areas(truths: &Truths) -> (Cells, Houses) {
    let (cells, houses): (Vec<_>, Vec<_>) = (truths.iter())
        .map(|truth| match *truth {
            Truth::Block(Block::Cell(cell)) => (Some(cell), None),
            Truth::Block(Block::House(house, _)) | Truth::House(house) => (None, Some(house)),
            _ => (None, None),
        })
        .unzip();
    (cells.into_iter().flatten().collect(), houses.into_iter().flatten().collect())
}
