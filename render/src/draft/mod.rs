//! What a setter is told of an unfinished puzzle.

mod picture;
mod text;

use serde_json::Value;
use sudocube_core::variant::{Board, Candidates};

use crate::text::table;
use crate::{NamedClue, Suspect};

/// What `draft` finds out. A part that does not apply to a puzzle with so many solutions is empty.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Draft {
    /// The puzzle.
    pub position: Board,
    /// The solutions that were counted.
    pub solutions: u64,
    /// Whether there are no others: the count reached neither its limit nor the end of its time.
    pub is_complete: bool,
    /// What the puzzle has that may be a rule and was not read.
    pub message: Option<String>,
    /// The candidates that are in some solution.
    pub possible: Candidates,
    /// The candidates that the time ran out on, and that may be possible too.
    pub undecided: Candidates,
    /// With several solutions, each candidate that is in just one.
    pub unique_by: Candidates,
    /// With several solutions, a few cages and dots of which any one leaves exactly one.
    pub suggestions: Vec<Suggestion>,
    /// With one solution, each given or clue that can go by itself and leave that solution the only one.
    pub redundant: Vec<NamedClue>,
    /// With none, some that have no solution together, and none of which can be left out.
    pub clash: Vec<NamedClue>,
    /// With none, those without any one of which there is a solution, the likeliest first.
    pub suspects: Vec<Suspect>,
    /// The names of the fields that the time ran out on. Each may lack entries, except `clash`, which may have too many.
    pub incomplete: Vec<&'static str>,
}

/// A clue to add to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// Its name, such as `a white dot between r1c1 and r1c2`, and its cells.
    pub clue: NamedClue,
    /// The key of its kind in f-puzzles JSON.
    pub key: &'static str,
    /// What to add to the list under that key.
    pub item: Value,
}

impl Suggestion {
    #[doc(hidden)]
    pub fn new(clue: NamedClue, key: &'static str, item: Value) -> Self {
        Self { clue, key, item }
    }
}

/// A sentence about a draft, and the list that it leads to, if any.
struct Finding {
    sentence: &'static str,
    items: Vec<String>,
    /// What a picture shows it by.
    sign: Option<&'static str>,
}

impl Finding {
    fn remark(sentence: &'static str) -> Self {
        Self { sentence, items: Vec::new(), sign: None }
    }

    fn list(sentence: &'static str, sign: &'static str, items: impl Iterator<Item = String>) -> Self {
        Self { sentence, items: items.collect(), sign: Some(sign) }
    }
}

impl Draft {
    /// One with nothing found yet.
    #[doc(hidden)]
    pub fn new(position: Board) -> Self {
        Self {
            position,
            solutions: 0,
            is_complete: false,
            message: None,
            possible: Candidates::NONE,
            undecided: Candidates::NONE,
            unique_by: Candidates::NONE,
            suggestions: Vec::new(),
            redundant: Vec::new(),
            clash: Vec::new(),
            suspects: Vec::new(),
            incomplete: Vec::new(),
        }
    }

    fn is_finished(&self, part: &str) -> bool {
        !self.incomplete.contains(&part)
    }

    fn headline(&self) -> String {
        match (self.solutions, self.is_complete) {
            (0, true) => "No solution".into(),
            (0, false) => "No solution found in time".into(),
            (1, true) => "One solution".into(),
            (count, true) => table::counted(count, "solution"),
            (count, false) => format!("At least {}", table::counted(count, "solution")),
        }
    }

    /// The puzzle with the possible digits as its only open candidates.
    fn with_possible_digits(&self) -> Board {
        let mut board = self.position.clone();
        board.eliminate(&(*board.open() - self.possible));
        board
    }

    /// All that there is to say beside the count, the possible digits and the givens of `unique_by`.
    fn findings(&self) -> Vec<Finding> {
        let mut findings = match (self.solutions, self.is_complete) {
            (0, true) => self.findings_with_no_solution(),
            (1, true) => self.findings_with_one_solution(),
            (0 | 1, false) => {
                return vec![Finding::remark("The count was cut short, so nothing more is known")];
            }
            _ => self.findings_with_several_solutions(),
        };
        findings.extend(self.incomplete.iter().filter_map(|&part| shortfall(part)).map(Finding::remark));
        findings
    }

    fn findings_with_no_solution(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        if !self.suspects.is_empty() {
            let sentence = match self.suspects.len() {
                1 => "Without this suspect there is a solution",
                _ => "Without any one of these suspects, the likeliest first, there is a solution",
            };
            findings.push(Finding::list(sentence, "red", self.suspects.iter().map(Suspect::to_string)));
        } else if self.is_finished("suspects") {
            findings.push(Finding::remark("No one given or clue alone is at fault"));
        }
        let names = self.clash.iter().map(|clue| clue.name.clone());
        findings.push(match self.clash.len() {
            0 => Finding::remark("No grid has these regions, whatever its clues"),
            1 => Finding::list("This alone has no solution", "shaded", names),
            _ => Finding::list("These have no solution together", "shaded", names),
        });
        findings
    }

    fn findings_with_one_solution(&self) -> Vec<Finding> {
        let names = self.redundant.iter().map(|clue| clue.name.clone());
        match self.redundant.len() {
            0 if self.is_finished("redundant") => vec![Finding::remark("Every given and clue is needed")],
            0 => Vec::new(),
            1 => vec![Finding::list("This can go", "yellow", names)],
            _ => vec![Finding::list("Any one of these can go, though perhaps not two", "yellow", names)],
        }
    }

    fn findings_with_several_solutions(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        if self.unique_by.is_empty() && self.is_finished("unique_by") {
            findings.push(Finding::remark("No one given leaves exactly one solution"));
        }
        if !self.suggestions.is_empty() {
            let names = self.suggestions.iter().map(|suggestion| suggestion.clue.name.clone());
            let sentence = "Any one of these clues leaves exactly one solution";
            findings.push(Finding::list(sentence, "the first is green", names));
        }
        findings
    }
}

/// What it means to a reader that a part is incomplete.
fn shortfall(part: &str) -> Option<&'static str> {
    Some(match part {
        "solutions" => "The count was cut short",
        "possible" => "The search for possible digits was cut short, so there may be more",
        "unique_by" => "The search for givens that leave one solution was cut short",
        "suggestions" => "The search for clues that leave one solution was cut short",
        "redundant" => "The search for needless clues was cut short",
        "suspects" => "The search for suspects was cut short",
        "clash" => "The search for the clash was cut short, so a smaller one may do",
        _ => return None,
    })
}
