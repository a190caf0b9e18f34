//! The results of `draft`, and the suspects of a puzzle with no solution.

use serde::Serialize;
use serde_json::Value;
use sudocube_core::variant::{Candidate, Candidates, Digit, Digits};

use crate::{Draft, NamedClue, Suggestion, Suspect, Suspects};

#[derive(Debug, Serialize)]
struct ClueRecord<'a> {
    name: &'a str,
    cells: Vec<[usize; 2]>,
}

impl<'a> ClueRecord<'a> {
    fn new(clue: &'a NamedClue) -> Self {
        let cells = clue.cells.iter().map(|cell| [cell.row() + 1, cell.column() + 1]).collect();
        Self { name: &clue.name, cells }
    }
}

#[derive(Debug, Serialize)]
struct SuspectRecord<'a> {
    #[serde(flatten)]
    clue: ClueRecord<'a>,
    unique: bool,
    instead: Vec<i32>,
}

impl<'a> SuspectRecord<'a> {
    fn new(suspect: &'a Suspect) -> Self {
        Self {
            clue: ClueRecord::new(&suspect.clue),
            unique: suspect.is_unique,
            instead: values(suspect.instead),
        }
    }
}

#[derive(Debug, Serialize)]
struct SuggestionRecord<'a> {
    #[serde(flatten)]
    clue: ClueRecord<'a>,
    key: &'a str,
    item: &'a Value,
}

impl<'a> SuggestionRecord<'a> {
    fn new(Suggestion { clue, key, item }: &'a Suggestion) -> Self {
        Self { clue: ClueRecord::new(clue), key, item }
    }
}

/// What the record of a run or a hint gains if its puzzle has no solution.
#[derive(Debug, Serialize)]
pub struct Suspected<'a> {
    suspects: Vec<SuspectRecord<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    incomplete: &'static [&'static str],
}

impl<'a> Suspected<'a> {
    pub fn new(suspects: &'a Suspects) -> Self {
        Self {
            suspects: suspects.list.iter().map(SuspectRecord::new).collect(),
            incomplete: if suspects.is_complete { &[] } else { &["suspects"] },
        }
    }
}

/// Some results, and then the suspects.
#[derive(Debug, Serialize)]
pub struct WithSuspects<'a, T> {
    #[serde(flatten)]
    pub results: T,
    #[serde(flatten)]
    pub suspected: Suspected<'a>,
}

/// The results of `draft`.
#[derive(Debug, Serialize)]
pub struct Drafted<'a> {
    solutions: u64,
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    possible: Vec<Vec<i32>>,
    undecided: Vec<[usize; 3]>,
    unique_by: Vec<[usize; 3]>,
    suggestions: Vec<SuggestionRecord<'a>>,
    redundant: Vec<ClueRecord<'a>>,
    clash: Vec<ClueRecord<'a>>,
    suspects: Vec<SuspectRecord<'a>>,
    incomplete: &'a [&'static str],
}

impl<'a> Drafted<'a> {
    pub fn new(draft: &'a Draft) -> Self {
        let cells = draft.position.size().cells();
        Self {
            solutions: draft.solutions,
            complete: draft.is_complete,
            message: draft.message.as_deref(),
            possible: cells.map(|cell| values(draft.possible.digits_at(cell))).collect(),
            undecided: triples(&draft.undecided),
            unique_by: triples(&draft.unique_by),
            suggestions: draft.suggestions.iter().map(SuggestionRecord::new).collect(),
            redundant: draft.redundant.iter().map(ClueRecord::new).collect(),
            clash: draft.clash.iter().map(ClueRecord::new).collect(),
            suspects: draft.suspects.iter().map(SuspectRecord::new).collect(),
            incomplete: &draft.incomplete,
        }
    }
}

fn values(digits: Digits) -> Vec<i32> {
    digits.iter().map(Digit::value).collect()
}

fn triples(candidates: &Candidates) -> Vec<[usize; 3]> {
    let triple = |Candidate { cell, digit }| [cell.row() + 1, cell.column() + 1, digit.index() + 1];
    candidates.iter().map(triple).collect()
}
