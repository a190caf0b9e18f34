//! SudokuPad's compact form of a 9×9, after `scf`: its givens, and then options.
//!
//! A symbol stands for one cell and up to five blanks after it. The options follow the last cell, or a `*`.

use std::fmt::Display;

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::rules::Quoted;
use sudocube_core::variant::{Draft, Refusal, Size, fpuzzles};
use sudocube_rules::text::RuleList;

const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
const SIZE: Size = Size::CLASSIC;

fn refuse(cause: impl Display) -> Refusal {
    Refusal::new("SudokuPad puzzle (scf)", cause)
}

/// Whether a word that is no link has just the cells of a puzzle after its `scf`, and so is no word of a language.
pub(super) fn is_whole(code: &str) -> bool {
    givens(code).is_ok_and(|(cells, _)| cells.len() == SIZE.area())
}

pub(super) fn unpack(code: &str) -> Result<Value, Refusal> {
    let (cells, mut options) = givens(code)?;
    let mut draft = Draft::new(SIZE);
    for (cell, digit) in SIZE.cells().zip(cells).filter_map(|(cell, value)| Some((cell, SIZE.digit(value)?)))
    {
        draft.give(cell, digit);
    }
    let mut object = draft.into_json();
    let mut rules = Vec::new();
    while let Some(option) = options.chars().next() {
        options = &options[option.len_utf8()..];
        match option {
            '*' => {}
            'x' => rules.push("x"),
            'w' => rules.push("windoku"),
            't' => object["title"] = take_text(&mut options).into(),
            'a' => object["author"] = take_text(&mut options).into(),
            _ => return Err(refuse(format_args!("the option {option:?} is none of x, w, t and a"))),
        }
    }
    if rules.is_empty() {
        return Ok(object);
    }
    let list: RuleList = rules.into_iter().unique().join(",").parse()?;
    Ok(fpuzzles::with_notes(&list.load(object)?).into())
}

/// The value of each cell, with 0 for a blank, and the options.
fn givens(code: &str) -> Result<(Vec<i32>, &str), Refusal> {
    let mut cells = Vec::new();
    for (at, symbol) in code.char_indices() {
        if cells.len() >= SIZE.area() || symbol == '*' {
            return Ok((cells, &code[at..]));
        }
        let place = SYMBOLS.find(symbol).ok_or_else(|| {
            refuse(format_args!("symbol {}, {}, stands for no cells", at + 1, Quoted(&symbol.to_string())))
        })?;
        cells.push(place as i32 % 10);
        cells.resize(cells.len() + place / 10, 0);
    }
    if cells.len() < SIZE.area() {
        return Err(refuse(format_args!("it is cut short after {} cells", cells.len())));
    }
    Ok((cells, ""))
}

/// A text ends at a lone `*`, and two of them stand for one.
fn take_text(options: &mut &str) -> String {
    let mut text = String::new();
    loop {
        let (piece, rest) = options.split_once('*').unwrap_or((options, ""));
        text.push_str(piece);
        *options = rest;
        let Some(rest) = rest.strip_prefix('*') else { return text };
        text.push('*');
        *options = rest;
    }
}
