//! A run as a series of pictures with their words.

mod plan;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use plan::{Listing, PlannedSlide, Plans};
use sudocube_core::variant::{Cells, Rules};
use sudocube_core::{Step, Token};
use sudocube_dsl::{Line, Playable, Report, TracedStep};

use crate::draw::{Caption, Pad, Scene, Tone};
use crate::text::trace;
use crate::words::{dead_end, supposition};
use crate::{Suspects, supposing};

/// Slides are made only as they are asked for, since one nested assumption can have thousands.
pub(crate) type Slides<'a> = Box<dyn Iterator<Item = Slide> + 'a>;

/// A picture with its words.
pub struct Slide {
    pub(crate) scene: Scene,
    pub(crate) caption: Caption,
    /// What follows the title in a list of slides.
    pub(crate) brief: String,
    /// Where it stands in the run.
    pub(crate) place: String,
    pub(crate) line: Option<Line>,
    /// A single, which a reader may want to skip.
    pub(crate) is_routine: bool,
    /// How many assumptions it is under.
    pub(crate) depth: usize,
}

/// Where a step stands.
#[derive(Clone, Default)]
struct Setting {
    place: String,
    line: Option<Line>,
    depth: usize,
    /// Its number as a lemma, if it is under an assumption.
    number: String,
    /// The cells that are empty outside all assumptions, if it is under one.
    unfilled: Cells,
}

impl Slide {
    /// A position with words, and no step. Givens that clash are marked.
    pub(crate) fn note(board: &impl Playable, title: &str, words: &str) -> Self {
        let mut scene = Scene::plain(&board.general());
        scene.shade_clashing_givens();
        Self {
            scene,
            caption: Caption { title: title.into(), words: words.into(), ..Caption::default() },
            brief: String::new(),
            place: String::new(),
            line: None,
            is_routine: false,
            depth: 0,
        }
    }

    /// An empty grid, and why a puzzle cannot be read.
    pub fn unreadable(message: &str) -> Self {
        let mut bare = sudocube_core::Board::BLANK;
        bare.eliminate(&sudocube_core::Candidates::ALL);
        Self::note(&bare, "Unreadable", message)
    }

    /// A step on the position before it, outside any run.
    pub fn of_lone_step<B: Playable>(board: &B, step: &Step<B>) -> Self {
        Self::of(step.board(board), step, &Setting::default())
    }

    /// A step on just this board.
    fn of<B: Playable>(board: &B, step: &Step<B>, setting: &Setting) -> Self {
        let sweep = if step.found_on.is_some() { " · on the board as its sweep found it" } else { "" };
        let lemma =
            if setting.number.is_empty() { String::new() } else { format!(" · lemma {}", setting.number) };
        let brief = board.effect_text(&step.effect);
        let (board, step) = (&*board.general(), &*B::general_step(step));
        let mut scene = Scene::of_step(board, step);
        scene.supposed = setting.unfilled - board.empty();
        Self {
            scene,
            caption: Caption::of_step(board, step, &setting.number),
            brief,
            place: format!("{}{lemma}{sweep} · rated {}", setting.place, step.rating),
            line: setting.line.clone(),
            is_routine: trace::is_single(step),
            depth: setting.depth,
        }
    }

    /// The slide of a classic puzzle, with the drawings of the `original` rules that it came with.
    #[must_use]
    pub fn drawn_with(mut self, original: Option<&Arc<Rules>>) -> Self {
        if let Some(rules) = original {
            self.scene.board = self.scene.board.drawn_with(rules);
            self.scene.pad = Pad::of(rules);
        }
        self
    }

    /// The first slide of a run, which also names and shades the `suspects` if there are any.
    #[must_use]
    pub fn with_suspects(mut self, suspects: Option<&Suspects>) -> Self {
        if let Some(suspects) = suspects {
            self.caption.words += &format!("; {suspects}");
            self.shade_suspects(suspects);
        }
        self
    }

    pub(crate) fn shade_suspects(&mut self, suspects: &Suspects) {
        suspects
            .list
            .iter()
            .for_each(|suspect| self.scene.shade_area(Tone::Elimination, suspect.clue.area()));
    }

    /// Once `token` stops, its arrows are drawn straight, which takes no search.
    #[must_use]
    pub fn until(mut self, token: &Token) -> Self {
        self.scene.token = token.clone();
        self
    }

    /// A whole SVG file, with `label` in its title.
    pub fn svg(&self, label: Option<&str>) -> String {
        crate::svg::file(&self.scene, &self.caption, label)
    }

    /// A whole PNG file.
    #[cfg(feature = "png")]
    pub fn png(&self) -> Vec<u8> {
        crate::png::file(&self.scene, &self.caption)
    }

    /// A step, given the position before it, and all that happens under it.
    pub(crate) fn of_step<'a, B: Playable>(
        before: &B,
        traced: &'a TracedStep<B>,
        place: String,
    ) -> Slides<'a> {
        Box::new(PlannedSlide::of_step(before, traced, place).map(PlannedSlide::make))
    }

    /// The board after the inner steps of `step`, with the block that has run empty or the clue that is broken.
    fn contradiction(
        board: &sudocube_core::variant::Board,
        step: &sudocube_core::variant_steps::Step,
        under: &Setting,
    ) -> Option<Self> {
        let broken = supposing::broken(board, step)?;
        let brief = dead_end(board.rules(), &broken);
        let assumed = supposing::assumed(step)?;
        let end = supposing::boards(board, step).pop()?;
        let words = format!(
            "If {}, the digits in dashed rings follow, and then {brief}. That is impossible, so {}.",
            supposition(assumed, true),
            supposition(assumed, false),
        );
        let mut slide = Self::note(&end, "Contradiction", &words);
        slide.scene.supposed = under.unfilled - end.empty();
        slide.scene.shade_dead_end(&broken);
        let Setting { place, line, depth, .. } = under.clone();
        Some(Self { brief, place, line, depth, ..slide })
    }

    /// The puzzle, each step on the position before it, and the end.
    pub fn of_run<B: Playable>(puzzle: &B, report: &Report<B>) -> impl Iterator<Item = Self> {
        PlannedSlide::of_run(puzzle, report).flatten().map(PlannedSlide::make)
    }
}
