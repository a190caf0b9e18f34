//! The text trace. It has no step numbers or line numbers, and its columns do not depend on other steps, so
//! a diff shows only what changed.

use sudocube_core::Step;
use sudocube_core::write::Form;
pub use sudocube_dsl::is_single;
use sudocube_dsl::{Outcome, Report};

use super::{Detail, Palette, position};
use crate::{Rendered, put};

/// The puzzle, its steps, the board that they end on, and the result.
pub fn run<B: Rendered>(puzzle: &B, report: &Report<B>, detail: Detail, palette: Palette) -> String {
    framed(puzzle, report, palette, |text| {
        detail.stages(&report.steps).for_each(|stage| stage.write(puzzle, palette, text))
    })
}

/// What `write_steps` writes, between the puzzle and the end.
pub(super) fn framed<B: Rendered>(
    puzzle: &B,
    report: &Report<B>,
    palette: Palette,
    write_steps: impl FnOnce(&mut String),
) -> String {
    let mut text = puzzle.start() + "\n\n";
    write_steps(&mut text);
    // With no step above it, the board of another size would read back as a second puzzle.
    if !B::IS_CLASSIC && report.steps.is_empty() {
        return text + &result(report, palette) + "\n";
    }
    let gap = if report.steps.is_empty() { "" } else { "\n" };
    let form = if report.board.is_full() { Form::Grid } else { Form::Marks };
    put!(text, "{gap}{}\n\n{}\n", position(form, &report.board), result(report, palette));
    text
}

/// One line for a step. An assumption is followed by those of its inner steps that need a reason.
pub fn step<B: Rendered>(board: &B, step: &Step<B>, palette: Palette, text: &mut String) {
    indented_step(board, step, 0, palette, text);
}

fn indented_step<B: Rendered>(board: &B, step: &Step<B>, depth: usize, palette: Palette, text: &mut String) {
    line(board, step, &step.text, depth, palette, text);
    for inner in step.inner.iter().filter(|inner| !is_single(inner)) {
        indented_step(board, inner, depth + 1, palette, text);
    }
}

pub(super) fn line<B: Rendered>(
    board: &B,
    step: &Step<B>,
    why: &str,
    depth: usize,
    palette: Palette,
    text: &mut String,
) {
    let Palette { strong, good, bad, .. } = palette;
    let Step { technique, effect, .. } = step;
    let indent = "  ".repeat(depth);
    let colour = if effect.placed().is_some() { good } else { bad };
    let effect = board.effect_text(effect);
    put!(text, "{indent}{strong}{technique:12}{strong:#}  {colour}{effect:16}{colour:#}  {why}\n");
}

/// `solved: rating 3.2, pearl 1.2, diamond 1.2, grade Hard`, or the outcome with its cause.
pub fn result<B: Rendered>(report: &Report<B>, palette: Palette) -> String {
    let Report { outcome, rating, pearl, diamond, .. } = report;
    let style = if outcome.is_solved() { palette.good } else { palette.bad };
    let mut text = format!("{style}{}{style:#}", outcome.name());
    if matches!(outcome, Outcome::Stuck) {
        put!(text, " with {} cells empty", report.board.empty_count());
    }
    match report.message() {
        Some(message) => put!(text, ": {message}"),
        None => {
            let whose = report.rated_by.map(|name| format!("{name} ")).unwrap_or_default();
            put!(text, ": {whose}rating {rating}, pearl {pearl}, diamond {diamond}");
        }
    }
    report.grade.iter().for_each(|grade| put!(text, ", grade {grade}"));
    text
}
