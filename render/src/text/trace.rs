//! The text trace. It has no step numbers or line numbers, and its columns do not depend on other steps, so
//! a diff shows only what changed.

use sudocube_core::space::Set;
use sudocube_core::write::Form;
use sudocube_core::{Change, Step};
pub use sudocube_dsl::is_single;
use sudocube_dsl::{Outcome, Playable, Report};

use super::stage::Stage;
use super::{Detail, Palette, position, start};
use crate::put;

/// The puzzle, its steps, the board that they end on, and the result.
pub fn run<B: Playable>(puzzle: &B, report: &Report<B>, detail: Detail, palette: Palette) -> String {
    framed(puzzle, report, palette, |text| {
        detail.stages(&report.steps).for_each(|stage| stage.write(puzzle, palette, text))
    })
}

/// What `write_steps` writes, between the puzzle and the end.
pub(super) fn framed<B: Playable>(
    puzzle: &B,
    report: &Report<B>,
    palette: Palette,
    write_steps: impl FnOnce(&mut String),
) -> String {
    let mut text = start::line(puzzle) + "\n\n";
    write_steps(&mut text);
    // With no step above it, the board of another size would read back as a second puzzle.
    if !puzzle.layout().is_classic() && report.steps.is_empty() {
        return text + &result(report, palette) + "\n";
    }
    let gap = if report.steps.is_empty() { "" } else { "\n" };
    let form = if report.board.is_full() { Form::Grid } else { Form::Marks };
    put!(text, "{gap}{}\n\n{}\n", position(form, &report.board), result(report, palette));
    text
}

/// One line for a step. An assumption is followed by those of its inner steps that need a reason.
pub fn step<B: Playable>(board: &B, step: &Step<B>, palette: Palette, text: &mut String) {
    indented_step(board, step, 0, palette, text);
}

fn indented_step<B: Playable>(board: &B, step: &Step<B>, depth: usize, palette: Palette, text: &mut String) {
    line(board, step, step.technique, &step.text, depth, palette, text);
    for inner in step.inner.iter().filter(|inner| !is_single(inner)) {
        indented_step(board, inner, depth + 1, palette, text);
    }
}

pub(super) fn line<B: Playable>(
    board: &B,
    step: &Step<B>,
    name: &str,
    why: &str,
    depth: usize,
    palette: Palette,
    text: &mut String,
) {
    let Palette { strong, good, bad, .. } = palette;
    let effect = &step.effect;
    let indent = "  ".repeat(depth);
    let colour = if effect.placed().is_some() { good } else { bad };
    let effect = board.effect_text(effect);
    put!(text, "{indent}{strong}{name:12}{strong:#}  {colour}{effect:16}{colour:#}  {why}\n");
}

/// `solved: rating 3.2, pearl 1.2, diamond 1.2, grade Hard`, or the outcome with its cause.
pub fn result<B: Playable>(report: &Report<B>, palette: Palette) -> String {
    let Report { outcome, rating, pearl, diamond, .. } = report;
    let style = if outcome.is_solved() { palette.good } else { palette.bad };
    let mut text = format!("{style}{}{style:#}", outcome.name());
    if matches!(outcome, Outcome::Stuck) {
        put!(text, " with {} cells empty", report.board.empty_count());
    }
    // Why a script is stuck is no part of its trace, which people lock.
    match report.message().filter(|_| !matches!(outcome, Outcome::Stuck)) {
        Some(message) => put!(text, ": {message}"),
        None => {
            let whose = report.rated_by.map(|name| format!("{name} ")).unwrap_or_default();
            put!(text, ": {whose}rating {rating}, pearl {pearl}, diamond {diamond}");
        }
    }
    report.grade.iter().for_each(|grade| put!(text, ", grade {grade}"));
    text
}

impl<B: Playable> Stage<'_, B> {
    pub(crate) fn write(self, board: &B, palette: Palette, text: &mut String) {
        match self {
            Self::Step(traced) => step(board, &traced.step, palette, text),
            Self::Singles(_) => self.write_placements("Singles", palette, text),
        }
    }

    pub(super) fn write_placements(
        self,
        name: &str,
        Palette { strong, good, .. }: Palette,
        text: &mut String,
    ) {
        put!(text, "{strong}{name:12}{strong:#} {good}");
        self.placed().iter().for_each(|single| put!(text, " {}", Change::<B>::place(single)));
        put!(text, "{good:#}\n");
    }
}
