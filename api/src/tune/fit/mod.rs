//! Moves constants so that the ratings order the puzzles as their labels do.
//!
//! A round tries a few values of each constant, has a model of those runs guess the best values of all, and runs that
//! guess. Later rounds look nearer. At the end, each constant becomes as round as it can at next to no loss.

mod correlation;
mod model;
mod rejection;

use std::collections::HashMap;

use itertools::Itertools;
use sudocube_dsl::label_number;

use self::correlation::Ranking;
use self::model::{Model, Probe};
pub(super) use self::rejection::Rejection;
use super::TuneError;
use super::constants::Movable;
use super::search::{Accepted, Search};

/// One puzzle in this many is held out, if there are [`LEAST_TO_HOLD_OUT`].
const HELD_OUT_SHARE: usize = 5;
pub(super) const LEAST_TO_HOLD_OUT: usize = 25;
const MOST_ROUNDS: usize = 8;
/// A share of what the correlation lacks of 1. Less than this is not worth another round, or a number that is not round.
const NEGLIGIBLE: f64 = 0.005;

/// Rank correlations at the start and at the end.
pub(super) struct Correlations {
    pub fitted: [f64; 2],
    /// Nothing if the labels that are held out give no order.
    pub held_out: Option<[f64; 2]>,
    pub held_out_puzzles: usize,
    /// Why the constants are back where they were, if they are.
    pub rejection: Option<Rejection>,
}

struct Fit<'s, 'a> {
    search: &'s mut Search<'a>,
    /// The counted puzzles. Those from `fitted` on are held out.
    puzzles: Vec<usize>,
    fitted: usize,
    labels: Ranking,
    /// Of the best candidate.
    correlation: f64,
    /// The ratings that values have given, or nothing if they lost a puzzle.
    known: HashMap<Vec<i64>, Option<Vec<f64>>>,
}

pub(super) fn fit(search: &mut Search<'_>) -> Result<Correlations, TuneError> {
    let puzzles = search.shuffled();
    let held_out_puzzles = if puzzles.len() < LEAST_TO_HOLD_OUT { 0 } else { puzzles.len() / HELD_OUT_SHARE };
    let fitted = puzzles.len() - held_out_puzzles;
    let label =
        |&puzzle: &usize| search.runs.samples[puzzle].label.as_deref().and_then(label_number).unwrap_or(0.0);
    let numbers = puzzles.iter().map(label).collect_vec();
    let Some(labels) = Ranking::new(&numbers[..fitted]) else {
        if search.is_stopped() {
            return Ok(Correlations {
                fitted: [0.0; 2],
                held_out: None,
                held_out_puzzles: 0,
                rejection: None,
            });
        }
        return Err(TuneError::EqualLabels(numbers[0]));
    };

    let at_start = labels.correlation(&ratings(&search.start, &puzzles[..fitted]));
    let mut fit = Fit { search, puzzles, fitted, labels, correlation: at_start, known: HashMap::new() };
    fit.improve();
    fit.round_off(at_start);
    let held_out = Ranking::new(&numbers[fitted..]).map(|labels| {
        [&fit.search.start, &fit.search.best]
            .map(|it| labels.correlation(&ratings(it, &fit.puzzles[fitted..])))
    });
    let at_end = fit.correlation;
    let rejection = Rejection::of(at_end, fitted, held_out);
    if rejection.is_none() {
        return Ok(Correlations { fitted: [at_start, at_end], held_out, held_out_puzzles, rejection });
    }
    search.best = search.start.clone();
    let held_out = held_out.map(|[before, _]| [before; 2]);
    Ok(Correlations { fitted: [at_start; 2], held_out, held_out_puzzles, rejection })
}

fn ratings(accepted: &Accepted, puzzles: &[usize]) -> Vec<f64> {
    puzzles.iter().map(|&puzzle| accepted.runs[puzzle].value).collect()
}

impl Fit<'_, '_> {
    fn constants(&self) -> Vec<Movable> {
        self.search.script.movable_constants(&self.search.best.candidate)
    }

    fn values(&self) -> Vec<i64> {
        self.constants().iter().map(|constant| constant.value).collect()
    }

    fn negligible(&self) -> f64 {
        NEGLIGIBLE * (1.0 - self.correlation)
    }

