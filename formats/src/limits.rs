//! The limits that keep memory bounded on any input. docs/formats.md states them.

use crate::error::{ReadError, fault};

const MIB: usize = 1 << 20;
/// Bytes in a line of text, or in a record of a table.
pub(crate) const LINE: usize = MIB;
/// Bytes in a JSON value or an XML document.
pub(crate) const DOCUMENT: usize = 64 * MIB;
/// Bytes in a web page or an HTML table, whose puzzles are all read at once.
pub(crate) const PAGE: usize = 8 * MIB;
/// Bytes in one puzzle with its rules, as it comes or once a link is unpacked.
pub const LONGEST_PUZZLE: usize = MIB;
/// Levels of nesting in JSON or XML.
pub(crate) const DEPTH: usize = 32;
/// Bytes of a label that are kept.
pub(crate) const LABEL: usize = 1000;

pub(crate) fn long_line() -> ReadError {
    fault!("the line is longer than the limit of {} MiB", LINE / MIB)
}

pub(crate) fn large_document(language: &str) -> ReadError {
    fault!("the {language} is larger than the limit of {} MiB", DOCUMENT / MIB)
}

pub(crate) fn large_page() -> ReadError {
    fault!("the HTML is larger than the limit of {} MiB", PAGE / MIB)
}

pub(crate) fn deep_document(language: &str) -> ReadError {
    fault!("the {language} is nested deeper than the limit of {DEPTH} levels")
}
