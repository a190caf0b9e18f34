//! What follows the puzzle in Sudocube's own text traces and forum posts: steps, boards and a verdict.
//!
//! None of it is a puzzle. A board is held until a step or a verdict shows that it belongs to a trace.

use super::format::{Before, Start};
use super::results;
use crate::block::{Block, Finished, Fit, NumberedLines};
use crate::cells::symbols::{Line, Symbols};
use crate::cells::word;

/// The largest board with its rules, in tags and between empty lines.
const MOST_HELD_LINES: usize = 32;

pub(crate) fn recognise(line: &Line, before: Before) -> Option<Start> {
    let bytes = line.symbols.bytes();
    let may_follow_puzzle = || {
        bytes.starts_with(b"+-") || line.text == "[code]" || is_forum_step(line.text) || is_singles(line.text)
    };
    let starts = results::is_step(bytes)
        || results::is_verdict(bytes)
        || before.is_one_line_puzzle && may_follow_puzzle();
    starts.then(|| Start::block(Trace { has_puzzle: before.is_one_line_puzzle, held: Vec::new() }))
}

struct Trace {
    /// Without a puzzle above it, a step is only a line to pass over, and a board is a puzzle.
    has_puzzle: bool,
    /// The lines since the last step.
    held: NumberedLines,
}

impl Block for Trace {
    fn offer(&mut self, number: u64, line: &str) -> Fit {
        let symbols = Symbols::new(line);
        let bytes = symbols.bytes();
        let has_board = self.held.iter().any(|(_, line)| !line.trim().is_empty());
        let is_numbered_step = line.starts_with("[b]") && is_forum_step(line);
        let is_step =
            results::is_step(bytes) || is_forum_step(line) || is_singles(line) || is_words(line, &symbols);
        if !self.has_puzzle || results::is_verdict(bytes) {
            self.held.clear();
            Fit::Last
        } else if is_numbered_step || is_step && !has_board {
            self.held.clear();
            Fit::Inside
        } else if may_be_of_board(bytes) && self.held.len() < MOST_HELD_LINES {
            self.held.push((number, line.into()));
            Fit::Inside
        } else {
            Fit::Outside
        }
    }

    fn finish(self: Box<Self>) -> Finished {
        if self.held.is_empty() { Finished::Puzzles(Vec::new()) } else { Finished::Unrecognised(self.held) }
    }
}

fn may_be_of_board(line: &[u8]) -> bool {
    let is_row_or_rule = line.starts_with(b"+") || line.starts_with(b"|");
    line.trim_ascii().is_empty() || is_row_or_rule
}

/// `Pointing: … => -3 r8c6`, perhaps with a number and in bold, or set in by dots.
fn is_forum_step(line: &str) -> bool {
    let Some((name, argument)) = line.split_once(": ") else { return false };
    let name = name.trim_start_matches("[b]").trim_end_matches("[/b]");
    let technique = name.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.' || it == ' ');
    technique.starts_with(char::is_alphabetic) && !technique.contains(' ') && argument.contains(" => ")
}

/// `12 singles`, or `stte` for singles to the end.
fn is_singles(line: &str) -> bool {
    let after_count = line.trim_start_matches(|it: char| it.is_ascii_digit());
    line == "stte" || after_count.len() < line.len() && matches!(after_count, " single" | " singles")
}

/// The indented sentences that `--words` puts under a step.
fn is_words(line: &str, symbols: &Symbols) -> bool {
    let sentences = line.strip_prefix("    ").map(str::trim);
    sentences.is_some_and(|it| it.starts_with(char::is_uppercase) && it.ends_with('.'))
        && !word::is_in(symbols)
}
