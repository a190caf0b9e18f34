//! Replays one trace against the proof checker, and holds it to the end that it reports.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use sudocube_core::exact::{self, Solutions};
use sudocube_core::proof::{self, Flaw};
use sudocube_core::write::Form;
use sudocube_core::{Block, Blocks, Board, Candidate, Candidates, Cell, Digit, Effect};

use super::Steps;
use crate::render::json::{TRACE_FORMAT, Triple};
use crate::render::position;

pub(super) enum Rejection {
    /// It is no trace.
    Unreadable(String),
    /// It is a trace, and does not hold.
    Wrong(String),
}

#[derive(Deserialize)]
struct Trace {
    format: Option<u32>,
    puzzle: Option<String>,
    start: Option<String>,
    steps: Option<Vec<Step>>,
    /// Hints have none. Their steps all start from the same position.
    outcome: Option<String>,
    board: Option<String>,
    candidates: Option<String>,
    counts: Option<BTreeMap<String, usize>>,
}

#[derive(Deserialize)]
struct Step {
    technique: String,
    place: Vec<Triple>,
    eliminate: Vec<Triple>,
    truths: Vec<String>,
    #[serde(default)]
    assumes_unique: bool,
}

pub(super) fn check(json: &[u8], accepted: &mut Steps) -> Result<(), Rejection> {
    let unreadable = |cause: &str| Rejection::Unreadable(cause.into());
    let trace: Trace =
        serde_json::from_slice(json).map_err(|error| unreadable(&format!("not a JSON trace: {error}")))?;
    if trace.format.is_some_and(|format| format > TRACE_FORMAT) {
        return Err(unreadable("this trace is in a newer format; upgrade sudocube"));
    } else if trace.outcome.as_deref() == Some("invalid") && trace.steps.is_none() {
        // The record of a puzzle that could not be read claims nothing.
        return Ok(());
    }
    let steps =
        trace.steps.as_ref().ok_or_else(|| unreadable("it has no steps; traces come from solve -f json"))?;
    let start = trace.starting_position().map_err(Rejection::Unreadable)?;
    let solutions = LazyCell::new(|| exact::solutions(&start));

    let mut board = start.clone();
    for (step, number) in steps.iter().zip(1..) {
        let reject = |fault| Rejection::Wrong(format!("step {number} ({}): {fault}", step.technique));
        let (effects, truths) = (step.effects().map_err(reject)?, step.truths().map_err(reject)?);
        for effect in &effects {
            match step.assumes_unique {
                true => proof::check_by_solution(&board, effect, &solutions),
                false => proof::check_by_truths(&board, effect, &truths),
            }
            .map_err(|flaw| reject(flaw.to_string()))?;
        }
        if trace.outcome.is_some() {
            effects.iter().for_each(|effect| board.apply(effect));
        }
        *(if step.assumes_unique { &mut accepted.by_solution } else { &mut accepted.proved }) += 1;
    }
    trace.check_end(&board, steps, || &solutions).map_err(Rejection::Wrong)
}

impl Trace {
    fn starting_position(&self) -> Result<Board, String> {
        let puzzle = self.puzzle.as_ref().ok_or("it has no puzzle")?;
        let mut board: Board = puzzle.parse().map_err(|error| format!("its puzzle: {error}"))?;
        if let Some(marks) = &self.start {
            let is_absent = |candidate: &Candidate| marks.as_bytes()[candidate.index()] == b'.';
            let fits = |(at, mark): (usize, u8)| mark == b'.' || mark == b'1' + (at % 9) as u8;
            if marks.len() != 729 || !marks.bytes().enumerate().all(fits) {
                return Err("its start is not 729 candidates".into());
            }
            board.eliminate(&board.open().iter().filter(is_absent).collect());
        }
        Ok(board)
    }

    fn check_end<'s>(
        &self,
        end: &Board,
        steps: &[Step],
        solutions: impl FnOnce() -> &'s Solutions,
    ) -> Result<(), String> {
        for (field, claimed, form) in
            [("board", &self.board, Form::Line), ("candidates", &self.candidates, Form::Candidates)]
        {
            if claimed.as_ref().is_some_and(|claimed| *claimed != position(form, end)) {
                return Err(format!("the steps do not lead to its {field}"));
            }
        }
        let counted = steps.iter().map(|step| step.technique.clone()).counts().into_iter().collect();
        if self.counts.as_ref().is_some_and(|counts| *counts != counted) {
            return Err("its counts are not those of its steps".into());
        }
        let Some(claimed) = self.outcome.as_deref().filter(|outcome| *outcome != "limit") else {
            return Ok(());
        };
        let outcome = match (end.is_solved(), solutions()) {
            (true, _) => "solved",
            (_, Solutions::None) => "contradiction",
            (_, Solutions::One(_)) => "stuck",
            (_, Solutions::Several(..)) => "ambiguous",
        };
        if claimed == outcome { Ok(()) } else { Err(format!("its outcome is {outcome}, not {claimed}")) }
    }
}

impl Step {
    fn effects(&self) -> Result<Vec<Effect>, String> {
        let candidates =
            |triples: &[Triple]| triples.iter().map(candidate).collect::<Result<Candidates, _>>();
        let (placed, eliminated) = (candidates(&self.place)?, candidates(&self.eliminate)?);
        let elimination = (!eliminated.is_empty()).then(|| Effect::eliminate_all(eliminated));
        let effects = elimination.into_iter().chain(placed.iter().map(Effect::place)).collect_vec();
        if effects.is_empty() { Err(Flaw::NoChange.to_string()) } else { Ok(effects) }
    }

    fn truths(&self) -> Result<Blocks, String> {
        self.truths
            .iter()
            .map(|name| Block::from_name(name).ok_or_else(|| format!("'{name}' is not a block")))
            .collect()
    }
}

fn candidate(triple: &Triple) -> Result<Candidate, String> {
    match *triple {
        [row @ 1..=9, column @ 1..=9, digit @ 1..=9] => {
            Ok(Candidate::new(Cell::at(row - 1, column - 1), Digit::from_index(digit - 1)))
        }
        _ => Err(format!("{triple:?} is not a row, a column and a digit from 1 to 9")),
    }
}
