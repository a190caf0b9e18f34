//! JSudoku's killers: `3x3:`, `d` for both diagonals, `:k:`, and for each cell its cage's total times 256 plus its id.

use std::fmt::Display;

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::rules::Quoted;
use sudocube_core::variant::{Cell, Cells, Draft, Refusal, Size};
use sudocube_rules::text::RuleList;

use crate::entry::{Content, Reading};

const IDS: u16 = 256;

fn refuse(cause: impl Display) -> Refusal {
    Refusal::new("JSudoku killer", cause)
}

/// The shape of its boxes, its options and its numbers.
fn parts(code: &str) -> Option<(&str, &str, &str)> {
    let (boxes, options, kind, numbers) = code.splitn(4, ':').collect_tuple()?;
    let is_shape = matches!(boxes.as_bytes(), [b'1'..=b'9', b'x', b'1'..=b'9']);
    (is_shape && kind == "k").then_some((boxes, options, numbers))
}

pub(crate) fn read(word: &str) -> Option<Reading> {
    parts(word).map(|_| Ok(Content::packed(word, unpack)))
}

fn unpack(code: &str, _: &RuleList) -> Result<Value, Refusal> {
    let size = Size::CLASSIC;
    let Some(("3x3", options @ ("" | "d"), numbers)) = parts(code) else {
        return Err(refuse("only one that starts with 3x3::k: or 3x3:d:k: is read"));
    };
    let numbers = numbers.trim_end_matches(':').split(':').collect_vec();
    if numbers.len() != size.area() {
        return Err(refuse(format_args!(
            "it has {} numbers where {} are needed",
            numbers.len(),
            size.area()
        )));
    }
    let number = |(cell, text): (Cell, &str)| {
        text.parse()
            .map_err(|_| refuse(format_args!("{cell} has {}, which is no total and id", Quoted(text))))
    };
    let numbers: Vec<u16> = size.cells().zip(numbers).map(number).try_collect()?;
    let cage =
        |number: u16| size.cells().filter(|&it| numbers[size.position(it)] == number).collect::<Cells>();
    let caged = numbers.iter().copied().filter(|&number| number >= IDS).unique().collect_vec();
    if let Some((&one, &other)) =
        caged.iter().tuple_combinations().find(|&(one, other)| one % IDS == other % IDS)
    {
        let cells = size.cells_text(cage(one) | cage(other));
        return Err(refuse(format_args!(
            "the cage {cells} has the totals {} and {}",
            one / IDS,
            other / IDS
        )));
    }
    if let Some(cells) = caged.iter().map(|&number| cage(number)).find(|cells| cells.len() > size.side()) {
        return Err(refuse(format_args!(
            "the cage {} has more cells than there are digits",
            size.cells_text(cells)
        )));
    }
    let mut draft = Draft::new(size);
    draft.set_cages(caged.into_iter().map(|number| (cage(number), Some(i32::from(number / IDS)))));
    if options == "d" {
        draft.add_diagonals();
    }
    Ok(draft.into_json())
}
