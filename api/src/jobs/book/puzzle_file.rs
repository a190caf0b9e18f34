//! The puzzles that a chapter takes from a file.

use std::sync::OnceLock;

use sudocube_core::Token;
use sudocube_dsl::{Playable, Strategy};
use sudocube_render::pdf::MOST_PUZZLES;
use sudocube_render::solved;

use super::chapter::Chapter;
use super::duplicates::SeenPuzzles;
use super::fingerprint::Fingerprint;
use super::keys::{ChapterKeys, text};
use super::source::Source;
use super::{BookError, Files, requirements};
use crate::generate::{Find, PuzzleSearch};
use crate::jobs::{Input, Item, Purpose, on_board};

/// How the puzzles of a file are judged.
struct Selection<'a> {
    search: &'a PuzzleSearch,
    /// Otherwise all are taken, and only rated.
    is_filtered: bool,
    /// Whether the order is for `human` only because the chapter names no strategy and no rules.
    expects_classics: bool,
}

impl Selection<'_> {
    fn find<B: Playable>(&self, puzzle: &B) -> Result<Option<Find<B>>, String> {
        let is_unexpected = self.expects_classics && !puzzle.layout().is_classic();
        let report = match self.search.run_criteria() {
            _ if is_unexpected && self.is_filtered => {
                return Err(
                    "the puzzle is not classic; to choose among such, add strategy = \"variant\"".into()
                );
            }
            _ if is_unexpected => {
                static VARIANT: OnceLock<Result<Strategy, crate::Error>> = OnceLock::new();
                let strategy = VARIANT.get_or_init(|| crate::strategy("human")).as_ref();
                strategy.map_err(|error| error.to_string())?.runner().rate(puzzle)
            }
            Some(judge) if !self.is_filtered => judge.strategy.runner().rate(puzzle),
            _ => return Ok(self.search.test(puzzle)),
        };
        Ok(Some(Find { puzzle: puzzle.clone(), report: Some(report.into()) }))
    }
}

impl Chapter {
    /// Takes the puzzles of its file that meet its order, if it has a file. It returns a warning for each twin.
    pub fn add_from_file(
        &mut self,
        source: Source<'_>,
        keys: &ChapterKeys,
        search: &PuzzleSearch,
        seen: &mut SeenPuzzles,
        files: &mut Files,
    ) -> Result<Vec<String>, BookError> {
        let Some(name) = text(&keys.file) else { return Ok(Vec::new()) };
        let path = source.beside(name);
        let name = path.display().to_string();
        let rules = requirements::rules(source, keys)?;
        let is_filtered = keys.filters().iter().any(|key| key.is_some());
        let mut warnings = Vec::new();
        let selection = Selection {
            search,
            is_filtered,
            expects_classics: search.is_classic() && keys.strategy.is_none(),
        };
        let file = files.open(path.clone()).map_err(|cause| source.error(&keys.file, cause))?;
        for entry in crate::files::file_reader(file, &path) {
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
                twin.map(|how| format!("{}: {place} is left out, since it {how}", source.place(&keys.file))),
            );
            // One too many is enough to refuse the book.
            if self.pages.entries.len() == self.count.unwrap_or(MOST_PUZZLES + 1) {
                return Ok(warnings);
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

    /// Takes a puzzle that meets the order, or says how it is another's twin.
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
        let Some(find) = selection.find(puzzle)? else { return Ok(None) };
        let twin = seen.admit(Fingerprint::of(puzzle, &solution, true), place.into()).err();
        if twin.is_none() {
            self.add(&find, Some(source), selection.search);
        }
        Ok(twin)
    }
}
