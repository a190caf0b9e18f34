//! The benchmarks and their targets.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::Options;
use crate::corpus::{self, Input};
use crate::latency::{Answers, Trace};
use crate::peers::{Generator, Solver};
use crate::process::{Clock, Cost, Job};
use crate::report::Row;
use crate::report::Target::{self, AtLeast, Under};

pub struct Benchmark {
    pub name: &'static str,
    pub run: fn(&Session) -> Result<Vec<Row>>,
}

const fn benchmark(name: &'static str, run: fn(&Session) -> Result<Vec<Row>>) -> Benchmark {
    Benchmark { name, run }
}

#[rustfmt::skip]
pub const BENCHMARKS: &[Benchmark] = &[
    // These come first, while this process is small: Linux counts its memory towards a child's peak.
    benchmark("memory-nested", |s| s.memory_on_nested()),
    benchmark("memory-variants", |s| s.memory_on_variants()),
    benchmark("scaling", |s| s.scaling()),
    benchmark("basics", |s| s.race("rate -s basics", "17-clue", &[(Solver::CrateBasics, 6.0), (Solver::Qqwing, 15.0)])),
    benchmark("count-hardest", |s| s.race("count", "hardest", &[(Solver::Tdoku, 1.0)])),
    benchmark("count-17-clue", |s| s.race("count", "17-clue", &[(Solver::Tdoku, 0.67)])),
    benchmark("qqwing", |s| s.race("rate -s qqwing", "random", &[(Solver::QqwingStats, 10.0)])),
    benchmark("hodoku", |s| s.race("rate -s hodoku", "random", &[(Solver::Hodoku, 20.0)])),
    benchmark("explainer-17-clue", |s| s.race("rate -s explainer", "17-clue", &[(Solver::Skfr, 25.0)])),
    benchmark("explainer-random", |s| s.race("rate -s explainer", "random", &[(Solver::Skfr, 20.0)])),
    benchmark("explainer-top1465", |s| s.race("rate -s explainer", "top1465", &[(Solver::Skfr, 25.0)])),
    benchmark("explainer-nested", |s| s.race("rate -s explainer", "nested", &[(Solver::SukakuForge, 2.0)])),
    benchmark("explainer-eleven", |s| s.race("rate -s explainer", "eleven", &[(Solver::Skfr, 8.0)])),
    benchmark("one-grade", |s| s.one_grade()),
    benchmark("sukaku", |s| s.race("rate -s sukaku", "sukaku", &[(Solver::SukakuExplainer, 300.0)])),
    benchmark("braids", |s| s.race("rate -s braids", "whips", &[(Solver::Shc("B"), 50.0)])),
    benchmark("bxb", |s| s.race("rate -s bxb", "bxb", &[(Solver::Shc("BxB"), 20.0)])),
    benchmark("variant-diagonal", |s| s.race("rate --rules x", "diagonal", &[(Solver::SukakuExplainerX, 20.0)])),
    benchmark("variant-solo", |s| s.race_on_variants("rate", "solo.txt", Solver::Solo, 0.33)),
    benchmark("variant-count", |s| s.race_on_variants("count", "generated.jsonl", Solver::Iss, 5.0)),
    benchmark("variant-killer", |s| s.race_on_variants("count", "killer-hard.jsonl", Solver::Iss, 1.0)),
    benchmark("generate-plain", |s| s.race_to_generate("", 2000, &[(Generator::Crate, 1.0), (Generator::Qqwing, 50.0)])),
    benchmark("generate-intermediate", |s| {
        s.race_to_generate("-s qqwing --grade Intermediate", 300, &[(Generator::QqwingIntermediate, 50.0)])
    }),
    benchmark("generate-swordfish", |s| s.generate_rare("--needs Swordfish")),
    benchmark("generate-rated-9", |s| s.generate_rare("--where Rating>=9.0")),
    benchmark("generate-extreme", |s| s.generate_extreme()),
    benchmark("generate-heart", |s| s.heart()),
    benchmark("generate-killers", |s| s.generate_killers()),
    benchmark("book", |s| s.book()),
    benchmark("patterns", |s| s.patterns()),
    benchmark("minlex", |s| s.minlex()),
    benchmark("threads-basics", |s| s.threads("rate -s basics", "17-clue", 10)),
    benchmark("threads-explainer", |s| s.threads("rate -s explainer", "random", 1)),
    benchmark("start-up", |s| s.start_up()),
    benchmark("lsp", |s| s.language_server()),
    benchmark("playground", |s| s.playground()),
    benchmark("hint", |s| s.hint()),
    benchmark("human-hardest", |s| s.human_on_hardest()),
    benchmark("shortest", |s| s.shortest()),
    benchmark("profile", |s| s.profile()),
    benchmark("tune", |s| s.tune()),
    benchmark("effort", |s| s.effort()),
    benchmark("traces", |s| s.traces_against_full()),
    benchmark("html", |s| s.html()),
    benchmark("python", |s| s.python()),
    benchmark("node", |s| s.node()),
];

