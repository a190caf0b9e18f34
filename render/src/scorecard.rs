//! Whether a change of strategy is for the better: by puzzles solved, by steps beyond singles, and by hardest steps.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use sudocube_core::Rating;
use sudocube_core::notation::list;
use sudocube_dsl::Strategy;

use crate::text::table::{count, counted, table};
use crate::text::{Palette, locked, printable};

/// A locked trace has only the names of its steps to tell its singles by. `Singles` is a run of them.
const SINGLES: &[&str] = &["FullHouse", "HiddenSingle", "NakedSingle", "Singles"];

/// As much of a run as a scorecard needs.
#[derive(Clone, Debug)]
pub struct Outline {
    /// Whether it solved its puzzle.
    pub is_solved: bool,
    /// That of the whole run.
    pub rating: Option<Rating>,
    /// Its grade, if it has one.
    pub grade: Option<String>,
    /// How many steps bear each name.
    pub steps: BTreeMap<String, u64>,
}

impl Outline {
    /// That of a trace as a snapshot locks it.
    pub fn of_trace(trace: &str) -> Self {
        let (body, result) = trace.trim_end().rsplit_once('\n').unwrap_or_default();
        let lines = body.lines().skip(locked::LINES_BEFORE_STEPS).take_while(|line| locked::is_step(line));
        // The inner steps of an assumption are indented, and so have no name here.
        let names = lines.filter_map(|line| line.split(' ').next()).filter(|name| !name.is_empty());
        let score = locked::score(result);
        Self {
            is_solved: result.starts_with("solved"),
            rating: score.as_ref().map(|score| score.rating),
            grade: score.and_then(|score| score.grade),
            steps: names.counts().into_iter().map(|(name, steps)| (name.into(), steps as u64)).collect(),
        }
    }

    fn beyond_singles(&self) -> impl Iterator<Item = (&String, &u64)> {
        self.steps.iter().filter(|(name, _)| !SINGLES.contains(&name.as_str()))
    }
}

/// What the ratings of two runs can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ratings {
    /// Each is that of its run's hardest step.
    OfHardestStep,
    /// They are on some other scale, but the same one.
    Alike,
    /// Nothing, since their scales differ.
    Unlike,
}

impl Ratings {
    /// Those of runs by these two.
    pub fn of(old: &Strategy, new: &Strategy) -> Self {
        match old.has_scale_of(new) {
            true if new.rates_by_hardest_step() => Self::OfHardestStep,
            true => Self::Alike,
            false => Self::Unlike,
        }
    }
}

/// A figure before a change, and after it.
#[derive(Clone, Copy, Debug, Default)]
struct Figure {
    old: u64,
    new: u64,
}

impl Figure {
    fn add(&mut self, old: u64, new: u64) {
        self.old = self.old.saturating_add(old);
        self.new = self.new.saturating_add(new);
    }

    fn distance(self) -> u64 {
        self.old.abs_diff(self.new)
    }

    /// Its row in a table: the title, both values and the change.
    fn row(self, title: &str, written: impl Fn(u64) -> String) -> Vec<String> {
        let sign = if self.new > self.old { '+' } else { '-' };
        let change =
            if self.distance() == 0 { String::new() } else { format!("{sign}{}", written(self.distance())) };
        vec![title.into(), written(self.old), written(self.new), change]
    }
}

/// The totals of old runs and new runs on the same puzzles.
///
/// Steps and ratings are judged on the puzzles that both solve. Otherwise to give up early would count as a gain.
#[derive(Clone, Debug)]
pub struct Scorecard {
    ratings: Ratings,
    puzzles: u64,
    gained: u64,
    lost: u64,
    both_solve: u64,
    /// The puzzles that are neither gained nor lost, but have another rating.
    other_ratings: u64,
    /// Those that have another grade.
    other_grades: u64,
    /// Whether any puzzle has a grade from both.
    do_both_grade: bool,
    /// Beyond singles, in the puzzles that both solve.
    steps: Figure,
    /// Whether any of those puzzles takes other techniques, or another number of their steps.
    has_other_steps: bool,
    /// Of those puzzles, the ones that need more than singles. Only their ratings count.
    rated: u64,
    easier: u64,
    harder: u64,
    /// In tenths, as is the next.
    rating_sum: Figure,
    highest_rating: Figure,
    /// In all puzzles.
    by_technique: BTreeMap<String, Figure>,
}

/// What speaks for a change and what against it, each as a predicate such as `solves 2 more puzzles`.
#[derive(Default)]
struct Points {
    gains: Vec<String>,
    losses: Vec<String>,
}

