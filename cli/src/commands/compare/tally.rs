//! The totals of a comparison, in bounded memory, and their tables.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;
use sudocube_core::Rating;
use sudocube_dsl::{Outcome, Report};

use super::{Entrant, Round};
use crate::render::table::{count, counted, share, table, time};
use crate::render::{Palette, printable, put, trace};

/// The totals of one strategy.
#[derive(Clone, Default)]
struct Score {
    solved: u64,
    stuck: u64,
    time: Duration,
    steps: BTreeMap<&'static str, u64>,
    /// These are of the solved puzzles: a stuck one has a rating and a grade only in part.
    rating_sum: u128,
    highest: Rating,
    grades: BTreeMap<String, u64>,
}

impl Score {
    fn add(&mut self, report: &Report, time: Duration) {
        self.time += time;
        self.stuck += u64::from(matches!(report.outcome, Outcome::Stuck));
        report.counts.iter().for_each(|&(name, steps)| *self.steps.entry(name).or_default() += steps as u64);
        if report.outcome.is_solved() {
            self.solved += 1;
            self.rating_sum += u128::from(report.rating.tenths());
            self.highest = self.highest.max(report.rating);
            report.grade.iter().for_each(|grade| *self.grades.entry(grade.clone()).or_default() += 1);
        }
    }
}

/// How the results of two strategies, by their places, differ on a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Difference {
    SolvedOnlyBy(usize, usize),
    /// The rest hold a strategy against the first, where both solve it.
    Regraded(usize),
    RatedHigher(usize),
    RatedLower(usize),
}

#[derive(Default)]
struct Cases {
    count: u64,
    listed: String,
}

pub(super) struct Tally<'a> {
    entrants: &'a [Entrant],
    most_listed: usize,
    puzzles: u64,
    scores: Vec<Score>,
    differences: BTreeMap<Difference, Cases>,
}

impl<'a> Tally<'a> {
    pub fn new(entrants: &'a [Entrant], most_listed: usize) -> Self {
        let scores = vec![Score::default(); entrants.len()];
        Self { entrants, most_listed, puzzles: 0, scores, differences: BTreeMap::new() }
    }

    pub fn puzzles(&self) -> u64 {
        self.puzzles
    }

    pub fn add(&mut self, round: &Round) {
        let (reports, first) = (&round.reports, &round.reports[0]);
        self.puzzles += 1;
        for (at, report) in reports.iter().enumerate() {
            self.scores[at].add(report, round.times[at]);
            if !report.outcome.is_solved() {
                continue;
            }
            for loser in reports.iter().positions(|other| !other.outcome.is_solved()) {
                self.note(Difference::SolvedOnlyBy(at, loser), round, String::new);
            }
            // Ratings and grades on two scales would differ everywhere, and tell nothing.
            if !first.outcome.is_solved()
                || !self.entrants[0].strategy.has_scale_of(&self.entrants[at].strategy)
            {
                continue;
            }
            let ratings = || format!("  {} -> {}", first.rating, report.rating);
            if let (Some(old), Some(new)) = (&first.grade, &report.grade)
                && old != new
            {
                self.note(Difference::Regraded(at), round, || format!("  {old} -> {new}"));
            }
            if report.rating > first.rating {
                self.note(Difference::RatedHigher(at), round, ratings);
            } else if report.rating < first.rating {
                self.note(Difference::RatedLower(at), round, ratings);
            }
        }
    }

    fn note(&mut self, difference: Difference, round: &Round, detail: impl FnOnce() -> String) {
        let cases = self.differences.entry(difference).or_default();
        cases.count += 1;
        if cases.count <= self.most_listed as u64 {
            let origin = round.origin.to_string();
            put!(cases.listed, "  {}  {}{}\n", trace::start(&round.board), printable(&origin), detail());
        }
    }

