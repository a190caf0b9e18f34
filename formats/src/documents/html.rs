//! HTML tables and pages. They are turned into plain text, a table's row into fields between tabs, and that is read.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::block::{Block, Finished, Fit};
use crate::entry::Entry;
use crate::error::fault;
use crate::limits;
use crate::tables::Tables;
use crate::text::Text;

/// The elements whose content is not shown.
const HIDDEN: [&str; 4] = ["script", "style", "svg", "template"];
/// The elements that start a new line.
const BLOCKS: [&str; 14] =
    ["p", "div", "br", "li", "h1", "h2", "h3", "h4", "h5", "h6", "title", "caption", "pre", "body"];
/// A code fence, which no grid runs across.
const BOUNDARY: &str = "```";

struct Html {
    source: String,
    first_line: u64,
    is_page: bool,
    open_tables: usize,
    is_too_large: bool,
}

fn starts(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('<') && {
        let line = line.to_ascii_lowercase();
        is_page(&line) || is_row(&line) || line.contains("<table") && !line.starts_with("<?xml")
    }
}

fn is_page(lower_case: &str) -> bool {
    lower_case.starts_with("<!doctype html") || lower_case.starts_with("<html")
}

/// Whether it is a row that was copied without its table.
fn is_row(lower_case: &str) -> bool {
    ["<tr>", "<tr ", "<tbody"].iter().any(|tag| lower_case.starts_with(tag))
}

pub(crate) fn recognise(first_line: u64, line: &str) -> Option<Box<dyn Block>> {
    starts(line).then(|| {
        let lower_case = line.trim_start().to_ascii_lowercase();
        Box::new(Html {
            source: String::new(),
            first_line,
            is_page: is_page(&lower_case),
            open_tables: usize::from(is_row(&lower_case)),
            is_too_large: false,
        }) as _
    })
}

impl Block for Html {
    fn offer(&mut self, _: u64, line: &str) -> Fit {
        self.is_too_large |= self.source.len() + line.len() > limits::PAGE;
        if !self.is_too_large {
            self.source.extend([line, "\n"]);
        }
        let lower_case = line.to_ascii_lowercase();
        self.open_tables += lower_case.matches("<table").count();
        self.open_tables = self.open_tables.saturating_sub(lower_case.matches("</table").count());
        let has_ended = if self.is_page { lower_case.contains("</html") } else { self.open_tables == 0 };
        if has_ended { Fit::Last } else { Fit::Inside }
    }

    fn finish(self: Box<Self>) -> Finished {
        if self.is_too_large {
            return Finished::Puzzles(vec![Entry::fault(self.first_line, limits::large_page())]);
        }
        let mut entries = Shown::new(self.first_line).read(&self.source);
        if entries.is_empty() && self.is_page {
            let cause = fault!("the input is a web page that shows no puzzle: copy it out as text");
            entries.push(Entry::fault(self.first_line, cause));
        }
        Finished::Puzzles(entries)
    }
}

/// Reads what a browser would show.
struct Shown {
    tables: Tables,
    /// The line of the source that has been reached.
    number: u64,
    line: String,
    /// The line of the source on which `line` began.
    line_start: u64,
    /// How many cells the table's row has so far.
    cells: usize,
    is_preformatted: bool,
}

impl Shown {
    fn new(number: u64) -> Self {
        let tables = Tables::new(Text::within_document());
        Self { tables, number, line: String::new(), line_start: number, cells: 0, is_preformatted: false }
    }

    fn read(mut self, source: &str) -> Vec<Entry> {
        let first_line = self.number;
        let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', source.as_bytes()).collect();
        let line_at = |offset: usize| first_line + line_ends.partition_point(|&end| end < offset) as u64;
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        let mut hidden_by: Option<String> = None;
        for token in Tokenizer::new_with_emitter(source, emitter).flatten() {
            match (token, &hidden_by) {
                (Token::EndTag(tag), Some(name)) if **tag.name == *name.as_bytes() => hidden_by = None,
                (_, Some(_)) => {}
                (Token::StartTag(tag), None) => {
                    let name = String::from_utf8_lossy(&tag.name);
                    self.number = line_at(tag.span.start);
                    self.start_tag(&name, &tag);
                    self.number = line_at(tag.span.end);
                    hidden_by = (HIDDEN.contains(&&*name) && !tag.self_closing).then(|| name.into());
                }
                (Token::EndTag(tag), None) => {
                    self.number = line_at(tag.span.end);
                    self.any_tag(&String::from_utf8_lossy(&tag.name));
                }
                (Token::String(text), None) => self.content(&String::from_utf8_lossy(&text.value)),
                (_, None) => {}
            }
        }
        self.end_line();
        self.tables.close();
        self.tables.text.entries().drain(..).collect()
    }

    fn start_tag(&mut self, name: &str, tag: &StartTag<usize>) {
        match name {
            "td" | "th" => {
                if self.cells == 0 {
                    self.end_line();
                } else {
                    self.line.push('\t');
                }
                self.cells += 1;
            }
            "input" => {
                if let Some(value) = tag.attributes.get(&b"value"[..]) {
                    self.line.extend(String::from_utf8_lossy(&value.value).split_whitespace().next());
                }
            }
            _ => self.any_tag(name),
        }
        self.is_preformatted |= name == "pre";
    }

    /// What the start of an element does, and its end too.
    fn any_tag(&mut self, name: &str) {
        match name {
            "table" => {
                self.end_line();
                self.tables.take(self.number, BOUNDARY);
            }
            "tr" => self.end_line(),
            "pre" => {
                self.end_line();
                self.is_preformatted = false;
            }
            block if BLOCKS.contains(&block) && self.cells == 0 => self.end_line(),
            "br" => self.line.push(' '),
            _ => {}
        }
    }

    fn content(&mut self, content: &str) {
        for character in content.chars() {
            self.number += u64::from(character == '\n');
            match character {
                '\n' if self.is_preformatted => self.send_line(),
                _ if self.is_preformatted || !character.is_whitespace() => self.line.push(character),
                _ if self.line.is_empty() && self.cells == 0 => self.line_start = self.number,
                _ if !self.line.ends_with(' ') => self.line.push(' '),
                _ => {}
            }
        }
    }

    fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.send_line();
        }
        self.cells = 0;
        self.line_start = self.number;
    }

    fn send_line(&mut self) {
        let fields: Vec<&str> = self.line.split('\t').map(str::trim).collect();
        let line = if self.cells > 1 { fields.join("\t") } else { self.line.clone() };
        self.tables.take(self.line_start, &line);
        self.line.clear();
        self.line_start = self.number;
    }
}
