//! Plain text: handing each line to the format that recognises it. To add a format, list it in [`FORMATS`].

mod bulk;
mod code_line;
pub(crate) mod comment;
mod format;
mod grid;
mod headings;
pub(crate) mod iss;
mod jigsaw_grid;
mod jigsaw_line;
pub(crate) mod killer_line;
mod library_line;
mod marks_line;
mod one_line;
mod other_size_grid;
pub(crate) mod other_size_line;
mod output;
mod prose;
mod result_line;
mod results;
mod sudokupad_line;
mod too_large;
mod trace;
mod wrapped_marks;

use format::{Before, Format, Start};
use grid::Grids;
use headings::Headings;
use output::Output;
use prose::Seen;

use crate::block::{Block, Finished, Fit};
use crate::cells::symbols::Line;
use crate::entry::{Entries, Entry};
use crate::error::{ReadError, excerpt, fault};
use crate::mention::{self, Mention};
use crate::{codes, limits};

/// The first that recognises a line owns it. What none does is a comment, the row of a grid, or prose.
const FORMATS: [Format; 13] = [
    sudokupad_line::recognise,
    killer_line::recognise,
    iss::recognise,
    trace::recognise,
    result_line::recognise,
    too_large::recognise,
    other_size_grid::recognise,
    jigsaw_grid::recognise,
    wrapped_marks::recognise,
    jigsaw_line::recognise,
    code_line::recognise,
    other_size_line::recognise,
    one_line::recognise,
];

/// The cells of the smallest puzzle. Anything shorter is a name or a number.
const SHORTEST_VALUE: usize = 16;
/// The line that says that no more about the grid above it follows.
const END: &str = "end";

#[derive(Default)]
pub(crate) struct Text {
    output: Output,
    headings: Headings,
    seen: Seen,
    /// Whether nothing but empty lines has come since a one-line puzzle.
    follows_one_line_puzzle: bool,
    /// The block under way, and the place of its format in `FORMATS`.
    block: Option<(Box<dyn Block>, usize)>,
    grids: Grids,
}

impl Text {
    /// The text of a field or of a page, in which no line is a stray one.
    pub(crate) fn within_document() -> Self {
        Self { seen: Seen::within_document(), ..Self::default() }
    }

    #[inline]
    pub(crate) fn entries(&mut self) -> &mut Entries {
        &mut self.output.entries
    }

    #[inline]
    pub(crate) fn entry_count(&self) -> usize {
        self.output.entries.len()
    }

    pub(crate) fn is_in_grid(&self) -> bool {
        self.grids.has_rows()
    }

    /// The bulk path: reads `line` if it is an ordinary puzzle that nothing before it bears on.
    #[inline]
    pub(crate) fn take_ordinary(&mut self, number: u64, line: &[u8]) -> bool {
        let is_idle = self.block.is_none() && self.grids.is_idle() && self.headings.is_empty();
        if !is_idle || !self.output.take_ordinary(number, line) {
            return false;
        }
        self.follows_one_line_puzzle = true;
        self.seen.note_one_line_puzzle();
        true
    }

    pub(crate) fn take(&mut self, number: u64, text: &str) {
        if text.len() > limits::LINE {
            self.close();
            self.report(number, limits::long_line());
        } else {
            self.take_from(0, number, text);
        }
    }

    /// Takes a line that the formats before `first_format` have turned down.
    fn take_from(&mut self, first_format: usize, number: u64, text: &str) {
        while let Some((block, _)) = &mut self.block {
            match block.offer(number, text) {
                Fit::Inside => return,
                Fit::Last | Fit::Fatal => return self.finish_block(),
                Fit::Outside => self.finish_block(),
            }
        }
        let line = Line::new(number, text);
        if let Some(comment) = comment::of(&line) {
            self.seen.note_comment();
            self.follows_one_line_puzzle = false;
            return self.headings.note_comment(number, comment);
        }
        if self.grids.take_progress(&line, &mut self.output) {
            return;
        }
        let before =
            Before { is_one_line_puzzle: self.follows_one_line_puzzle, is_grid: self.grids.has_rows() };
        let mut formats = FORMATS.iter().enumerate().skip(first_format);
        match formats.find_map(|(at, recognise)| Some((at, recognise(&line, before)?))) {
            Some((at, Start::Block(block))) => {
                self.block = Some((block, at));
                self.take_from(at, number, text);
            }
            Some((_, Start::Puzzles(entries))) => self.add_one_line_puzzles(&line, entries),
            None if prose::is_garbled_puzzle(text) => {
                self.close_grids();
                self.report(number, fault!("the line has characters that are neither digits nor blanks"));
            }
            None => self.take_row_or_prose(&line),
        }
    }

    fn take_row_or_prose(&mut self, line: &Line) {
        let is_stray = self.seen.is_stray(line.text);
        match self.grids.take(line, is_stray, &mut self.headings, &mut self.output) {
            grid::Part::Gap => return self.seen.note_gap(),
            grid::Part::WholePuzzle => self.seen.note_one_line_puzzle(),
            grid::Part::Row => self.seen.note_mixture(),
            grid::Part::Scrap => self.note_prose(line),
            grid::Part::Nothing => {
                self.close_grids();
                match prose::fault(line, is_stray) {
                    Some(cause) => self.report(line.number, cause),
                    None => {
                        self.note_remark(line);
                        self.note_prose(line);
                    }
                }
            }
        }
        self.follows_one_line_puzzle = false;
    }

