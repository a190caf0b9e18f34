use sudocube_api::jobs::Selected;
use sudocube_api::jobs::count::Counting;
use sudocube_render::Format;
use sudocube_render::json::Schema;

use crate::batch::Batch;
use crate::choices;
use crate::error::Result;
use crate::options::{Io, Selection, Timeout};

/// Count the solutions of puzzles, by search
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube count puzzles.txt
  sudocube count --list --limit 100 puzzle.txt
  sudocube count --rules x,antiknight puzzles.txt
  sudocube count --limit 1000000 --timeout 10 -f json puzzle.txt")]
pub(crate) struct Options {
    /// Stop at this many solutions. A count that reaches it is shown with a +
    #[arg(long, default_value_t = 2, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    /// Print the solutions too, up to the limit and a million at most
    #[arg(long)]
    list: bool,

    /// How to print the results
    #[arg(short, long, default_value = "text", value_parser = choices::format())]
    format: Format,

    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    timeout: Timeout,

    #[command(flatten)]
    io: Io,
}

pub(super) fn run(options: &Options) -> Result {
    let fields = options.selection.fields(Schema::COUNT)?.with_if("list", options.list);
    let job = Counting {
        limit: options.limit,
        lists: options.list,
        timeout: options.timeout.limit,
        format: options.format,
    };
    Batch::open(&options.io, &[])?.print(&Selected(&job, &fields))
}
