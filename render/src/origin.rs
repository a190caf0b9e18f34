use std::fmt::{self, Display, Formatter};

/// Where a puzzle stands in the input. It displays as `file:line`.
#[derive(Clone, Copy, Debug)]
pub struct Origin<'a> {
    /// The file, or what stands for one.
    pub name: &'a str,
    /// Counted from 1.
    pub line: u64,
    /// The title, id or comment that came with the puzzle.
    pub label: Option<&'a str>,
    /// What was read from its prose and drawings, and what was not.
    pub reading: Option<&'a str>,
}

impl Origin<'_> {
    /// That of a puzzle which a program hands over.
    pub const CALLER: Self = Self { name: "<puzzle>", line: 1, label: None, reading: None };

    /// Its place, and its label if it has one.
    pub fn title(&self) -> String {
        self.label.map_or(self.to_string(), |label| format!("{self} ({label})"))
    }
}

impl Display for Origin<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.line)
    }
}
