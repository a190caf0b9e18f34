//! JSON, XML, HTML, YAML and Sudocube's own language. To add a kind of document, list it in [`DOCUMENTS`].

mod html;
pub(crate) mod json;
mod ksudoku;
pub(crate) mod pascal;
mod xml;
mod yaml;

use crate::block::{Block, Finished, Fit};
use crate::entry::{Entries, Entry};
use crate::error::ReadError;
use crate::tables::Tables;
use crate::text::Text;

/// Gives the block that starts on a line with this number and text, if one of its kind does.
type Recognise = fn(u64, &str) -> Option<Box<dyn Block>>;

const DOCUMENTS: [Recognise; 4] = [json::recognise, xml::recognise, html::recognise, yaml::recognise];

/// All of an input: its documents, and the tables and text between them.
pub(crate) struct Documents {
    tables: Tables,
    /// The document whose lines are being gathered.
    block: Option<Box<dyn Block>>,
    /// A whole document whose entries are being handed out.
    document: Option<Box<dyn Iterator<Item = Entry> + Send + Sync>>,
    has_ended: bool,
    pub(crate) file: Option<pascal::InputFile>,
}

impl Documents {
    pub(crate) fn new() -> Self {
        Self {
            tables: Tables::new(Text::default()),
            block: None,
            document: None,
            has_ended: false,
            file: None,
        }
    }

    #[inline]
    pub(crate) fn entries(&mut self) -> &mut Entries {
        self.tables.text.entries()
    }

    #[inline]
    pub(crate) fn entry_count(&self) -> usize {
        self.tables.text.entry_count()
    }

    #[inline]
    pub(crate) fn is_in_document(&self) -> bool {
        self.block.is_some()
    }

    /// Whether no more lines are wanted.
    #[inline]
    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Adds the next entry of a whole document, if there is one. No line is taken until there is none.
    #[inline]
    pub(crate) fn read_on_in_document(&mut self) -> bool {
        let Some(document) = &mut self.document else { return false };
        match document.next() {
            Some(entry) => self.entries().push_back(entry),
            None => self.document = None,
        }
        true
    }

    /// The bulk path: reads `line` if it is an ordinary puzzle that nothing before it bears on.
    #[inline]
    pub(crate) fn take_ordinary(&mut self, number: u64, line: &[u8]) -> bool {
        self.block.is_none() && self.tables.take_ordinary(number, line)
    }

    pub(crate) fn take(&mut self, number: u64, line: &str) {
        if self.offer(number, line) {
            return;
        }
        if !self.tables.is_in_quotes() {
            self.block = pascal::recognise(number, line, self.file.as_ref())
                .or_else(|| DOCUMENTS.iter().find_map(|recognise| recognise(number, line)));
        }
        if !self.offer(number, line) {
            self.tables.take(number, line);
        }
    }

    /// Whether a document under way takes `line`.
    fn offer(&mut self, number: u64, line: &str) -> bool {
        let Some(block) = &mut self.block else { return false };
        let fit = block.offer(number, line);
        if fit != Fit::Inside {
            self.finish_block();
        }
        // The entries of the next line must not overtake those of the document.
        while fit == Fit::Outside && self.read_on_in_document() {}
        self.has_ended |= fit == Fit::Fatal;
        fit != Fit::Outside
    }

    fn finish_block(&mut self) {
        match self.block.take().map(Block::finish) {
            None => {}
            Some(Finished::Unrecognised(lines)) => {
                lines.iter().for_each(|(number, line)| self.tables.take(*number, line));
            }
            Some(Finished::Puzzles(entries)) => {
                self.tables.close();
                self.tables.text.add_under_heading(entries);
                self.tables.close();
            }
            Some(Finished::Document(document)) => {
                self.tables.close();
                self.document = Some(document);
            }
        }
    }

    /// Reports a line that is passed over. If it was part of a document, nothing after it can be understood.
    pub(crate) fn refuse(&mut self, number: u64, cause: ReadError) {
        self.has_ended |= self.block.take().is_some();
        self.tables.close();
        self.entries().push_back(Entry::fault(number, cause));
    }

    pub(crate) fn end(&mut self) {
        self.finish_block();
        self.tables.close();
        self.has_ended = true;
    }

    /// Ends without reading what is under way, since the rest of it is lost.
    pub(crate) fn abandon(&mut self) {
        self.has_ended = true;
    }

    /// The entry for an input that gave no other.
    pub(crate) fn why_no_puzzle(&self) -> Entry {
        self.tables.text.why_no_puzzle()
    }
}