    /// Prose may give the rules of the puzzle above it. That is refused for them, unless it is proper as it stands.
    fn note_remark(&mut self, line: &Line) {
        let text = line.symbols.label(0..line.symbols.bytes().len());
        let is_next_title = mention::in_title(text).is_some_and(|mention| mention.is_explicit);
        let mention = mention::in_remark(text).filter(|_| !is_next_title);
        self.output.mention_to_held(mention);
        if mention.is_some() && prose::is_remark(line.text) && self.output.take_last_if_it_lacks_rules() {
            let cause = fault!(
                "{} speaks of rules, which are not read, and the puzzle above it has no single solution without \
                 them; if --rules gives them, start the line with #",
                excerpt(text)
            );
            self.report(line.number, cause);
        }
        if text.eq_ignore_ascii_case(END) { self.output.flush() } else { self.output.release_if_proper() }
    }

    fn finish_block(&mut self) {
        let Some((block, at)) = self.block.take() else { return };
        match block.finish() {
            Finished::Unrecognised(lines) => {
                lines.iter().for_each(|(number, text)| self.take_from(at + 1, *number, text));
            }
            Finished::Puzzles(entries) => self.add_under_heading(entries),
            Finished::Document(entries) => self.add_under_heading(entries.collect()),
        }
    }

    fn add_one_line_puzzles(&mut self, line: &Line, entries: Vec<Entry>) {
        self.close_grids();
        let heading = self.headings.take_for_line(line.number);
        entries.into_iter().for_each(|entry| self.output.push(heading.over(entry)));
        let after_puzzle = line.text.trim_start_matches(|it| it != ' ');
        self.output.is_last_counted |= results::starts_with_count(after_puzzle.as_bytes());
        self.follows_one_line_puzzle = true;
        self.seen.note_one_line_puzzle();
    }

    /// Adds the puzzles of several lines. The first gets the title above them.
    pub(crate) fn add_under_heading(&mut self, entries: Vec<Entry>) {
        self.close_grids();
        for entry in entries {
            self.output.push_grid(self.headings.take_for_rows().over(entry));
        }
        self.follows_one_line_puzzle = false;
        self.seen.note_mixture();
    }

    /// Adds the puzzles of a table's record, which has its own label.
    pub(crate) fn add_record(&mut self, entries: &mut Entries) {
        self.close();
        let variant = self.headings.take().variant;
        entries.drain(..).for_each(|entry| self.output.push(entry.said_to_be(variant)));
        self.seen.note_mixture();
    }

    /// Takes the line for a title or a remark.
    pub(crate) fn note_prose(&mut self, line: &Line) {
        let is_title = self.seen.note_prose(line.text);
        self.headings.note_prose(line.symbols.label(0..line.symbols.bytes().len()), is_title);
    }

    fn report(&mut self, number: u64, cause: ReadError) {
        self.output.push(Entry::fault(number, cause));
    }

    fn close_grids(&mut self) {
        self.grids.close(&mut self.headings, &mut self.output);
    }

    /// Ends whatever is under way.
    pub(crate) fn close(&mut self) {
        while self.block.is_some() {
            self.finish_block();
        }
        self.close_grids();
        // With no puzzle below it, a title is a caption.
        self.output.mention_to_held(self.headings.unused_variant());
        self.output.flush();
        self.follows_one_line_puzzle = false;
    }

    /// The entry for an input that gave no other.
    pub(crate) fn why_no_puzzle(&self) -> Entry {
        Entry::fault(1, self.seen.why_no_puzzle())
    }
}

/// Reads a field of a table or a document, all on line `number`. False if it is no attempt at a puzzle.
pub(crate) fn read_value(number: u64, value: &str, label: &str, entries: &mut Entries) -> bool {
    if let Some(cells) = value.as_bytes().try_into().ok().and_then(bulk::ordinary_cells) {
        entries.push_back(Entry::of_givens(number, cells).labelled(label));
        return true;
    }
    if value.len() > limits::LINE {
        entries.push_back(Entry::fault(number, limits::long_line()));
        return true;
    }
    if let Some(reading) = codes::read(value.trim()) {
        entries.push_back(Entry::new(number, reading).labelled(label));
        return true;
    }
    // A spreadsheet's `5.3E+80` is short too.
    if value.len() < SHORTEST_VALUE && !value.contains('+') {
        return false;
    }
    let mut text = Text::within_document();
    for line in value.lines() {
        text.headings.set_title(label);
        text.take(number, line);
    }
    text.close();
    let has_found = text.entry_count() > 0;
    entries.append(text.entries());
    has_found
}

/// Tells each of `entries` what its record or document says of its rules.
pub(crate) fn mention_to_all(entries: &mut Entries, variant: Option<Mention>) {
    if variant.is_some() {
        *entries = entries.drain(..).map(|entry| entry.said_to_be(variant)).collect();
    }
}
