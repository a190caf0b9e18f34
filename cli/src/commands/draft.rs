use sudocube_api::jobs::draft::Drafting;
use sudocube_api::requests::DraftRequest;
use sudocube_api::{Board, Token};

use crate::batch::{Batch, PictureFiles};
use crate::error::Result;
use crate::flags::Flags;
use crate::options::Io;

/// Check an unfinished puzzle: its possible digits, its needless clues, or its clash
///
/// With several solutions, it also gives the givens, and a few cages and dots, of which any one leaves exactly one.
/// With none, it also names the suspects. Ctrl-C prints what is known so far.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube draft puzzle.json
  sudocube draft -f png -o draft.png puzzle.json
  sudocube draft --timeout 5 -f json --fields solutions,unique_by puzzle.json")]
pub(crate) struct Options {
    #[command(flatten)]
    request: Flags<DraftRequest>,

    #[command(flatten)]
    io: Io,
}

pub(super) fn run(options: &Options) -> Result {
    let mut drafting = Drafting::new(options.request.read()?)?;
    let format = drafting.request.format;
    if format.is_picture() {
        let mut io = options.io.clone();
        let path = io.delivery.output.take();
        let files = PictureFiles::open(path.as_deref(), format, false, io.inputs.clone())?;
        return Batch::open(&io, &[])?.write_pictures(&drafting, None::<fn(&Board)>, files);
    }
    let batch = Batch::open(&options.io, &[])?;
    drafting.palette = batch.output.palette();
    drafting.token = Token::new();
    batch.print_until_interrupted(&drafting, &drafting.token)
}
