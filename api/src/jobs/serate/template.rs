//! The codes of `--format`.

use std::time::Duration;

use sudocube_core::write::{self, Form};
use sudocube_core::{Board, Rating, Stopwatch};
use sudocube_dsl::Report;
use sudocube_render::put;

use super::names::{self, Name};
use crate::jobs::Input;

/// One of a puzzle's three ratings.
#[derive(Clone, Copy)]
pub(super) enum Score {
    /// Zero if no step set it.
    Reached(Rating),
    /// The puzzle was not solved.
    BeyondSolver,
}

/// What there is to say of a puzzle.
#[derive(Clone, Copy)]
pub(super) struct Rated<'a> {
    pub input: &'a Input,
    pub board: &'a Board,
    /// The position that `%i` shows.
    pub grid: &'a Board,
    pub report: &'a Report,
    /// The rating, the pearl and the diamond.
    pub scores: [Score; 3],
    pub started: Stopwatch,
}

/// A line with codes in it.
#[derive(Clone, Debug)]
pub struct Template(Vec<Piece>);

#[derive(Clone, Copy, Debug)]
enum Piece {
    Character(char),
    /// By its place in `Rated::scores`.
    Score(usize),
    Name(usize),
    ShortName(usize),
    InputLine,
    Grid,
    Ordinal,
    Elapsed,
}

impl Piece {
    fn of(code: char) -> Self {
        match code {
            'r' => Self::Score(0),
            'p' => Self::Score(1),
            'd' => Self::Score(2),
            'R' => Self::Name(0),
            'P' => Self::Name(1),
            'D' => Self::Name(2),
            'S' => Self::ShortName(0),
            'T' => Self::ShortName(1),
            'U' => Self::ShortName(2),
            'g' => Self::InputLine,
            'i' => Self::Grid,
            'n' => Self::Ordinal,
            'e' => Self::Elapsed,
            'l' => Self::Character('\n'),
            't' => Self::Character('\t'),
            other => Self::Character(other),
        }
    }
}

impl Template {
    /// As in the original, a `%` is dropped before a character that is no code, and kept at the very end.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::parse_with(text, |code| Ok(Piece::of(code)))
    }

    /// A line that comes before the rating, and so has no code for its results.
    pub fn parse_start(text: &str) -> Result<Self, String> {
        Self::parse_with(text, |code| match code {
            'm' | 'M' => {
                Err(format!("%{code}, the pencil marks, is not supported; `sudocube convert` writes them"))
            }
            'g' | 'i' | 'n' | 'l' | 't' => Ok(Piece::of(code)),
            other => Ok(Piece::Character(other)),
        })
    }

    fn parse_with(text: &str, piece: impl Fn(char) -> Result<Piece, String>) -> Result<Self, String> {
        let mut characters = text.chars();
        let mut pieces = Vec::new();
        while let Some(character) = characters.next() {
            let code = if character == '%' { characters.next() } else { None };
            pieces.push(code.map_or(Ok(Piece::Character(character)), &piece)?);
        }
        Ok(Self(pieces))
    }

    /// Whether it needs the steps.
    pub(super) fn has_names(&self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Name(_) | Piece::ShortName(_)))
    }

    /// An empty template prints not even an empty line.
    pub(super) fn print(&self, rated: &Rated, out: &mut Vec<u8>) {
        for &piece in &self.0 {
            match piece {
                Piece::Character(it) => out.extend_from_slice(it.encode_utf8(&mut [0; 4]).as_bytes()),
                Piece::Score(at) => match rated.scores[at] {
                    Score::Reached(rating) => put!(out, "{rating}"),
                    Score::BeyondSolver => put!(out, "20.0"),
                },
                Piece::Name(at) => put!(out, "{}", name(rated.scores[at], rated.report).long),
                Piece::ShortName(at) => put!(out, "{}", name(rated.scores[at], rated.report).short),
                Piece::InputLine => match rated.input.entry.text() {
                    Some(line) => echo(line, out),
                    None => write::position(Form::Line, rated.board, out),
                },
                Piece::Grid => write::position(Form::Line, rated.grid, out),
                Piece::Ordinal => put!(out, "{}", rated.input.ordinal),
                Piece::Elapsed => put!(out, "{}", elapsed(rated.started.elapsed())),
            }
        }
        if !self.0.is_empty() {
            out.push(b'\n');
        }
    }
}

/// Each rating is the highest so far, so the first step that has it is the one that set it.
fn name(score: Score, report: &Report) -> Name {
    let Score::Reached(rating) = score else { return Name::new("Beyond solver", "xx") };
    let step = report.steps.iter().map(|traced| &traced.step).find(|step| step.rating == rating);
    step.map_or_else(|| Name::new("No solution", "O"), names::of)
}

/// Copies an input line, but a control character other than a tab, which could steer a terminal, as a space.
fn echo(line: &[u8], out: &mut Vec<u8>) {
    let harmless =
        |character: char| if character.is_control() && character != '\t' { ' ' } else { character };
    for chunk in line.utf8_chunks() {
        for character in chunk.valid().chars() {
            out.extend_from_slice(harmless(character).encode_utf8(&mut [0; 4]).as_bytes());
        }
        // What is not UTF-8 stays as it is, unless it is a control character of Latin-1.
        out.extend(chunk.invalid().iter().map(|&byte| harmless(byte.into()) as u8));
    }
}

/// A time as the original writes it.
pub fn elapsed(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds}.{:02}s", time.subsec_millis() / 10),
        seconds @ ..3600 => format!("{}m{:02}s", seconds / 60, seconds % 60),
        seconds => format!("{}h{:02}m", seconds / 3600, seconds / 60 % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_have_two_units() {
        let times = [49, 59_999, 65_000, 7_380_000].map(|millis| elapsed(Duration::from_millis(millis)));
        assert_eq!(times, ["0.04s", "59.99s", "1m05s", "2h03m"]);
    }
}
