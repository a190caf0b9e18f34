//! A chapter while it is being filled.

use itertools::Itertools;
use sudocube_dsl::{Playable, Strategy};
use sudocube_render::pdf::{self, Illustration, PER_PAGE};

use super::difficulty::{self, Difficulty};
use super::duplicates::SeenPuzzles;
use super::fingerprint::Fingerprint;
use super::keys::{ChapterKeys, flag, number, text};
use super::print_shop::ChapterPlaces;
use super::source::Source;
use super::{BookError, Files, lesson, requirements};
use crate::generate::{Find, PuzzleSearch};
use crate::jobs::Item;
use crate::jobs::generate::{Exercise, solution};

/// What the caption of a puzzle has beside its number.
struct Captions {
    has_rating: bool,
    has_minutes: bool,
    has_grade: bool,
    has_label: bool,
}

pub(super) struct Chapter {
    pub pages: pdf::Chapter,
    captions: Captions,
    has_colour: bool,
    teaches: bool,
    is_sorted: bool,
    /// The strategy `effort`, if the order or the captions need it.
    effort: Option<Strategy>,
    /// Of each of its entries.
    difficulties: Vec<Difficulty>,
    /// With none, it has all the puzzles of its file.
    pub count: Option<usize>,
    pub seed: Option<u64>,
    /// No change of wording or layout moves it.
    pub requirements_hash: u64,
    /// Where it stands in the book's file.
    pub places: ChapterPlaces,
}

impl Chapter {
    pub fn read(
        source: Source<'_>,
        keys: &ChapterKeys,
        has_colour: bool,
        files: &mut Files,
    ) -> Result<(Self, PuzzleSearch), BookError> {
        let title = source.title(&keys.title)?;
        let technique = text(&keys.technique);
        let teaches = flag(&keys.teach).unwrap_or(technique.is_some());
        let search = requirements::read(source, keys, teaches, files)?;
        let pages = pdf::Chapter {
            title,
            paragraphs: paragraphs(text(&keys.text).unwrap_or_default()),
            description: technique.filter(|_| teaches).and_then(lesson::description),
            states_rules: flag(&keys.show_rules).unwrap_or(true),
            rating_meaning: search
                .run_criteria()
                .map(|run| difficulty::rating_meaning(text(&keys.strategy), &run.strategy))
                .unwrap_or_default(),
            grades_by_hardest_step: difficulty::grades_by_hardest_step(text(&keys.strategy)),
            per_page: source.parsed(&keys.per_page, per_page)?,
            solutions_per_page: source.parsed(&keys.solutions_per_page, per_page)?,
            ..pdf::Chapter::default()
        };
        let captions = Captions {
            has_rating: flag(&keys.show_ratings).unwrap_or(true),
            has_minutes: flag(&keys.show_minutes).unwrap_or(false),
            has_grade: flag(&keys.show_grades).unwrap_or(true),
            has_label: flag(&keys.show_labels).unwrap_or(false),
        };
        // The order of a file is its author's choice.
        let is_sorted = flag(&keys.sort).unwrap_or(keys.file.is_none());
        let effort = (is_sorted || captions.has_minutes).then(|| files.strategy("effort".into()));
        let chapter = Self {
            pages,
            captions,
            has_colour,
            teaches,
            is_sorted,
            effort: effort.transpose().map_err(|cause| source.error(&keys.sort, cause))?,
            difficulties: Vec::new(),
            count: number(&keys.count).map(|count| count as usize),
            seed: number(&keys.seed),
            requirements_hash: requirements::hash(keys),
            places: ChapterPlaces::new(source, keys),
        };
        Ok((chapter, search))
    }

    /// How many puzzles it has when it is full.
    pub fn size(&self) -> usize {
        self.count.unwrap_or(self.pages.entries.len())
    }

    fn lacks_example(&self) -> bool {
        self.teaches && self.pages.example.is_none()
    }

    /// How many puzzles are still to be made. The example of a teaching chapter is one more.
    pub fn wanted(&self) -> usize {
        self.count.map_or(0, |count| count - self.pages.entries.len()) + usize::from(self.lacks_example())
    }

