//! `book`: from a TOML file to a PDF. The shell reads a [`BookDraft`], fills each of its [`ChapterRequest`]s, and prints it.

mod canonical_form;
mod chapter;
mod combinations;
mod difficulty;
mod duplicates;
mod fingerprint;
mod keys;
mod lesson;
mod page;
mod print_shop;
mod puzzle_file;
mod requirements;
mod source;
mod words;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt::Display;
use std::hash::Hasher;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chapter::Chapter;
use duplicates::SeenPuzzles;
use keys::{BookKeys, Key, Text, flag, number, text};
use print_shop::BookPlaces;
use source::{Source, backslash_advice};
use sudocube_core::Token;
use sudocube_dsl::Strategy;
use sudocube_formats::short_text_lossy;
use sudocube_render::pdf::{Book, Font, Fonts, MOST_PUZZLES, Printed};
pub use words::words_table;

use crate::generate::{AnyFind, Climbs, PuzzleSearch, on_find};

/// What is wrong with a book's file. It starts with the line and the key.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct BookError(String);

/// The files that a book is made from.
#[derive(Default)]
struct Files {
    paths: Vec<PathBuf>,
    strategies: HashMap<PathBuf, Strategy>,
}

impl Files {
    fn open(&mut self, path: PathBuf) -> Result<Box<dyn Read>, String> {
        let file = sudocube_dsl::Loader::open(&crate::files::Files, &path);
        let file = file.map_err(|error| format!("{}: {error}{}", path.display(), backslash_advice(&path)));
        self.paths.push(path);
        file
    }

    fn read<T, E: Display>(
        &mut self,
        path: PathBuf,
        read: impl FnOnce(Box<dyn Read>) -> Result<T, E>,
    ) -> Result<T, String> {
        read(self.open(path.clone())?).map_err(|cause| format!("{}: {cause}", path.display()))
    }

    fn strategy(&mut self, path: PathBuf) -> Result<Strategy, crate::Error> {
        Ok(match self.strategies.entry(path) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(unknown) => {
                let strategy = crate::strategy(unknown.key())?;
                self.paths.extend(strategy.sources().filter_map(|source| source.path()).map(PathBuf::from));
                unknown.insert(strategy).clone()
            }
        })
    }
}

/// A book whose file is found to be in order, with the puzzles that it takes from other files.
pub struct BookDraft {
    /// With no chapters yet.
    book: Book,
    chapters: Vec<(Chapter, PuzzleSearch)>,
    seen: SeenPuzzles,
    places: BookPlaces,
    /// Each English text that `[words]` replaces, with its place.
    replaced: Vec<(String, String)>,
    /// The file's, if it has one.
    pub seed: Option<u64>,
    /// Every file that was read.
    pub inputs: Vec<PathBuf>,
    /// About puzzles that are left out, and keys that have no effect.
    pub warnings: Vec<String>,
}

/// The puzzles that one chapter still needs.
pub struct ChapterRequest<'a> {
    /// The line of the chapter, and its title.
    pub name: String,
    /// What looks for them.
    pub search: &'a PuzzleSearch,
    /// Where the search starts.
    pub climbs: Climbs,
    /// How many.
    pub count: u64,
    /// Takes a find, unless the book has one like it.
    pub take: &'a mut (dyn FnMut(&AnyFind) -> bool + Send),
}

impl BookDraft {
    /// Reads and checks a book's file, and all those that it names.
    pub fn read(path: &Path) -> Result<Self, BookError> {
        let mut files = Files::default();
        let text = files.read(path.into(), short_text_lossy).map_err(BookError)?;
        let source = Source::new(path, &text);
        let mut keys = source.parse()?;
        let book = without_chapters(source, &keys, &mut files)?;
        for chapter in &keys.chapters {
            combinations::check(source.of_chapter(chapter), chapter.get_ref())?;
        }
        let mut warnings = combinations::warnings(source, &keys);
        keys.pass_on_to_chapters();

        let tables = || keys.chapters.iter().map(|chapter| (source.of_chapter(chapter), chapter.get_ref()));
        let mut chapters: Vec<_> = tables()
            .map(|(source, keys)| Chapter::read(source, keys, book.has_colour, &mut files))
            .collect::<Result<_, _>>()?;
        let mut room = MOST_PUZZLES;
        for ((chapter, _), (source, keys)) in chapters.iter().zip(tables()) {
            let left = room.checked_sub(chapter.count.unwrap_or_default());
            room = left.ok_or_else(|| source.error(&keys.count, too_many()))?;
        }
        let mut seen = SeenPuzzles::default();
        for ((chapter, search), (source, keys)) in chapters.iter_mut().zip(tables()) {
            warnings.extend(chapter.add_from_file(source, keys, search, room, &mut seen, &mut files)?);
            if chapter.count.is_none() {
                room -= chapter.size();
            }
        }
        Ok(Self {
            book,
            chapters,
            seen,
            places: BookPlaces::new(path, source, &keys),
            replaced: words::places(source, &keys),
            seed: number(&keys.seed),
            inputs: files.paths,
            warnings,
        })
    }

