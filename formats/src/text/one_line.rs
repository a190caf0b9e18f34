//! Puzzles that are one word: 81 cells, 729 pencil marks, or the grid of a HoDoKu library line.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;
use smallvec::SmallVec;
use sudocube_core::read::Ascii;
use sudocube_dsl::label_number;

use super::format::{Before, Start};
use super::{library_line, marks_line, results};
use crate::cells::square::{self, Square, digit, is_blank};
use crate::cells::symbols::{Line, Symbols};
use crate::cells::word::attempts;
use crate::cells::{shape, spreadsheet};
use crate::entry::{Content, Entry, Reading};
use crate::error::fault;

/// Beside a puzzle, it has to be this long: it could be an id.
pub(crate) const SHORTEST_SECOND_ATTEMPT: usize = 60;
/// A word this long is nearer to pencil marks than to any puzzle of digits.
const SHORTEST_MARKS_ATTEMPT: usize = 500;
/// A solver's result may hold the puzzle, where it got to and a solution. More words are a list.
const MOST_IN_A_RESULT: usize = 3;
/// What may cling to a word in a sentence, and is a blank elsewhere.
const PUNCTUATION: &[u8] = b".?*_";

pub(crate) fn recognise(line: &Line, _: Before) -> Option<Start> {
    Some(entries(line)).filter(|entries| !entries.is_empty()).map(Start::Puzzles)
}

/// The line's puzzles, with the text around them as their label.
pub(crate) fn entries(line: &Line) -> Vec<Entry> {
    let symbols = &line.symbols;
    let words: SmallVec<[Word; 2]> =
        attempts(symbols.bytes()).map(|span| Word::read(symbols, span)).collect();
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return Vec::new() };
    let label = label(symbols, first.span.start..last.span.end);
    let entry = |word: &Word| Entry::new(line.number, word.reading.clone()).labelled(&label);
    puzzles_among(&words, symbols.bytes()).into_iter().map(entry).collect()
}

/// The text around the `puzzles`, less any result of ours.
pub(crate) fn label(line: &Symbols, puzzles: Range<usize>) -> String {
    let bytes = line.bytes();
    let before = line.label(0..puzzles.start);
    if before.contains("://") {
        return String::new();
    }
    let result =
        if before.is_empty() { results::length(&bytes[puzzles.clone()], &bytes[puzzles.end..]) } else { 0 };
    let after = line.label_from(puzzles.end + result);
    let around = [fields_apart(before, &bytes[..puzzles.start]), fields_apart(after, &bytes[puzzles.end..])];
    around.iter().filter(|text| text.contains(char::is_alphanumeric)).join(" ")
}

/// In a row of CSV, `303,120` is two fields. A space after the comma keeps them from being read as one number.
///
/// `side` is all that stands on one side of a puzzle, and `label` is what is kept of that.
pub(crate) fn fields_apart<'a>(label: &'a str, side: &[u8]) -> Cow<'a, str> {
    let is_row = side.ends_with(b",") || side.starts_with(b",") && !side.starts_with(b", ");
    let quotes =
        || side.iter().take_while(|byte| !byte.is_ascii_digit()).filter(|&&byte| byte == b'"').count();
    let Some(start) = label.find(|letter: char| letter.is_ascii_digit()).filter(|_| is_row) else {
        return label.into();
    };
    let Some(length) = label[start..].find(',') else { return label.into() };
    let (field, rest) = label.split_at(start + length + 1);
    if quotes() % 2 == 1 || label_number(field) == label_number(label) {
        label.into()
    } else {
        format!("{field} {rest}").into()
    }
}

/// The words that make entries. A full grid beside a puzzle is its solution, and no stand-in for a mistyped one.
fn puzzles_among<'a>(words: &'a [Word], line: &[u8]) -> SmallVec<[&'a Word; 2]> {
    if words.len() == 1 || !words.iter().any(Word::is_unsolved) {
        let mistyped = words.iter().find(|word| word.is_mistyped_or_other_size());
        return mistyped.map_or_else(|| words.iter().collect(), |word| [word].into_iter().collect());
    }
    let is_puzzle = |&(at, word): &(usize, &Word)| {
        let is_result = at > 0 && words.len() <= MOST_IN_A_RESULT && word.continues(&words[0]);
        let is_mistyped = word.is_mistyped_or_other_size()
            && word.span.len() >= SHORTEST_SECOND_ATTEMPT
            && line[word.span.clone()].iter().any(|&symbol| is_blank(symbol));
        is_mistyped || word.is_unsolved() && !is_result
    };
    words.iter().enumerate().filter(is_puzzle).map(|(_, word)| word).collect()
}

