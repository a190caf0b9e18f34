//! Timing a whole process.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// A program that has used this much time is not run again.
const ENOUGH: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Clock {
    /// Elapsed time
    Wall,
    /// User and system time, which is steadier on a busy machine
    Cpu,
}

/// A command, and what it must produce for its time to count.
pub struct Job {
    pub command: Command,
    pub stdin: Option<PathBuf>,
    /// Where the results go, if not to standard output.
    pub results: Option<PathBuf>,
    /// The least number of lines in the results.
    pub lines: usize,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// An upper bound: Linux counts a child as no smaller than the process that started it.
    pub peak_megabytes: f64,
}

impl Job {
    pub fn new(command: Command, lines: usize) -> Self {
        Self { command, stdin: None, results: None, lines }
    }

    /// The cost of the fastest run.
    pub fn best_of(&mut self, runs: u32, clock: Clock, scratch: &Path) -> Result<Cost> {
        let start = Instant::now();
        let mut best = self.run(clock, scratch)?;
        for _ in (1..runs).take_while(|_| start.elapsed() < ENOUGH) {
            let cost = self.run(clock, scratch)?;
            if cost.seconds < best.seconds {
                best = cost;
            }
        }
        Ok(best)
    }

    fn run(&mut self, clock: Clock, scratch: &Path) -> Result<Cost> {
        let (stdout, stderr) = (scratch.join("stdout"), scratch.join("stderr"));
        let results = self.results.as_ref().unwrap_or(&stdout);
        File::create(results)?;
        let stdin = self.stdin.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
        let command = self.command.stdin(stdin).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);

        let start = Instant::now();
        let end = command.spawn().with_context(|| format!("cannot start {command:?}"))?.wait4()?;
        let elapsed = start.elapsed();

        // Status 1 only says that some puzzle was not solved.
        let complaint = || fs::read_to_string(&stderr).unwrap_or_default();
        ensure!(
            matches!(end.status.code(), Some(0 | 1)),
            "{command:?} ended with {}: {}",
            end.status,
            complaint()
        );
        let lines = BufReader::new(File::open(results)?).split(b'\n').count();
        ensure!(
            lines >= self.lines,
            "{command:?} wrote {lines} lines for {} puzzles: {}",
            self.lines,
            complaint()
        );

        let time = match clock {
            Clock::Wall => elapsed,
            Clock::Cpu => end.rusage.utime + end.rusage.stime,
        };
        Ok(Cost { seconds: time.as_secs_f64(), peak_megabytes: end.rusage.maxrss as f64 / 1e6 })
    }
}
