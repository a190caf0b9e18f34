//! `snapshot`: holds each puzzle's trace against the one in the `store`.

mod store;

use std::collections::HashSet;
use std::path::PathBuf;

use sudocube_core::Board;
use sudocube_dsl::{Outcome, Runner};

use self::store::{Key, Store, Stored};
use crate::batch::{Batch, Output, Puzzle, Verdict};
use crate::error::{Failure, Result, Status, say};
use crate::options::{Io, Timeout};
use crate::render::{Palette, diff, printable};

/// Lock a strategy's traces in files, and show a diff when they change
///
/// Each puzzle gets one file, which holds what `solve` prints. Other files in the folder are never touched.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube snapshot -s mine.pas --dir traces --update puzzles.txt
  sudocube snapshot -s mine.pas --dir traces puzzles.txt")]
pub(crate) struct Options {
    /// A bundled strategy, or a script
    #[arg(short, long, value_name = "NAME|FILE.pas", default_value = "human")]
    strategy: PathBuf,

    /// The folder of the traces, one for each strategy
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,

    /// Accept the traces as they are now, and remove those of puzzles that are gone
    #[arg(long)]
    update: bool,

    /// The input is only some of the puzzles: leave the traces of the others alone
    #[arg(long)]
    partial: bool,

    #[command(flatten)]
    timeout: Timeout,

    #[command(flatten)]
    io: Io,
}

/// What is to be said and done about one puzzle.
struct Finding {
    key: Key,
    report: String,
    to_write: Option<String>,
}

pub(super) fn run(options: &Options) -> Result {
    if options.dir.exists() && !options.dir.is_dir() {
        return Err(Failure::new(format_args!("{} is not a folder", options.dir.display())));
    }
    let (strategy, store) = (crate::strategy(&options.strategy)?, Store(&options.dir));
    let mut batch = Batch::open(&options.io, &[&strategy])?;
    let (palette, mut seen, mut has_news) = (batch.output.palette(), HashSet::new(), false);
    batch.for_each(
        || strategy.runner().timeout(options.timeout.limit),
        |runner, puzzle, board| match options.examine(runner, puzzle, board, palette) {
            Ok((finding, verdict)) => (Ok(finding), verdict),
            Err(failure) => (Err(failure), Verdict::UNREADABLE),
        },
        |finding, output| {
            let Finding { key, report, to_write } = finding?;
            if !seen.insert(key) {
                return Ok(());
            }
            to_write.iter().try_for_each(|trace| store.write(key, trace))?;
            has_news |= !report.is_empty();
            tell(output, &report)
        },
    )?;

    // An unreadable puzzle may be the very one that a trace belongs to.
    let is_whole = !options.partial && batch.status() != Status::BadInput;
    let orphans = if is_whole { store.orphans(&seen)? } else { Vec::new() };
    for &orphan in &orphans {
        let word = if options.update { store.remove(orphan).map(|()| "removed")? } else { "orphan" };
        let path = store.path(orphan);
        tell(&mut batch.output, &format!("{word:8} {}  its puzzle is not in the input\n", path.display()))?;
    }
    let status = batch.finish()?.max(Status::success_if(options.update || orphans.is_empty()));
    if !options.update && !options.io.delivery.quiet && (has_news || !orphans.is_empty()) {
        say("To accept the traces as they are now, run this again with --update.");
    }
    Ok(status)
}

/// A closed pipe must neither pass for success nor leave an update half done.
fn tell(output: &mut Output, text: &str) -> Result<()> {
    match output.write(text.as_bytes()) {
        Err(Failure::ClosedPipe) => Ok(()),
        other => other,
    }
}

impl Options {
    fn examine(
        &self,
        runner: &mut Runner<'_>,
        puzzle: &Puzzle,
        board: &Board,
        palette: Palette,
    ) -> Result<(Finding, Verdict)> {
        let (store, run) = (Store(&self.dir), runner.solve(board));
        let trace = crate::trace(board, &run);
        let key = Key::of(&trace);
        let (path, origin) = (store.path(key).display().to_string(), puzzle.title());
        let line = |word: &str, text: &str| format!("{word:8} {}  {}\n", printable(&path), printable(text));
        let refusal = |cause: &str| {
            let report = line("refused", &format!("{origin}: {cause}"));
            Ok((Finding { key, report, to_write: None }, Verdict::new("refused", Status::Shortfall)))
        };
        if matches!(run.outcome, Outcome::Limit | Outcome::Unsound(_)) {
            return refusal(&run.message().unwrap_or_default());
        }
        let (word, report) = match store.read(key)? {
            Stored::Foreign => return refusal("this file is not a trace of that puzzle; move it away"),
            Stored::Trace(old) if old == trace => {
                let finding = Finding { key, report: String::new(), to_write: None };
                return Ok((finding, Verdict::new("unchanged", Status::Success)));
            }
            Stored::Trace(_) if self.update => ("updated", line("updated", &origin)),
            Stored::Trace(old) => ("changed", diff::unified([&path, &origin], &old, &trace, palette)),
            Stored::Nothing if self.update => ("added", line("added", &origin)),
            Stored::Nothing => ("missing", line("missing", &origin)),
        };
        let finding = Finding { key, report, to_write: self.update.then_some(trace) };
        Ok((finding, Verdict::new(word, Status::success_if(self.update))))
    }
}
