//! JSON: gathering a value's lines, up to the bracket that closes it.

mod cell_objects;
pub(crate) mod fpuzzles;
mod large;
mod puzzles;
pub(crate) mod setters;
mod value;

pub(crate) use puzzles::Puzzles;
use serde::de::IgnoredAny;
use value::Value;

use crate::block::{Block, Finished, Fit, numbered_lines};
use crate::entry::Entry;
use crate::error::{ReadError, fault};
use crate::limits;

/// A line of nine characters can be a cell's pencil marks. One that is longer can be a row.
const LONGEST_ITEM: usize = 9;
/// A first line that is shorter may be a row, or the opening of a long document.
const SHORTEST_RECORD: usize = 81;

/// Whether a JSON array or object may start on `line`. `[code]` and `{5, 3, 0` do not.
fn starts(line: &str) -> bool {
    let line = line.trim_start();
    let inner = line.trim_start_matches(['[', '{', ' ', '\t']);
    let Some(opener) = line[..line.len() - inner.len()].trim_end().bytes().last() else { return false };
    match inner.bytes().next() {
        None | Some(b'"') => true,
        Some(first) => {
            opener == b'[' && (first.is_ascii_digit() || first == b']' || inner.starts_with("null"))
        }
    }
}

pub(crate) fn recognise(first_line: u64, line: &str) -> Option<Box<dyn Block>> {
    let json = || Json { text: String::new(), first_line, open: Vec::new(), has_keys: false, fault: None };
    starts(line).then(|| Box::new(json()) as _)
}

/// The lines of one value. Its brackets are counted, since a parser could not tell a cut-off record from a long one.
struct Json {
    text: String,
    first_line: u64,
    /// The brackets that are open.
    open: Vec<u8>,
    has_keys: bool,
    fault: Option<Entry>,
}

impl Block for Json {
    fn offer(&mut self, number: u64, line: &str) -> Fit {
        if self.is_cut_off_by(line) {
            self.fault = Some(Entry::fault(self.first_line, fault!("the JSON record is cut off")));
            return Fit::Outside;
        }
        match self.push(line) {
            Ok(true) => Fit::Last,
            Ok(false) => Fit::Inside,
            Err(cause) => {
                self.fault = Some(Entry::fault(number, cause));
                if number == self.first_line { Fit::Last } else { Fit::Fatal }
            }
        }
    }

    fn finish(mut self: Box<Self>) -> Finished {
        match self.fault.take() {
            Some(entry) => refused(entry),
            None => self.parse(),
        }
    }
}

fn refused(entry: Entry) -> Finished {
    Finished::Document(Box::new(std::iter::once(entry)))
}

impl Json {
    /// Whether this is the start of a record, and `line` starts the next one.
    fn is_cut_off_by(&self, line: &str) -> bool {
        let text = self.text.trim_end();
        let is_record = line.starts_with("{\"") && self.open.first() == Some(&b'{');
        let is_alike = text.len() > SHORTEST_RECORD
            && ["[[", "[{"].iter().any(|it| text.starts_with(it) && line.starts_with(it));
        let awaits_item =
            self.open.last() == Some(&b'[') && ["[", "},"].iter().any(|end| text.ends_with(end));
        let is_cut = is_record && !awaits_item || is_alike && !text.ends_with("],") && !text.ends_with(']');
        is_cut && !text.contains('\n')
    }

    /// Adds a line, and tells whether the value ends on it.
    fn push(&mut self, line: &str) -> Result<bool, ReadError> {
        if self.text.len() + line.len() > limits::DOCUMENT {
            return Err(limits::large_document("JSON"));
        }
        let (mut in_string, mut bytes) = (false, line.bytes());
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' if in_string => _ = bytes.next(),
                _ if in_string => {}
                b'[' | b'{' if self.open.len() == limits::DEPTH => return Err(limits::deep_document("JSON")),
                b'[' | b'{' => self.open.push(byte),
                b']' | b'}' => _ = self.open.pop(),
                b':' => self.has_keys |= self.open.last() == Some(&b'{'),
                _ => {}
            }
        }
        self.text.reserve(line.len() + 1);
        self.text.extend([line, "\n"]);
        // A string cannot run on, but only a value of one line is sure to end with it.
        Ok(self.open.is_empty() || in_string && self.text.len() == line.len() + 1)
    }

    /// Something else in brackets, such as a row or an array in a program, is left to the formats of plain text.
    fn parse(self) -> Finished {
        let text = self.text.trim_end();
        let error = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>().find_map(Result::err);
        let Some(error) = error else {
            return match Value::is_one_row(text) {
                true => Finished::Unrecognised(numbered_lines(self.first_line, &self.text)),
                false => Finished::Document(Box::new(Puzzles::of_json(self.first_line, self.text))),
            };
        };
        // An array with an item to a line is no text that could be read. Text is read all at once, so its
        // size is bounded.
        let is_text = !text.contains('\n') || text.lines().any(|line| line.trim().len() > LONGEST_ITEM);
        if is_text && !error.is_eof() && !self.has_keys && text.len() <= limits::LINE {
            return Finished::Unrecognised(numbered_lines(self.first_line, &self.text));
        }
        let message = error.to_string();
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        let cause = match error.is_eof() {
            true => fault!("the JSON that starts on line {} is cut off", self.first_line),
            false => fault!("the JSON is malformed in column {}: {problem}", error.column()),
        };
        refused(Entry::fault(self.first_line + (error.line() as u64).saturating_sub(1), cause))
    }
}
