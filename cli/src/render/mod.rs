//! A file a format. Renderers make text or bytes, and print nothing.

pub(crate) mod csv;
pub(crate) mod diff;
pub(crate) mod hint;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod line;
mod medium;
pub(crate) mod pdf;
pub(crate) mod png;
pub(crate) mod reference;
pub(crate) mod slide;
pub(crate) mod svg;
pub(crate) mod table;
pub(crate) mod terminal;
pub(crate) mod trace;

use std::borrow::Cow;

use anstyle::{AnsiColor, Style};
pub(crate) use medium::Medium;
use sudocube_core::Board;
use sudocube_core::write::{self, Form};

use crate::batch::Puzzle;

/// The formats that every command on puzzles has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// For people
    Text,
    /// The puzzle's 81 characters, then its results, separated by spaces
    Line,
    /// A table with a header
    Csv,
    /// One object a line
    Json,
}

impl Format {
    /// The record of a puzzle that cannot be read, if this format has one. `columns` are those of its table.
    pub fn unreadable(self, puzzle: &Puzzle, columns: &[&str], message: &str, out: &mut Vec<u8>) {
        match self {
            Self::Csv => csv::unreadable(puzzle, columns, message, out),
            Self::Json => json::unreadable(puzzle, message, out),
            Self::Text | Self::Line => {}
        }
    }
}

/// The styles of text output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    pub strong: Style,
    pub faint: Style,
    pub good: Style,
    pub bad: Style,
}

impl Palette {
    pub const PLAIN: Self =
        Self { strong: Style::new(), faint: Style::new(), good: Style::new(), bad: Style::new() };
    pub const COLOURED: Self = Self {
        strong: Style::new().bold(),
        faint: Style::new().dimmed(),
        good: AnsiColor::Green.on_default(),
        bad: AnsiColor::Red.on_default(),
    };
}

/// A position in one of `convert`'s forms.
pub(crate) fn position(form: Form, board: &Board) -> String {
    let mut bytes = Vec::new();
    write::position(form, board, &mut bytes);
    String::from_utf8(bytes).expect("every form is ASCII")
}

/// Users' text with control characters replaced, so that it stays on its line and cannot steer a terminal.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_control) { text.replace(char::is_control, " ").into() } else { text.into() }
}

/// `write!` to a string or a byte vector, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        #[allow(unused_imports)]
        use std::{fmt::Write as _, io::Write as _};
        let _ = write!($out, $($format)*);
    }};
}
pub(crate) use put;
