//! `-f json`: one object a line. Rows, columns and digits count from 1.

use std::collections::BTreeMap;

use serde::Serialize;
use sudocube_core::write::Form;
use sudocube_core::{Blocks, Board, Candidate, Candidates, Cell, Role, Step};
use sudocube_dsl::{Line, Outcome, Report, TracedStep};

use super::position;
use crate::batch::Puzzle;

/// The version of a trace's layout. Fields may be added without a new one.
pub(crate) const TRACE_FORMAT: u32 = 1;

/// `[row, column, digit]`.
pub(crate) type Triple = [usize; 3];

pub(crate) fn triple(candidate: Candidate) -> Triple {
    let [row, column] = coordinates(candidate.cell);
    [row, column, candidate.digit.value().into()]
}

/// `[row, column]`.
pub(super) fn coordinates(cell: Cell) -> [usize; 2] {
    [cell.row().index_on_axis() + 1, cell.column().index_on_axis() + 1]
}

fn triples(candidates: &Candidates) -> Vec<Triple> {
    candidates.iter().map(triple).collect()
}

fn names(blocks: &Blocks) -> Vec<String> {
    blocks.iter().map(|block| block.to_string()).collect()
}

pub(crate) fn line(value: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, value).expect("records have only strings as keys");
    out.push(b'\n');
}

/// Writes the fields that every command has, then those of `results`.
pub(crate) fn record(puzzle: &Puzzle, board: Option<&Board>, results: impl Serialize, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct Record<'a, T> {
        puzzle: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        start: Option<String>,
        source: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        label: Option<&'a str>,
        #[serde(flatten)]
        results: T,
    }
    let start = board.filter(|board| board.has_marks()).map(|board| position(Form::Candidates, board));
    let (board, source) = (board.map(|board| position(Form::Line, board)), puzzle.origin().to_string());
    line(&Record { puzzle: board, start, source, label: puzzle.label(), results }, out);
}

pub(super) fn unreadable(puzzle: &Puzzle, message: &str, out: &mut Vec<u8>) {
    record(puzzle, None, serde_json::json!({ "outcome": "invalid", "message": message }), out);
}

/// The result of a run.
#[derive(Serialize)]
pub(crate) struct Run<'a> {
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    two_solutions: Option<[String; 2]>,
    board: String,
    rating: f64,
    pearl: f64,
    diamond: f64,
    grade: Option<&'a str>,
    counts: BTreeMap<&'static str, usize>,
}

impl<'a> Run<'a> {
    pub fn new(report: &'a Report) -> Self {
        let two_solutions = match &report.outcome {
            Outcome::Ambiguous(pair) => Some(pair.map(|solution| Board::from_givens(&solution).to_string())),
            _ => None,
        };
        Self {
            outcome: report.outcome.name(),
            message: report.message(),
            two_solutions,
            board: position(Form::Line, &report.board),
            rating: report.rating.to_f64(),
            pearl: report.pearl.to_f64(),
            diamond: report.diamond.to_f64(),
            grade: report.grade.as_deref(),
            counts: report.counts.iter().copied().collect(),
        }
    }
}

/// The result of a run, with its steps.
#[derive(Serialize)]
pub(crate) struct Trace<'a> {
    format: u32,
    #[serde(flatten)]
    run: Run<'a>,
    candidates: String,
    steps: Vec<JsonStep<'a>>,
}

impl<'a> Trace<'a> {
    pub fn new(report: &'a Report) -> Self {
        let (candidates, steps) = (position(Form::Candidates, &report.board), steps(&report.steps));
        Self { format: TRACE_FORMAT, run: Run::new(report), candidates, steps }
    }
}

pub(crate) fn steps(steps: &[TracedStep]) -> Vec<JsonStep<'_>> {
    steps.iter().map(|traced| JsonStep::new(&traced.step, Some(&traced.line))).collect()
}

#[derive(Serialize)]
pub(crate) struct JsonStep<'a> {
    technique: &'static str,
    place: Vec<Triple>,
    eliminate: Vec<Triple>,
    truths: Vec<String>,
    assumes_unique: bool,
    rating: f64,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    covers: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    roles: BTreeMap<&'static str, Vec<Triple>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<JsonLink>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inner: Vec<JsonStep<'a>>,
}

#[derive(Serialize)]
struct JsonLink {
    from: Vec<Triple>,
    to: Vec<Triple>,
    strong: bool,
}

impl<'a> JsonStep<'a> {
    fn new(step: &'a Step, line: Option<&Line>) -> Self {
        let link = |link: &sudocube_core::Link| JsonLink {
            from: triples(&link.from),
            to: triples(&link.to),
            strong: link.strong,
        };
        Self {
            technique: step.technique,
            place: step.effect.placed().into_iter().map(triple).collect(),
            eliminate: triples(step.effect.eliminated()),
            truths: names(&step.truths),
            assumes_unique: step.assumes_unique,
            rating: step.rating.to_f64(),
            text: &step.text,
            line: line.map(Line::to_string),
            covers: names(&step.covers),
            roles: step
                .roles
                .iter()
                .map(|(role, candidates)| (role_name(*role), triples(candidates)))
                .collect(),
            links: step.links.iter().map(link).collect(),
            inner: step.inner.iter().map(|inner| Self::new(inner, None)).collect(),
        }
    }
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::On => "on",
        Role::Off => "off",
        Role::Extra => "extra",
        _ => "pattern",
    }
}
