use std::path::PathBuf;

use sudocube_api::jobs::run::Runs;
use sudocube_api::jobs::{Job, Selected, compiler, strategy_or_default};
use sudocube_render::Medium;
use sudocube_render::json::Schema;
use sudocube_render::pdf::Booklet;

use crate::batch::Batch;
use crate::choices;
use crate::error::Result;
use crate::options::{Design, Io, Running, Selection, Show, booklet_file};

/// Rate and grade puzzles, one line each
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube rate puzzles.txt
  sudocube rate -s hodoku -f csv -o grades.csv puzzles.txt
  sudocube rate -s human -f pdf --per-page 6 -o booklet.pdf puzzles.txt
  sudocube rate -f line --where '(Rating >= 8.3) and (Count(XWing) > 0)' puzzles.txt")]
pub(crate) struct Options {
    /// A bundled strategy, or a script [default: explainer's ratings and human's grades; variant for other sizes and rules]
    #[arg(short, long, value_name = "NAME|FILE.pas")]
    strategy: Option<PathBuf>,

    /// How to print the results
    #[arg(short, long, default_value = "text", value_parser = choices::medium(&[Medium::Pdf]))]
    format: Medium,

    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    show: Show,

    #[command(flatten)]
    running: Running,

    #[command(flatten)]
    io: Io,

    #[command(flatten)]
    design: Design,
}

pub(super) fn run(options: &Options) -> Result {
    let fields = options.show.add_to(options.selection.fields(Schema::RATE)?);
    let strategy = strategy_or_default(&compiler()?, options.strategy.as_deref(), "explainer")?;
    let booklet = options.design.booklet(options.format)?;
    let batch = Batch::open_sparing(&options.io, &[&strategy], options.design.fonts.paths())?;
    let runs = Runs::new(&strategy, (&options.running).into(), options.format, batch.output.palette())?
        .showing(&options.show.numbers)?;
    match booklet {
        Some(booklet) => fill(booklet, &runs, batch),
        None => batch.print(&Selected(&runs, &fields)),
    }
}

/// Puts the batch's puzzles in a booklet, and finishes.
pub(super) fn fill(mut booklet: Booklet, runs: &Runs<'_>, mut batch: Batch) -> Result {
    batch.output.expect_binary()?;
    batch.for_each(
        || runs.worker(),
        |runner, item| runs.booklet_entry(runner, item),
        |entry, _| Ok(entry.map_or(Ok(()), |entry| booklet.add(entry))?),
    )?;
    batch.finish_with(booklet_file(&booklet))
}
