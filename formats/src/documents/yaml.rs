//! YAML's lists: a record, `- name: …` with its keys below, or cells and rows, `- - 5` and then `  - 3`.
//!
//! Each is rewritten as JSON, line for line, and its puzzles are found as in JSON.

use std::collections::HashSet;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::json::Puzzles;
use crate::block::{Block, Finished, Fit, numbered_lines};
use crate::cells::shape::LARGEST_SIDE;
use crate::cells::square::Square;
use crate::entry::Entry;
use crate::limits;

/// The lists that can open on one line: of puzzles, of rows and of cells.
const DEEPEST: usize = 3;
/// The cells of the smallest puzzle. A shorter list is of something else.
const FEWEST_CELLS: usize = 16;

pub(crate) fn recognise(first_line: u64, line: &str) -> Option<Box<dyn Block>> {
    let item = line.trim_start().strip_prefix("- ")?;
    let is_record = is_key_and_value(item.trim_end());
    let indent = indent_of(line);
    let list = Yaml { text: String::new(), first_line, indent, is_record, lines: 0, inner_cells: 0 };
    (is_record || cell_depth(line).is_some()).then(|| Box::new(list) as _)
}

/// A capital starts a bullet of Markdown, whose text is a label.
fn is_key_and_value(item: &str) -> bool {
    item.split_once(':').is_some_and(|(key, value)| {
        key.starts_with(|it: char| it.is_ascii_lowercase())
            && key.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
            && (value.is_empty() || value.starts_with(' '))
    })
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// How many dashes stand before the cell, if that is all that the line has.
fn cell_depth(line: &str) -> Option<usize> {
    let line = line.trim();
    let value = line.trim_start_matches("- ");
    let depth = (line.len() - value.len()) / "- ".len();
    let value = value.trim_matches(['"', '\'']);
    let is_cell = value != "-" && Square::from_number(value.as_bytes()).is_some_and(|it| !it.is_marks());
    (is_cell && (1..=DEEPEST).contains(&depth)).then_some(depth)
}

/// One record, or the cells of one puzzle.
struct Yaml {
    text: String,
    first_line: u64,
    /// That of the first dash.
    indent: usize,
    is_record: bool,
    lines: usize,
    /// How many cells the innermost list has so far.
    inner_cells: usize,
}

impl Yaml {
    fn goes_on_with(&mut self, line: &str) -> bool {
        if self.is_record {
            return indent_of(line) > self.indent || line.trim().is_empty();
        }
        let Some(depth) = cell_depth(line) else { return false };
        let starts_puzzle = depth == DEEPEST || depth > 1 && self.inner_cells > LARGEST_SIDE;
        self.inner_cells = if depth > 1 { 1 } else { self.inner_cells + 1 };
        !starts_puzzle && indent_of(line) >= self.indent
    }
}

impl Block for Yaml {
    fn offer(&mut self, _: u64, line: &str) -> Fit {
        let goes_on = self.goes_on_with(line) && self.text.len() < limits::PAGE;
        if !goes_on && self.lines > 0 {
            return Fit::Outside;
        }
        self.text.extend([line, "\n"]);
        self.lines += 1;
        Fit::Inside
    }

    fn finish(self: Box<Self>) -> Finished {
        if !self.is_record && self.lines < FEWEST_CELLS {
            return Finished::Puzzles(Vec::new());
        }
        let puzzles =
            as_json(&self.text).map(|json| Puzzles::of_yaml(self.first_line, json, !self.is_record));
        let entries: Vec<Entry> = puzzles.into_iter().flatten().collect();
        // Markdown's bullets look like records too.
        match entries.is_empty() {
            true => Finished::Unrecognised(numbered_lines(self.first_line, &self.text)),
            false => Finished::Puzzles(entries),
        }
    }
}

/// A list or a mapping that is being rewritten.
#[derive(Default)]
struct Open {
    is_mapping: bool,
    /// Its items so far, or its keys and values.
    count: usize,
    keys: HashSet<String>,
}

impl Open {
    /// Takes the next item, key or value, and gives the sign before it. A key must be a new scalar.
    fn advance(&mut self, event: &Event) -> Option<&'static str> {
        let is_key = self.is_mapping && self.count.is_multiple_of(2);
        if is_key && !matches!(event, Event::Scalar(key, ..) if self.keys.insert(key.to_string())) {
            return None;
        }
        self.count += 1;
        Some(match self.count {
            1 => "",
            _ if self.is_mapping && !is_key => ":",
            _ => ",",
        })
    }
}

/// The same values on the same lines, if `yaml` is well formed and has no alias.
fn as_json(yaml: &str) -> Option<String> {
    let mut json = String::new();
    let mut line = 1;
    let mut open: Vec<Open> = Vec::new();
    for event in Parser::new_from_str(yaml) {
        let (event, span) = event.ok()?;
        if matches!(event, Event::Scalar(..) | Event::SequenceStart(..) | Event::MappingStart(..)) {
            json.push_str(open.last_mut().map_or(Some(""), |parent| parent.advance(&event))?);
            json.extend((line..span.start.line()).map(|_| '\n'));
            line = line.max(span.start.line());
        }
        match event {
            _ if open.len() > limits::DEPTH => return None,
            Event::Scalar(text, style, ..) => json.push_str(&scalar(&text, style)),
            Event::SequenceStart(..) => {
                json.push('[');
                open.push(Open::default());
            }
            Event::MappingStart(..) => {
                json.push('{');
                open.push(Open { is_mapping: true, ..Open::default() });
            }
            Event::SequenceEnd | Event::MappingEnd => {
                json.push(if open.pop()?.is_mapping { '}' } else { ']' })
            }
            Event::Alias(_) => return None,
            _ => {}
        }
    }
    Some(json)
}

/// A long number stays text, since it may be a row or a puzzle with leading zeros.
fn scalar(text: &str, style: ScalarStyle) -> String {
    let is_small_number =
        text.len() <= 2 && text.parse::<i8>().is_ok_and(|number| number.to_string() == text);
    match (style, text) {
        (ScalarStyle::Plain, "" | "~" | "null") => "null".into(),
        (ScalarStyle::Plain, "true" | "false") => text.into(),
        (ScalarStyle::Plain, _) if is_small_number => text.into(),
        _ => serde_json::Value::from(text).to_string(),
    }
}
