//! Runs a command over its puzzles: streaming, on several threads, with output in input order.

mod destination;
pub(crate) mod interrupt;
mod output;
mod picture_files;
pub(crate) mod pool;
mod progress;
mod slow;
mod staging;

use std::collections::HashSet;
use std::hash::Hash;
use std::path::Path;
use std::sync::Arc;

pub(crate) use output::{Output, replace};
pub(crate) use picture_files::PictureFiles;
pub(crate) use progress::{Progress, Summary};
use slow::SlowLine;
use sudocube_api::jobs::{Input, Item, Job, Purpose, RuleList, Verdict};
use sudocube_api::{Board, Puzzle, ReadError, Strategy, Token};

use crate::error::{Result, Status, say};
use crate::inputs::{Inputs, Queued};
use crate::options::Io;

impl pool::Source for Inputs {
    #[inline]
    fn is_ready(&self) -> bool {
        self.has_next_at_hand()
    }
}

/// The results of some puzzles in a row.
struct Chunk<T> {
    results: Vec<T>,
    errors: Vec<String>,
    notices: Vec<String>,
    summary: Summary,
    bytes_read: u64,
}

impl<T> Default for Chunk<T> {
    fn default() -> Self {
        Self {
            results: Vec::new(),
            errors: Vec::new(),
            notices: Vec::new(),
            summary: Summary::default(),
            bytes_read: 0,
        }
    }
}

impl<T: Send> pool::Part for Chunk<T> {
    fn bytes(&self) -> usize {
        self.results.capacity() * size_of::<T>() + self.errors.capacity() * 200 + 200
    }
}

/// What one thread keeps from chunk to chunk.
struct Thread<W> {
    worker: W,
    watched: Option<Arc<slow::Worker>>,
    /// How many results its last chunk had. The next has room for as many, since growing would fault in fresh pages.
    last_length: usize,
}

/// The inputs and output of a command, open.
pub(crate) struct Batch {
    inputs: Inputs,
    rules: Option<RuleList>,
    threads: usize,
    progress: Progress,
    pub output: Output,
}

impl Batch {
    /// Opens the output, unless it is one of the inputs or of `scripts`.
    pub fn open(io: &Io, scripts: &[&Strategy]) -> Result<Self> {
        Self::open_sparing(io, scripts, None)
    }

    /// Like `open`, for a command that has read `more` files.
    pub fn open_sparing<'a>(
        io: &Io,
        scripts: &[&Strategy],
        more: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self> {
        Self::open_with_rules(io, io.reading.read()?.rules, scripts, more)
    }

    /// Like `open_sparing`, for a command that has read `--rules` itself.
    pub fn open_with_rules<'a>(
        io: &Io,
        rules: Option<RuleList>,
        scripts: &[&Strategy],
        more: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self> {
        let more = Vec::from_iter(more);
        let inputs = Inputs::new(&io.inputs);
        let scripts = script_files(scripts.iter().copied());
        let output = Output::open(io.delivery.output.as_deref(), inputs.paths().chain(scripts).chain(more))?;
        let progress = Progress::new(io.delivery.quiet, inputs.total_bytes(), "puzzles");
        Ok(Self { inputs, rules, threads: io.delivery.thread_count(), progress, output })
    }

    /// Has each puzzle bring the line that it stood on.
    pub fn keeping_lines(mut self) -> Self {
        self.inputs.keeps_lines = true;
        self
    }

    /// Takes an input of nothing but blank space for no puzzles, not for a mistake.
    pub fn allowing_empty(mut self) -> Self {
        self.inputs.allows_empty = true;
        self
    }

    /// Prints each puzzle's record, and finishes.
    pub fn print<J: Job>(mut self, job: &J) -> Result {
        self.print_header(job)?;
        self.stream(
            J::PURPOSE,
            || job.worker(),
            |worker, input, puzzle, out| job.record(worker, input, puzzle, out),
            |bytes, output| output.write(&bytes),
        )?;
        self.output.write(job.footer().as_bytes())?;
        self.finish()
    }

