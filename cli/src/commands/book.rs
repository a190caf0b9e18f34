use std::path::PathBuf;
use std::time::{Duration, Instant};

use sudocube_api::jobs::book::{BookDraft, ChapterRequest, words_table};
use sudocube_render::text::printable;

use super::generate::search::{ThreadedSearch, chosen_seed};
use crate::batch::Output;
use crate::error::{Failure, Result, Status, say, warn};
use crate::inputs::is_stdin;
use crate::options::{Delivery, FontFiles, seconds};

/// Make a book to print: title page, contents, chapters of new or given puzzles, and solutions
///
/// The book goes beside its file as a PDF of the same name, unless -o names another place.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube book book.toml
  sudocube book --seed 2 --font Garamond.otf -o volume-2.pdf book.toml
  sudocube book --list-words book.toml

A book's file:
  title = \"Sudoku for the Train\"
  trim = \"6x9in\"
  seed = 1

  [[chapter]]
  title = \"Warming up\"
  count = 40
  grade = \"Easy\"

  [[chapter]]
  title = \"The X-Wing\"
  count = 10
  technique = \"XWing\"")]
pub(crate) struct Options {
    /// The file that describes the book
    #[arg(value_name = "FILE.toml")]
    file: PathBuf,

    /// The same file and seed give the same book [default: the file's, or a random one, which is reported]
    #[arg(long)]
    seed: Option<u64>,

    /// Give up when one chapter has taken this long [default: after a minute without a find, or ten for Extreme]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    max_time: Option<Duration>,

    /// Print the book's fixed English words as a table to translate, in place of the PDF
    #[arg(long)]
    list_words: bool,

    #[command(flatten)]
    fonts: FontFiles,

    #[command(flatten)]
    delivery: Delivery,
}

pub(super) fn run(options: &Options) -> Result {
    let (start, Options { file, max_time, delivery, .. }) = (Instant::now(), options);
    let mut book = BookDraft::read(file).map_err(Failure::new)?;
    if options.seed.is_some() && !book.needs_seed() {
        return Err(Failure::new("--seed needs a chapter that has neither a file nor a seed of its own"));
    }
    book.use_fonts(options.fonts.read()?);
    book.warnings.iter().for_each(warn);
    let usual_path = if options.list_words { "-".into() } else { file.with_extension("pdf") };
    let path = delivery.output.clone().unwrap_or(usual_path);
    let mut output =
        Output::open(Some(&path), book.inputs.iter().map(PathBuf::as_path).chain(options.fonts.paths()))?;
    if !options.list_words {
        output.expect_binary()?;
    }
    let seed = if book.needs_seed() { chosen_seed(options.seed.or(book.seed)) } else { 0 };
    let is_complete =
        book.fill(seed, *max_time, |ChapterRequest { name, search, climbs, count, take }| {
            let threads = ThreadedSearch { search, count, delivery, name: Some(&name) };
            threads.run(climbs, &mut output, |find, _, _| Ok(take(find)))
        })?;
    if !is_complete {
        return output.abandon().map(|()| Status::Shortfall);
    }
    let size = book.size();
    let printed = book.print();
    if options.list_words {
        output.write(words_table(&printed.fixed_words).as_bytes())?;
        return output.finish().map(|()| Status::Success);
    }
    printed.warnings.iter().for_each(warn);
    output.write(&printed.bytes)?;
    output.finish()?;
    if !delivery.quiet {
        let name = if is_stdin(&path) { "the book".into() } else { path.to_string_lossy() };
        let (pages, seconds) = (printed.pages, start.elapsed().as_secs_f64());
        let noun = if size == 1 { "puzzle" } else { "puzzles" };
        say(printable(&format!("{name}: {size} {noun} on {pages} pages in {seconds:.2} s")));
    }
    Ok(Status::Success)
}
