//! A run as a series of pictures with their words.

use sudocube_core::{Board, Candidates, Step};
use sudocube_dsl::{Line, Report, TracedStep};

use super::{Palette, trace};
use crate::draw::{Caption, Scene, under_assumption};

pub(crate) struct Slide {
    pub scene: Scene,
    pub caption: Caption,
    /// What follows the title in a list of slides.
    pub brief: String,
    /// Where it stands in the run.
    pub place: String,
    pub line: Option<Line>,
    /// A single, which a reader may want to skip.
    pub is_routine: bool,
    /// A step under an assumption.
    pub is_inner: bool,
}

impl Slide {
    /// A position with words, and no step.
    pub fn note(board: &Board, title: &str, text: &str) -> Self {
        let caption = Caption { title: title.into(), action: String::new(), text: text.into() };
        let (brief, place) = Default::default();
        Self {
            scene: Scene::plain(board),
            caption,
            brief,
            place,
            line: None,
            is_routine: false,
            is_inner: false,
        }
    }

    /// An empty grid, and why a puzzle cannot be read.
    pub fn unreadable(message: &str) -> Self {
        let mut bare = Board::BLANK;
        bare.eliminate(&Candidates::ALL);
        Self::note(&bare, "Unreadable", message)
    }

    fn of(scene: Scene, step: &Step, place: String, line: &Line) -> Self {
        let (caption, brief, line) = (Caption::of_step(step), step.effect.to_string(), Some(line.clone()));
        let place = format!("{place} · rated {}", step.rating);
        Self { scene, caption, brief, place, line, is_routine: trace::is_single(step), is_inner: false }
    }

    /// A step, then those of its inner steps that need a reason.
    pub fn of_step(board: &Board, TracedStep { step, line, .. }: &TracedStep, place: &str) -> Vec<Self> {
        let mut slides = vec![Self::of(Scene::of_step(board, step), step, place.into(), line)];
        for (inner, scene) in under_assumption(board, step).into_iter().filter(|it| !trace::is_single(it.0)) {
            let place = format!("{place}, supposing {}", step.effect.to_string().replace("<>", "="));
            slides.push(Self { is_inner: true, ..Self::of(scene, inner, place, line) });
        }
        slides
    }

    /// The puzzle, each step on the position before it, and the end.
    pub fn of_run(puzzle: &Board, report: &Report) -> impl Iterator<Item = Self> {
        let (mut board, count) = (puzzle.clone(), report.steps.len());
        let result = trace::result(report, Palette::PLAIN);
        let mut start = Self::note(puzzle, "Start", &result);
        start.place = format!("{} givens · {count} steps", puzzle.givens().len());
        let steps = report.steps.iter().zip(1..).flat_map(move |(traced, number)| {
            let slides = Self::of_step(&board, traced, &format!("Step {number} of {count}"));
            board.apply(&traced.step.effect);
            slides
        });
        let end = Self { brief: report.outcome.name().into(), ..Self::note(&report.board, "End", &result) };
        [start].into_iter().chain(steps).chain([end])
    }
}