    /// Like `print`, but Ctrl-C cancels `token`, and ends the program once the job has printed what it had.
    pub fn print_until_interrupted<J: Job>(mut self, job: &J, token: &Token) -> Result {
        interrupt::cancel_before_ending(token);
        self.stream(
            J::PURPOSE,
            || job.worker(),
            |worker, input, puzzle, out| match token.is_stopped() {
                true => Verdict::new("interrupted", Status::Shortfall),
                false => job.record(worker, input, puzzle, out),
            },
            |bytes, output| {
                output.write(&bytes)?;
                if token.is_stopped() { interrupt::end() } else { Ok(()) }
            },
        )?;
        self.finish()
    }

    /// Like `print`, but leaves out each puzzle whose `key` an earlier one had. It keeps every key in memory.
    pub fn print_distinct<J: Job, K: Eq + Hash + Send>(
        mut self,
        job: &J,
        key: impl Fn(&Board) -> K + Sync,
    ) -> Result {
        self.print_header(job)?;
        let (mut seen, mut repeats) = (HashSet::new(), 0);
        self.stream(
            J::PURPOSE,
            || job.worker(),
            |worker, input, puzzle, records| {
                let mut out = Vec::new();
                let verdict = job.record(worker, input, puzzle, &mut out);
                let board = puzzle.ok().and_then(|puzzle| puzzle.classic().ok());
                records.push((board.map(&key), out));
                verdict
            },
            |records, output| {
                let mut out = Vec::new();
                for (key, record) in records {
                    if key.is_none_or(|key| seen.insert(key)) { out.extend(record) } else { repeats += 1 }
                }
                output.write(&out)
            },
        )?;
        self.progress.leave_out(repeats);
        self.finish()
    }

    /// Puts each puzzle's record in a file of its own, and finishes. With a `key`, it leaves out repeats.
    pub fn write_pictures<J: Job, K: Eq + Hash + Send>(
        mut self,
        job: &J,
        key: Option<impl Fn(&Board) -> K + Sync>,
        mut pictures: PictureFiles,
    ) -> Result {
        let (mut seen, mut repeats) = (HashSet::new(), 0);
        self.stream(
            J::PURPOSE,
            || job.worker(),
            |worker, input, puzzle, files| {
                let mut file = Vec::new();
                let verdict = job.record(worker, input, puzzle, &mut file);
                let board = puzzle.ok().and_then(|puzzle| puzzle.classic().ok());
                let key = board.zip(key.as_ref()).map(|(board, key)| key(board));
                files.extend((!file.is_empty()).then_some((key, input.ordinal, file)));
                verdict
            },
            |files, _| {
                for (key, number, file) in files {
                    if key.is_none_or(|key| seen.insert(key)) {
                        pictures.add(number, file)?
                    } else {
                        repeats += 1
                    }
                }
                Ok(())
            },
        )?;
        pictures.finish(!self.progress.is_incomplete())?;
        self.progress.leave_out(repeats);
        self.finish()
    }

    fn print_header(&mut self, job: &impl Job) -> Result<()> {
        let mut header = Vec::new();
        job.header(&mut header);
        self.output.write(&header)
    }

