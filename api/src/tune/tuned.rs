//! The result of a search, and its report.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;
use sudocube_core::notation::list;
use sudocube_render::put;
use sudocube_render::text::table::{count, counted, table, time};
use sudocube_render::text::{Palette, printable};

use super::changes::{self, Change, ChangeKind};
use super::fit::{Correlations, LEAST_TO_HOLD_OUT, Rejection};
use super::runs::{Ending, Times};
use super::search::Search;
use super::{Goal, TuneError};

/// A script that is tuned on fewer puzzles is likely to fit only those.
const FEW_PUZZLES: usize = 100;

/// A tuned script, with its figures before and after. It displays as the report of `sudocube tune`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Tuned {
    /// The new script, with the line ends of the old.
    pub text: String,
    /// `time`, `size`, `rank correlation`, or the number as it was given.
    pub goal: String,
    /// The goal's figure for the old script: seconds, calls, the correlation or the sum.
    pub before: f64,
    /// That for the new one.
    pub after: f64,
    /// How many puzzles there were.
    pub puzzles: usize,
    /// How many the old script solves.
    pub solved_before: usize,
    /// How many the new one does. If the search was stopped, it may solve more.
    pub solved_after: usize,
    /// The calls in the old script's own file.
    pub calls_before: usize,
    /// Those in the new one's.
    pub calls_after: usize,
    /// How many of the puzzles that the old script solves get another rating.
    pub ratings_changed: usize,
    /// How many of them get another grade.
    pub grades_changed: usize,
    /// How many puzzles a fit has held out.
    pub held_out: usize,
    /// The old script's correlation on those.
    pub held_out_before: Option<f64>,
    /// The new one's.
    pub held_out_after: Option<f64>,
    /// By kind, then from top to bottom.
    pub changes: Vec<Change>,
    /// The work: how often a puzzle was run, on average.
    pub runs: f64,
    /// Whether the token stopped the search, so that this is only the best so far.
    pub stopped: bool,
    /// Why a fit has failed, if the rating does not follow the labels. The script then has its old constants.
    pub failure: Option<String>,
    /// What to keep in mind about the new script.
    pub warnings: Vec<String>,
    #[serde(skip)]
    kind: Goal,
}

impl Tuned {
    pub(super) fn new(search: &Search<'_>, correlations: Option<Correlations>) -> Result<Self, TuneError> {
        let Search { script, start, best, .. } = search;
        let stopped = search.is_stopped();
        let [before, after] = match &correlations {
            Some(correlations) => correlations.fitted,
            None if script.goal == Goal::Time => times(search),
            None if script.goal == Goal::Size => [start, best].map(|it| it.candidate.size as f64),
            None => [start, best].map(|it| search.sum(it) / 10.0),
        };
        let [solved_before, solved] =
            [start, best].map(|it| it.runs.iter().filter(|run| run.ending == Ending::Solved).count());
        let solved_after = solved + newly_solved_among_uncounted(search);
        let held_out = correlations.as_ref().and_then(|it| it.held_out);
        let rejection = correlations.as_ref().and_then(|it| it.rejection);
        // A search that was cut short proves nothing about the labels.
        let failure = rejection.filter(|it| it.is_failure() && !stopped);
        let solved_runs =
            || start.runs.iter().zip(&best.runs).filter(|(old, _)| old.ending == Ending::Solved);
        let puzzles = search.runs.samples.len();
        let mut tuned = Self {
            text: script.text(&best.tidied)?,
            goal: script.goal.name().into(),
            before,
            after,
            puzzles,
            solved_before,
            solved_after,
            calls_before: start.candidate.size,
            calls_after: best.candidate.size,
            ratings_changed: solved_runs().filter(|(old, new)| old.rating != new.rating).count(),
            grades_changed: solved_runs().filter(|(old, new)| old.grade != new.grade).count(),
            held_out: correlations.map_or(0, |it| it.held_out_puzzles),
            held_out_before: held_out.map(|[before, _]| before),
            held_out_after: held_out.map(|[_, after]| after),
            changes: changes::between(script, best),
            runs: (10.0 * search.runs.count.get() as f64 / puzzles as f64).round() / 10.0,
            stopped,
            failure: failure.map(|it| it.to_string()),
            warnings: Vec::new(),
            kind: script.goal.clone(),
        };
        tuned.warnings = tuned.warnings(search, rejection);
        Ok(tuned)
    }

