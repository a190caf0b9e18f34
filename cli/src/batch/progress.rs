//! The progress bar and the closing summary, on standard error.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};
use itertools::Itertools;
use sudocube_api::jobs::Verdict;
use sudocube_render::text::printable;

use super::slow::SlowLine;
use crate::error::{Status, say};

/// A run that ends sooner needs no bar.
const BAR_DELAY: Duration = Duration::from_millis(300);
const WITH_ESTIMATE: &str = "{msg}  {wide_bar} {percent}%, {eta} left";
const WITHOUT_ESTIMATE: &str = "{spinner} {msg} in {elapsed}";

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    counts: Vec<(&'static str, u64)>,
    left_out: u64,
    status: Status,
    has_lost_input: bool,
}

impl Summary {
    #[inline]
    pub fn add(&mut self, verdict: &Verdict) {
        self.count(verdict.word, 1);
        self.left_out += u64::from(verdict.is_left_out);
        self.status = self.status.max(verdict.status);
    }

    /// Notes an input that could not be opened, or read to its end.
    pub fn note_lost_input(&mut self) {
        (self.has_lost_input, self.status) = (true, Status::BadInput);
    }

    #[inline]
    fn count(&mut self, word: &'static str, more: u64) {
        match self.counts.iter_mut().find(|(known, _)| *known == word) {
            Some((_, count)) => *count += more,
            None => self.counts.push((word, more)),
        }
    }

    fn total(&self) -> u64 {
        self.counts.iter().map(|(_, count)| count).sum()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether an input was lost, or nothing at all could be read.
    pub fn is_incomplete(&self) -> bool {
        self.has_lost_input || self.counts.iter().all(|(word, _)| *word == Verdict::UNREADABLE.word)
    }
}

pub(crate) struct Progress {
    summary: Summary,
    start: Instant,
    is_quiet: bool,
    noun: &'static str,
    /// Absent unless standard error is a terminal, and the command is not quiet.
    display: Option<MultiProgress>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// For a batch of `total_bytes`, if that is known, whose items are called `noun`.
    pub fn new(is_quiet: bool, total_bytes: Option<u64>, noun: &'static str) -> Self {
        let is_typed = total_bytes.is_none() && io::stdin().is_terminal();
        let display = (!is_quiet && io::stderr().is_terminal()).then(MultiProgress::new);
        let bar = (display.is_some() && !is_typed).then(|| {
            let template = if total_bytes.is_some() { WITH_ESTIMATE } else { WITHOUT_ESTIMATE };
            ProgressBar::with_draw_target(total_bytes, ProgressDrawTarget::hidden())
                .with_style(style(template))
        });
        Self { summary: Summary::default(), start: Instant::now(), is_quiet, noun, display, bar }
    }

    /// The line that tells of a slow puzzle, if there is a terminal to show it on.
    pub(super) fn slow_line(&self) -> Option<SlowLine> {
        self.display.clone().map(SlowLine::start)
    }

    pub fn advance(&mut self, bytes_read: u64, more: &Summary) {
        let summary = &mut self.summary;
        more.counts.iter().for_each(|&(word, count)| summary.count(word, count));
        summary.left_out += more.left_out;
        summary.status = summary.status.max(more.status);
        summary.has_lost_input |= more.has_lost_input;
        if let (Some(display), Some(bar)) = (&self.display, &self.bar) {
            if bar.is_hidden() && !display.is_hidden() && self.start.elapsed() > BAR_DELAY {
                display.insert(0, bar.clone());
            }
            // Puzzles are read ahead, so the end of the input says nothing of how many still wait.
            if bar.length().is_some_and(|total| bytes_read >= total) {
                bar.set_style(style(WITHOUT_ESTIMATE));
            }
            bar.set_position(bytes_read.max(bar.position()));
            bar.set_message(format!("{} {}", HumanCount(summary.total()), self.noun));
        }
    }

    /// Notes that so many puzzles, counted already, were kept out of the output.
    pub fn leave_out(&mut self, count: u64) {
        self.summary.left_out += count;
    }

    pub fn status(&self) -> Status {
        self.summary.status
    }

    /// Whether an input was lost, or nothing at all could be read.
    pub fn is_incomplete(&self) -> bool {
        self.summary.is_incomplete()
    }

    /// Prints a line above the bar.
    pub fn say(&self, line: &str) {
        self.around_output(true, || say(printable(line)));
    }

    /// Takes the bar away during `write`, if both use the terminal.
    pub fn around_output<T>(&self, is_terminal: bool, write: impl FnOnce() -> T) -> T {
        match &self.display {
            Some(display) if is_terminal => display.suspend(write),
            _ => write(),
        }
    }

    /// Prints the summary of a batch of more than one.
    pub fn finish(self) -> Summary {
        let Self { summary, noun, .. } = &self;
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
        if !self.is_quiet && summary.total() > 1 {
            let by_size =
                summary.counts.iter().sorted_by_key(|&&(word, count)| (std::cmp::Reverse(count), word));
            let counts = by_size.map(|(word, count)| format!("{} {word}", HumanCount(*count))).join(", ");
            let kept = HumanCount(summary.total() - summary.left_out);
            let kept = if summary.left_out > 0 { format!("; {kept} kept") } else { String::new() };
            let (total, seconds) = (HumanCount(summary.total()), self.start.elapsed().as_secs_f64());
            say(format_args!("{total} {noun} in {seconds:.2} s: {counts}{kept}"));
        }
        self.summary
    }
}