    /// Has `work` make a value of each readable puzzle on any thread, and hands those to `take` in order.
    pub fn for_each<W, T: Send>(
        &mut self,
        worker: impl Fn() -> W + Sync,
        work: impl Fn(&mut W, Item<'_>) -> (T, Verdict) + Sync,
        take: impl FnMut(T, &mut Output) -> Result<()> + Send,
    ) -> Result<()> {
        self.for_each_read_for(Purpose::Solving, worker, work, take)
    }

    /// Like `for_each`, for a job that reads puzzles for another `purpose`.
    pub fn for_each_read_for<W, T: Send>(
        &mut self,
        purpose: Purpose,
        worker: impl Fn() -> W + Sync,
        work: impl Fn(&mut W, Item<'_>) -> (T, Verdict) + Sync,
        mut take: impl FnMut(T, &mut Output) -> Result<()> + Send,
    ) -> Result<()> {
        self.stream(
            purpose,
            worker,
            |worker, input, puzzle, values| {
                let puzzle = match puzzle {
                    Ok(puzzle) => puzzle,
                    Err(cause) => return Verdict::refused(cause.to_string()),
                };
                let (value, verdict) = work(worker, Item { input, puzzle });
                values.push(value);
                verdict.with_reading(puzzle)
            },
            |values, output| values.into_iter().try_for_each(|value| take(value, output)),
        )
    }

    fn stream<W, T: Send>(
        &mut self,
        purpose: Purpose,
        worker: impl Fn() -> W + Sync,
        work: impl Fn(&mut W, &Input, std::result::Result<&Puzzle, &ReadError>, &mut Vec<T>) -> Verdict + Sync,
        mut take: impl FnMut(Vec<T>, &mut Output) -> Result<()> + Send,
    ) -> Result<()> {
        let Self { inputs, rules, threads, progress, output } = self;
        let slow_line = progress.slow_line();
        let worker = || Thread {
            worker: worker(),
            watched: slow_line.as_ref().map(SlowLine::add_this_thread),
            last_length: 0,
        };
        let work = |Thread { worker, watched, last_length }: &mut Thread<W>,
                    item: std::result::Result<Queued, String>,
                    chunk: &mut Chunk<T>| {
            let Queued { input, bytes_read } = match item {
                Ok(queued) => queued,
                Err(error) => {
                    chunk.summary.note_lost_input();
                    return chunk.errors.push(error);
                }
            };
            chunk.bytes_read = bytes_read;
            if chunk.results.capacity() == 0 {
                chunk.results.reserve(*last_length);
            }
            let place = input.place();
            let mut read_and_work =
                || work(worker, &input, input.unpack(rules.as_ref(), purpose).as_ref(), &mut chunk.results);
            let verdict = match watched {
                Some(watched) => watched.work_on(place, read_and_work),
                None => read_and_work(),
            };
            *last_length = chunk.results.len();
            chunk.summary.add(&verdict);
            for warning in verdict.warnings {
                chunk.errors.push(format!("{}: {warning}", input.origin()));
            }
            for notice in verdict.notices {
                if !chunk.notices.contains(&notice) {
                    chunk.notices.push(notice);
                }
            }
        };
        let mut told = HashSet::new();
        pool::map_in_order(inputs, *threads, worker, work, |chunk: Chunk<T>| {
            progress.advance(chunk.bytes_read, &chunk.summary);
            for notice in chunk.notices.iter().filter(|&notice| told.insert(notice.clone())) {
                progress.say(&format!("warning: {notice}"));
            }
            chunk.errors.iter().for_each(|error| progress.say(error));
            progress.around_output(output.is_terminal(), || take(chunk.results, output))
        })
    }

    /// The worst status of the puzzles so far.
    pub fn status(&self) -> Status {
        self.progress.status()
    }

    /// Finishes a command whose output is one document. With none, it leaves no file.
    pub fn finish_with(mut self, document: Option<Vec<u8>>) -> Result {
        let Some(document) = document else {
            let status = self.progress.finish().status();
            say("There is no puzzle to show, so nothing was written.");
            return self.output.abandon().map(|()| status.max(Status::Shortfall));
        };
        self.progress.around_output(self.output.is_terminal(), || self.output.write(&document))?;
        self.finish()
    }

    /// Puts the output in place, and prints the summary.
    pub fn finish(self) -> Result {
        let summary = self.progress.finish();
        let is_rightly_empty = self.inputs.allows_empty && summary.status() == Status::Success;
        if summary.is_incomplete() && !is_rightly_empty {
            self.output.abandon()?;
        } else {
            self.output.finish()?;
        }
        Ok(summary.status())
    }
}

/// The files that some strategies were read from.
pub(crate) fn script_files<'a>(
    strategies: impl Iterator<Item = &'a Strategy>,
) -> impl Iterator<Item = &'a Path> {
    strategies.flat_map(Strategy::sources).filter_map(|source| source.path())
}

/// Prints `text` on standard output: the whole of a command that reads no puzzles.
pub(crate) fn print(text: &str) -> Result {
    Output::open(None, [])?.write(text.as_bytes())?;
    Ok(Status::Success)
}
