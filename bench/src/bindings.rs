//! The Python and npm packages, against the command and against the packages that their users would have otherwise.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::corpus::{self, Input};
use crate::peers::{Generator, Solver};
use crate::process::{Clock, Job};
use crate::report::Row;
use crate::report::Target::{AtLeast, Under};
use crate::suite::Session;

/// The peers are so slow that they get fewer puzzles, and times are compared for each puzzle.
const FOR_A_PEER: usize = 300;
const GENERATED: usize = 20_000;

#[derive(clap::Args)]
pub struct Packages {
    /// A Python interpreter that has the package installed
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
    /// The folder of the built npm package, run by the `node` on the path
    #[arg(long, value_name = "DIR")]
    npm_package: Option<PathBuf>,
}

impl Session<'_> {
    pub fn python(&self) -> Result<Vec<Row>> {
        let Some(python) = &self.options.packages.python else { return Ok(Vec::new()) };
        let puzzles = self.sample("random")?;
        let input = self.input(&puzzles)?;
        let seconds = |how| {
            let mut command = Command::new(python);
            command.args(["-c", include_str!("../scripts/rate.py"), how]).arg(&input.path);
            self.cost(Job::new(command, input.count)).map(|cost| cost.seconds)
        };
        let (many, looped) = (seconds("many")?, seconds("loop")?);
        let what = "`rate_many`: time of the command";
        let mut rows =
            vec![Row::figure(input.count, many, what, (many / self.command(&input)?, "×"), Under(1.3))];

        let few = self.input(&corpus::spread(&puzzles, FOR_A_PEER))?;
        if let Some(job) = Solver::Rustoku.job(&self.options.peers, &few) {
            let theirs = self.cost(job)?.seconds * input.count as f64 / few.count as f64;
            let what = format!("a loop of `rate`: {}, scaled from {}", Solver::Rustoku.name(), few.count);
            rows.push(Row::ratio(input.count, looped, &what, theirs, AtLeast(50.0)));
        }
        Ok(rows)
    }

    pub fn node(&self) -> Result<Vec<Row>> {
        let Some(package) = &self.options.packages.npm_package else { return Ok(Vec::new()) };
        let node = |how| {
            let mut command = Command::new("node");
            command.current_dir(package);
            command.args(["--input-type=module", "-e", include_str!("../scripts/rate.js"), how]);
            command
        };
        let input = self.input(&self.sample("random")?)?;
        let command = self.command(&input)?;
        let mut rows = Vec::new();
        for (how, what) in [("many", "`rateMany`"), ("loop", "a loop of `rate`")] {
            let clock = if matches!(self.options.clock, Clock::Cpu) { "cpu" } else { "wall" };
            let runs = self.options.runs.to_string();
            let printed = stdout(node(how).arg(&input.path).args([clock, &runs]))?;
            let seconds: f64 = String::from_utf8_lossy(&printed).trim().parse()?;
            let what = format!("{what}, once warm: time of the command");
            rows.push(Row::figure(input.count, seconds, &what, (seconds / command, "×"), Under(2.0)));
        }

        let (many, few) = (self.at_most(GENERATED), self.at_most(FOR_A_PEER));
        if let Some(job) = Generator::NpmSudoku.job(&self.options.peers, few) {
            let theirs = self.cost(job)?.seconds * many as f64 / few as f64;
            let mut ours = Job::new(node("generate"), many);
            ours.command.arg(many.to_string());
            let what = format!("`generate`: {}, scaled from {few}", Generator::NpmSudoku.name());
            rows.push(Row::ratio(many, self.cost(ours)?.seconds, &what, theirs, AtLeast(100.0)));
        }

        let packed =
            stdout(Command::new("gzip").args(["-9", "-c"]).arg(package.join("wasm/sudocube_bg.wasm")))?;
        let size = (packed.len() as f64 / 1e6, " MB");
        rows.push(Row::figure(0, 0.0, "the WebAssembly file, gzipped", size, Under(1.3)));
        Ok(rows)
    }

    /// The seconds that the command takes to make the same records.
    fn command(&self, input: &Input) -> Result<f64> {
        Ok(self.cost(self.job("rate -s explainer -f json -j 1", input))?.seconds)
    }
}

fn stdout(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}
