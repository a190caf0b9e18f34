//! Tables with a puzzle to a record. A header holds for the rest of the input, and other lines are plain text.

mod cell_columns;
mod named_columns;
mod record;

use cell_columns::CellColumns;
use named_columns::NamedColumns;

use crate::cells::symbols::Line;
use crate::entry::Entries;
use crate::text::{Text, comment};

pub(crate) struct Tables {
    /// It gets the lines that are no part of a table, and holds all entries.
    pub(crate) text: Text,
    named_columns: Option<Box<NamedColumns>>,
    cell_columns: Option<CellColumns>,
    /// The entries of the record at hand.
    found: Entries,
}

impl Tables {
    pub(crate) fn new(text: Text) -> Self {
        Self { text, named_columns: None, cell_columns: None, found: Entries::new() }
    }

    /// The bulk path: reads `line` if it is an ordinary puzzle that nothing before it bears on.
    #[inline]
    pub(crate) fn take_ordinary(&mut self, number: u64, line: &[u8]) -> bool {
        self.named_columns.is_none() && self.text.take_ordinary(number, line)
    }

    /// Whether a quoted field runs on into the next line, whatever that looks like.
    pub(crate) fn is_in_quotes(&self) -> bool {
        self.named_columns.as_ref().is_some_and(|table| table.is_open())
    }

    pub(crate) fn take(&mut self, number: u64, line: &str) {
        if let Some(table) = self.named_columns.as_mut().filter(|_| !self.text.is_in_grid())
            && table.take(number, line, &mut self.found)
        {
            self.text.add_record(&mut self.found);
        } else if comment::text(line).is_some() {
            self.text.take(number, line);
        } else if let Some(table) = NamedColumns::from_header(number, line) {
            self.named_columns = Some(table);
            // It may also be a title with a comma in it.
            self.text.close();
            self.text.note_prose(&Line::new(number, line));
        } else if let Some(table) = CellColumns::from_header(line) {
            self.cell_columns = Some(table);
            self.text.add_record(&mut self.found);
        } else if self.cell_columns.as_ref().is_some_and(|table| table.take(number, line, &mut self.found)) {
            self.text.add_record(&mut self.found);
        } else {
            self.text.take(number, line);
        }
    }

    /// Ends whatever is under way.
    pub(crate) fn close(&mut self) {
        self.text.close();
        if let Some(table) = &mut self.named_columns {
            table.close(self.text.entries());
        }
    }
}