    /// Takes a new puzzle, unless the book has one like it.
    pub fn offer<B: Playable>(
        &mut self,
        find: &Find<B>,
        search: &PuzzleSearch,
        seen: &mut SeenPuzzles,
    ) -> bool {
        let solution = solution(find);
        let is_new = seen.admit_new(Fingerprint::of(&find.puzzle, &solution));
        if is_new && self.lacks_example() {
            self.pages.example = key_step(&find.puzzle, search, self.has_colour);
        } else if is_new {
            self.add(find, &solution, None, search);
        }
        is_new
    }

    pub fn add<B: Playable>(
        &mut self,
        Find { puzzle, report }: &Find<B>,
        solution: &B,
        source: Option<Item<'_>>,
        search: &PuzzleSearch,
    ) {
        let Captions { has_rating, has_minutes, has_grade, has_label } = self.captions;
        let strategy = search.run_criteria().map(|run| &run.strategy);
        let difficulty = Difficulty::of(puzzle, self.effort.as_ref(), strategy.zip(report.as_deref()));
        let label = source.and_then(Item::label).filter(|_| has_label);
        let drawings = source.and_then(|source| source.puzzle.drawings());
        let mut entry = pdf::Entry::with_solution(
            puzzle,
            Ok(solution),
            report.as_deref(),
            label,
            drawings,
            self.has_colour,
        );
        if let Some(source) = source {
            entry = entry.with_notes_of(source.puzzle);
        }
        entry.author = entry.author.filter(|_| has_label);
        entry.rating = entry.rating.filter(|_| has_rating);
        entry.minutes = difficulty.minutes().filter(|_| has_minutes);
        entry.grade = entry.grade.filter(|_| has_grade);
        entry.key_step = if self.teaches { key_step(puzzle, search, self.has_colour) } else { None };
        self.pages.entries.push(entry);
        self.difficulties.push(difficulty);
    }

    /// How many of its captions should have minutes, and cannot.
    fn missing_minutes(&self) -> usize {
        self.pages.entries.iter().filter(|entry| self.captions.has_minutes && entry.minutes.is_none()).count()
    }

    /// What is printed, with the puzzles in their final order.
    pub fn finish(mut self) -> (pdf::Chapter, ChapterPlaces) {
        if self.is_sorted {
            self.pages.entries = difficulty::rising(self.pages.entries, &self.difficulties);
        }
        (self.pages, self.places)
    }
}

/// One for each `show_minutes` that some puzzles cannot follow, however many chapters inherit it.
pub(super) fn warnings_on_minutes<'a>(chapters: impl Iterator<Item = &'a Chapter>) -> Vec<String> {
    let lacking = chapters.filter(|chapter| chapter.missing_minutes() > 0).collect_vec();
    let warning = |place: &String| {
        let own = || lacking.iter().filter(|chapter| chapter.places.show_minutes == *place);
        let count: usize = own().map(|chapter| chapter.missing_minutes()).sum();
        let titles = own().map(|chapter| format!("{:?}", chapter.pages.title)).join(", ");
        format!("{place}: only classic puzzles have minutes, so {count} in {titles} have none")
    };
    lacking.iter().map(|chapter| &chapter.places.show_minutes).unique().map(warning).collect()
}

fn key_step<B: Playable>(puzzle: &B, search: &PuzzleSearch, has_colour: bool) -> Option<Illustration> {
    let Exercise { board, step } = Exercise::new(puzzle, search.run_criteria()?)?;
    Some(Illustration::new(&board, &step.step, has_colour))
}

/// A blank line ends a paragraph. Any other line end is a space.
fn paragraphs(text: &str) -> Vec<String> {
    let lines = text.lines().map(str::trim).collect_vec();
    lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join(" "))
        .collect()
}

fn per_page(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| PER_PAGE.contains(count));
    count.ok_or_else(|| format!("expected one of {}", PER_PAGE.iter().join(", ")))
}
