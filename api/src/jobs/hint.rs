//! `hint`.

use std::time::Duration;

use sudocube_core::Board;
use sudocube_core::variant::Size;
use sudocube_dsl::{Runner, Strategy};
use sudocube_render::html::{self, Page};
use sudocube_render::json::Fields;
use sudocube_render::text::Palette;
use sudocube_render::{Format, Hint, Level, Medium, Rendered, Slide, csv, json, put};

use super::allowance::Allowance;
use super::{Job, Kept, Puzzle, Status, Subject, Variant, Verdict};
use crate::{Entry, HintOptions, ReadError, hint_as_written, variant};

const COLUMNS: &[&str] = &["technique", "effect", "text", "message"];
const OTHER_GIVENS: &str = "the givens are of another kind of puzzle";

/// Gives a hint for each position.
#[derive(Debug)]
pub struct Hints<'a> {
    /// Its first step is the hint.
    pub strategy: &'a Strategy,
    /// What is asked for.
    pub options: HintOptions,
    /// The puzzle that the positions started from, in place of the `givens` of `options`.
    pub givens: Option<Kept>,
    /// A step must place or eliminate this digit, which is from 1 to 16.
    pub digit: Option<usize>,
    /// For each position.
    pub timeout: Option<Duration>,
    /// How much to give away.
    pub level: Level,
    /// Whether text has plain sentences under each step.
    pub has_words: bool,
    /// Of the records.
    pub format: Medium,
    /// Of JSON. The others may be left empty.
    pub fields: &'a Fields,
    /// Of text.
    pub palette: Palette,
}

impl<'a> Hints<'a> {
    /// The picture of a position's hint.
    pub fn slide(
        &self,
        runner: &mut Runner<'a>,
        puzzle: &Puzzle,
        subject: Subject<'_>,
    ) -> Result<(Slide, Verdict), String> {
        let allowance = Allowance::start(self.timeout);
        let (slide, verdict) = match subject {
            Subject::Classic(_) => self.picture(puzzle, &self.classic(runner, puzzle)?),
            Subject::Variant(board) => self.picture(puzzle, &self.variant(runner, board)?),
        };
        Ok((slide.until(&allowance.for_drawing()), verdict))
    }

    fn picture<B: Rendered>(&self, puzzle: &Puzzle, hint: &Hint<B>) -> (Slide, Verdict) {
        (hint.picture(self.level).drawn_with(puzzle.drawings(&hint.position).as_ref()), self.verdict(hint))
    }

    fn classic(&self, runner: &mut Runner<'a>, puzzle: &Puzzle) -> Result<Hint, String> {
        self.check_digit(Size::CLASSIC)?;
        let mut options = self.options.clone();
        if let Some(givens) = &self.givens {
            options.givens = Some(givens.subject().classic().map_err(|_| OTHER_GIVENS)?.clone());
        }
        Ok(hint_as_written(runner, &puzzle.entry, &options).expect("it has been read once"))
    }

    fn variant(&self, runner: &mut Runner<'a>, board: &Variant) -> Result<Hint<Variant>, String> {
        self.check_digit(board.size())?;
        let position = &board.as_played();
        let givens = match &self.givens {
            None => return Ok(variant::hint(runner, position, &self.options)),
            Some(Kept::Classic(givens)) => &Variant::from_classic(givens),
            Some(Kept::Variant(givens)) => &**givens,
        };
        if givens.size() != board.size() {
            return Err(OTHER_GIVENS.into());
        }
        Ok(variant::hint::hint_from(givens.placed(), runner, position, &self.options))
    }

    fn check_digit(&self, size: Size) -> Result<(), String> {
        let absent = self.digit.filter(|&digit| digit > size.side());
        absent.map_or(Ok(()), |digit| Err(format!("a {size} has no digit {digit}")))
    }

    fn verdict<B: Rendered>(&self, hint: &Hint<B>) -> Verdict {
        let verdict = match (hint.steps.is_empty(), hint.mistakes.is_empty()) {
            (false, _) => Verdict::new("with a hint", Status::Success),
            (true, true) => Verdict::new("with no hint", Status::Shortfall),
            (true, false) => Verdict::new("with a mistake", Status::Shortfall),
        };
        verdict.run_by::<B>(self.strategy)
    }

    fn page(&self) -> Page<'_> {
        Page { strategy: self.strategy }
    }

    fn record<B: Rendered>(
        &self,
        puzzle: &Puzzle,
        hint: &Hint<B>,
        allowance: &Allowance,
        out: &mut Vec<u8>,
    ) -> Result<Verdict, String> {
        let board = &hint.position;
        let Medium::Records(format) = self.format else {
            let drawings = puzzle.drawings(board);
            let slides = hint.slides(self.level).map(|slide| slide.drawn_with(drawings.as_ref()));
            let is_whole = self.page().section::<B>(puzzle.origin(), slides, &allowance.for_drawing(), out);
            return Ok(self.verdict(hint).drawn(is_whole));
        };
        let no_step = hint.steps.is_empty().then(Default::default);
        let rows = hint.rows(self.level).chain(no_step);
        let message = hint.message.as_deref().unwrap_or_default();
        match format {
            Format::Text => out.extend(hint.styled_text(self.level, self.has_words, self.palette).bytes()),
            Format::Json => {
                json::record(puzzle.origin(), board, json::hint(hint, self.level, self.fields), out)
            }
            Format::Csv => rows.for_each(|[name, effect, text]| {
                csv::record(puzzle.origin(), board, &[&name, &effect, &text, message], out);
            }),
            Format::Line => rows.for_each(|[name, effect, text]| match (name.is_empty(), self.level) {
                (true, _) => put!(out, "{board} none\n"),
                (_, Level::Technique) => put!(out, "{board} {name}\n"),
                (_, Level::Where) => put!(out, "{board} {name} {text}\n"),
                (_, Level::Step) => put!(out, "{board} {name} {effect}\n"),
            }),
        }
        Ok(self.verdict(hint))
    }
}

impl<'a> Job for Hints<'a> {
    type Worker = Runner<'a>;

    fn worker(&self) -> Runner<'a> {
        self.strategy
            .runner()
            .timeout(self.timeout)
            .hint_bits(self.digit.map_or(u16::MAX, |digit| 1 << (digit - 1)))
    }

    fn read(entry: &Entry) -> Result<Board, ReadError> {
        entry.as_played().map(|played| played.board)
    }

    fn header(&self, out: &mut Vec<u8>) {
        match self.format {
            Medium::Records(Format::Csv) => csv::header(COLUMNS, out),
            Medium::Html => self.page().header(out),
            _ => {}
        }
    }

    fn footer(&self) -> &str {
        if self.format == Medium::Html { html::FOOTER } else { "" }
    }

    fn puzzle(
        &self,
        runner: &mut Runner<'a>,
        puzzle: &Puzzle,
        subject: Subject<'_>,
        out: &mut Vec<u8>,
    ) -> Result<Verdict, String> {
        let allowance = Allowance::start(self.timeout);
        match subject {
            Subject::Classic(_) => self.record(puzzle, &self.classic(runner, puzzle)?, &allowance, out),
            Subject::Variant(board) => self.record(puzzle, &self.variant(runner, board)?, &allowance, out),
        }
    }

    fn unreadable(&self, puzzle: &Puzzle, message: &str, out: &mut Vec<u8>) {
        match self.format {
            Medium::Records(format) => format.unreadable(puzzle.origin(), COLUMNS, message, out),
            Medium::Html => self.page().unreadable(puzzle.origin(), message, out),
            _ => {}
        }
    }
}
