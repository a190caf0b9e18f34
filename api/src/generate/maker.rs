//! Where the puzzles that a climb tries come from.

use sudocube_core::variant::Board as Variant;
use sudocube_core::{Board, Token, generate as classic};
use sudocube_dsl::Playable;
use sudocube_rules::generate::{self as general, NoPuzzle};

use super::fitting::Fitter;

/// The generator of either board.
pub(super) trait Generator {
    type Board: Playable;

    fn puzzle(&self, seed: u64, token: &Token) -> Result<Self::Board, NoPuzzle>;
    fn neighbour(&self, puzzle: &Self::Board, seed: u64, token: &Token) -> Option<Self::Board>;
}

impl Generator for classic::Generator {
    type Board = Board;

    fn puzzle(&self, seed: u64, _: &Token) -> Result<Board, NoPuzzle> {
        Ok(self.puzzle(seed))
    }

    fn neighbour(&self, puzzle: &Board, seed: u64, _: &Token) -> Option<Board> {
        self.neighbour(puzzle, seed)
    }
}

impl Generator for general::Generator {
    type Board = Variant;

    fn puzzle(&self, seed: u64, token: &Token) -> Result<Variant, NoPuzzle> {
        Self::puzzle(&self.clone().stopped_by(token.clone()), seed)
    }

    fn neighbour(&self, puzzle: &Variant, seed: u64, token: &Token) -> Option<Variant> {
        Self::neighbour(&self.clone().stopped_by(token.clone()), puzzle, seed)
    }
}

/// The general generator on a classic layout, whose puzzles are then rated as classic ones.
#[derive(Debug)]
pub(super) struct OnClassicBoard(pub general::Generator);

impl Generator for OnClassicBoard {
    type Board = Board;

    fn puzzle(&self, seed: u64, token: &Token) -> Result<Board, NoPuzzle> {
        Ok(Generator::puzzle(&self.0, seed, token)?.to_classic().expect("the layout is classic"))
    }

    fn neighbour(&self, puzzle: &Board, seed: u64, token: &Token) -> Option<Board> {
        Generator::neighbour(&self.0, &Variant::from_classic(puzzle), seed, token)?.to_classic()
    }
}

/// Makes puzzles with one solution, and changes them a little.
#[derive(Debug)]
pub(super) struct Maker<G> {
    /// With a fitter, it makes full grids.
    pub generator: G,
    pub fitter: Option<Fitter>,
}

#[derive(Debug)]
pub(super) enum AnyMaker {
    Classic(Maker<classic::Generator>),
    ClassicLayout(Maker<OnClassicBoard>),
    Variant(Maker<general::Generator>),
}

impl<G: Generator> Maker<G> {
    /// It fails only if no seed would do better.
    pub fn puzzle(&self, seed: u64, token: &Token) -> Result<Option<G::Board>, NoPuzzle> {
        match (self.generator.puzzle(seed, token), &self.fitter) {
            (Ok(grid), Some(fitter)) => Ok(fitter.puzzle(&grid, !seed, token)),
            (Ok(puzzle), None) => Ok(Some(puzzle)),
            (Err(NoPuzzle::Stopped | NoPuzzle::NoGridFound(_)), _) => Ok(None),
            (Err(cause), _) => Err(cause),
        }
    }

    pub fn neighbour(&self, puzzle: &G::Board, seed: u64, token: &Token) -> Option<G::Board> {
        match &self.fitter {
            Some(fitter) => fitter.neighbour(puzzle, seed, token),
            None => self.generator.neighbour(puzzle, seed, token),
        }
    }
}
