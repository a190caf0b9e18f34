use std::collections::HashSet;
use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::ops::Range;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use sudocube_api::Token;
use sudocube_api::jobs::tune::Tuner;
use sudocube_api::jobs::{Item, Purpose};
use sudocube_api::requests::TuneRequest;
use sudocube_api::tune::Host;
use sudocube_render::text::{Palette, printable};

use crate::batch::pool::{self, Part, Source};
use crate::batch::{Output, interrupt, script_files};
use crate::error::{Failure, Result, Status, say, warn};
use crate::flags::Flags;
use crate::inputs::{Inputs, is_stdin};
use crate::options::{Delivery, Io};

/// Improve a script on some puzzles: make it smaller or faster, lower a number, or fit its rating to labels
///
/// It reorders and drops the alternatives of each `first`, and moves the constants that have a range. Each puzzle that
/// was solved stays solved, and comments and layout stay. The new script goes to -o, or else to standard output.
/// Ctrl-C writes the best one so far.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube tune -s mine.pas --minimize size -o small.pas puzzles.txt
  sudocube tune -s human --minimize 'Steps - Count(Single)' -o short.pas puzzles.txt
  sudocube tune -s mine.pas --fit -o fitted.pas timed-puzzles.txt")]
pub(crate) struct Options {
    #[command(flatten)]
    request: Flags<TuneRequest>,

    #[command(flatten)]
    io: Io,
}

pub(super) fn run(Options { request, io }: &Options) -> Result {
    let start = Instant::now();
    let mut tuner = Tuner::new(request.read()?)?;
    // A script that cannot be written back is refused before the search, not after it.
    tuner.source().file_bytes("")?;
    let mut inputs = Inputs::new(&io.inputs);
    inputs.keeps_lines = tuner.request.fit;
    let path = io.delivery.output.as_deref().filter(|path| !is_stdin(path));
    let mut output = Output::open(path, inputs.paths().chain(script_files([&*tuner.strategy].into_iter())))?;
    let status = add_puzzles(&mut tuner, inputs, io)?;

    let token = Token::new();
    interrupt::cancel_first(&token);
    let host = Terminal::new(&io.delivery);
    let tuned = tuner.run(&host, &token);
    host.spinner.finish_and_clear();
    let tuned = tuned?;

    // The record holds the script, so on standard output it stands in its place.
    let is_json = tuner.request.format.is_json();
    if let Some(failure) = &tuned.failure {
        // An older file may hold a good fit.
        output.abandon()?;
        if is_json {
            Output::open(None, [])?.write(tuner.report(&tuned, Palette::PLAIN).as_bytes())?;
        }
        Failure::new(format_args!("{failure}. No script was written")).report();
        return Ok(status.max(Status::Shortfall));
    }
    if path.is_some() || !is_json {
        output.write(&tuner.source().file_bytes(&tuned.text)?)?;
    }
    output.finish()?;
    let is_quiet = io.delivery.quiet;
    if is_json || path.is_some() && !is_quiet {
        let mut report = Output::open(None, [])?;
        report.write(tuner.report(&tuned, report.palette()).as_bytes())?;
    } else if !is_quiet {
        say(tuner.report(&tuned, Palette::COLOURED).trim_end());
    }

    tuner.lost_units(&tuned, path).iter().for_each(warn);
    if !is_quiet {
        tuned.warnings.iter().for_each(warn);
        say(format_args!("{:.1} runs of each puzzle in {:.2} s", tuned.runs, start.elapsed().as_secs_f64()));
    }
    if token.is_stopped() {
        interrupt::exit("interrupted; the script is the best one so far");
    } else if tuned.stopped && !is_quiet {
        say("--max-time is up; the script is the best one so far");
    }
    Ok(status)
}

/// An unreadable puzzle is reported and left out. An input that is lost whole would leave too much out.
fn add_puzzles(tuner: &mut Tuner, inputs: Inputs, io: &Io) -> Result {
    let rules = io.reading.read()?.rules;
    let mut status = Status::Success;
    let mut told = HashSet::new();
    for queued in inputs {
        let input = &queued.map_err(Failure::new)?.input;
        match input.unpack(rules.as_ref(), Purpose::Solving) {
            Ok(puzzle) => {
                let notices = tuner.add(Item { input, puzzle: &puzzle })?;
                notices.into_iter().filter(|notice| told.insert(notice.clone())).for_each(warn);
            }
            Err(cause) => {
                say(printable(&format!("{}: {cause}", input.origin())));
                status = Status::BadInput;
            }
        }
    }
    Ok(status)
}

/// Lends the search threads, and a line on which to show its progress.
struct Terminal {
    threads: usize,
    spinner: ProgressBar,
}

impl Terminal {
    fn new(delivery: &Delivery) -> Self {
        let mut spinner = ProgressBar::hidden();
        if !delivery.quiet && io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")
                .expect("the template is valid");
            spinner = ProgressBar::new_spinner().with_style(style);
            spinner.enable_steady_tick(Duration::from_millis(250));
        }
        Self { threads: delivery.thread_count(), spinner }
    }
}

impl Host for Terminal {
    fn for_each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        let work = |(): &mut (), task, (): &mut ()| work(task);
        let Ok(()) =
            pool::map_in_order(&mut (0..count), self.threads.min(count), || (), work, Ok::<(), Infallible>);
    }

    fn show(&self, status: &str) {
        self.spinner.set_message(printable(status).into_owned());
    }
}

impl Source for Range<usize> {
    fn is_ready(&self) -> bool {
        true
    }
}

impl Part for () {
    fn bytes(&self) -> usize {
        0
    }
}
