//! Options that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use sudocube_core::Board;
use sudocube_dsl::{Filter, Report, Runner, Strategy};

use crate::error::Result;

/// Where results go, and how many threads make them.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Delivery {
    /// Write to FILE, which is replaced only when the output is complete
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Use this many threads [default: all cores]
    #[arg(short = 'j', long, value_name = "THREADS", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Show no progress and no summary
    #[arg(short, long)]
    pub quiet: bool,
}

impl Delivery {
    pub fn thread_count(&self) -> usize {
        self.threads
            .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }
}

/// Where puzzles come from, and where results go.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Io {
    /// Files of puzzles in any format, puzzles themselves, or - for standard input [default: -]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,

    #[command(flatten)]
    pub delivery: Delivery,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Timeout {
    /// Give up on a puzzle after this long
    #[arg(id = "timeout", long = "timeout", value_name = "SECONDS", value_parser = seconds)]
    pub limit: Option<Duration>,
}

/// How a strategy runs, and which of its results are kept.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Running {
    /// Keep only the puzzles for which CONDITION holds after the run, such as 'Rating >= 8.3'
    #[arg(long = "where", value_name = "CONDITION")]
    pub condition: Option<String>,

    #[command(flatten)]
    pub timeout: Timeout,

    /// Pass each step through the proof checker, and name the technique of one that fails
    #[arg(long)]
    pub check_proofs: bool,
}

impl Running {
    pub fn filter(&self, strategy: &Strategy) -> Result<Option<Filter>> {
        Ok(self.condition.as_ref().map(|condition| strategy.filter(condition)).transpose()?)
    }

    pub fn runner<'a>(&self, strategy: &'a Strategy) -> Runner<'a> {
        let runner = strategy.runner().timeout(self.timeout.limit);
        if self.check_proofs { runner.check_proofs(true) } else { runner }
    }

    /// A run whose trace nobody will read, unless it is the proof checker.
    #[inline]
    pub fn rate(&self, runner: &mut Runner<'_>, board: &Board) -> Report {
        if self.check_proofs { runner.solve(board) } else { runner.rate(board) }
    }
}

pub(crate) fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|it| !it.is_zero())
        .ok_or_else(|| "expected a number of seconds above 0, such as 2.5".into())
}