    pub fn text(&self, shows_steps: bool, palette: Palette) -> String {
        let grades =
            self.entrants.iter().flat_map(|entrant| entrant.strategy.grades()).unique().collect_vec();
        let mut parts = vec![table(&self.totals(), palette)];
        if !grades.is_empty() {
            let of_grade = |at: usize, grade: &str| {
                let is_known = self.entrants[at].strategy.grades().contains(&grade);
                is_known.then(|| self.scores[at].grades.get(grade).copied().unwrap_or(0))
            };
            parts.push(table(&self.breakdown("solved as", &grades, of_grade), palette));
        }
        if shows_steps {
            let of_name = |at: usize, name: &str| self.scores[at].steps.get(name).copied();
            let names = self.scores.iter().flat_map(|score| score.steps.keys().copied()).sorted().dedup();
            let total = |name: &&str| (0..self.scores.len()).filter_map(|at| of_name(at, name)).sum::<u64>();
            let names = names.sorted_by_key(|name| std::cmp::Reverse(total(name))).collect_vec();
            parts.push(table(&self.breakdown("steps of", &names, of_name), palette));
        }
        // Of one puzzle, the traces tell more.
        if self.puzzles > 1 {
            parts.push(self.differences(palette));
        }
        parts.join("\n")
    }

    fn totals(&self) -> Vec<Vec<String>> {
        let others = |score: &Score| self.puzzles - score.solved - score.stuck;
        let header = ["strategy", "solved", "", "stuck", "other", "steps", "mean rating", "highest", "time"];
        let row = |(entrant, score): (&Entrant, &Score)| {
            let if_solved = |figure: String| if score.solved > 0 { figure } else { "-".into() };
            vec![
                entrant.name.clone(),
                count(score.solved),
                share(score.solved as f64, self.puzzles as f64),
                count(score.stuck),
                count(others(score)),
                count(score.steps.values().sum()),
                if_solved(format!("{:.2}", score.rating_sum as f64 / 10.0 / score.solved as f64)),
                if_solved(score.highest.to_string()),
                time(score.time),
            ]
        };
        let mut rows = vec![header.map(String::from).to_vec()];
        rows.extend(self.entrants.iter().zip(&self.scores).map(row));
        if self.scores.iter().all(|score| others(score) == 0) {
            let other = header.iter().position(|title| *title == "other").expect("it is in the header");
            rows.iter_mut().for_each(|row| drop(row.remove(other)));
        }
        rows
    }

    /// A row for each of `names`, and a column for each strategy.
    fn breakdown(
        &self,
        title: &str,
        names: &[&str],
        figure: impl Fn(usize, &str) -> Option<u64>,
    ) -> Vec<Vec<String>> {
        let header = std::iter::once(title.into()).chain(self.entrants.iter().map(|it| it.name.clone()));
        let row = |&name: &&str| {
            let figures = (0..self.entrants.len()).map(|at| figure(at, name).map_or("-".into(), count));
            std::iter::once(name.into()).chain(figures).collect()
        };
        std::iter::once(header.collect()).chain(names.iter().map(row)).collect()
    }

    fn differences(&self, palette: Palette) -> String {
        let (name, strong, mut text) = (|at: usize| &self.entrants[at].name, palette.strong, String::new());
        if !self.differences.keys().any(|it| matches!(it, Difference::SolvedOnlyBy(..))) {
            text += "They solve the same puzzles.\n";
        }
        for (difference, Cases { count, listed }) in &self.differences {
            let (puzzles, first) = (counted(*count, "puzzle"), name(0));
            let title = match *difference {
                Difference::SolvedOnlyBy(at, loser) => {
                    format!("{} solves {puzzles} that {} does not", name(at), name(loser))
                }
                Difference::Regraded(at) => format!("{} grades {puzzles} otherwise than {first}", name(at)),
                Difference::RatedHigher(at) => format!("{} rates {puzzles} higher than {first}", name(at)),
                Difference::RatedLower(at) => format!("{} rates {puzzles} lower than {first}", name(at)),
            };
            let ending = match self.most_listed as u64 {
                0 => ".",
                most if most < *count => ", such as:",
                _ => ":",
            };
            put!(text, "{strong}{title}{ending}{strong:#}\n{listed}");
        }
        text
    }
}
