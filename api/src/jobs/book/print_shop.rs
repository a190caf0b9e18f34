//! Warnings about what a print shop would refuse, each with the key to change and a value that would do.

use std::path::Path;

use sudocube_render::pdf::limits::{
    self, LEAST_MARGIN, LEAST_PAGES, LEAST_TYPE, Remedy, Shortfall, SmallType,
};
use sudocube_render::pdf::{Book, Page};

use super::keys::{BookKeys, ChapterKeys, Key};
use super::page::INCH;
use super::source::Source;

/// A length in millimetres may fall short of the same in inches by this many points.
const ROUNDING: f32 = 0.01;

/// The place of a key. One that is missing is named at the start of its table.
fn place<T>(source: Source<'_>, key: &Key<T>, name: &str) -> String {
    if key.is_some() { source.place(key) } else { format!("{}: {name}", source.place(key)) }
}

/// Where the keys stand that a warning about the whole book names.
pub(super) struct BookPlaces {
    pub file: String,
    trim: String,
    margin: String,
    inner_margin: String,
    colour: String,
}

impl BookPlaces {
    pub fn new(path: &Path, source: Source<'_>, keys: &BookKeys) -> Self {
        Self {
            file: path.display().to_string(),
            trim: place(source, &keys.trim, "trim"),
            margin: place(source, &keys.margin, "margin"),
            inner_margin: place(source, &keys.inner_margin, "inner_margin"),
            colour: place(source, &keys.colour, "colour"),
        }
    }

    /// On the size, the margins and the thickness of a book that came to so many pages.
    pub fn warnings(&self, book: &Book, pages: usize) -> Vec<String> {
        let Self { file, trim, margin, inner_margin, .. } = self;
        let page = book.page;
        let mut warnings = Vec::new();
        if !(limits::WIDTHS.contains(&page.width) && limits::HEIGHTS.contains(&page.height)) {
            let least = inches([*limits::WIDTHS.start(), *limits::HEIGHTS.start()]);
            let most = inches([*limits::WIDTHS.end(), *limits::HEIGHTS.end()]);
            warnings.push(format!("{trim}: a print shop takes sizes from {least} to {most}"));
        }
        if page.margin + ROUNDING < LEAST_MARGIN {
            warnings.push(format!(
                "{margin}: a print shop needs at least margin = \"{}in\"",
                LEAST_MARGIN / INCH
            ));
        }
        let needed = limits::least_inner_margin(pages);
        if !book.widens_inner_margin && page.inner_margin + ROUNDING < needed {
            warnings.push(format!(
                "{inner_margin}: for {pages} pages, a print shop needs at least inner_margin = \"{}in\"",
                needed / INCH
            ));
        }
        let most = limits::most_pages(page.width);
        if pages < LEAST_PAGES {
            warnings.push(format!(
                "{file}: the book has {pages} pages, and a print shop binds at least {LEAST_PAGES}; add puzzles, or lower per_page"
            ));
        } else if pages > most {
            warnings.push(format!(
                "{file}: the book has {pages} pages, and a print shop binds at most {most} of this size; make several volumes"
            ));
        }
        warnings
    }
}

/// Where the keys of a chapter stand, or those of the book that it inherits.
pub(super) struct ChapterPlaces {
    pub title: String,
    pub show_minutes: String,
    per_page: String,
    solutions_per_page: String,
}

impl ChapterPlaces {
    pub fn new(source: Source<'_>, keys: &ChapterKeys) -> Self {
        Self {
            title: source.place(&keys.title),
            show_minutes: place(source, &keys.show_minutes, "show_minutes"),
            per_page: place(source, &keys.per_page, "per_page"),
            solutions_per_page: place(source, &keys.solutions_per_page, "solutions_per_page"),
        }
    }

    pub fn warning(&self, title: &str, shortfall: Shortfall, book: &BookPlaces, page: Page) -> String {
        let least = page.least_type;
        let demand = if least > LEAST_TYPE { "type_size asks for" } else { "a print shop needs" };
        let small_type = |boards: &str, key: &str, place: &str, SmallType { size, remedy }| {
            let (place, remedy) = match remedy {
                Remedy::PerPage(count) => (place, format!("{key} = {count}")),
                Remedy::Trim(size) => (&*book.trim, format!("trim = \"{}\" with {key} = 1", inches(size))),
            };
            format!(
                "{place}: the {boards} of {title:?} have type of {size:.1} pt, and {demand} {least} pt; {remedy} gives that"
            )
        };
        match shortfall {
            Shortfall::Puzzles(found) => small_type("puzzles", "per_page", &self.per_page, found),
            Shortfall::Solutions(found) => {
                small_type("solutions", "solutions_per_page", &self.solutions_per_page, found)
            }
            Shortfall::NoPencilMarks(size) => format!(
                "{}: the steps of {title:?} have shaded cells in place of pencil marks, which would be under {least} pt; \
                 trim = \"{}\" has room for them",
                book.trim,
                inches(size)
            ),
            Shortfall::NamedColour(colour) => format!(
                "{}: the rules in {title:?} name the colour {colour}, and the book has only black ink; \
                 add colour = true, or reword them",
                book.colour
            ),
        }
    }
}

/// A size as `trim` takes it.
fn inches(size: [f32; 2]) -> String {
    let [width, height] = size.map(|points| (points / INCH * 100.0).round() / 100.0);
    format!("{width}x{height}in")
}
