//! How one run has used the lines of its script, for a page that shows this beside them.

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::{Board, variant};
use sudocube_dsl::{CallProfile, Playable, Runner, TracedStep};
use sudocube_formats::on_board;

use super::{Failure, FailureKind};
use crate::jobs::{Argument, Purpose};
use crate::requests::{Script, TimeLimit, request};

request! {
    /// What the call `usage` is asked.
    pub struct UsageRequest {
        /// The script to run
        pub strategy: Script,
        /// For the run
        pub limit: TimeLimit,
    }
}

/// The result of a run on the puzzle in `text`, the lines that took its steps, and the tries and hits of each call.
pub(super) fn of_run(request: &UsageRequest, text: &[u8]) -> Result<String, Failure> {
    let strategy = request.strategy.compiled_for_profiling()?;
    let puzzle = Argument::only(text).unpack(None, Purpose::Solving);
    let puzzle = puzzle.map_err(|cause| Failure::new(FailureKind::Puzzle, cause))?;
    let mut runner = strategy.runner().timeout(request.limit.timeout).profiling();
    let mut record = on_board!(puzzle, |board| run(&mut runner, board));
    record["calls"] = calls(&mut runner);
    Ok(record.to_string())
}

fn run<B: Playable>(runner: &mut Runner<'_>, board: &B) -> Value {
    let report = runner.solve(board);
    let lines = |TracedStep { line, caller, .. }: &TracedStep<B>| json!({ "file": &*line.file, "line": line.number, "caller": caller });
    let classic_only =
        if board.layout().is_classic() { Vec::new() } else { runner.strategy().classic_only() };
    let mut steps_by_line = StepsByLine::default();
    steps_by_line.add(&report.steps);
    json!({
        "outcome": report.outcome.name(),
        "message": report.message(),
        "rating": report.rating.to_f64(),
        "grade": report.grade,
        "empty": report.board.empty_count(),
        "steps": report.steps.iter().map(lines).collect_vec(),
        "stepsByLine": steps_by_line.record(),
        "classicOnly": classic_only,
    })
}

/// How many steps each line of the program has taken, by its number. A step in a unit counts for the line that led there.
#[derive(Default)]
pub(super) struct StepsByLine(Vec<u64>);

impl StepsByLine {
    pub(super) fn add<B: Playable>(&mut self, steps: &[TracedStep<B>]) {
        for step in steps {
            let line = step.caller.unwrap_or(step.line.number);
            if line >= self.0.len() {
                self.0.resize(line + 1, 0);
            }
            self.0[line] += 1;
        }
    }

    pub(super) fn record(&self) -> Value {
        json!(self.0)
    }
}

/// What a profiling runner has counted so far for each call, on both boards together.
pub(super) fn calls(runner: &mut Runner<'_>) -> Value {
    let mut calls = runner.profile::<Board>();
    let on_variants = runner.profile::<variant::Board>();
    if calls.is_empty() {
        calls = on_variants;
    } else {
        calls.iter_mut().zip(on_variants).for_each(|(call, same)| call.cost += same.cost);
    }
    calls.sort_by_key(|call| (call.source, call.line, call.column));
    let files = runner.strategy().sources().map(|source| source.name()).collect_vec();
    let record = |CallProfile { source, line, text, cost, .. }: &CallProfile| json!({ "file": files[*source], "line": line, "call": text, "tries": cost.tries, "hits": cost.hits });
    calls.iter().map(record).collect()
}