impl Scorecard {
    /// An empty one.
    pub fn new(ratings: Ratings) -> Self {
        Self {
            ratings,
            puzzles: 0,
            gained: 0,
            lost: 0,
            both_solve: 0,
            other_ratings: 0,
            other_grades: 0,
            do_both_grade: false,
            steps: Figure::default(),
            has_other_steps: false,
            rated: 0,
            easier: 0,
            harder: 0,
            rating_sum: Figure::default(),
            highest_rating: Figure::default(),
            by_technique: BTreeMap::new(),
        }
    }

    /// Takes the two runs on one puzzle.
    pub fn add(&mut self, old: &Outline, new: &Outline) {
        self.puzzles += 1;
        old.steps
            .iter()
            .for_each(|(name, &steps)| self.by_technique.entry(name.clone()).or_default().add(steps, 0));
        new.steps
            .iter()
            .for_each(|(name, &steps)| self.by_technique.entry(name.clone()).or_default().add(0, steps));
        self.gained += u64::from(new.is_solved && !old.is_solved);
        self.lost += u64::from(old.is_solved && !new.is_solved);
        if old.is_solved == new.is_solved {
            self.other_ratings += u64::from(old.rating != new.rating);
            self.other_grades += u64::from(old.grade != new.grade);
            self.do_both_grade |= old.grade.is_some() && new.grade.is_some();
        }
        if !old.is_solved || !new.is_solved {
            return;
        }
        self.both_solve += 1;
        let [old_steps, new_steps]: [u64; 2] =
            [old, new].map(|run| run.beyond_singles().map(|(_, steps)| steps).sum());
        self.steps.add(old_steps, new_steps);
        self.has_other_steps |= !old.beyond_singles().eq(new.beyond_singles());
        if let (Some(old), Some(new)) = (old.rating, new.rating)
            && old_steps + new_steps > 0
            && self.ratings != Ratings::Unlike
        {
            self.rated += 1;
            self.easier += u64::from(new < old);
            self.harder += u64::from(new > old);
            self.rating_sum.add(old.tenths(), new.tenths());
            self.highest_rating.old = self.highest_rating.old.max(old.tenths());
            self.highest_rating.new = self.highest_rating.new.max(new.tenths());
        }
    }

    /// Such as `Mixed: it solves 2 more puzzles, but takes 9 more steps beyond singles (30 → 39).`
    ///
    /// Another grade is neither a gain nor a loss, but it is what readers of the puzzles see, so it is told too.
    pub fn verdict(&self) -> String {
        let mut points = Points::default();
        self.judge_puzzles(&mut points);
        self.judge_steps(&mut points);
        self.judge_ratings(&mut points);
        let verdict = match (&points.gains[..], &points.losses[..]) {
            ([], []) => return self.without_gain_or_loss(),
            (gains, []) => format!("Better: it {}.", list(gains)),
            ([], losses) => format!("Worse: it {}.", list(losses)),
            (gains, losses) => format!("Mixed: it {}, but {}.", list(gains), list(losses)),
        };
        if self.other_grades == 0 || !self.do_both_grade {
            return verdict;
        }
        format!("{verdict} It changes the grade of {}.", counted(self.other_grades, "puzzle"))
    }

    fn without_gain_or_loss(&self) -> String {
        let same = match self.both_solve {
            0 => "solves no puzzle, as before",
            _ => "solves the same puzzles, in as many steps beyond singles",
        };
        let counts = [("grade", self.other_grades), ("rating", self.other_ratings)];
        let changes = counts.into_iter().filter(|(_, puzzles)| *puzzles > 0);
        let changes = changes.map(|(what, puzzles)| format!("the {what} of {}", counted(puzzles, "puzzle")));
        match &changes.collect_vec()[..] {
            [] => format!("Neither better nor worse: it {same}."),
            changes => format!("Rated differently: it changes {}. It {same}.", list(changes)),
        }
    }

    /// A puzzle that is lost always counts against a change, however many it gains.
    fn judge_puzzles(&self, points: &mut Points) {
        if self.gained > 0 {
            let noun = if self.lost > 0 { "new puzzle" } else { "more puzzle" };
            points.gains.push(format!("solves {}", counted(self.gained, noun)));
        }
        if self.lost > 0 {
            points.losses.push(format!("no longer solves {}", counted(self.lost, "puzzle")));
        }
    }

    fn judge_steps(&self, points: &mut Points) {
        let Figure { old, new } = self.steps;
        let (side, noun) =
            if new < old { (&mut points.gains, "fewer step") } else { (&mut points.losses, "more step") };
        if old != new {
            let steps = counted(self.steps.distance(), noun);
            side.push(format!("takes {steps} beyond singles ({} → {})", count(old), count(new)));
        }
    }

