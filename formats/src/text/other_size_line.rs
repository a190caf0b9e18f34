//! A puzzle of another size on one line, perhaps with a label or its solution.

use itertools::Itertools;

use super::format::{Before, Start};
use super::results;
use crate::cells::glyph::{self, Glyph, SIDES, fit, glyphs, has_many_blanks, side_of};
use crate::cells::symbols::{Line, Symbols, runs};
use crate::cells::{shape, word};
use crate::entry::{Entry, Reading};

/// The line of a board up to this side is too short for `one_line`.
const LARGEST_SHORT_SIDE: usize = 5;

pub(crate) fn recognise(line: &Line, before: Before) -> Option<Start> {
    let (puzzles, _) = puzzles_and_label(&line.symbols);
    // Amid the rows of a grid, sixteen cells are one more.
    let is_row = before.is_grid && puzzles.first()?.len() == *SIDES.end();
    (!puzzles.is_empty() && !is_row).then(|| Start::Puzzles(entries(line)))
}

pub(crate) fn entries(line: &Line) -> Vec<Entry> {
    let (puzzles, label) = puzzles_and_label(&line.symbols);
    let label = if label.contains(char::is_alphanumeric) { &label } else { "" };
    puzzles.iter().map(|cells| Entry::new(line.number, reading(cells)).labelled(label)).collect()
}

pub(crate) fn is_in(line: &Symbols) -> bool {
    !puzzles_and_label(line).0.is_empty()
}

fn puzzles_and_label(line: &Symbols) -> (Vec<Vec<Glyph>>, String) {
    let bytes = line.bytes();
    if let Some(cells) = puzzle(bytes) {
        return (vec![cells], String::new());
    }
    let words = || runs(bytes, 0..bytes.len(), |symbol| !b" \t,;:|\"`".contains(&symbol));
    let word_puzzle = |word: &[u8]| side_of(word.len()).and_then(|_| puzzle(word));
    let mut puzzles = words().filter_map(|word| word_puzzle(&bytes[word])).collect_vec();
    let Some(first) = words().next().filter(|_| !puzzles.is_empty()) else { return Default::default() };
    // A full grid beside a puzzle is its solution.
    let is_open = |cells: &Vec<Glyph>| cells.iter().any(|cell| !cell.is_filled());
    if puzzles.iter().any(is_open) {
        puzzles.retain(is_open);
    }
    let result = first.end..first.end + results::length(&bytes[first.clone()], &bytes[first.end..]);
    let is_result = |start: usize| result.contains(&start) && word_puzzle(&bytes[first.clone()]).is_some();
    let others = words().filter(|word| word_puzzle(&bytes[word.clone()]).is_none() && !is_result(word.start));
    let label = others.map(|word| line.label(word)).join(" ");
    // Beside a classic puzzle, such a word is an id.
    if word::is_in(&Symbols::new(&label)) { Default::default() } else { (puzzles, label) }
}

/// Whether it may as well be the start of a classic puzzle.
fn is_doubtful(cells: &[Glyph]) -> bool {
    cells.len() > SIDES.start().pow(2) && !cells.iter().any(|cell| cell.is_foreign())
}

fn reading(cells: &[Glyph]) -> Reading {
    let count = cells.len();
    match is_doubtful(cells) {
        true => shape::other_size_of_word(shape::wrong_line(count), &cells.iter().join(""), false),
        false => Ok(glyph::content(&format!("{count} cells make"), cells)),
    }
}

fn puzzle(text: &[u8]) -> Option<Vec<Glyph>> {
    let cells = glyphs(text)?;
    let side = side_of(cells.len()).filter(|&side| fit(&cells, side))?;
    let is_ours = |cell: &Glyph| cell.is_foreign() || side <= LARGEST_SHORT_SIDE && cell.is_filled();
    let is_likely = has_many_blanks(&cells) || cells[..side].iter().filter(|it| it.is_filled()).all_unique();
    (is_likely && cells.iter().any(is_ours)).then_some(cells)
}
