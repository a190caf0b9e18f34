//! The puzzles that a chapter takes from a file.

use sudocube_core::Token;
use sudocube_dsl::Playable;
use sudocube_render::solved;

use super::canonical_form::CanonicalForm;
use super::chapter::Chapter;
use super::duplicates::SeenPuzzles;
use super::fingerprint::Fingerprint;
use super::keys::{ChapterKeys, text};
use super::source::Source;
use super::{BookError, Files, requirements, too_many};
use crate::generate::{Find, PuzzleSearch};
use crate::jobs::{Input, Item, Purpose, on_board};

/// How the puzzles of a file are judged.
struct Selection<'a> {
    search: &'a PuzzleSearch,
    /// Otherwise all are taken, and only rated.
    is_filtered: bool,
}

impl Selection<'_> {
    fn find<B: Playable>(&self, puzzle: &B) -> Option<Find<B>> {
        match self.search.run_criteria() {
            Some(run) if !self.is_filtered => {
                Some(Find { puzzle: puzzle.clone(), report: Some(run.strategy.runner().rate(puzzle).into()) })
            }
            _ => self.search.test(puzzle),
        }
    }
}

impl Chapter {
    /// Takes the puzzles of its file that meet its order, if it has a file. It returns a warning for each that it
    /// leaves out. Without a `count`, the book has `room` for so many.
    pub fn add_from_file(
        &mut self,
        source: Source<'_>,
        keys: &ChapterKeys,
        search: &PuzzleSearch,
        room: usize,
        seen: &mut SeenPuzzles,
        files: &mut Files,
    ) -> Result<Vec<String>, BookError> {
        let Some(name) = text(&keys.file) else { return Ok(Vec::new()) };
        let path = source.beside(name);
        let name = path.display().to_string();
        let rules = requirements::rules(source, keys)?;
        let is_filtered = keys.filters().iter().any(|key| key.is_some());
        let key = source.place(&keys.file);
        let mut warnings = Vec::new();
        let selection = Selection { search, is_filtered };
        let file = files.open(path.clone()).map_err(|cause| source.error(&keys.file, cause))?;
        let overflow = || {
            let cause = format!("{}, and {name} has more than the {room} that fit; add a count", too_many());
            source.error(&keys.file, cause)
        };
        let mut reader = crate::files::file_reader(file, &path).fuse();
        let mut counted = Vec::new();
        if self.count.is_none() && !is_filtered {
            // Counting is far cheaper than solving.
            counted.extend(reader.by_ref().take(room + 1));
            if counted.len() > room && counted.iter().all(Result::is_ok) {
                return Err(overflow());
            }
        }
        for entry in counted.into_iter().chain(reader) {
            let entry = entry.map_err(|it| source.error(&keys.file, format_args!("{name}: {it}")))?;
            let place = format!("{name}:{}", entry.line());
            let input = Input { name: "", entry, ordinal: 0 };
            let puzzle = input.unpack(rules.as_ref(), Purpose::Solving).map_err(|cause| cause.to_string());
            let twin = puzzle.and_then(|puzzle| {
                let item = Item { input: &input, puzzle: &puzzle };
                on_board!(puzzle, |board| self.consider(board, item, &place, &selection, seen))
            });
            let twin = twin.map_err(|cause| source.error(&keys.file, format_args!("{place}: {cause}")))?;
            warnings.extend(
                twin.map(|other| format!("{key}: {place} is left out, since it is equivalent to {other}")),
            );
            match self.count {
                Some(count) if self.pages.entries.len() == count => return Ok(warnings),
                None if self.pages.entries.len() > room => return Err(overflow()),
                _ => {}
            }
        }
        let found = self.pages.entries.len();
        let fitting = if is_filtered { "that meet this order and are" } else { "that are" };
        match self.count {
            None if found > 0 => Ok(warnings),
            None => Err(source
                .error(&keys.file, format_args!("{name} has no puzzles {fitting} unlike the book's others"))),
            Some(_) => Err(source.error(
                &keys.count,
                format_args!("{name} has only {found} {fitting} unlike the book's others"),
            )),
        }
    }

    /// Takes a puzzle that meets the order, or gives the place of an equivalent one.
    fn consider<B: Playable>(
        &mut self,
        puzzle: &B,
        source: Item<'_>,
        place: &str,
        selection: &Selection<'_>,
        seen: &mut SeenPuzzles,
    ) -> Result<Option<String>, String> {
        let solution =
            solved(puzzle, &Token::NEVER).map_err(|it| format!("the puzzle has {}", it.to_lowercase()))?;
        let Some(find) = selection.find(puzzle) else { return Ok(None) };
        let fingerprint = Fingerprint::of(puzzle, &solution);
        let form = CanonicalForm::of(puzzle, &solution, &fingerprint);
        let twin = seen.admit_from_file(form, fingerprint, place).err();
        if twin.is_none() {
            self.add(&find, &solution, Some(source), selection.search);
        }
        Ok(twin)
    }
}
