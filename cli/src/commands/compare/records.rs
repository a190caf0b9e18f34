//! A record for each puzzle, with the result of each strategy. They hold no times, so that they repeat.

use itertools::Itertools;
use serde::Serialize;
use sudocube_core::Board;
use sudocube_dsl::Runner;

use super::Contest;
use crate::batch::{Printer, Puzzle, Verdict};
use crate::render::{Format, csv, json, put};

#[derive(Serialize)]
struct Results<'a> {
    results: Vec<Named<'a>>,
}

#[derive(Serialize)]
struct Named<'a> {
    strategy: &'a str,
    #[serde(flatten)]
    run: json::Run<'a>,
}

/// A row for each puzzle and strategy, which is the shape that a pivot table wants.
const COLUMNS: &[&str] = &["strategy", "outcome", "rating", "grade", "steps", "empty", "message"];

impl<'a> Printer for &'a Contest<'a> {
    type Worker = Vec<Runner<'a>>;

    fn worker(&self) -> Self::Worker {
        self.runners()
    }

    fn header(&self, out: &mut Vec<u8>) {
        if self.options.format == Format::Csv {
            csv::header(COLUMNS, out);
        }
    }

    fn puzzle(
        &self,
        runners: &mut Self::Worker,
        puzzle: &Puzzle,
        board: &Board,
        out: &mut Vec<u8>,
    ) -> Verdict {
        let (round, verdict) = self.play(runners, puzzle, board);
        let Some(round) = round else { return verdict };
        let runs = self.entrants.iter().map(|entrant| entrant.name.as_str()).zip(&round.reports);
        match self.options.format {
            Format::Json => {
                let results = runs.map(|(strategy, report)| Named { strategy, run: json::Run::new(report) });
                json::record(puzzle, Some(board), Results { results: results.collect() }, out);
            }
            Format::Csv => runs.for_each(|(strategy, report)| {
                let fields: [&str; COLUMNS.len()] = [
                    strategy,
                    report.outcome.name(),
                    &report.rating.to_string(),
                    report.grade.as_deref().unwrap_or_default(),
                    &report.step_count().to_string(),
                    &report.board.empty().len().to_string(),
                    &report.message().unwrap_or_default(),
                ];
                csv::record(puzzle, Some(board), &fields, out);
            }),
            Format::Text | Format::Line => {
                let results = runs.map(|(_, report)| format!("{} {}", report.outcome.name(), report.rating));
                put!(out, "{board} {}\n", results.format(" "));
            }
        }
        verdict
    }

    fn unreadable(&self, puzzle: &Puzzle, message: &str, out: &mut Vec<u8>) {
        if self.filter.is_none() {
            self.options.format.unreadable(puzzle, COLUMNS, message, out);
        }
    }
}
