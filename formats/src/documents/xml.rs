//! XML: OpenSudoku's `<game data="…"/>`, and any other attribute or text that is a puzzle.

use std::io::Cursor;

use quick_xml::errors::{Error, SyntaxError};
use quick_xml::events::{BytesStart, Event};

use super::ksudoku;
use crate::block::{Block, Finished, Fit};
use crate::codes::is_whole_puzzle;
use crate::entry::{Entries, Entry};
use crate::error::{ReadError, excerpt, fault};
use crate::mention::{self, Mention};
use crate::{limits, names, text};

/// The parser quotes the text around a fault, which may be long.
const LONGEST_PROBLEM: usize = 200;

/// Whether a document starts on `line`. Tags such as `<pre>` around a grid do not start one.
fn starts(line: &str) -> bool {
    let Some(tag) = line.trim_start().as_bytes().strip_prefix(b"<") else { return false };
    let has_name =
        |name: &&str| tag.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name.as_bytes()));
    ["?xml", "!doctype", "!--", "opensudoku", "ksudoku"].iter().any(has_name) && !has_name(&"!doctype html")
}

pub(crate) fn recognise(first_line: u64, line: &str) -> Option<Box<dyn Block>> {
    starts(line).then(|| Box::new(Xml { text: String::new(), first_line, too_large_at: None }) as _)
}

/// A document, which runs to the end of the input.
struct Xml {
    text: String,
    first_line: u64,
    too_large_at: Option<u64>,
}

impl Block for Xml {
    fn offer(&mut self, number: u64, line: &str) -> Fit {
        if self.text.len() + line.len() > limits::DOCUMENT {
            self.too_large_at = Some(number);
            return Fit::Fatal;
        }
        self.text.reserve(line.len() + 1);
        self.text.extend([line, "\n"]);
        Fit::Inside
    }

    fn finish(mut self: Box<Self>) -> Finished {
        if let Some(line) = self.too_large_at {
            return Finished::Puzzles(vec![Entry::fault(line, limits::large_document("XML"))]);
        }
        self.text.truncate(self.text.trim_end().len());
        Finished::Document(Box::new(Puzzles {
            parser: quick_xml::Reader::from_reader(Cursor::new(self.text)),
            open: Vec::new(),
            entries: Entries::new(),
            counted: (0, self.first_line),
            has_found: false,
            has_ended: false,
        }))
    }
}

/// The entries of a document, found as they are asked for.
struct Puzzles {
    parser: quick_xml::Reader<Cursor<String>>,
    open: Vec<Element>,
    entries: Entries,
    /// An offset in the document and its line, from which the next is counted.
    counted: (usize, u64),
    has_found: bool,
    has_ended: bool,
}

struct Element {
    name: String,
    /// What it, or an element around it, has said of the variant of the puzzles in it.
    variant: Option<Mention>,
}

impl Iterator for Puzzles {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let mut buffer = Vec::new();
        while self.entries.is_empty() && !self.has_ended {
            let line = self.line_at(self.parser.buffer_position() as usize);
            buffer.clear();
            if let Err(cause) = self.advance(line, &mut buffer) {
                self.entries.push_back(Entry::fault(line, cause));
                self.has_ended = true;
            }
        }
        self.has_found = true;
        self.entries.pop_front()
    }
}

impl Puzzles {
    /// Reads the tag or text that starts on `line`.
    fn advance(&mut self, line: u64, buffer: &mut Vec<u8>) -> Result<(), ReadError> {
        let start = self.parser.buffer_position() as usize;
        match self.parser.read_event_into(buffer).map_err(|error| self.describe(&error, start))? {
            Event::Start(tag) => {
                let element = self.read_tag(line, &tag)?;
                self.open.push(element);
                if self.open.len() > limits::DEPTH {
                    return Err(limits::deep_document("XML"));
                }
            }
            Event::Empty(tag) => _ = self.read_tag(line, &tag)?,
            Event::End(_) => _ = self.open.pop(),
            Event::Text(content) => self.read_text(line, &content),
            Event::CData(content) => self.read_text(line, &content),
            Event::Eof => match self.open.last() {
                Some(open) => {
                    return Err(fault!("the XML is cut off inside the element {}", excerpt(&open.name)));
                }
                None if !self.has_found => return Err(fault!("the XML holds no puzzle")),
                None => self.has_ended = true,
            },
            _ => {}
        }
        Ok(())
    }

