//! A killer in 81 characters. One cell of each cage has its total, and the others point at a neighbour in their cage.

use std::fmt::Display;

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::{Cell, Cells, Draft, Refusal, Size};
use sudocube_rules::text::RuleList;

use super::format::{Before, Start};
use crate::cells::symbols::Line;
use crate::entry::{Content, Entry};

const SIZE: Size = Size::CLASSIC;

/// The totals from 0 to 45.
const TOTALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// Each pointer, with the rows down and the columns across to the cell that it points at.
const POINTERS: [(char, (i32, i32)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];
/// A word with fewer of `<`, `>` and `^` is something else.
const FEWEST_POINTERS: usize = 10;
/// A word that is so much longer or shorter is still a killer, and a damaged one.
const SLACK: usize = 9;

fn refuse(cause: impl Display) -> Refusal {
    Refusal::new("killer with pointers", cause)
}

fn pointer(symbol: char) -> Option<(i32, i32)> {
    POINTERS.iter().find(|&&(own, _)| own == symbol).map(|&(_, by)| by)
}

pub(crate) fn is_killer(word: &str) -> bool {
    word.len().abs_diff(SIZE.area()) <= SLACK
        && word.matches(['<', '>', '^']).count() >= FEWEST_POINTERS
        && word.chars().all(|symbol| symbol.is_ascii_alphanumeric() || pointer(symbol).is_some())
        && word.contains(|symbol| TOTALS.contains(symbol))
}

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    memchr::memchr3(b'<', b'>', b'^', line.text.as_bytes())?;
    let (killers, words): (Vec<&str>, Vec<&str>) = line.text.split_whitespace().partition(|it| is_killer(it));
    let label = words.join(" ");
    let label = label.trim_start_matches(['#', '>', ' ']);
    let entry = |code| Entry::new(line.number, Ok(Content::packed(code, unpack))).labelled(label);
    (!killers.is_empty()).then(|| Start::Puzzles(killers.into_iter().map(entry).collect()))
}

pub(crate) fn unpack(code: &str, _: &RuleList) -> Result<Value, Refusal> {
    let symbols = code.chars().collect_vec();
    if symbols.len() != SIZE.area() {
        return Err(refuse(format_args!("it has {} cells where {} are needed", symbols.len(), SIZE.area())));
    }
    let heads: Vec<Cell> = SIZE.cells().map(|cell| head_of(cell, &symbols)).try_collect()?;
    let mut cages = Vec::new();
    for &head in heads.iter().unique() {
        let symbol = symbols[SIZE.position(head)];
        let total = TOTALS.find(symbol);
        let total = total.ok_or_else(|| refuse(format_args!("{head} has {symbol:?}, which is no total")))?;
        let cells: Cells = SIZE.cells().filter(|&cell| heads[SIZE.position(cell)] == head).collect();
        if total > 0 || cells.has_several() {
            cages.push((cells, (total > 0).then_some(total as i32)));
        }
    }
    let mut draft = Draft::new(SIZE);
    draft.set_cages(cages);
    Ok(draft.into_json())
}

/// The cell that the pointers lead to from `start`.
fn head_of(start: Cell, symbols: &[char]) -> Result<Cell, Refusal> {
    let mut cell = start;
    for _ in 0..SIZE.area() {
        let Some(by) = pointer(symbols[SIZE.position(cell)]) else { return Ok(cell) };
        cell = SIZE.moved(cell, by).ok_or_else(|| refuse(format_args!("{cell} points off the board")))?;
    }
    Err(refuse(format_args!("the pointers from {start} run in a loop")))
}
