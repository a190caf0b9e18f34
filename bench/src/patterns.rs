//! A pattern in a script against the built-in technique that it mirrors.

use std::fs;

use anyhow::Result;

use crate::corpus::Input;
use crate::report::Row;
use crate::report::Target::Under;
use crate::suite::Session;

const MIRRORED: [&str; 5] = ["XYWing", "WWing", "EmptyRectangle", "Skyscraper", "FinnedXWing"];

impl Session<'_> {
    pub fn patterns(&self) -> Result<Vec<Row>> {
        let input = self.input(&self.sample("random")?)?;
        fs::write(self.scratch.path().join("mirrors.pas"), include_str!("../scripts/mirrors.pas"))?;
        let row = |technique| {
            let built_in = self.seconds_with(technique, &input)?;
            let pattern = self.seconds_with(&format!("{technique}Pattern"), &input)?;
            let what = format!("time of `Basics` and `sweep {technique}`");
            Ok(Row::figure(input.count, pattern, &what, (pattern / built_in, "×"), Under(2.0)))
        };
        MIRRORED.into_iter().map(row).collect()
    }

    /// The time to rate with the basics and `call`.
    fn seconds_with(&self, call: &str, input: &Input) -> Result<f64> {
        let script = self.scratch.path().join("sweep.pas");
        let body = format!("repeat Basics until not sweep {call}");
        fs::write(&script, format!("program P; uses Common, Mirrors; begin {body} end."))?;
        let mut job = self.job("rate -f line -j 1", input);
        job.command.arg("-s").arg(&script);
        Ok(self.cost(job)?.seconds)
    }
}
