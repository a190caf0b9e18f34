//! `--words`: the text trace, with the names that players use, and plain sentences under each step.

use sudocube_core::Step;
use sudocube_dsl::{Playable, Report};

use super::stage::Stage;
use super::{Detail, Palette, trace};
use crate::lemmas::lemmas;
use crate::{player_name, put, words};

/// As [`trace::run`]. A brief run of singles has no words.
pub fn run<B: Playable>(puzzle: &B, report: &Report<B>, detail: Detail, palette: Palette) -> String {
    let mut board = puzzle.clone();
    trace::framed(puzzle, report, palette, |text| {
        let mut number = 1;
        for stage in detail.stages(&report.steps) {
            match stage {
                Stage::Step(traced) => step(&board, &traced.step, number, palette, text),
                Stage::Singles(_) => stage.write_placements(&padded("Singles"), palette, text),
            }
            stage.apply(&mut board);
            number += stage.steps().len();
        }
    })
}

/// As [`trace::step`], given the position before it and its `number` among the steps.
///
/// Its lemmas come first, under a line that says whose they are. A step with lemmas shows its number, which theirs extend.
pub(crate) fn step<B: Playable>(
    before: &B,
    step: &Step<B>,
    number: usize,
    palette: Palette,
    text: &mut String,
) {
    let board = step.board(before);
    let faint = palette.faint;
    let number = number.to_string();
    let lemmas = lemmas(board, step, &number);
    let mut name = player_name(step.technique);
    if !lemmas.is_empty() {
        let purpose = format!("{faint}the {name} below needs these first{faint:#}");
        trace::line(board, step, &padded(&format!("Step {number}, lemmas")), &purpose, 0, palette, text);
    }
    let own_words = words::as_shown(board, step, &number);
    // The lemmas of a net are within its words.
    if !lemmas.is_empty() || own_words.contains(&format!("Lemma {number}.")) {
        name = format!("Step {number}, {name}");
    }

    let mut write = |name: &str, step: &Step<B>, words: String, depth: usize| {
        let notation = format!("{faint}{}{faint:#}", words::notation(board, step));
        trace::line(board, step, &padded(name), &notation, depth, palette, text);
        put!(text, "{}    {words}\n", "  ".repeat(depth));
    };
    for lemma in &lemmas {
        let name = format!("Lemma {}, {}", lemma.number, player_name(lemma.step.technique));
        write(&name, lemma.step, words::of_lemma(lemma), lemma.depth);
    }
    write(&name, step, own_words, 0);
}

/// To the width of the commonest name, so that most effects stand under each other.
fn padded(name: &str) -> String {
    format!("{name:width$}", width = "Hidden Single".len())
}
