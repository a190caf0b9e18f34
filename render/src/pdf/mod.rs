//! `-f pdf`, a booklet of puzzles with their solutions at the back, and the pages of `book`.
//!
//! Pages are laid out as the shapes and pictures of the drawing model (`sheet`), which `painter` writes out.

mod book;
mod column;
mod digit_rows;
mod document;
mod entry;
mod font;
mod layout;
mod lesson;
mod painter;
mod sheet;
mod typesetter;

pub use book::{Book, Chapter};
use document::Document;
pub use document::Printed;
pub use entry::Entry;
pub use font::{Font, Fonts};
pub use layout::{PER_PAGE, Page, Paper};
pub use lesson::Illustration;
use sheet::Compositor;
use typesetter::Typesetter;

/// A file is put together in memory, where this many classic puzzles take some 80 MB.
pub const MOST_PUZZLES: usize = 10_000;

/// How a booklet looks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// How many puzzles share a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// The size of a page.
    pub paper: Paper,
    /// The heading of each page.
    pub title: String,
    /// Whether the solutions follow.
    pub has_solutions: bool,
    /// What it is set in.
    pub fonts: Fonts,
}

impl Default for Design {
    fn default() -> Self {
        Self {
            per_page: 4,
            paper: Paper::A4,
            title: "Sudoku".into(),
            has_solutions: true,
            fonts: Fonts::default(),
        }
    }
}

/// There are more puzzles than a booklet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a booklet holds at most {MOST_PUZZLES} puzzles; make several")]
#[non_exhaustive]
pub struct TooManyPuzzles;

/// Puzzles that wait to be laid out.
pub struct Booklet {
    design: Design,
    entries: Vec<Entry>,
}

impl Booklet {
    /// One with no puzzles yet.
    pub fn new(design: Design) -> Self {
        Self { design, entries: Vec::new() }
    }

    /// Fails if a booklet cannot have this many puzzles.
    pub fn check_size(count: usize) -> Result<(), TooManyPuzzles> {
        if count <= MOST_PUZZLES { Ok(()) } else { Err(TooManyPuzzles) }
    }

    /// Adds a puzzle at the end.
    pub fn add(&mut self, entry: Entry) -> Result<(), TooManyPuzzles> {
        self.entries.push(entry);
        Self::check_size(self.entries.len())
    }

    /// The file, or nothing if there are no puzzles: a PDF needs a page.
    pub fn file(&self) -> Option<Printed> {
        let side = self.entries.iter().map(|entry| entry.puzzle.side).max()?;
        let Design { per_page, paper, ref title, has_solutions, ref fonts } = self.design;
        let (typesetter, page) = (Typesetter::new(fonts), paper.page());
        let mut pages = Compositor::new(&typesetter, page);
        pages.entries([title, ""], &self.entries, 1, per_page, Compositor::puzzle);
        if has_solutions {
            let per_page = page.capacity(side as f32 * entry::SOLUTION_CELL, 12);
            pages.entries([title, "Solutions"], &self.entries, 1, per_page, Compositor::solution);
        }
        let sheets = pages.sheets;
        Some(
            Document { title, author: "", page, sheets, bookmarks: Vec::new(), has_colour: true }
                .print(&typesetter),
        )
    }
}