    /// Reads the puzzles among a tag's attributes.
    fn read_tag(&mut self, line: u64, tag: &BytesStart) -> Result<Element, ReadError> {
        let element = tag.local_name().into_inner().to_lowercase();
        if matches!(&*element, "html" | "svg") {
            return Err(fault!("the input is a web page or a drawing: copy the puzzle out of it as text"));
        }
        let document = self.parser.get_ref().get_ref();
        if self.open.is_empty() && element == "ksudoku" {
            self.entries.push_back(Entry::new(line, ksudoku::read(document)));
            self.has_ended = true;
        }
        if tag.len() > limits::LINE {
            return Err(limits::long_line());
        }
        let mut attributes = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| fault!("the XML is malformed: {error}"))?;
            let value = attribute.value;
            let value = quick_xml::escape::unescape(&value).as_deref().unwrap_or(&value).to_owned();
            attributes.push((attribute.key.into_inner().to_lowercase(), value));
        }
        let labels = attributes.iter().filter_map(|(name, value)| Some((names::label_rank(name)?, value)));
        let label = labels.min().map_or("", |(_, value)| value);
        let told = attributes.iter().filter_map(|(name, value)| mention::in_field(name, value)).max();
        let variant =
            told.max(mention::in_title(label)).max(self.open.last().and_then(|parent| parent.variant));
        // OpenSudoku's cell data is the whole game, and the other attributes are its history.
        if let Some((_, data)) =
            attributes.iter().find(|(_, it)| it.starts_with("version:") && it.contains('|'))
        {
            text::read_value(line, data, label, &mut self.entries);
        } else if element == "game" && self.open.first().is_some_and(|root| root.name == "opensudoku") {
            let data = attributes.iter().find(|(name, _)| name == "data").map_or("", |(_, value)| value);
            if !text::read_value(line, data, label, &mut self.entries) {
                let cause = fault!("the game's data is {} where a puzzle is needed", excerpt(data));
                self.entries.push_back(Entry::fault(line, cause));
            }
        } else if !names::is_solution(&element) {
            for (_, value) in
                attributes.iter().filter(|(name, it)| !names::is_solution(name) && is_whole_puzzle(it))
            {
                text::read_value(line, value, label, &mut self.entries);
            }
        }
        text::mention_to_all(&mut self.entries, variant);
        Ok(Element { name: element, variant })
    }

    fn read_text(&mut self, line: u64, content: &str) {
        let is_solution = self.open.iter().any(|open| names::is_solution(&open.name));
        if content.len() > limits::LINE || !is_solution && is_whole_puzzle(content) {
            text::read_value(line, content, "", &mut self.entries);
            let variant = self.open.last().and_then(|open| open.variant);
            text::mention_to_all(&mut self.entries, variant);
        } else if let [.., parent, field] = &mut self.open[..] {
            let title = names::label_rank(&field.name).and_then(|_| mention::in_title(content));
            parent.variant = parent.variant.max(title).max(mention::in_field(&field.name, content));
        }
    }

    fn describe(&self, error: &Error, start: usize) -> ReadError {
        match error {
            Error::Syntax(SyntaxError::InvalidBangMarkup) | Error::IllFormed(_) => {
                let problem: String =
                    error.to_string().chars().filter(|it| !it.is_control()).take(LONGEST_PROBLEM).collect();
                fault!("the XML is malformed: {problem}")
            }
            _ => {
                let rest = self.parser.get_ref().get_ref().get(start..).unwrap_or("");
                fault!("the XML is cut off inside {}", excerpt(rest))
            }
        }
    }

    fn line_at(&mut self, offset: usize) -> u64 {
        let (from, line) = self.counted;
        let between = self.parser.get_ref().get_ref().as_bytes().get(from..offset).unwrap_or(&[]);
        self.counted = (offset, line + memchr::memchr_iter(b'\n', between).count() as u64);
        self.counted.1
    }
}
