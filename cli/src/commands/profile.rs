use std::path::PathBuf;

use clap::builder::TypedValueParser;
use sudocube_api::jobs::profile::{Layout, Profiling};
use sudocube_api::jobs::{compiler, strategy_or_default};
use sudocube_render::json::Schema;

use crate::batch::Batch;
use crate::choices::{one_of, word};
use crate::error::Result;
use crate::options::{Io, Running, Selection};

/// Show a script with the tries, hits and time of each line
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube profile -s mine.pas puzzles.txt
  sudocube profile -s human --where 'Grade >= Expert' -f csv puzzles.txt")]
pub(crate) struct Options {
    /// A bundled strategy, or a script [default: human; variant for other sizes and rules]
    #[arg(short, long, value_name = "NAME|FILE.pas")]
    strategy: Option<PathBuf>,

    /// How to print the profile
    #[arg(short, long, default_value = "text", value_parser = layout())]
    format: Layout,

    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    running: Running,

    #[command(flatten)]
    io: Io,
}

fn layout() -> impl TypedValueParser<Value = Layout> {
    one_of(vec![
        (word("text", "The script, annotated"), Layout::Text),
        (word("csv", "A row for each call"), Layout::Csv),
        (word("json", "An object for each call"), Layout::Json),
    ])
}

pub(super) fn run(options: &Options) -> Result {
    let fields = options.selection.fields(Schema::PROFILE)?;
    let compiler = compiler()?.for_profiling();
    let strategy = strategy_or_default(&compiler, options.strategy.as_deref(), "human")?;
    let profiling = Profiling::new(&strategy, (&options.running).into())?;
    let mut batch = Batch::open(&options.io, &[&strategy])?;
    batch.for_each(|| profiling.share(), |share, item| ((), profiling.run(share, item)), |(), _| Ok(()))?;
    let profile = profiling.finish(options.format, batch.output.palette());
    batch.finish_with(profile.map(|records| fields.of_records(records)))
}
