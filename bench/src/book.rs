//! A book against the making of its puzzles, and puzzles on a pattern.

use std::fs;

use anyhow::Result;

use crate::process::Job;
use crate::report::Row;
use crate::report::Target::{self, Under};
use crate::suite::Session;

const GRADES: [&str; 5] = ["Easy", "Medium", "Hard", "Expert", "Fiendish"];
const PER_GRADE: usize = 40;

impl Session<'_> {
    /// The book has the same orders as `generate`, and also replaces twins.
    pub fn book(&self) -> Result<Vec<Row>> {
        let (mut toml, mut generating) = (String::from("title = 'Book'\nsymmetry = 'rotate180'\n"), 0.0);
        for (grade, seed) in GRADES.into_iter().zip(1..) {
            toml += &format!(
                "[[chapter]]\ntitle = '{grade}'\ngrade = '{grade}'\ncount = {PER_GRADE}\nseed = {seed}\n"
            );
            let order = format!("-n {PER_GRADE} --seed {seed} -s human --grade {grade} --symmetry rotate180");
            generating +=
                self.cost(Job::new(self.sudocube(&format!("generate {order} -j 1")), PER_GRADE))?.seconds;
        }
        let path = self.scratch.path().join("book.toml");
        fs::write(&path, toml)?;
        let mut job = Job::new(self.sudocube("book -j 1 -o -"), 1);
        job.command.arg(path);
        let seconds = self.cost(job)?.seconds;
        let ratio = (seconds / generating, "×");
        Ok(vec![Row::figure(GRADES.len() * PER_GRADE, seconds, "time of `generate`", ratio, Under(1.5))])
    }

    pub fn heart(&self) -> Result<Vec<Row>> {
        let cells: String = include_str!("../../examples/book/heart.txt").split_whitespace().collect();
        let seconds = self.cost(self.generate(&format!("--pattern {cells}"), 10))?.seconds;
        Ok(vec![Row::figure(10, seconds, "a heart of 28 cells", (seconds, " s"), Target::None)])
    }
}