    fn warnings(&self, search: &Search<'_>, rejection: Option<Rejection>) -> Vec<String> {
        let mut warnings = Vec::new();
        let left_out = search.start.runs.iter().filter(|run| run.ending == Ending::Unusable).count();
        if left_out > 0 {
            warnings.push(format!(
                "left out {} with several solutions or none, out of time, or with no value for the goal",
                counted(left_out as u64, "puzzle")
            ));
        }
        let used = search.counted.len();
        let puzzles = counted(used as u64, "puzzle");
        let has = |kind| self.changes.iter().any(|change| change.kind == kind);
        if self.kind == Goal::Fit {
            if self.held_out == 0 && !self.changes.is_empty() {
                warnings.push(format!(
                    "with under {LEAST_TO_HOLD_OUT} puzzles none is held out, so the fit may be chance"
                ));
            }
            warnings.extend(rejection.filter(|it| !it.is_failure()).map(|it| it.to_string()));
        } else if has(ChangeKind::Dropped) || has(ChangeKind::Set) {
            warnings.push(format!(
                "the script was tuned on {puzzles}, and may be stuck on others that it solved before"
            ));
        } else if has(ChangeKind::Moved) && used < FEW_PUZZLES {
            warnings.push(format!("the script was tuned on only {puzzles}, and may do no better on others"));
        }
        if !search.script.unit_values.is_empty() {
            let names = list(search.script.unit_values.iter().map(|(name, _)| name).unique());
            warnings.push(format!(
                "a unit's constant cannot be written into the script, so set {names} whenever it runs"
            ));
        }
        warnings
    }

    pub(crate) fn report(&self, palette: Palette) -> String {
        let row = |title: &str, cells: [String; 2]| [title.to_owned()].into_iter().chain(cells).collect_vec();
        let counts = |counts: [usize; 2]| counts.map(|it| count(it as u64));
        let mut rows = vec![row("", ["before", "after"].map(String::from))];
        if self.kind != Goal::Size {
            rows.push(row(&printable(&self.goal), [self.before, self.after].map(|it| self.figure(it))));
        }
        if let (Some(before), Some(after)) = (self.held_out_before, self.held_out_after) {
            let title = format!("on {} held out", count(self.held_out as u64));
            rows.push(row(&title, [before, after].map(|it| self.figure(it))));
        }
        let title = format!("solved of {}", count(self.puzzles as u64));
        rows.push(row(&title, counts([self.solved_before, self.solved_after])));
        rows.push(row("calls", counts([self.calls_before, self.calls_after])));

        let mut text = table(&rows, palette) + "\n";
        let width = self.changes.iter().map(|change| change.line.to_string().len()).max().unwrap_or(0);
        for Change { kind, line, text: what } in &self.changes {
            put!(text, "{:7}  line {line:<width$}  {}\n", kind.word(), printable(what));
        }
        if self.changes.is_empty() {
            text += "Nothing better was found, so the script is as it was.\n";
        } else if self.solved_before > 0 {
            put!(text, "\n{}\n", self.other_results());
        }
        text
    }

    /// No goal keeps ratings and grades as they are, and whoever publishes them must know.
    fn other_results(&self) -> String {
        let solved = counted(self.solved_before as u64, "solved puzzle");
        let [ratings, grades] = [self.ratings_changed, self.grades_changed].map(|it| count(it as u64));
        match (self.ratings_changed, self.grades_changed) {
            (0, 0) => "No solved puzzle has another rating or grade.".into(),
            (_, 0) => format!("The rating changes for {ratings} of {solved}, and no grade does."),
            _ => format!("The rating changes for {ratings} of {solved}, and the grade for {grades}."),
        }
    }

    fn figure(&self, value: f64) -> String {
        match self.kind {
            Goal::Time => time(Duration::from_secs_f64(value)),
            Goal::Fit => format!("{value:.3}"),
            _ => {
                let tenths = (10.0 * value.abs()).round() as u64;
                let sign = if value < 0.0 { "-" } else { "" };
                let is_whole = self.before.fract() == 0.0 && self.after.fract() == 0.0;
                let fraction = if is_whole { String::new() } else { format!(".{}", tenths % 10) };
                format!("{sign}{}{fraction}", count(tenths / 10))
            }
        }
    }
}

impl Display for Tuned {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report(Palette::PLAIN))
    }
}

/// Timed afresh, since the times that won were partly luck. A search that was stopped has only those of single runs.
fn times(search: &Search<'_>) -> [f64; 2] {
    search.runs.host.show("timing the old and the new script");
    let Times { old, new } = search.times();
    if search.is_stopped() {
        return [&search.start, &search.best].map(|it| search.sum(it));
    }
    [old, if search.is_unchanged() { old } else { new }]
}

/// Where the goal is only about the solved puzzles, the stuck ones have not been run since the start.
fn newly_solved_among_uncounted(search: &Search<'_>) -> usize {
    if search.is_unchanged() {
        return 0;
    }
    let mut stuck = search.start.runs.iter().positions(|run| run.ending == Ending::Stuck).collect_vec();
    stuck.retain(|puzzle| search.counted.binary_search(puzzle).is_err());
    search.runs.of(&search.best.candidate, &stuck).iter().filter(|run| run.ending == Ending::Solved).count()
}
