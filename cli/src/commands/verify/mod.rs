mod documents;
mod replay;

use std::path::PathBuf;

use documents::{Document, Documents};
use replay::Rejection;

use crate::batch::{Inputs, Output, Progress, Summary, Verdict, pool};
use crate::error::{Result, Status};
use crate::options::Delivery;
use crate::render::{printable, put};

/// Check JSON traces step by step, with no technique code involved
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube solve -f json puzzles.txt | sudocube verify
  sudocube verify traces.jsonl")]
pub(crate) struct Options {
    /// Files written by solve -f json or hint -f json, or - for standard input [default: -]
    #[arg(value_name = "TRACE")]
    traces: Vec<PathBuf>,

    #[command(flatten)]
    delivery: Delivery,
}

/// What came of some traces in a row.
#[derive(Default)]
struct Findings {
    rejections: Vec<u8>,
    errors: Vec<String>,
    summary: Summary,
    steps: Steps,
    bytes_read: u64,
}

/// How many steps were accepted, and on what grounds.
#[derive(Clone, Copy, Default)]
struct Steps {
    proved: usize,
    by_solution: usize,
}

impl pool::Part for Findings {
    fn bytes(&self) -> usize {
        self.rejections.len() + 200 * (self.errors.len() + 1)
    }
}

pub(super) fn run(options: &Options) -> Result {
    let inputs = Inputs::new(&options.traces);
    let mut output = Output::open(options.delivery.output.as_deref(), inputs.paths())?;
    let mut progress = Progress::new(options.delivery.quiet, inputs.total_bytes(), "traces");
    let (mut documents, mut steps) = (Documents::new(inputs.paths()), Steps::default());
    pool::map_in_order(
        &mut documents,
        options.delivery.thread_count(),
        || (),
        judge,
        |findings: Findings| {
            progress.advance(findings.bytes_read, &findings.summary);
            findings.errors.iter().for_each(|error| progress.say(error));
            steps.proved += findings.steps.proved;
            steps.by_solution += findings.steps.by_solution;
            progress.around_output(output.is_terminal(), || output.write(&findings.rejections))
        },
    )?;
    let status = progress.finish().status();
    if status == Status::Success {
        let Steps { proved, by_solution } = steps;
        let line =
            format!("ok: {proved} steps proved, {by_solution} uniqueness steps agree with the solution\n");
        output.write(line.as_bytes())?;
    }
    output.finish()?;
    Ok(status)
}

fn judge((): &mut (), document: std::result::Result<Document, String>, findings: &mut Findings) {
    let Document { origin, json, bytes_read } = match document {
        Ok(document) => document,
        Err(error) => {
            findings.summary.note_lost_input();
            return findings.errors.push(error);
        }
    };
    findings.bytes_read = bytes_read;
    findings.summary.add(match replay::check(&json, &mut findings.steps) {
        Ok(()) => Verdict::new("verified", Status::Success),
        Err(Rejection::Wrong(fault)) => {
            put!(findings.rejections, "{origin}: {}\n", printable(&fault));
            Verdict::new("rejected", Status::Shortfall)
        }
        Err(Rejection::Unreadable(cause)) => {
            findings.errors.push(format!("{origin}: {cause}"));
            Verdict::UNREADABLE
        }
    });
}

/// The way in for the fuzzer.
#[cfg(fuzzing)]
pub fn is_valid_trace(json: &[u8]) -> bool {
    replay::check(json, &mut Steps::default()).is_ok()
}
