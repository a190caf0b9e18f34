//! The cells within one line or one array, whatever format that is part of.

pub(crate) mod any_size;
pub(crate) mod glyph;
pub(crate) mod row;
pub(crate) mod shape;
pub(crate) mod spreadsheet;
pub(crate) mod square;
pub(crate) mod symbols;
pub(crate) mod word;
