//! The totals of many changes, with as many of the changes themselves as there is room for.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::change::{Change, Ending};
use super::{MOST_BYTES, literal};
use crate::put;
use crate::scorecard::Scorecard;
use crate::text::table::{count, counted};

/// For each list of the totals, in bytes.
const LIST_ROOM: usize = 1200;
/// For the table of steps by technique.
const STEPS_ROOM: usize = 4000;
/// For the sentences that say what was left out.
const CLOSING_ROOM: usize = 400;
/// The first steps may take this part of the room, so that some is left for diffs.
const LEADS_SHARE: f64 = 0.6;

/// What became of one trace.
#[derive(Clone, Debug)]
pub enum Finding {
    /// It is as it was.
    Same,
    /// It differs.
    Changed(Box<Change>),
    /// It cannot be compared.
    Apart {
        /// What holds for all of its kind.
        heading: &'static str,
        /// Which it is.
        title: String,
    },
}

/// A number of things, of which only the first few are kept.
#[derive(Debug)]
struct Sample<T> {
    count: u64,
    kept: Vec<T>,
    bytes: usize,
}

impl<T> Default for Sample<T> {
    fn default() -> Self {
        Self { count: 0, kept: Vec::new(), bytes: 0 }
    }
}

impl<T> Sample<T> {
    /// Keeps it if a comment could still have room for its `bytes`.
    fn add(&mut self, item: T, bytes: usize) {
        self.count += 1;
        if self.bytes < MOST_BYTES {
            self.bytes += bytes;
            self.kept.push(item);
        }
    }
}

/// The findings on one set of traces, in bounded memory.
#[derive(Debug)]
pub struct Review {
    /// Of the traces that could be compared.
    pub scorecard: Scorecard,
    /// Whether the table of steps has the singles too, and each technique that did not change.
    pub shows_singles: bool,
    heading: String,
    same: u64,
    /// The puzzles that are no longer solved, which come first.
    lost: Sample<Change>,
    /// Other changes of an outcome, a grade or a rating, which come next.
    moved: Sample<Change>,
    unmoved: Sample<Change>,
    outcomes: BTreeMap<String, u64>,
    grades: BTreeMap<String, u64>,
    ratings: BTreeMap<String, u64>,
    apart: BTreeMap<&'static str, Sample<String>>,
}

impl Review {
    /// An empty one, under a heading in Markdown.
    pub fn new(heading: String, scorecard: Scorecard) -> Self {
        Self {
            scorecard,
            shows_singles: false,
            heading,
            same: 0,
            lost: Sample::default(),
            moved: Sample::default(),
            unmoved: Sample::default(),
            outcomes: BTreeMap::new(),
            grades: BTreeMap::new(),
            ratings: BTreeMap::new(),
            apart: BTreeMap::new(),
        }
    }

