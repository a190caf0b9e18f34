//! Joins what the moves say into clauses.

use sudocube_core::variant::clue::Equation;
use sudocube_core::variant::{Cell, Cells, Digits};

/// What the text has just said, so that the next move need not repeat it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Topic {
    #[default]
    Other,
    /// That a cell has only these digits.
    Cell(Cell, Digits),
    /// Which clue, by its number, comes next.
    Clue(usize),
    /// What the open cells of that clue add up to.
    Total(usize),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mood {
    #[default]
    Plain,
    AfterIf,
    Supposing,
}

/// Unless it `is_on`, it writes nothing, and keeps only the topic.
#[derive(Clone, Default)]
pub(super) struct Teller {
    pub is_on: bool,
    pub topic: Topic,
    pub clauses: Vec<String>,
    /// For some clues, by number, what their open cells were last said to add up to.
    pub totals: Vec<(usize, Equation)>,
    /// The cells that are down to one digit, or have lost some by a rule, without a word of it.
    pub unsaid: Cells,
    /// The rules that the current move has used beside its clues.
    pub further_rules: Vec<String>,
    mood: Mood,
}

impl Teller {
    pub fn writing() -> Self {
        Self { is_on: true, ..Self::default() }
    }

    /// A new thought.
    pub fn say(&mut self, text: impl FnOnce() -> String) {
        if self.mood == Mood::Plain && self.is_on {
            self.clauses.push(text());
            self.topic = Topic::Other;
        } else {
            self.go_on("and", text);
        }
    }

    /// What follows from the last one.
    pub fn so(&mut self, text: impl FnOnce() -> String) {
        self.go_on("so", text);
    }

    /// What contradicts it.
    pub fn but(&mut self, text: impl FnOnce() -> String) {
        self.go_on("but", text);
    }

    /// More of the same thought, with no word between.
    pub fn add(&mut self, text: impl FnOnce() -> String) {
        if let Some(clause) = self.clauses.last_mut() {
            *clause += &text();
        }
    }

    fn go_on(&mut self, word: &str, text: impl FnOnce() -> String) {
        let word = if self.mood == Mood::AfterIf { "then" } else { word };
        self.add(|| format!(", {word} {}", text()));
        self.topic = Topic::Other;
        if self.mood == Mood::AfterIf {
            self.mood = Mood::Supposing;
        }
    }

    /// Starts a clause that takes in all that is said until `stop_supposing`.
    pub fn suppose(&mut self, text: impl FnOnce() -> String) {
        self.say(|| format!("if {}", text()));
        self.mood = Mood::AfterIf;
        self.unsaid = Cells::NONE;
    }

    pub fn stop_supposing(&mut self) {
        self.mood = Mood::Plain;
        self.topic = Topic::Other;
    }

    pub fn is_supposing(&self) -> bool {
        self.mood != Mood::Plain
    }
}
