//! The totals of a comparison, in bounded memory.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use itertools::Itertools;
use sudocube_core::Rating;
use sudocube_dsl::{Playable, Strategy};
use sudocube_render::put;
use sudocube_render::scorecard::{Ratings, Scorecard};
use sudocube_render::text::{printable, start};

use super::Entry;

/// The totals of one strategy.
#[derive(Debug)]
pub(super) struct Score<'a> {
    pub name: &'a str,
    pub strategy: &'a Strategy,
    pub solved: u64,
    pub stuck: u64,
    pub timed_out: u64,
    pub time: Duration,
    pub steps: BTreeMap<&'static str, u64>,
    /// These are of the solved puzzles: a stuck one has a rating and a grade only in part.
    pub rating_sum: u128,
    pub highest: Rating,
    pub grades: BTreeMap<String, u64>,
}

impl<'a> Score<'a> {
    fn new(name: &'a str, strategy: &'a Strategy) -> Self {
        Self {
            name,
            strategy,
            solved: 0,
            stuck: 0,
            timed_out: 0,
            time: Duration::ZERO,
            steps: BTreeMap::new(),
            rating_sum: 0,
            highest: Rating::ZERO,
            grades: BTreeMap::new(),
        }
    }

    fn add(&mut self, entry: &Entry) {
        self.time += entry.time;
        self.stuck += u64::from(entry.is_stuck);
        self.timed_out += u64::from(entry.is_timed_out);
        entry.counts.iter().for_each(|&(name, steps)| *self.steps.entry(name).or_default() += steps as u64);
        if entry.is_solved {
            self.solved += 1;
            self.rating_sum += u128::from(entry.rating.tenths());
            self.highest = self.highest.max(entry.rating);
            entry.grade.iter().for_each(|grade| *self.grades.entry(grade.clone()).or_default() += 1);
        }
    }
}

/// How the results of two strategies, by their places, differ on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Difference {
    SolvedOnlyBy(usize, usize),
    /// The rest hold a strategy against the first, where both solve it.
    Regraded(usize),
    RatedHigher(usize),
    RatedLower(usize),
}

#[derive(Debug, Default)]
pub(super) struct Cases {
    pub count: u64,
    pub listed: String,
    /// Of each that is listed, where it stands and how it differs.
    pub places: Vec<(String, String)>,
}

/// What some strategies made of the same puzzles. It displays as the tables of `sudocube compare`.
#[derive(Debug)]
pub struct Comparison<'a> {
    pub(super) most_listed: usize,
    pub(super) puzzles: u64,
    pub(super) scores: Vec<Score<'a>>,
    pub(super) differences: BTreeMap<Difference, Cases>,
    /// For each strategy but the first, against that one.
    pub(super) scorecards: Vec<Scorecard>,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(strategies: &[(&'a str, &'a Strategy)], most_listed: usize) -> Self {
        let scores = strategies.iter().map(|&(name, strategy)| Score::new(name, strategy)).collect();
        let others = strategies.iter().skip(1);
        let scorecards =
            others.map(|(_, other)| Scorecard::new(Ratings::of(strategies[0].1, other))).collect();
        Self { most_listed, puzzles: 0, scores, differences: BTreeMap::new(), scorecards }
    }

    /// How many puzzles there were.
    pub fn puzzles(&self) -> u64 {
        self.puzzles
    }

    /// How many of them each strategy solved.
    pub fn solved(&self) -> impl Iterator<Item = u64> {
        self.scores.iter().map(|score| score.solved)
    }

    /// Takes an entry of each strategy.
    pub(crate) fn add(&mut self, puzzle: &impl Playable, place: impl Display, entries: &[Entry]) {
        self.puzzles += 1;
        self.scores.iter_mut().zip(entries).for_each(|(score, entry)| score.add(entry));
        let outlines = entries.iter().map(Entry::outline).collect_vec();
        for (scorecard, other) in self.scorecards.iter_mut().zip(outlines.iter().skip(1)) {
            scorecard.add(&outlines[0], other);
        }
        let mut note = |difference: Difference, detail: &dyn Display| {
            let cases = self.differences.entry(difference).or_default();
            cases.count += 1;
            if cases.count <= self.most_listed as u64 {
                cases.places.push((place.to_string(), detail.to_string()));
                put!(cases.listed, "  {}  {}{detail}\n", start::line(puzzle), printable(&place.to_string()));
            }
        };
        for at in entries.iter().positions(|entry| entry.is_solved) {
            for loser in entries.iter().positions(|other| !other.is_solved) {
                note(Difference::SolvedOnlyBy(at, loser), &"");
            }
            let (first, entry) = (&entries[0], &entries[at]);
            // Ratings and grades on two scales would differ everywhere, and tell nothing.
            if !first.is_solved || !self.scores[0].strategy.has_scale_of(self.scores[at].strategy) {
                continue;
            }
            if let (Some(old), Some(new)) = (&first.grade, &entry.grade)
                && old != new
            {
                note(Difference::Regraded(at), &format_args!("  {old} -> {new}"));
            }
            if entry.rating != first.rating {
                let way = if entry.rating > first.rating {
                    Difference::RatedHigher
                } else {
                    Difference::RatedLower
                };
                note(way(at), &format_args!("  {} -> {}", first.rating, entry.rating));
            }
        }
    }
}
