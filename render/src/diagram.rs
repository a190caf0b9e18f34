//! A puzzle as it is printed: no caption, no coordinates.

use std::sync::Arc;

use sudocube_core::exact::Solutions;
use sudocube_core::space::Set;
use sudocube_core::variant::Rules;
use sudocube_core::{Change, Token};
use sudocube_dsl::Playable;

use crate::draw::{Picture, Scene};

/// A position with the rest of its one solution as entries, or a caption that says why there is none.
pub fn solved<B: Playable>(puzzle: &B, token: &Token) -> Result<B, &'static str> {
    match puzzle.solutions(token) {
        Some(Solutions::One(solution)) => {
            let mut solved = puzzle.clone();
            (solution - *puzzle.placed()).iter().for_each(|entry| solved.apply(&Change::place(entry)));
            Ok(solved)
        }
        Some(Solutions::None) => Err("No solution"),
        Some(Solutions::Several(..)) => Err("Several solutions"),
        None => Err("Not solved in time"),
    }
}

/// The picture of a puzzle or its solution, in black and grey on white.
pub struct Diagram {
    pub(crate) picture: Picture,
    /// How many cells a row has.
    pub(crate) side: usize,
}

impl Diagram {
    /// Its givens and entries, and its pencil marks if they are wanted.
    pub fn new(board: &impl Playable, has_marks: bool) -> Self {
        Self::drawn_with(board, has_marks, None)
    }

    /// The same for a classic puzzle, with the drawings of the `original` rules that it came with.
    pub fn drawn_with(board: &impl Playable, has_marks: bool, original: Option<&Arc<Rules>>) -> Self {
        let general = board.general();
        let scene = Scene::plain(&general.drawn_with(original.unwrap_or(general.rules())));
        Self { picture: Picture::bare(&scene, has_marks), side: board.side() }
    }

    /// A whole SVG file, with `label` as its title.
    pub fn svg(&self, label: Option<&str>) -> String {
        let title = label.map_or_else(|| format!("Sudoku, {0} by {0}", self.side), String::from);
        crate::svg::printed(&self.picture, &title)
    }

    /// A whole PNG file.
    #[cfg(feature = "png")]
    pub fn png(&self) -> Vec<u8> {
        crate::png::printed(&self.picture)
    }
}
