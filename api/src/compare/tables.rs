//! A comparison, for people.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_render::put;
use sudocube_render::scorecard::Scorecard;
use sudocube_render::text::Palette;
use sudocube_render::text::table::{count, counted, share, table, time};

use super::totals::{Cases, Comparison, Difference, Score};

/// The tables of `sudocube compare`.
impl Display for Comparison<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(false, Palette::PLAIN))
    }
}

impl Comparison<'_> {
    pub(crate) fn text(&self, shows_steps: bool, palette: Palette) -> String {
        let mut parts = self.tables(shows_steps).iter().map(|rows| table(rows, palette)).collect_vec();
        // Of one puzzle, the traces tell more.
        if self.puzzles > 1 {
            parts.push(self.verdicts());
            parts.push(self.differences(palette));
        }
        parts.join("\n")
    }

    /// The same, for a page to lay out.
    pub(crate) fn record(&self) -> Value {
        let case = |(source, detail): &(String, String)| json!({ "source": source, "detail": detail.trim() });
        let differences = self.differences.iter().map(|(&difference, Cases { count, places, .. })| {
            let cases = places.iter().map(case).collect_vec();
            json!({ "title": self.title(difference, *count), "count": count, "cases": cases })
        });
        json!({
            "puzzles": self.puzzles,
            "tables": self.tables(true),
            "differences": differences.collect_vec(),
            "timedOut": self.scores.iter().map(|score| score.timed_out).collect_vec(),
        })
    }

    fn tables(&self, shows_steps: bool) -> Vec<Vec<Vec<String>>> {
        let grades = self.scores.iter().flat_map(|score| score.strategy.grades()).unique().collect_vec();
        let mut parts = vec![self.totals()];
        if !grades.is_empty() {
            let of_grade = |at: usize, grade: &str| {
                let is_known = self.scores[at].strategy.grades().contains(&grade);
                is_known.then(|| self.scores[at].grades.get(grade).copied().unwrap_or(0))
            };
            parts.push(self.breakdown("solved as", &grades, of_grade));
        }
        if shows_steps {
            let of_name = |at: usize, name: &str| self.scores[at].steps.get(name).copied();
            let names = self.scores.iter().flat_map(|score| score.steps.keys().copied()).sorted().dedup();
            let total = |name: &&str| (0..self.scores.len()).filter_map(|at| of_name(at, name)).sum::<u64>();
            let names = names.sorted_by_key(|name| std::cmp::Reverse(total(name))).collect_vec();
            parts.push(self.breakdown("steps of", &names, of_name));
        }
        parts
    }

    fn totals(&self) -> Vec<Vec<String>> {
        let others = |score: &Score<'_>| self.puzzles - score.solved - score.stuck;
        let header = ["strategy", "solved", "", "stuck", "other", "steps", "mean rating", "highest", "time"];
        let row = |score: &Score<'_>| {
            let if_solved = |figure: String| if score.solved > 0 { figure } else { "-".into() };
            vec![
                score.name.into(),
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
        rows.extend(self.scores.iter().map(row));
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
        let header = std::iter::once(title.into()).chain(self.scores.iter().map(|it| it.name.into()));
        let row = |&name: &&str| {
            let figures = (0..self.scores.len()).map(|at| figure(at, name).map_or("-".into(), count));
            std::iter::once(name.into()).chain(figures).collect()
        };
        std::iter::once(header.collect()).chain(names.iter().map(row)).collect()
    }

    /// Whether each strategy is better than the first.
    fn verdicts(&self) -> String {
        let others = self.scores.iter().skip(1).zip(&self.scorecards);
        let line = |(score, scorecard): (&Score<'_>, &Scorecard)| {
            format!("{} against {}. {}\n", score.name, self.scores[0].name, scorecard.verdict())
        };
        others.map(line).collect()
    }

    fn title(&self, difference: Difference, count: u64) -> String {
        let name = |at: usize| self.scores[at].name;
        let puzzles = counted(count, "puzzle");
        let first = name(0);
        match difference {
            Difference::SolvedOnlyBy(at, loser) => {
                format!("{} solves {puzzles} that {} does not", name(at), name(loser))
            }
            Difference::Regraded(at) => format!("{} grades {puzzles} otherwise than {first}", name(at)),
            Difference::RatedHigher(at) => format!("{} rates {puzzles} higher than {first}", name(at)),
            Difference::RatedLower(at) => format!("{} rates {puzzles} lower than {first}", name(at)),
        }
    }

    fn differences(&self, palette: Palette) -> String {
        let strong = palette.strong;
        let mut text = String::new();
        if !self.differences.keys().any(|it| matches!(it, Difference::SolvedOnlyBy(..))) {
            text += "They solve the same puzzles.\n";
        }
        for (difference, Cases { count, listed, .. }) in &self.differences {
            let title = self.title(*difference, *count);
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
