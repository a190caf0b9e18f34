//! A puzzle of a booklet or a book, with its solution and what its caption says.

use std::sync::Arc;

use itertools::Itertools;
use sudocube_core::variant::Rules;
use sudocube_core::{Rating, Token};
use sudocube_dsl::{Playable, Report};
use sudocube_formats::Puzzle;

use super::artwork::Artwork;
use super::black_ink;
use super::boards::CaptionedBoard;
use super::glossary::{AUTHOR, Glossary, MINUTES};
use super::lesson::Illustration;
use super::note::Note;
use super::rule::{Rule, stated_in_prose};
use crate::draw::{Picture, Scene};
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
    /// Those that its prose does not state. The first is the one on rows, columns and boxes.
    pub(super) rules: Vec<Rule>,
    /// The rules in its author's words.
    pub(super) prose: String,
    /// Who set it.
    pub author: Option<String>,
    /// Of its run.
    pub grade: Option<String>,
    /// Of a run that solved it.
    pub rating: Option<Rating>,
    /// Whether that is known to be the rating of its hardest step.
    pub rates_hardest_step: bool,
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
            true,
        )
    }

    /// The same for a puzzle that has been through [`solved`]. Without colour, its clues get other looks.
    pub fn with_solution<B: Playable>(
        puzzle: &B,
        solution: Result<&B, &'static str>,
        report: Option<&Report<B>>,
        label: Option<&str>,
        original: Option<&Arc<Rules>>,
        has_colour: bool,
    ) -> Self {
        let board = puzzle.general();
        let scene = Scene::plain(&board.drawn_with(original.unwrap_or(board.rules())));
        let mut picture = Picture::printed(&scene, puzzle.has_marks());
        if !has_colour {
            black_ink::restyle_clues(&mut picture, board.rules());
        }
        Self {
            puzzle: Artwork::new(picture),
            solution: Artwork::new(Picture::of_solution(&solution.unwrap_or(puzzle).general())),
            fault: solution.err(),
            rules: Rule::all_of(board.rules(), has_colour),
            prose: String::new(),
            author: None,
            grade: report.and_then(|report| report.grade.clone()),
            rating: report.filter(|report| report.outcome.is_solved()).map(|report| report.rating),
            rates_hardest_step: false,
            rated_by: report.and_then(|report| report.rated_by),
            minutes: None,
            label: label.map(|label| label.chars().take(LONGEST_LABEL).collect()),
            key_step: None,
        }
    }

    /// With the prose and the author that its puzzle came with.
    #[must_use]
    pub fn with_notes_of(mut self, puzzle: &Puzzle) -> Self {
        self.prose = puzzle.prose();
        if !self.prose.is_empty() {
            // No prose can know the look that black ink gives a clue.
            let stated = stated_in_prose(puzzle, &self.prose);
            self.rules.retain(|rule| rule.is_restyled || !stated.contains(&rule.stock));
        }
        let author = puzzle.rules().note("author").and_then(|author| author.as_str()).map(str::trim);
        self.author =
            author.filter(|name| !name.is_empty()).map(|name| name.chars().take(LONGEST_LABEL).collect());
        self
    }

    /// The puzzle, and below it its author, its prose and then these rules.
    pub(super) fn puzzle_board(
        &self,
        number: u64,
        rules: &[&Rule],
        glossary: &Glossary<'_>,
    ) -> CaptionedBoard<'_> {
        let minutes = self
            .minutes
            .map(|count| glossary.get(&format!("{MINUTES} min")).replace(MINUTES, &count.to_string()));
        let rating = self.rating.map(|rating| match self.rated_by {
            Some(name) => format!("{name} {rating}"),
            None => rating.to_string(),
        });
        let mut note = Note::default();
        if let Some(author) = &self.author {
            note.add_text(glossary.get(&format!("Set by {AUTHOR}")).replace(AUTHOR, author));
        }
        note.add_text(self.prose.clone());
        note.add_rules(rules, glossary);
        CaptionedBoard {
            artwork: &self.puzzle,
            number,
            grade: glossary.get(self.fault.or(self.grade.as_deref()).unwrap_or_default()),
            label: self.label.as_deref().unwrap_or_default(),
            figures: minutes.into_iter().chain(rating).filter(|text| !text.is_empty()).join(" · "),
            note,
        }
    }

    pub(super) fn solution_board(&self, number: u64) -> CaptionedBoard<'_> {
        CaptionedBoard {
            artwork: &self.solution,
            number,
            grade: self.fault.unwrap_or_default().into(),
            label: "",
            figures: String::new(),
            note: Note::default(),
        }
    }
}