pub struct Session<'a> {
    pub options: &'a Options,
    pub scratch: TempDir,
}

impl Session<'_> {
    fn race(&self, arguments: &str, collection: &str, peers: &[(Solver, f64)]) -> Result<Vec<Row>> {
        let input = self.input(&self.sample(collection)?)?;
        let peers = peers.iter().filter_map(|&(peer, target)| {
            Some((peer.name(), peer.job(&self.options.peers, &input)?, target))
        });
        self.ratios(self.job(&format!("{arguments} -f line -j 1"), &input), peers.collect())
    }

    fn race_to_generate(&self, filter: &str, count: usize, peers: &[(Generator, f64)]) -> Result<Vec<Row>> {
        let count = self.at_most(count);
        let peers = peers
            .iter()
            .filter_map(|&(peer, target)| Some((peer.name(), peer.job(&self.options.peers, count)?, target)));
        self.ratios(self.generate(filter, count), peers.collect())
    }

    pub fn ratios(&self, ours: Job, peers: Vec<(&str, Job, f64)>) -> Result<Vec<Row>> {
        if peers.is_empty() {
            return Ok(Vec::new());
        }
        let (count, seconds) = (ours.lines, self.cost(ours)?.seconds);
        let row = |(name, job, target)| {
            Ok(Row::ratio(count, seconds, name, self.cost(job)?.seconds, AtLeast(target)))
        };
        peers.into_iter().map(row).collect()
    }

    fn generate_rare(&self, filter: &str) -> Result<Vec<Row>> {
        let seconds = self.cost(self.generate(filter, 10))?.seconds;
        Ok(vec![Row::figure(10, seconds, &format!("`{filter}`"), (seconds, " s"), Under(10.0))])
    }

    fn generate_extreme(&self) -> Result<Vec<Row>> {
        let count = self.at_most(5);
        let mut job = self.generate("--grade Extreme", count);
        let seconds = job.best_of(1, self.options.clock, self.scratch.path())?.seconds;
        Ok(vec![Row::figure(count, seconds, "each", (seconds / count as f64, " s"), Target::None)])
    }

    /// What `human`'s grade adds to Explainer's rating.
    fn one_grade(&self) -> Result<Vec<Row>> {
        let input = self.input(&self.sample("random")?)?;
        let rating = self.cost(self.job("rate -s explainer -f line -j 1", &input))?.seconds;
        let both = self.cost(self.job("rate -f line -j 1", &input))?.seconds;
        let what = "time of `rate -s explainer`";
        Ok(vec![Row::figure(input.count, both, what, (both / rating, "×"), Under(2.5))])
    }

    fn minlex(&self) -> Result<Vec<Row>> {
        let row = |collection| {
            let input = self.input(&self.sample(collection)?)?;
            let seconds = self.cost(self.job("convert --to minlex -j 1", &input))?.seconds;
            Ok(Row::figure(
                input.count,
                seconds,
                collection,
                (input.count as f64 / seconds, "/s"),
                AtLeast(20_000.0),
            ))
        };
        ["17-clue", "random"].into_iter().map(row).collect()
    }

    /// The collection is repeated, so that the run is long enough to time.
    fn threads(&self, arguments: &str, collection: &str, repeats: usize) -> Result<Vec<Row>> {
        let puzzles = self.sample(collection)?;
        let input = self.input(puzzles.iter().cycle().take(puzzles.len() * repeats))?;
        let seconds = |threads| {
            let mut job = self.job(&format!("{arguments} -f line -j {threads}"), &input);
            job.best_of(self.options.runs, Clock::Wall, self.scratch.path()).map(|cost| cost.seconds)
        };
        Ok(vec![Row::ratio(input.count, seconds(2)?, "one thread, not two", seconds(1)?, AtLeast(1.8))])
    }

    /// Rates a grid with one empty cell, by each of the large bundled scripts.
    fn start_up(&self) -> Result<Vec<Row>> {
        let digits = (1..81).map(|cell| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1).to_string());
        let input = self.input([&format!(".{}", digits.collect::<String>())])?;
        let row = |strategy| {
            let mut job = self.job(&format!("rate -s {strategy} -f line -j 1"), &input);
            let seconds =
                job.best_of(10 * self.options.runs, self.options.clock, self.scratch.path())?.seconds;
            Ok(Row::figure(1, seconds, &format!("`-s {strategy}`"), (1e3 * seconds, " ms"), Under(5.0)))
        };
        ["human", "hodoku", "explainer"].into_iter().map(row).collect()
    }

    fn hint(&self) -> Result<Vec<Row>> {
        let (_, traces) = self.traces(&self.sample("top1465")?)?;
        let positions: Vec<_> = traces.iter().flat_map(Trace::positions).collect();
        let answers = Answers::collect(self.sudocube("hint -f json -j 1"), &positions)?;
        let result = (answers.milliseconds(99), " ms");
        Ok(vec![Row::figure(positions.len(), answers.seconds(), "99 of 100 positions", result, Under(50.0))])
    }

    fn human_on_hardest(&self) -> Result<Vec<Row>> {
        let mut puzzles = self.collection("hardest")?;
        puzzles.truncate(self.at_most(375));
        let (answers, _) = self.traces(&puzzles)?;
        let row = |(what, percentile)| {
            Row::figure(
                puzzles.len(),
                answers.seconds(),
                what,
                (answers.milliseconds(percentile), " ms"),
                Target::None,
            )
        };
        Ok([("median", 50), ("worst", 100)].map(row).into())
    }

    fn profile(&self) -> Result<Vec<Row>> {
        let row = |(strategy, collection)| {
            let input = self.input(&self.sample(collection)?)?;
            let plain = self.cost(self.job(&format!("rate -s {strategy} -f line -j 1"), &input))?.seconds;
            let profiled = self
                .cost(Job { lines: 1, ..self.job(&format!("profile -s {strategy} -j 1"), &input) })?
                .seconds;
            Ok(Row::figure(
                input.count,
                profiled,
                &format!("time of `rate -s {strategy}`"),
                (profiled / plain, "×"),
                Under(2.0),
            ))
        };
        [("basics", "17-clue"), ("human", "random")].into_iter().map(row).collect()
    }

    fn traces_against_full(&self) -> Result<Vec<Row>> {
        let input = self.input(&self.sample("random")?)?;
        let seconds = |option: &str| {
            let job = self.job(&format!("solve {option} -j 1"), &input);
            self.cost(job).map(|cost| cost.seconds)
        };
        let full = seconds("")?;
        let row = |(option, most)| {
            let seconds = seconds(option)?;
            let what = format!("`{option}`, in times of `solve`");
            Ok(Row::figure(input.count, seconds, &what, (seconds / full, "×"), Under(most)))
        };
        [("--prune", 2.0), ("--brief", 1.0)].into_iter().map(row).collect()
    }

    fn shortest(&self) -> Result<Vec<Row>> {
        let puzzles = corpus::rated(&self.options.corpus.join("random.txt"), 4.2..=8.5)?;
        let input = self.input(puzzles.iter().take(self.at_most(1000)))?;
        let seconds = |name: &str| {
            Ok::<_, anyhow::Error>(self.cost(self.job(&format!("solve -s {name} -j 1"), &input))?.seconds)
        };
        let (human, shortest) = (seconds("human")?, seconds("shortest")?);
        Ok(vec![Row::figure(
            input.count,
            shortest,
            "in times of `human`",
            (shortest / human, "×"),
            Under(25.0),
        )])
    }

    fn html(&self) -> Result<Vec<Row>> {
        let (_, traces) = self.traces(&self.sample("top1465")?)?;
        let longest = traces.iter().max_by_key(|trace| trace.steps.len()).context("no traces")?;
        let page = self.scratch.path().join("page.html");
        let mut job = self.job("solve -f html", &self.input([&longest.puzzle])?);
        job.command.arg("-o").arg(job.results.insert(page.clone()));
        let seconds = self.cost(job)?.seconds;
        let megabytes = page.metadata()?.len() as f64 / 1e6;
        Ok(vec![Row::figure(1, seconds, "page of the longest trace", (megabytes, " MB"), Under(2.0))])
    }

    fn memory_on_nested(&self) -> Result<Vec<Row>> {
        let input = self.input(&self.sample("nested")?)?;
        let cost = self.job("rate -s explainer -f line -j 1", &input).best_of(
            1,
            self.options.clock,
            self.scratch.path(),
        )?;
        Ok(vec![Row::figure(
            input.count,
            cost.seconds,
            "peak memory, at most",
            (cost.peak_megabytes, " MB"),
            Under(200.0),
        )])
    }

    /// Ten times the input should take ten times as long, and no more memory.
    fn scaling(&self) -> Result<Vec<Row>> {
        let puzzles = self.collection("17-clue")?;
        let cost = |lines| {
            let input = self.input(puzzles.iter().cycle().take(lines))?;
            self.job("rate -s basics -f line -j 1", &input).best_of(
                1,
                self.options.clock,
                self.scratch.path(),
            )
        };
        let lines = 10 * self.at_most(1_000_000);
        let (small, large) = (cost(lines / 10)?, cost(lines)?);
        let row = |what, result, target| Row::figure(lines, large.seconds, what, result, target);
        Ok(vec![
            row("time of a tenth of the lines", (large.seconds / small.seconds, "×"), Under(11.0)),
            row(
                "memory of a tenth of the lines",
                (large.peak_megabytes / small.peak_megabytes, "×"),
                Under(1.2),
            ),
            row("peak memory, at most", (large.peak_megabytes, " MB"), Under(100.0)),
        ])
    }
}

