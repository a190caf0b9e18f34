//! `-f pdf`, a booklet of puzzles with their solutions at the back, and the pages of `book`.
//!
//! Pages are laid out as shapes and as pictures that are ready for print (`artwork`), which `painter` writes out.
//! Both a booklet and a book keep to the `limits` of a print shop on type, lines, transparency and metadata.

mod artwork;
mod black_ink;
mod boards;
mod book;
mod bounds;
mod column;
mod digit_rows;
mod document;
mod enlarge;
mod entry;
mod flatten;
mod font;
mod front_matter;
mod glossary;
mod layout;
mod lesson;
pub mod limits;
mod note;
mod painter;
mod rule;
mod sheet;
mod stated_rules;
mod typesetter;

use std::collections::HashMap;

use boards::Spacing;
pub use book::{Book, Chapter};
use column::Column;
use document::Document;
pub use document::Printed;
pub use entry::Entry;
pub use font::{Font, Fonts};
use glossary::Glossary;
pub use glossary::{FixedText, PLACEHOLDERS};
use itertools::Itertools;
pub use layout::{PER_PAGE, Page, Paper};
pub use lesson::Illustration;
use limits::{LEAST_TYPE, Remedy, SmallType};
use note::Note;
use sheet::{Compositor, Style};
use stated_rules::{StatedRules, basic_rule};
use typesetter::Typesetter;

/// A file is put together in memory, where this many classic puzzles take some 80 MB.
pub const MOST_PUZZLES: usize = 10_000;

/// Of the rules at the top of a booklet.
const INTRODUCTION_SIZE: f32 = 10.0;

/// How a booklet looks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// How many puzzles share a page: 1, 2, 4 or 6. By default it is 4, or fewer if their type needs that.
    pub per_page: Option<usize>,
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
            per_page: None,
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
        if self.entries.is_empty() {
            return None;
        }
        let Design { per_page, paper, ref title, has_solutions, ref fonts } = self.design;
        let page = paper.page();
        let typesetter = Typesetter::new(fonts);
        let no_replacements = HashMap::new();
        let glossary = Glossary::new(&no_replacements, false);
        let mut pages = Compositor::new(&typesetter, &glossary, page);
        let mut column = Column { pages: &mut pages, heading: [title, ""], y: page.bottom() };

        let basic_rule = basic_rule(self.entries.iter());
        let rules = StatedRules::new(&self.entries, true, basic_rule);
        let mut introduction = Note::default();
        introduction.add_rules(&basic_rule.iter().chain(&rules.shared).copied().collect_vec(), &glossary);
        introduction.add_text(rating_meaning(&self.entries));
        column.note(&introduction, Style::plain(INTRODUCTION_SIZE));

        let numbered = || self.entries.iter().zip(1..);
        let puzzles =
            numbered().map(|(entry, number)| entry.puzzle_board(number, &rules.below(entry), &glossary));
        let small_type = column.boards(&puzzles.collect_vec(), Spacing::of_booklet(per_page));
        if has_solutions {
            column.heading[1] = "Solutions";
            column.end_page();
            let solutions = numbered().map(|(entry, number)| entry.solution_board(number));
            column.boards(&solutions.collect_vec(), Spacing::of_solutions(None));
        }

        let sheets = pages.sheets;
        let document =
            Document { title: None, author: "", page, sheets, bookmarks: Vec::new(), has_colour: true };
        let mut printed = document.print(&typesetter);
        printed.warnings.extend(small_type.map(small_type_warning));
        Some(printed)
    }
}

/// What the numbers in a booklet's captions mean. It is empty if they have none.
fn rating_meaning(entries: &[Entry]) -> String {
    let rated = || entries.iter().filter(|entry| entry.rating.is_some());
    if rated().next().is_none() {
        return String::new();
    }
    let meaning = if rated().all(|entry| entry.rates_hardest_step) {
        "rates its hardest step"
    } else {
        "is its rating"
    };
    let scale = match rated().find_map(|entry| entry.rated_by) {
        Some(name) => format!(" “{name}” marks the scale of the program Sudoku {name}."),
        None => String::new(),
    };
    format!("The decimal number above a puzzle {meaning}. A higher one is harder.{scale}")
}

fn small_type_warning(SmallType { size, remedy }: SmallType) -> String {
    let remedy = match remedy {
        Remedy::PerPage(count) => format!("--per-page {count} keeps it to {LEAST_TYPE} pt"),
        Remedy::Trim(_) => format!("only a book with a larger trim keeps it to {LEAST_TYPE} pt"),
    };
    format!("some type is only {size:.1} pt; {remedy}")
}