    /// Takes the next finding.
    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Same => self.same += 1,
            Finding::Apart { heading, title } => {
                let title = literal(&title);
                let bytes = title.len();
                self.apart.entry(heading).or_default().add(title, bytes);
            }
            Finding::Changed(change) => {
                self.count_moves(&change.old, &change.new);
                let bytes = change.lead.len();
                let sample = match change.has_moved() {
                    true if change.old.is_solved && !change.new.is_solved => &mut self.lost,
                    true => &mut self.moved,
                    false => &mut self.unmoved,
                };
                sample.add(*change, bytes);
            }
        }
    }

    fn count_moves(&mut self, old: &Ending, new: &Ending) {
        let [outcome, grade, _] = cells(old, new);
        if old.outcome != new.outcome {
            *self.outcomes.entry(outcome).or_default() += 1;
        }
        if old.grade != new.grade {
            *self.grades.entry(grade).or_default() += 1;
        }
        if old.rating != new.rating {
            *self.ratings.entry(if new.rating > old.rating { "up" } else { "down" }.into()).or_default() += 1;
        }
    }

    pub(super) fn text(&self, room: usize) -> String {
        let mut text = self.totals();
        let mut room = room.saturating_sub(text.len() + CLOSING_ROOM);
        let mut leads_room = (room as f64 * LEADS_SHARE) as usize;
        let changes = self.lost.kept.iter().chain(&self.moved.kept).chain(&self.unmoved.kept);
        let size = |change: &Change| row(change).len() + change.lead.len();
        let shown = changes.take_while(|change| spend(&mut leads_room, size(change))).collect_vec();
        room -= shown.iter().map(|change| size(change)).sum::<usize>();

        let rows = shown.iter().map(|change| row(change)).join("");
        if !rows.is_empty() {
            put!(text, "| Puzzle | Outcome | Grade | Rating |\n|---|---|---|---|\n{rows}\n");
        }
        let diffs = shown.iter().take_while(|change| spend(&mut room, change.diff.len())).count();
        for (at, change) in shown.iter().enumerate() {
            put!(text, "{}{}", change.lead, if at < diffs { &change.diff } else { "" });
        }
        let left_out = [
            ((shown.len() - diffs) as u64, "the diffs of the last ", "trace"),
            (self.changed() - shown.len() as u64, "all of ", "more changed trace"),
        ];
        let parts = left_out.iter().filter(|(number, ..)| *number > 0);
        let parts =
            parts.map(|(number, what, noun)| format!("{what}{}", counted(*number, noun))).join(", and ");
        if !parts.is_empty() {
            put!(text, "**Left out, to fit a comment:** {parts}.\n\n");
        }
        text
    }

    fn changed(&self) -> u64 {
        self.lost.count + self.moved.count + self.unmoved.count
    }

    fn totals(&self) -> String {
        let traces = counted(self.same + self.changed(), "trace");
        let mut text = format!("### {}\n\n", self.heading);
        if self.changed() > 0 || self.shows_singles {
            text += &self.summary();
        }
        put!(text, "**{} of {traces} changed.**", count(self.changed()));
        if self.changed() > 0 && self.changed() == self.unmoved.count {
            text += " No outcome, grade or rating moved.";
        }
        text += "\n\n";
        let mut list = String::new();
        for (name, moves) in [
            ("Outcomes", &self.outcomes),
            ("Grades", &self.grades),
            ("Ratings, solved or not", &self.ratings),
        ] {
            if !moves.is_empty() {
                let kinds = moves.iter().map(|(kind, number)| format!("{} {kind}", count(*number)));
                put!(list, "- {name}: {}\n", listed(kinds, moves.len() as u64));
            }
        }
        for (heading, Sample { count: number, kept, .. }) in &self.apart {
            put!(list, "- {heading} ({}): {}\n", count(*number), listed(kept.iter().cloned(), *number));
        }
        if !list.is_empty() {
            put!(text, "{list}\n");
        }
        text
    }

    /// The verdict, and the figures behind it.
    fn summary(&self) -> String {
        let [totals_header, steps_header] = self.scorecard.headers();
        let totals = self.scorecard.totals().iter().map(|cells| table_row(cells)).join("");
        let mut text = format!("**{}**\n\n{}", self.scorecard.verdict(), table(&totals_header, &totals));

        let techniques = self.scorecard.techniques(self.shows_singles, literal);
        let rows = techniques.iter().map(|cells| table_row(cells));
        let mut room = STEPS_ROOM;
        let mut shown = rows.take_while(|row| spend(&mut room, row.len())).collect_vec();
        if let more @ 1.. = techniques.len() - shown.len() {
            shown.push(format!("| and {} | | | |\n", counted(more as u64, "more technique")));
        }
        if !shown.is_empty() {
            text += &table(&steps_header, &shown.concat());
        }
        text
    }
}

/// A table with three columns of figures.
fn table(header: &[String], rows: &str) -> String {
    format!("{}|---|--:|--:|--:|\n{rows}\n", table_row(header))
}

fn table_row(cells: &[String]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

/// Takes `bytes` from `room`, if it has them.
fn spend(room: &mut usize, bytes: usize) -> bool {
    room.checked_sub(bytes).map(|rest| *room = rest).is_some()
}

/// The first of `total` items, and how many more there are.
fn listed(items: impl Iterator<Item = String>, total: u64) -> String {
    let mut room = LIST_ROOM;
    let mut shown = items.take_while(|item| spend(&mut room, item.len() + ", ".len())).collect_vec();
    if let more @ 1.. = total - shown.len() as u64 {
        shown.push(format!("and {} more", count(more)));
    }
    shown.join(", ")
}

/// The outcome, the grade and the rating, each with an arrow if it moved.
fn cells(old: &Ending, new: &Ending) -> [String; 3] {
    let fields = |ending: &Ending| {
        let rating = ending.rating.map(|rating| format!("{rating:.1}"));
        [Some(ending.outcome.clone()), ending.grade.clone(), rating].map(|it| it.unwrap_or("none".into()))
    };
    let (old, new) = (fields(old), fields(new));
    std::array::from_fn(|at| {
        if old[at] == new[at] { new[at].clone() } else { format!("{} → {}", old[at], new[at]) }
    })
}

/// Its row in the table of moves, if it has one.
fn row(change: &Change) -> String {
    if change.has_moved() {
        format!("| {} | {} |\n", change.title, cells(&change.old, &change.new).join(" | "))
    } else {
        String::new()
    }
}
