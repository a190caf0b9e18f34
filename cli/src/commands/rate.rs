use std::path::PathBuf;

use sudocube_core::Board;
use sudocube_dsl::{Filter, Report, Runner, Strategy};

use crate::batch::{Batch, Printer, Puzzle, Verdict};
use crate::error::Result;
use crate::options::{Io, Running};
use crate::render::{Format, Palette, csv, json, line, printable, put, trace};

/// Rate and grade puzzles, one line each
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube rate puzzles.txt
  sudocube rate -s hodoku -f csv -o grades.csv puzzles.txt
  sudocube rate -f line --where '(Rating >= 8.3) and (Count(XWing) > 0)' puzzles.txt")]
pub(crate) struct Options {
    /// A bundled strategy, or a script
    #[arg(short, long, value_name = "NAME|FILE.pas", default_value = "explainer")]
    strategy: PathBuf,

    /// How to print the results
    #[arg(short, long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    running: Running,

    #[command(flatten)]
    io: Io,
}

pub(super) fn run(options: &Options) -> Result {
    let strategy = crate::strategy(&options.strategy)?;
    let batch = Batch::open(&options.io, &[&strategy])?;
    let runs = Runs::new(&strategy, &options.running, options.format, &batch)?;
    batch.print(&runs)
}

/// Runs a strategy on each puzzle, for `rate` and for `solve`.
pub(super) struct Runs<'a> {
    strategy: &'a Strategy,
    running: &'a Running,
    filter: Option<Filter>,
    format: Format,
    palette: Palette,
    shows_traces: bool,
}

impl<'a> Runs<'a> {
    pub fn new(strategy: &'a Strategy, running: &'a Running, format: Format, batch: &Batch) -> Result<Self> {
        let (filter, palette) = (running.filter(strategy)?, batch.output.palette());
        Ok(Self { strategy, running, filter, format, palette, shows_traces: false })
    }

    pub fn with_traces(self) -> Self {
        Self { shows_traces: matches!(self.format, Format::Text | Format::Json), ..self }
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
        if self.format == Format::Csv {
            csv::header(csv::RUN_COLUMNS, out);
        }
    }

    fn puzzle(&self, runner: &mut Runner<'a>, puzzle: &Puzzle, board: &Board, out: &mut Vec<u8>) -> Verdict {
        let needs_steps = self.shows_traces || self.running.check_proofs;
        let report = if needs_steps { runner.solve(board) } else { runner.rate(board) };
        let verdict = Verdict::of(&report.outcome);
        if self.filter.as_ref().is_some_and(|filter| !filter.holds(&report)) {
            return verdict.left_out();
        }
        match self.format {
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
            Format::Csv => csv::unreadable(puzzle, csv::RUN_COLUMNS, message, out),
            Format::Json => json::unreadable(puzzle, message, out),
            Format::Text | Format::Line => {}
        }
    }
}
