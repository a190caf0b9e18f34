//! The rows of the table.

use std::fmt;

pub const HEADER: &str =
    "| Benchmark | Puzzles | Sudocube | Against | Result | Target |\n|---|--:|--:|---|--:|---|";

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    Under(f64),
    None,
}

/// A row, but for its first column.
pub struct Row {
    pub puzzles: usize,
    pub seconds: f64,
    /// What the result compares with, or what it measures.
    pub against: String,
    pub result: f64,
    /// With its leading space, if it takes one.
    pub unit: &'static str,
    pub target: Target,
}

impl Row {
    /// How many times as fast as another run ours was.
    pub fn ratio(puzzles: usize, ours: f64, other: &str, theirs: f64, target: Target) -> Self {
        let against = format!("{other}, {} s", rounded(theirs));
        Self { puzzles, seconds: ours, against, result: theirs / ours, unit: "×", target }
    }

    pub fn figure(
        puzzles: usize,
        seconds: f64,
        what: &str,
        (result, unit): (f64, &'static str),
        target: Target,
    ) -> Self {
        Self { puzzles, seconds, against: what.to_owned(), result, unit, target }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puzzles, against, result, unit, .. } = self;
        write!(f, "| {puzzles} | {} s | {against} | {}{unit} |", rounded(self.seconds), rounded(*result))?;
        let verdict = |met| if met { "met" } else { "**missed**" };
        match self.target {
            Target::AtLeast(bound) => write!(f, " at least {bound}{unit}: {} |", verdict(*result >= bound)),
            Target::Under(bound) => write!(f, " under {bound}{unit}: {} |", verdict(*result < bound)),
            Target::None => write!(f, " |"),
        }
    }
}

/// Three significant digits, or all those before the point.
fn rounded(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_says_whether_its_target_is_met() {
        let row = |target| Row::ratio(10, 0.05, "peer", 0.6, Target::AtLeast(target)).to_string();
        assert_eq!(row(10.0), "| 10 | 0.0500 s | peer, 0.600 s | 12.0× | at least 10×: met |");
        assert!(row(20.0).ends_with("at least 20×: **missed** |"));
    }
}