    fn improve(&mut self) {
        // The probes reach this part of each range.
        let mut divisor = 1;
        for round in 1..=MOST_ROUNDS {
            let before = self.correlation;
            let model = self.probe(divisor, round);
            let guess = model.best_guess(&self.labels, &mut self.search.random, self.search.runs.token);
            let real = self.try_values(&guess.values, self.correlation.next_up());
            let is_model_right =
                real.is_some_and(|real| (real - guess.correlation).abs() <= self.negligible() + 1e-6);
            let has_gained = self.correlation - before > self.negligible();
            let is_nearest = self.constants().iter().all(|constant| constant.span() <= divisor);
            if self.search.is_stopped()
                || self.correlation > 1.0 - 1e-9
                || !has_gained && (is_model_right || is_nearest) && round > 1
            {
                break;
            }
            // A wrong model that still leads uphill, as that of a product does, is worth asking again as widely.
            if is_model_right || !has_gained {
                divisor *= 4;
            }
        }
    }

    /// Runs some values around each constant. Any that is better than the best is accepted on the way.
    fn probe(&mut self, divisor: i64, round: usize) -> Model {
        let centre = self.values();
        let ratings = ratings(&self.search.best, &self.puzzles[..self.fitted]);
        let mut all = Vec::new();
        for (at, constant) in self.constants().iter().enumerate() {
            let status = format!(
                "rank correlation {:.3}; round {round}, trying {}",
                self.correlation,
                constant.name()
            );
            self.search.runs.host.show(&status);
            let mut probes = vec![Probe { value: constant.value, ratings: ratings.clone() }];
            for value in constant.around(constant.span() / divisor) {
                let mut values = centre.clone();
                values[at] = value;
                self.try_values(&values, self.correlation.next_up());
                probes.extend(
                    self.known.get(&values).cloned().flatten().map(|ratings| Probe { value, ratings }),
                );
            }
            probes.sort_by_key(|probe| probe.value);
            all.push(probes);
        }
        Model { centre, ratings, probes: all }
    }

    /// Puts all constants back where they were, or else each, or else at the roundest value that does about as well.
    fn round_off(&mut self, at_start: f64) {
        let least = (self.correlation - self.negligible()).max(at_start);
        let starts = self.search.script.movable_constants(&self.search.start.candidate);
        if at_start >= least {
            self.try_values(&starts.iter().map(|start| start.value).collect_vec(), least);
        }
        for (at, start) in starts.iter().enumerate() {
            let constant = &self.constants()[at];
            self.search.runs.host.show(&format!(
                "rank correlation {:.3}; rounding {}",
                self.correlation,
                constant.name()
            ));
            for value in std::iter::once(start.value).chain(constant.rounder()) {
                let mut values = self.values();
                values[at] = value;
                self.try_values(&values, least);
                if self.values() == values {
                    break;
                }
            }
        }
    }

    /// The correlation of these values, unless they lose a puzzle. They are accepted if it is `least` or more.
    fn try_values(&mut self, values: &[i64], least: f64) -> Option<f64> {
        if values == self.values() {
            return Some(self.correlation);
        } else if let Some(known) = self.known.get(values) {
            let correlation = self.labels.correlation(known.as_ref()?);
            if correlation < least {
                return Some(correlation);
            }
        }
        let script = self.search.script;
        let mut edits = self.search.best.candidate.edits.clone();
        for (constant, &value) in self.constants().iter().zip(values) {
            edits = script.setting(edits, constant, value);
        }
        let candidate = script.candidate(edits).filter(|_| !self.search.is_stopped())?;
        let fitted = &self.puzzles[..self.fitted];
        let runs = self.search.runs.of(&candidate, fitted);
        let ratings =
            fitted.iter().zip(&runs).map(|(&puzzle, run)| self.search.score(puzzle, run).map(|_| run.value));
        let ratings: Option<Vec<f64>> = ratings.collect();
        let correlation = ratings.as_ref().map(|ratings| self.labels.correlation(ratings));
        self.known.insert(values.into(), ratings);
        let correlation = correlation?;
        if correlation >= least && self.search.accept(candidate, &self.puzzles, runs) {
            self.correlation = correlation;
        }
        Some(correlation)
    }
}