struct Word {
    span: Range<usize>,
    reading: Reading,
}

impl Word {
    fn read(line: &Symbols, span: Range<usize>) -> Self {
        let reading = cells(line, span.clone());
        match library_line::around(line.bytes(), span.clone()) {
            Some(library) => {
                Self { reading: reading.and_then(|it| library.apply(line, it)), span: library.whole }
            }
            None => Self { span, reading },
        }
    }

    fn is_unsolved(&self) -> bool {
        let board = self.reading.as_ref().ok().and_then(|content| content.position()?.board().ok());
        board.is_some_and(|board| !board.empty().is_empty())
    }

    /// Whether it is anything but a 9×9.
    fn is_mistyped_or_other_size(&self) -> bool {
        matches!(self.reading, Err(_) | Ok(Content::OtherSize(_)))
    }

    fn continues(&self, start: &Self) -> bool {
        matches!((&self.reading, &start.reading), (Ok(this), Ok(start)) if this.continues(start))
    }
}

/// The part of `word` without a sentence's full stop or Markdown's stars, known by being no blank of this puzzle.
fn without_punctuation(word: &[u8]) -> Range<usize> {
    let first = word.iter().position(u8::is_ascii_digit).unwrap_or(0);
    let end = word.iter().rposition(u8::is_ascii_digit).map_or(word.len(), |last| last + 1);
    let is_foreign = |symbol: &u8| PUNCTUATION.contains(symbol) && !word[first..end].contains(symbol);
    let start = word[..first].iter().rposition(is_foreign).map_or(0, |at| at + 1);
    start..word[end..].iter().position(is_foreign).map_or(word.len(), |at| end + at)
}

fn cells(line: &Symbols, mut span: Range<usize>) -> Reading {
    let mut word = &line.bytes()[span.clone()];
    if let [cells @ .., last @ (b'.' | b'?')] = word
        && cells.len() == 80
        && cells.contains(&b'0')
        && !cells.contains(last)
    {
        return Err(fault!(
            "{}: the last `{}` is no blank where blanks are zeros",
            shape::wrong_line(80),
            *last as char
        ));
    }
    let bare = without_punctuation(word);
    let count = |word: &[u8]| word.iter().filter(|&&symbol| symbol != b'+').count();
    let is_whole = |word: &[u8]| matches!(count(word), 81 | marks_line::LENGTH);
    if !is_whole(word) && is_whole(&word[bare.clone()]) {
        word = &word[bare.clone()];
        span = span.start + bare.start..span.start + bare.end;
    }
    if let Some(cause) = spreadsheet::damage(line, span.clone()) {
        return Err(cause);
    }
    if let Some(cells) = word.try_into().ok().and_then(Ascii::new) {
        return Ok(Content::Givens(cells));
    }
    let other_size_or = |cause| {
        let dotted = |&symbol: &u8| if symbol != b'0' && is_blank(symbol) { '.' } else { char::from(symbol) };
        shape::other_size_of_word(cause, &word.iter().map(dotted).collect::<String>(), false)
    };
    if let Some(cause) = shape::other_size_in_line(word.len()).filter(|_| !word.contains(&b'+')) {
        return other_size_or(cause);
    }
    let mut squares: SmallVec<[Square; 81]> = SmallVec::new();
    let mut symbols = span.clone().zip(word);
    while let Some((at, &symbol)) = symbols.next() {
        let square = match symbol {
            b'+' => symbols.next().and_then(|(_, &symbol)| digit(symbol)).map(Square::Entered),
            _ => Square::from_symbol(symbol),
        };
        squares.push(square.ok_or_else(|| line.stray(at))?);
    }
    match squares.len() {
        81 => square::position(squares),
        marks_line::LENGTH if word.len() == marks_line::LENGTH => {
            marks_line::read(word, |at| line.column(span.start + at))
        }
        count @ SHORTEST_MARKS_ATTEMPT.. => {
            Err(fault!("{count} characters where a line of pencil marks needs 729"))
        }
        count if spreadsheet::may_lack_leading_zeros(word) => other_size_or(fault!(
            "{} (a spreadsheet may have dropped leading zeros)",
            shape::wrong_line(count)
        )),
        count => other_size_or(shape::wrong_line(count)),
    }
}