    /// By the mean, and by the greater number of puzzles where that says otherwise.
    fn judge_ratings(&self, points: &mut Points) {
        // If no puzzle takes other steps, the script has only rated them anew.
        if !self.has_other_steps || self.rated == 0 {
            return;
        }
        let (verb, easier, harder) = match self.ratings {
            Ratings::OfHardestStep => ("makes the hardest step", "easier", "harder"),
            Ratings::Alike | Ratings::Unlike => ("makes the rating", "lower", "higher"),
        };
        let mean = self.mean_rating();
        let on_average = |way: &str| {
            format!("{verb} {way} on average ({} → {})", hundredths(mean.old), hundredths(mean.new))
        };
        let in_most = |way: &str, puzzles: u64, other_way: &str, others: u64| {
            let aside =
                if others > 0 { format!(" ({other_way} in {})", count(others)) } else { String::new() };
            (puzzles > others).then(|| format!("{verb} {way} in {}{aside}", counted(puzzles, "puzzle")))
        };
        let gain = (mean.new < mean.old).then(|| on_average(easier));
        let loss = (mean.new > mean.old).then(|| on_average(harder));
        points.gains.extend(gain.or_else(|| in_most(easier, self.easier, harder, self.harder)));
        points.losses.extend(loss.or_else(|| in_most(harder, self.harder, easier, self.easier)));
    }

    /// In hundredths.
    fn mean_rating(&self) -> Figure {
        let mean = |tenths: u64| (10.0 * tenths as f64 / self.rated as f64).round() as u64;
        Figure { old: mean(self.rating_sum.old), new: mean(self.rating_sum.new) }
    }

    /// The rows of the table behind the verdict, without its header.
    pub(crate) fn totals(&self) -> Vec<Vec<String>> {
        let solved = Figure { old: self.both_solve + self.lost, new: self.both_solve + self.gained };
        let mut rows = vec![solved.row(&format!("Puzzles solved, of {}", count(self.puzzles)), count)];
        if self.both_solve > 0 {
            let title = format!("Steps beyond singles, in the {} that both solve", count(self.both_solve));
            rows.push(self.steps.row(&title, count));
        }
        if self.rated > 0 {
            let what = if self.ratings == Ratings::OfHardestStep { "Hardest step" } else { "Rating" };
            let title = format!("{what}, mean of the {} that take such steps", count(self.rated));
            rows.push(self.mean_rating().row(&title, hundredths));
            let written = |tenths| Rating::from_tenths(tenths).to_string();
            rows.push(self.highest_rating.row(&format!("{what}, highest of those"), written));
        }
        rows
    }

    /// A row for each technique, with the largest changes first. A name may be any text of a locked file, so it goes
    /// through `escaped`. Unless the table `is_whole`, it has no singles, and one row for all that did not change.
    pub(crate) fn techniques(&self, is_whole: bool, escaped: fn(&str) -> String) -> Vec<Vec<String>> {
        let all = self.by_technique.iter().filter(|(name, _)| is_whole || !SINGLES.contains(&name.as_str()));
        let sorted = all.sorted_by_key(|(_, steps)| Reverse((steps.distance(), steps.new)));
        let (shown, folded): (Vec<_>, Vec<_>) =
            sorted.partition(|(_, steps)| is_whole || steps.distance() > 0);
        let mut rows =
            shown.iter().map(|(name, steps)| steps.row(&escaped(&printable(name)), count)).collect_vec();
        if !folded.is_empty() {
            let mut total = Figure::default();
            folded.iter().for_each(|(_, steps)| total.add(steps.old, steps.new));
            rows.push(total.row(&counted(folded.len() as u64, "unchanged technique"), count));
        }
        rows
    }

    /// The headers of the tables of `totals` and of `techniques`.
    pub(crate) fn headers(&self) -> [Vec<String>; 2] {
        let steps = format!("Steps in all {}", counted(self.puzzles, "puzzle"));
        ["", &steps].map(|title| [title, "Before", "After", "Change"].map(String::from).into())
    }

    /// The verdict and its tables, for a terminal.
    pub fn text(&self, palette: Palette) -> String {
        let strong = palette.strong;
        let tables = self.headers().into_iter().zip([self.totals(), self.techniques(false, str::to_owned)]);
        let tables = tables.filter(|(_, rows)| !rows.is_empty());
        let tables = tables.map(|(header, rows)| table(&[vec![header], rows].concat(), palette));
        format!("{strong}{}{strong:#}\n\n{}", self.verdict(), tables.format("\n"))
    }
}

fn hundredths(number: u64) -> String {
    format!("{}.{:02}", number / 100, number % 100)
}
