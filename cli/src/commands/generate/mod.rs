pub(super) mod search;

use std::path::PathBuf;

use itertools::{Itertools, chain};
use sudocube_api::Token;
use sudocube_api::jobs::generate::Generation;
use sudocube_api::requests::GenerateRequest;
use sudocube_render::pdf::Booklet;

use self::search::{ThreadedSearch, chosen_seed};
use crate::batch::{Output, PictureFiles, script_files};
use crate::error::{Result, Status, warn};
use crate::flags::Flags;
use crate::options::{Delivery, Design, booklet_file};

/// Make new puzzles, by grade, by technique or by any condition
///
/// Each has exactly one solution and is minimal, unless --givens or --pattern asks for more. A variant also keeps the
/// givens that its order needs, and above 9x9 any that would take too long to rule out. With any of -s, --where, --grade, --needs and --position, only puzzles that the strategy solves are kept.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube generate -n 10 --symmetry rotate180
  sudocube generate -n 12 --grade Hard -f pdf -o booklet.pdf
  sudocube generate -n 10 --pattern heart.txt -f svg -o hearts/
  sudocube generate -n 6 --rules killer --grade Medium -f pdf -o killers.pdf
  sudocube generate --layout thermometers.json --grade Medium
  sudocube generate -n 5 --needs Swordfish --position
  sudocube generate -n 10 --where 'Rating >= 9.0' --max-time 60")]
pub(crate) struct Options {
    #[command(flatten)]
    request: Flags<GenerateRequest>,

    #[command(flatten)]
    delivery: Delivery,

    #[command(flatten)]
    design: Design,
}

pub(super) fn run(Options { request, delivery, design }: &Options) -> Result {
    let mut generation = Generation::new(request.read()?, &Token::new())?;
    let GenerateRequest { count, format, .. } = generation.request;
    let mut booklet = design.booklet(format)?;
    let scripts_and_fonts = chain(script_files(generation.search.strategies()), design.fonts.paths());
    let inputs = scripts_and_fonts.map(PathBuf::from).chain(request.files()).collect_vec();
    let mut pictures = picture_files(&generation.request, delivery, &inputs)?;
    let path = delivery.output.as_deref().filter(|_| pictures.is_none());
    let mut output = Output::open(path, inputs.iter().map(PathBuf::as_path))?;
    if booklet.is_some() {
        Booklet::check_size(usize::try_from(count).unwrap_or(usize::MAX))?;
        output.expect_binary()?;
    }
    generation.seed = chosen_seed(generation.request.seed);
    generation.palette = output.palette();
    let mut header = Vec::new();
    generation.header(&mut header);
    output.write(&header)?;

    let threads = ThreadedSearch { search: &generation.search, count, delivery, name: None };
    let is_complete =
        threads.run(generation.search.climbs(generation.seed), &mut output, |find, number, out| {
            if let Some(booklet) = &mut booklet {
                booklet.add(generation.booklet_entry(find))?;
            } else if let Some(pictures) = &mut pictures {
                pictures.add(number, generation.picture(find))?;
            } else {
                // All finds have the same kinds of rule.
                if number == 1 {
                    generation.loss(find).into_iter().for_each(warn);
                }
                generation.record(find, number, out);
            }
            Ok(true)
        })?;
    pictures.map(|pictures| pictures.finish(is_complete)).transpose()?;
    if let Some(file) = booklet.as_ref().and_then(booklet_file) {
        output.write(&file)?;
    }
    // Too few puzzles do not replace an older file.
    if is_complete { output.finish() } else { output.abandon() }?;
    Ok(Status::success_if(is_complete))
}

fn picture_files(
    request: &GenerateRequest,
    delivery: &Delivery,
    inputs: &[PathBuf],
) -> Result<Option<PictureFiles>> {
    if !request.format.is_picture() {
        return Ok(None);
    }
    let mut files =
        PictureFiles::open(delivery.output.as_deref(), request.format, request.solution, inputs.into())?;
    if request.count > 1 {
        files.expect_several()?;
    }
    Ok(Some(files))
}
