//! The order of a run's slides. A slide is listed for little, and its picture and words are made only when it is shown.

use std::iter;

use sudocube_core::Step;
use sudocube_dsl::{Line, Playable, Report, TracedStep};

use super::{Setting, Slide};
use crate::text::{Palette, trace};
use crate::words::supposition;
use crate::{lemmas, player_name, supposing};

/// What a list of slides says of one.
pub struct Listing {
    pub(crate) title: String,
    pub(crate) brief: String,
    pub(crate) line: Option<Line>,
    pub(crate) is_routine: bool,
    pub(crate) depth: usize,
}

/// A slide that is not made yet.
pub struct PlannedSlide<'a> {
    /// Its line in a list.
    pub listing: Listing,
    make: Box<dyn FnOnce() -> Slide + 'a>,
}

/// Even the plans are made only as they are asked for, since one nested assumption can have thousands.
pub type Plans<'a> = Box<dyn Iterator<Item = PlannedSlide<'a>> + 'a>;

impl Slide {
    pub(crate) fn listing(&self) -> Listing {
        Listing {
            title: self.caption.title.clone(),
            brief: self.brief.clone(),
            line: self.line.clone(),
            is_routine: self.is_routine,
            depth: self.depth,
        }
    }
}

impl<'a> PlannedSlide<'a> {
    /// The slide itself.
    pub fn make(self) -> Slide {
        (self.make)()
    }

    fn of_made(slide: Slide) -> Self {
        Self { listing: slide.listing(), make: Box::new(|| slide) }
    }

    /// A group for the puzzle, one for each step with all that happens under it, and one for the end.
    pub fn of_run<B: Playable>(
        puzzle: &B,
        report: &'a Report<B>,
    ) -> impl Iterator<Item = Plans<'a>> + use<'a, B> {
        let mut board = puzzle.clone();
        let count = report.steps.len();
        let result = trace::result(report, Palette::PLAIN);
        let mut start = Slide::note(puzzle, "Start", &result);
        start.place = format!("{} givens · {count} steps", puzzle.given_count());
        let steps = report.steps.iter().zip(1..).map(move |(traced, number)| {
            let plans = Self::of_step(&board, traced, format!("Step {number} of {count}"));
            board.apply(&traced.step.effect);
            plans
        });
        let mut end =
            Slide { brief: report.outcome.name().into(), ..Slide::note(&report.board, "End", &result) };
        end.scene.shade_breach();
        let alone = |slide| -> Plans<'a> { Box::new(iter::once(Self::of_made(slide))) };
        iter::once(alone(start)).chain(steps).chain([alone(end)])
    }

    /// A step, given the position before it, and all that happens under it.
    pub(super) fn of_step<B: Playable>(before: &B, traced: &'a TracedStep<B>, place: String) -> Plans<'a> {
        let setting = Setting { place, line: Some(traced.line.clone()), ..Setting::default() };
        Self::with_inner(traced.step.board(before).clone(), &traced.step, setting)
    }

    fn with_inner<B: Playable>(board: B, step: &'a Step<B>, setting: Setting) -> Plans<'a> {
        let own = Self::of_lone_step(board.clone(), step, setting.clone());
        let inner = iter::once_with(move || Self::under(&board, step, setting)).flatten();
        Box::new(iter::once(own).chain(inner))
    }

    fn of_lone_step<B: Playable>(board: B, step: &'a Step<B>, setting: Setting) -> Self {
        let listing = Listing {
            title: player_name(step.technique),
            brief: board.effect_text(&step.effect),
            line: setting.line.clone(),
            is_routine: trace::is_single(step),
            depth: setting.depth,
        };
        let make = move || {
            let mut slide = Slide::of(&board, step, &setting);
            // A lemma's picture makes sense only to one who has seen what is supposed, so here the lemmas come second.
            if supposing::assumed(step).is_some() && !step.inner.iter().all(trace::is_single) {
                slide.caption.words += " Each lemma is shown next, on the position that it speaks of.";
            }
            slide
        };
        Self { listing, make: Box::new(make) }
    }

    /// Those of a step's inner steps that need a reason, to any depth, then its contradiction.
    fn under<B: Playable>(board: &B, step: &'a Step<B>, setting: Setting) -> Plans<'a> {
        let general = B::general_step(step);
        let Some(assumed) = supposing::assumed(&general) else { return Box::new(iter::empty()) };
        let general_board = board.general();
        let joint = if setting.depth == 0 { ", supposing" } else { " and" };
        let under = Setting {
            place: format!("{}{joint} {}", setting.place, supposition(assumed, true)),
            depth: setting.depth + 1,
            unfilled: setting.unfilled | general_board.empty(),
            ..setting
        };
        let contradiction = Slide::contradiction(&general_board, &general, &under).map(Self::of_made);
        let numbered = supposing::inner_steps(board, step).zip(lemmas::numbers(step, &under.number));
        let reasoned = numbered.filter_map(|((board, inner), number)| Some((board, inner, number?)));
        let inner = reasoned.flat_map(move |(board, inner, number)| {
            let setting = Setting { line: inner.inner_line.clone(), number, ..under.clone() };
            Self::with_inner(board, inner, setting)
        });
        Box::new(inner.chain(contradiction))
    }
}
