//! Lines with links, game ids or other codes among their words.

use std::borrow::Cow;

use itertools::Itertools;

use super::format::{Before, Start};
use super::{one_line, other_size_line, results};
use crate::cells::symbols::Line;
use crate::codes::{self, link};
use crate::entry::Entry;
use crate::mention;

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    let found = codes::find(line.text).collect_vec();
    if found.is_empty() {
        return None;
    }
    let starts = [0].into_iter().chain(found.iter().map(|(span, _)| span.end));
    let ends = found.iter().map(|(span, _)| span.start).chain([line.text.len()]);
    let between =
        starts.zip(ends).map(|(start, end)| Line::new(line.number, &line.text[start..end])).collect_vec();

    // The cells before, between and after the codes. A full grid there is a solution.
    let mut cells = between.iter().map(cells_in).collect_vec();
    let words = between.iter().zip(&cells).filter(|(_, cells)| cells.is_empty()).map(|(text, _)| text);
    let label = words.clone().map(without_result).filter(|text| !text.is_empty()).join(" ");
    let is_label_set_apart = words.into_iter().any(is_set_apart);
    cells.iter_mut().for_each(|cells| cells.retain(|entry| !entry.is_full()));
    let has_cells = cells.iter().any(|cells| !cells.is_empty());

    let mut entries = Vec::new();
    for (at, (span, reading)) in found.into_iter().enumerate() {
        let is_link = link::is_link(&line.text[span]);
        let has_label = (!is_link || is_label_set_apart) && label.contains(char::is_alphanumeric);
        let entry = Entry::new(line.number, reading).labelled(if has_label { &label } else { "" });
        let code = match is_link && has_cells {
            true => link_beside_cells(entry, &mut cells),
            false => Some(entry),
        };
        entries.append(&mut cells[at]);
        entries.extend(code.map(|code| code.said_to_be(mention::in_title(&label))));
    }
    entries.extend(cells.pop().into_iter().flatten());
    Some(Start::Puzzles(entries))
}

fn without_result<'a>(text: &Line<'a>) -> Cow<'a, str> {
    let bytes = text.symbols.bytes();
    one_line::fields_apart(text.symbols.label(results::length(&[], bytes)..bytes.len()), bytes)
}

/// Whether the text beside a link is a field or a comment, and not the sentence that the link stands in.
fn is_set_apart(text: &Line) -> bool {
    let bytes = text.symbols.bytes();
    let after_result = &bytes[results::length(&[], bytes)..];
    text.text.ends_with([',', ';', '\t'])
        || after_result.starts_with(b"\t")
        || after_result.trim_ascii_start().starts_with(b"#")
}

fn cells_in(text: &Line) -> Vec<Entry> {
    if text.text.contains("://") {
        return Vec::new();
    }
    Some(other_size_line::entries(text))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| one_line::entries(text))
}

/// A link that cannot be read only tells where the cells came from. One with rules stands in for its own cells.
fn link_beside_cells(link: Entry, cells: &mut [Vec<Entry>]) -> Option<Entry> {
    let givens = link.puzzle().ok()?.givens();
    let is_same = |entry: &Entry| entry.puzzle().is_ok_and(|puzzle| puzzle.givens() == givens);
    let mut label = String::new();
    for same in cells.iter_mut().flat_map(|cells| cells.extract_if(.., |entry| is_same(entry)).collect_vec())
    {
        same.label().unwrap_or_default().clone_into(&mut label);
    }
    Some(link.labelled(&label))
}
