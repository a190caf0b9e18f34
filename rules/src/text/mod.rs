//! Reading and writing puzzles, a file a format. Every reader makes an f-puzzles object, from which rules are built.

pub mod link;
mod lz_string;
mod plain;
mod rule_list;
mod solo;
mod sudokuwiki;

pub use plain::grid;
pub use rule_list::{RuleList, RuleName};

use sudocube_core::variant::{Board, Refusal, fpuzzles};

/// The longest text that one puzzle may take, in bytes, be it as it comes or once a link is unpacked.
pub const LONGEST_PUZZLE: usize = 1 << 20;

/// The ways to write a puzzle that say their own rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// An f-puzzles JSON object.
    Fpuzzles,
    /// A link to f-puzzles or SudokuPad, or the part of one that starts with `fpuzzles`.
    Link,
    /// A game id of Simon Tatham's Solo.
    Solo,
    /// A link to SudokuWiki's X, jigsaw or killer solver.
    SudokuWiki,
}

impl Format {
    /// The format that `text` looks like, even if it will be refused. It is quick, and `None` for classic formats.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.trim();
        if fpuzzles::is_object(text) {
            Some(Self::Fpuzzles)
        } else if link::is_link(text) {
            Some(Self::Link)
        } else if sudokuwiki::is_link(text) {
            Some(Self::SudokuWiki)
        } else {
            solo::is_id(text).then_some(Self::Solo)
        }
    }
}

/// Reads one puzzle in any [`Format`], or else as plain text. It also has the rules of `list`.
pub fn read(text: &str, list: &RuleList) -> Result<Board, Refusal> {
    if text.len() > LONGEST_PUZZLE {
        return Err(Refusal::new(
            "puzzle",
            format_args!("it is longer than the limit of {LONGEST_PUZZLE} bytes"),
        ));
    }
    let text = text.trim();
    let object = match Format::of(text) {
        Some(Format::Fpuzzles) => fpuzzles::parse(text)?,
        Some(Format::Link) => fpuzzles::parse(&link::unpack(text)?)?,
        Some(Format::Solo) => solo::read(text)?.into_json(),
        Some(Format::SudokuWiki) => sudokuwiki::read(text)?.into_json(),
        None => plain::read(text, list)?.into_json(),
    };
    list.load(object)
}
