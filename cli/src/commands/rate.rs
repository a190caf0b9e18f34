use std::path::PathBuf;

use sudocube_core::Board;
use sudocube_dsl::{Filter, Report, Runner, Strategy};

use crate::batch::{Batch, Printer, Puzzle, Verdict};
use crate::error::Result;
use crate::options::{Io, Running};
use crate::render::html::{self, Page};
use crate::render::pdf::{Booklet, Design, Entry};
use crate::render::slide::Slide;
use crate::render::{Format, Medium, Palette, csv, json, line, printable, put, trace};

/// Rate and grade puzzles, one line each
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube rate puzzles.txt
  sudocube rate -s hodoku -f csv -o grades.csv puzzles.txt
  sudocube rate -s human -f pdf --per-page 6 -o booklet.pdf puzzles.txt
  sudocube rate -f line --where '(Rating >= 8.3) and (Count(XWing) > 0)' puzzles.txt")]
pub(crate) struct Options {
    /// A bundled strategy, or a script
    #[arg(short, long, value_name = "NAME|FILE.pas", default_value = "explainer")]
    strategy: PathBuf,

    /// How to print the results
    #[arg(short, long, default_value = "text", value_parser = Medium::parser(&[Medium::Pdf]))]
    format: Medium,

    #[command(flatten)]
    running: Running,

    #[command(flatten)]
    io: Io,

    #[command(flatten)]
    design: Design,
}

pub(super) fn run(options: &Options) -> Result {
    let strategy = crate::strategy(&options.strategy)?;
    let booklet = options.design.booklet(options.format)?;
    let batch = Batch::open(&options.io, &[&strategy])?;
    let runs = Runs::new(&strategy, &options.running, options.format, &batch)?;
    match booklet {
        Some(booklet) => runs.fill(booklet, batch),
        None => batch.print(&runs),
    }
}

/// Runs a strategy on each puzzle, for `rate` and for `solve`.
pub(super) struct Runs<'a> {
    strategy: &'a Strategy,
    running: &'a Running,
    filter: Option<Filter>,
    format: Medium,
    palette: Palette,
    shows_traces: bool,
}

impl<'a> Runs<'a> {
    pub fn new(strategy: &'a Strategy, running: &'a Running, format: Medium, batch: &Batch) -> Result<Self> {
        let (filter, palette) = (running.filter(strategy)?, batch.output.palette());
        Ok(Self { strategy, running, filter, format, palette, shows_traces: false })
    }

    pub fn with_traces(self) -> Self {
        let shows_traces = matches!(self.format, Medium::Records(Format::Text | Format::Json) | Medium::Html);
        Self { shows_traces, ..self }
    }

    fn run(&self, runner: &mut Runner<'a>, puzzle: &Puzzle, board: &Board) -> Report {
        let report = if self.shows_traces { runner.solve(board) } else { self.running.rate(runner, board) };
        puzzle.warn_if_unsound(&report);
        report
    }

    fn keeps(&self, report: &Report) -> bool {
        self.filter.as_ref().is_none_or(|filter| filter.holds(report))
    }

    /// Puts the batch's puzzles in a booklet, and finishes.
    pub fn fill(&self, mut booklet: Booklet, mut batch: Batch) -> Result {
        batch.output.expect_binary()?;
        let entry = |runner: &mut Runner<'a>, puzzle: &Puzzle, board: &Board| {
            let report = self.run(runner, puzzle, board);
            let verdict = Verdict::of(&report.outcome);
            let entry = self.keeps(&report).then(|| Entry::new(board, Some(&report), puzzle.label()));
            let verdict = if entry.is_some() { verdict } else { verdict.left_out() };
            (entry, verdict)
        };
        batch.for_each(|| self.worker(), entry, |entry, _| entry.map_or(Ok(()), |it| booklet.add(it)))?;
        batch.finish_with(booklet.file())
    }

    fn page(&self) -> Page<'a> {
        Page { strategy: self.strategy }
    }

    fn text(&self, puzzle: &Puzzle, board: &Board, report: &Report, out: &mut Vec<u8>) {
        let (faint, label) = (self.palette.faint, puzzle.label().map(printable));
        if self.shows_traces {
            label.iter().for_each(|label| put!(out, "{faint}# {label}{faint:#}\n"));
            put!(out, "{}\n", trace::run(board, report, self.palette));
        } else {
            put!(out, "{board}  {}", trace::result(report, self.palette));
            label.iter().for_each(|label| put!(out, "  {faint}# {label}{faint:#}"));
            out.push(b'\n');
        }
    }
}

impl<'a> Printer for Runs<'a> {
    type Worker = Runner<'a>;

    fn worker(&self) -> Runner<'a> {
        self.running.runner(self.strategy)
    }

    fn header(&self, out: &mut Vec<u8>) {
        match self.format {
            Medium::Records(Format::Csv) => csv::header(csv::RUN_COLUMNS, out),
            Medium::Html => self.page().header(out),
            _ => {}
        }
    }

    fn footer(&self) -> &str {
        if self.format == Medium::Html { html::FOOTER } else { "" }
    }

    fn puzzle(&self, runner: &mut Runner<'a>, puzzle: &Puzzle, board: &Board, out: &mut Vec<u8>) -> Verdict {
        let report = self.run(runner, puzzle, board);
        let verdict = Verdict::of(&report.outcome);
        if !self.keeps(&report) {
            return verdict.left_out();
        }
        let Medium::Records(format) = self.format else {
            self.page().section(puzzle, Slide::of_run(board, &report), out);
            return verdict;
        };
        match format {
            Format::Text => self.text(puzzle, board, &report, out),
            Format::Line => line::run(board, &report, out),
            Format::Csv => csv::run(puzzle, board, &report, out),
            Format::Json if self.shows_traces => {
                json::record(puzzle, Some(board), json::Trace::new(&report), out)
            }
            Format::Json => json::record(puzzle, Some(board), json::Run::new(&report), out),
        }
        verdict
    }

    fn unreadable(&self, puzzle: &Puzzle, message: &str, out: &mut Vec<u8>) {
        match self.format {
            _ if self.filter.is_some() => {}
            Medium::Records(format) => format.unreadable(puzzle, csv::RUN_COLUMNS, message, out),
            Medium::Html => self.page().section(puzzle, [Slide::unreadable(message)], out),
            _ => {}
        }
    }
}
