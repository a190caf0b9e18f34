//! Times `sudocube` and its peers in one run, and prints a Markdown table of the results against their targets.

mod bindings;
mod book;
mod corpus;
mod editor;
mod killers;
mod latency;
mod patterns;
mod peers;
mod process;
mod report;
mod scripts;
mod suite;
mod variants;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;

use crate::bindings::Packages;
use crate::peers::Peers;
use crate::process::Clock;
use crate::suite::{BENCHMARKS, Benchmark};

/// Times sudocube and its peers in one run, and prints a Markdown table of the results against their targets.
///
/// Each time is that of the whole process, on one thread, the best of several runs. A comparison with a peer that
/// was not given is left out.
#[derive(Parser)]
struct Options {
    /// Run only the benchmarks whose names start with one of these
    names: Vec<String>,
    /// List the benchmarks
    #[arg(long)]
    list: bool,
    /// The sudocube binary
    #[arg(long, value_name = "PATH", default_value = "target/release/sudocube")]
    sudocube: PathBuf,
    /// A directory with 17-clue.txt, random.txt, top1465.txt, hardest.txt and the other collections that
    /// docs/performance.md names, a puzzle starting each line
    #[arg(long, value_name = "DIR", default_value = ".")]
    corpus: PathBuf,
    /// Use at most this many puzzles, spread evenly over each file
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    sample: Option<u32>,
    /// Take the best of this many runs; a program that has used half a minute is not run again
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// What to time; the benchmarks of threads and of latency always use the wall clock
    #[arg(long, value_enum, default_value = "wall")]
    clock: Clock,
    /// Chromium, in which to time the playground as `playground/serve` last built it
    #[arg(long, value_name = "PATH")]
    chromium: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Packages")]
    packages: Packages,
    #[command(flatten, next_help_heading = "Peers")]
    peers: Peers,
}

impl Options {
    fn selects(&self, benchmark: &Benchmark) -> bool {
        self.names.is_empty() || self.names.iter().any(|name| benchmark.name.starts_with(name))
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    for name in &options.names {
        let known = BENCHMARKS.iter().any(|benchmark| benchmark.name.starts_with(name));
        ensure!(known, "no benchmark's name starts with '{name}'; see --list");
    }
    let selected = BENCHMARKS.iter().filter(|benchmark| options.selects(benchmark));
    if options.list {
        selected.for_each(|benchmark| println!("{}", benchmark.name));
        return Ok(());
    }

    let session = suite::Session { options: &options, scratch: tempfile::tempdir()? };
    let mut failures = 0;
    println!("{}", report::HEADER);
    for benchmark in selected {
        match (benchmark.run)(&session) {
            Ok(rows) if rows.is_empty() => {
                eprintln!("{}: left out, as its peer was not given", benchmark.name)
            }
            Ok(rows) => rows.iter().for_each(|row| println!("| {} {row}", benchmark.name)),
            Err(error) => {
                eprintln!("{}: {error:#}", benchmark.name);
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of the benchmarks could not run");
    Ok(())
}
