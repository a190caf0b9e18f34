use std::path::PathBuf;

use sudocube_api::jobs::hint::Hints;
use sudocube_api::jobs::{Job, Verdict};
use sudocube_api::requests::HintRequest;
use sudocube_render::Medium;

use crate::batch::Batch;
use crate::error::{Failure, Result};
use crate::flags::Flags;
use crate::options::Io;

/// Show the next step from a position, or name a mistake in it
///
/// If that step would erase none of the position's pencil marks, the hint goes on to a digit.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube hint position.txt
  sudocube hint --level technique position.txt
  sudocube hint --words position.txt
  sudocube hint -f png -o hint.png position.txt
  sudocube hint --all -t 'Fish(3)' -t XYWing --digit 7 position.txt
  sudocube hint -s mine.pas -t MyPattern --why position.txt
  sudocube hint --givens puzzle.txt my-progress.txt")]
pub(crate) struct Options {
    #[command(flatten)]
    request: Flags<HintRequest>,

    #[command(flatten)]
    io: Io,
}

pub(super) fn run(options: &Options) -> Result {
    let rules = options.io.reading.read()?.rules;
    let mut hints = Hints::new(options.request.read()?, rules.as_ref())?;
    let files = options.request.files();
    let batch =
        Batch::open_with_rules(&options.io, rules, &[&hints.strategy], files.iter().map(PathBuf::as_path))?;
    hints.palette = batch.output.palette();
    if hints.request.format.is_picture() { draw_one(&hints, batch) } else { batch.print(&hints) }
}

/// Draws the one hint of the one puzzle.
fn draw_one(hints: &Hints, mut batch: Batch) -> Result {
    if hints.request.format == Medium::Png {
        batch.output.expect_binary()?;
    }
    let several = "a picture shows one step, but the input has several puzzles; -f html shows any number";
    let mut only = None;
    batch.for_each_read_for(
        Hints::PURPOSE,
        || hints.worker(),
        |runner, item| match hints.slide(runner, item) {
            Ok((slide, verdict)) => (Some((slide, item.label().map(String::from))), verdict),
            Err(message) => (None, Verdict::refused(message)),
        },
        |slide, _| slide.and_then(|slide| only.replace(slide)).map_or(Ok(()), |_| Err(Failure::new(several))),
    )?;
    batch.finish_with(only.map(|(slide, label)| match hints.request.format {
        Medium::Png => slide.png(),
        _ => slide.svg(label.as_deref()).into_bytes(),
    }))
}