    /// Sets it in these fonts in place of its own, if there are any.
    pub fn use_fonts(&mut self, Fonts { regular, bold }: Fonts) {
        let own = &mut self.book.fonts;
        if regular.is_some() {
            *own = Fonts { regular, bold };
        } else if bold.is_some() {
            own.bold = bold;
        }
    }

    /// Whether the book's seed makes any difference.
    pub fn needs_seed(&self) -> bool {
        self.chapters.iter().any(|(chapter, _)| chapter.wanted() > 0 && chapter.seed.is_none())
    }

    /// Has `run` fill each chapter in turn, until it gives up on one. It returns whether all were filled.
    ///
    /// Each search has a token of its own, which stops after `most_time`.
    pub fn fill<E>(
        &mut self,
        seed: u64,
        most_time: Option<Duration>,
        mut run: impl FnMut(ChapterRequest<'_>) -> Result<bool, E>,
    ) -> Result<bool, E> {
        let mut repeats = HashMap::new();
        for (chapter, search) in self.chapters.iter_mut().filter(|(chapter, _)| chapter.wanted() > 0) {
            // Climbs from one seed start from the same puzzles, so each chapter needs its own.
            let repeat =
                repeats.entry(chapter.requirements_hash).and_modify(|count| *count += 1).or_insert(0);
            let mut hasher = fnv::FnvHasher::default();
            hasher.write([seed, chapter.requirements_hash, *repeat].map(u64::to_le_bytes).as_flattened());
            let name = format!("{}: {}", chapter.places.title, chapter.pages.title);
            let (seed, count) = (chapter.seed.unwrap_or(hasher.finish()), chapter.wanted() as u64);
            search.token = Token::new().within(most_time);
            search.runs_until_stopped = most_time.is_some();
            let take =
                &mut |find: &AnyFind| on_find!(find, |find| chapter.offer(find, search, &mut self.seen));
            if !run(ChapterRequest { name, search, climbs: Climbs::new(seed), count, take })? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// How many puzzles it has, or will have.
    pub fn size(&self) -> usize {
        self.chapters.iter().map(|(chapter, _)| chapter.size()).sum()
    }

    /// The file. Its warnings include all that a print shop would object to.
    pub fn print(self) -> Printed {
        let mut warnings = chapter::warnings_on_minutes(self.chapters.iter().map(|(chapter, _)| chapter));
        let (chapters, places): (_, Vec<_>) =
            self.chapters.into_iter().map(|(chapter, _)| chapter.finish()).unzip();
        let book = Book { chapters, ..self.book };
        let mut printed = book.print();
        warnings.extend(words::unused(&self.replaced, &printed.fixed_words));
        if book.is_translated() {
            warnings.extend(words::untranslated(&self.places.file, &printed.fixed_words));
        }
        warnings.extend(self.places.warnings(&book, printed.pages));
        for &(index, shortfall) in &printed.shortfalls {
            warnings.push(places[index].warning(
                &book.chapters[index].title,
                shortfall,
                &self.places,
                book.page,
            ));
        }
        printed.warnings.extend(warnings);
        printed
    }
}

fn too_many() -> String {
    format!("a book holds at most {MOST_PUZZLES} puzzles")
}

fn without_chapters(source: Source<'_>, keys: &BookKeys, files: &mut Files) -> Result<Book, BookError> {
    let text_or_empty = |key: &Key<Text>| String::from(text(key).unwrap_or_default());
    let mut font = |key: &Key<Text>| {
        let font = text(key).map(|name| files.read(source.beside(name), Font::read));
        font.transpose().map_err(|cause| source.error(key, cause))
    };
    Ok(Book {
        title: source.title(&keys.title)?,
        subtitle: text_or_empty(&keys.subtitle),
        author: text_or_empty(&keys.author),
        imprint: text_or_empty(&keys.imprint),
        contents_title: text(&keys.contents_title).map(String::from),
        solutions_title: text(&keys.solutions_title).map(String::from),
        has_solutions: flag(&keys.solutions).unwrap_or(true),
        first_number: number(&keys.first_number).unwrap_or(1),
        page: page::read(source, keys)?,
        widens_inner_margin: keys.inner_margin.is_none(),
        opens_right: flag(&keys.open_right).unwrap_or(false),
        has_bookmarks: flag(&keys.bookmarks).unwrap_or(false),
        replacements: words::read(source, keys)?,
        fonts: Fonts { regular: font(&keys.font)?, bold: font(&keys.bold_font)? },
        has_colour: flag(&keys.colour).unwrap_or(false),
        chapters: Vec::new(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_book_prints_before_its_puzzles_are_made() {
        let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/book/book.toml");
        let Ok(book) = BookDraft::read(example.as_ref()) else { panic!("the example is refused") };
        assert!(book.print().bytes.starts_with(b"%PDF"));
    }
}
