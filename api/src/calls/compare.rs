//! `compare` over a text of puzzles, for a page that shows the totals while they grow.

use std::time::Duration;

use sudocube_core::Stopwatch;
use sudocube_dsl::Runner;
use sudocube_formats::on_board;

use super::usage::{self, StepsByLine};
use super::{Failure, Passed};
use crate::jobs::compare::{Comparer, RunningTotals};
use crate::jobs::{Argument, Item, Job, Purpose};
use crate::requests::{CompareRequest, RequestError};

/// For each kind of difference.
const MOST_LISTED: u64 = 8;
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// Holds the other strategies against the first, and counts the hits of each call and the steps of each line in the last.
/// `report` gets the record so far, a few times a second.
pub fn compare(options: Passed<'_>, puzzles: &[u8], report: &mut dyn FnMut(&str)) -> Result<String, Failure> {
    options.with(|options| run(options.read()?, puzzles, report))
}

fn run(
    request: CompareRequest,
    puzzles: &[u8],
    report: &mut dyn FnMut(&str),
) -> Result<String, RequestError> {
    let comparer = Comparer::new(CompareRequest { list: MOST_LISTED, ..request })?;
    let CompareRequest { strategies, running, .. } = &comparer.request;
    let profiled = strategies.last().expect("a comparison has two or more").compiled_for_profiling()?;
    let mut profiler = profiled.runner().timeout(running.limit.timeout).profiling();
    let mut runners = comparer.worker();
    let mut totals = comparer.totals();
    let mut steps_by_line = StepsByLine::default();
    let mut refusals = Vec::new();
    let mut since_report = Stopwatch::start();
    for argument in Argument::all(puzzles) {
        match argument.unpack(None, Purpose::Solving) {
            Ok(puzzle) => {
                let (results, _) =
                    comparer.results(&mut runners, Item { input: &argument.input, puzzle: &puzzle });
                results.into_iter().for_each(|results| totals.add(*results));
                on_board!(puzzle, |board| steps_by_line.add(&profiler.solve(board).steps));
            }
            Err(cause) => refusals.push(format!("line {}: {cause}", argument.input.entry.line())),
        }
        if since_report.elapsed() >= BETWEEN_REPORTS {
            report(&record(&totals, &mut profiler, &steps_by_line, &refusals));
            since_report = Stopwatch::start();
        }
    }
    Ok(record(&totals, &mut profiler, &steps_by_line, &refusals))
}

fn record(
    totals: &RunningTotals<'_>,
    profiler: &mut Runner<'_>,
    steps_by_line: &StepsByLine,
    refusals: &[String],
) -> String {
    let mut record = totals.comparison().record();
    record["calls"] = usage::calls(profiler);
    record["stepsByLine"] = steps_by_line.record();
    record["refusals"] = refusals.into();
    record.to_string()
}
