//! A puzzle of a booklet or a book, with its solution and what its caption says.

use std::sync::Arc;

use itertools::Itertools;
use sudocube_core::variant::Rules;
use sudocube_core::{Rating, Token};
use sudocube_dsl::{Playable, Report};

use super::artwork::Artwork;
use super::boards::CaptionedBoard;
use super::glossary::{Glossary, MINUTES};
use super::lesson::Illustration;
use crate::draw::{Picture, Scene, rules};
use crate::solved;

/// No caption has room for more.
const LONGEST_LABEL: usize = 200;

/// A puzzle of a booklet or a book.
pub struct Entry {
    pub(super) puzzle: Artwork,
    /// If there is none, it has the puzzle's digits.
    pub(super) solution: Artwork,
    /// Why there is no solution to print.
    fault: Option<&'static str>,
    /// A sentence for each rule. The first is the one on rows, columns and boxes.
    pub(super) rules: Vec<String>,
    /// Those of them that the picture does not show.
    pub(super) undrawn_rules: Vec<String>,
    /// The rules in its author's words.
    pub prose: String,
    /// Of its run.
    pub grade: Option<String>,
    /// Of a run that solved it.
    pub rating: Option<Rating>,
    /// Whose the rating is, if the grade is another script's.
    pub rated_by: Option<&'static str>,
    /// How long a player takes.
    pub minutes: Option<u64>,
    /// What follows the grade.
    pub label: Option<String>,
    /// What its answer shows beside the solution.
    pub key_step: Option<Illustration>,
}

impl Entry {
    /// `report` gives it a grade and a rating. It has pencil marks only if they say more than the digits do.
    pub fn new<B: Playable>(puzzle: &B, report: Option<&Report<B>>, label: Option<&str>) -> Self {
        Self::until(puzzle, report, label, None, &Token::NEVER)
    }

    /// As [`Entry::new`], but with no solution if `token` stops the search for it. A classic puzzle has the drawings
    /// of the `original` rules that it came with.
    pub fn until<B: Playable>(
        puzzle: &B,
        report: Option<&Report<B>>,
        label: Option<&str>,
        original: Option<&Arc<Rules>>,
        token: &Token,
    ) -> Self {
        Self::with_solution(
            puzzle,
            solved(puzzle, token).as_ref().map_err(|&fault| fault),
            report,
            label,
            original,
        )
    }

    /// The same for a puzzle that has been through [`solved`].
    pub fn with_solution<B: Playable>(
        puzzle: &B,
        solution: Result<&B, &'static str>,
        report: Option<&Report<B>>,
        label: Option<&str>,
        original: Option<&Arc<Rules>>,
    ) -> Self {
        let board = puzzle.general();
        let scene = Scene::plain(&board.drawn_with(original.unwrap_or(board.rules())));
        Self {
            puzzle: Artwork::new(Picture::printed(&scene, puzzle.has_marks())),
            solution: Artwork::new(Picture::of_solution(&solution.unwrap_or(puzzle).general())),
            fault: solution.err(),
            rules: board.rules().sentences(),
            undrawn_rules: rules::undrawn(board.rules()),
            prose: String::new(),
            grade: report.and_then(|report| report.grade.clone()),
            rating: report.filter(|report| report.outcome.is_solved()).map(|report| report.rating),
            rated_by: report.and_then(|report| report.rated_by),
            minutes: None,
            label: label.map(|label| label.chars().take(LONGEST_LABEL).collect()),
            key_step: None,
        }
    }

    /// With the rules in its author's words.
    #[must_use]
    pub fn with_prose(self, prose: String) -> Self {
        Self { prose, ..self }
    }

    /// The puzzle, with its author's prose and then these rules below it.
    pub(super) fn puzzle_board(
        &self,
        number: u64,
        rules: &[impl AsRef<str>],
        glossary: &Glossary<'_>,
    ) -> CaptionedBoard<'_> {
        let minutes = self
            .minutes
            .map(|count| glossary.get(&format!("{MINUTES} min")).replace(MINUTES, &count.to_string()));
        let rating = self.rating.map(|rating| match self.rated_by {
            Some(name) => format!("{name} {rating}"),
            None => rating.to_string(),
        });
        let rules = glossary.paragraph(rules);
        CaptionedBoard {
            artwork: &self.puzzle,
            number,
            grade: glossary.get(self.fault.or(self.grade.as_deref()).unwrap_or_default()),
            label: self.label.as_deref().unwrap_or_default(),
            figures: minutes.into_iter().chain(rating).filter(|text| !text.is_empty()).join(" · "),
            note: [&self.prose, &rules].into_iter().filter(|text| !text.is_empty()).join("\n"),
        }
    }

    pub(super) fn solution_board(&self, number: u64) -> CaptionedBoard<'_> {
        CaptionedBoard {
            artwork: &self.solution,
            number,
            grade: self.fault.unwrap_or_default().into(),
            label: "",
            figures: String::new(),
            note: String::new(),
        }
    }
}