/// What the benchmarks are made of.
impl Session<'_> {
    pub fn at_most(&self, count: usize) -> usize {
        self.options.sample.map_or(count, |sample| count.min(sample as usize))
    }

    fn collection(&self, name: &str) -> Result<Vec<String>> {
        corpus::read(&self.options.corpus.join(name).with_extension("txt"))
    }

    pub fn sample(&self, name: &str) -> Result<Vec<String>> {
        let puzzles = self.collection(name)?;
        Ok(corpus::spread(&puzzles, self.at_most(puzzles.len())))
    }

    pub fn input<'a>(&self, puzzles: impl IntoIterator<Item = &'a String>) -> Result<Input> {
        Input::write(self.scratch.path(), puzzles)
    }

    pub fn sudocube(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.options.sudocube);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn job(&self, arguments: &str, input: &Input) -> Job {
        let mut job = Job::new(self.sudocube(arguments), input.count);
        job.command.arg(&input.path);
        job
    }

    pub fn generate(&self, filter: &str, count: usize) -> Job {
        Job::new(self.sudocube(&format!("generate -n {count} --seed 1 -f line -j 1 {filter}")), count)
    }

    pub fn cost(&self, mut job: Job) -> Result<Cost> {
        job.best_of(self.options.runs, self.options.clock, self.scratch.path())
    }

    /// How `human` solves each puzzle, and how long it takes.
    fn traces(&self, puzzles: &[String]) -> Result<(Answers, Vec<Trace>)> {
        let answers = Answers::collect(self.sudocube("solve -f json -j 1"), puzzles)?;
        let traces =
            answers.lines.iter().map(|line| serde_json::from_str(line)).collect::<Result<Vec<Trace>, _>>()?;
        for trace in &traces {
            ensure!(trace.outcome == "solved", "the outcome of {} is {}", trace.puzzle, trace.outcome);
        }
        Ok((answers, traces))
    }
}
