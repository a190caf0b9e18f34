//! `generate`: what is asked for (`order`), how it is looked for (`climb`, `search`) and how it is shown (`print`).

mod climb;
mod order;
mod print;
mod search;

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudocube_core::generate::Symmetry;

use self::order::Order;
use self::print::Printer;
use crate::batch::Output;
use crate::error::{Result, Status, say};
use crate::options::{Delivery, Timeout, seconds};
use crate::render::Medium;
use crate::render::pdf::Design;

/// Make new puzzles, by grade, by technique or by any condition
///
/// Each has exactly one solution and is minimal, unless --givens asks for more. With any of -s, --where, --grade,
/// --needs and --position, only puzzles that the strategy solves are kept.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube generate -n 10 --symmetry rotate180
  sudocube generate -n 12 -s human --grade Hard -f pdf -o booklet.pdf
  sudocube generate -n 5 --needs Swordfish --position
  sudocube generate -n 10 --where 'Rating >= 9.0' --max-time 60")]
pub(crate) struct Options {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// The same seed and options give the same puzzles [default: a random one, which is reported]
    #[arg(long)]
    seed: Option<u64>,

    /// The pattern that the givens keep
    #[arg(long, default_value = "none", value_parser = symmetry())]
    symmetry: Symmetry,

    /// How many givens a puzzle has, such as 30 or 28..32 [default: as few as it can do with]
    #[arg(long, value_name = "N|MIN..MAX", value_parser = range)]
    givens: Option<RangeInclusive<usize>>,

    /// The bundled strategy or script that judges the puzzles [default: explainer]
    #[arg(short, long, value_name = "NAME|FILE.pas")]
    strategy: Option<PathBuf>,

    /// Keep only puzzles of this grade of the strategy's
    #[arg(long, value_name = "NAME")]
    grade: Option<String>,

    /// Keep only puzzles on which the strategy is stuck, or rates higher, without this technique (repeatable)
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Vec<String>,

    /// Keep only puzzles for which CONDITION holds after the run, such as 'Rating >= 8.3'
    #[arg(long = "where", value_name = "CONDITION")]
    condition: Option<String>,

    /// Keep only puzzles that this other strategy is stuck on (repeatable)
    #[arg(long, value_name = "NAME|FILE.pas")]
    not_solved_by: Vec<PathBuf>,

    /// Print the position, with pencil marks, just before the wanted step, or else the hardest
    #[arg(long)]
    position: bool,

    /// Give up after this long [default: after a minute without a find]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    max_time: Option<Duration>,

    #[command(flatten)]
    timeout: Timeout,

    /// How to print the puzzles
    #[arg(short, long, default_value = "text", value_parser = Medium::parser(&[Medium::Pdf]))]
    format: Medium,

    #[command(flatten)]
    delivery: Delivery,

    #[command(flatten)]
    design: Design,
}

pub(super) fn run(options: &Options) -> Result {
    let order = Order::new(options)?;
    let output = Output::open(options.delivery.output.as_deref(), order.scripts())?;
    // Short enough to type again.
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let mut printer = Printer::new(options, &order, seed, output)?;
    if options.seed.is_none() {
        say(format_args!("seed {seed}"));
    }
    let is_complete = search::run(options, &order, seed, &mut printer)?;
    printer.finish(is_complete)?;
    Ok(Status::success_if(is_complete))
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    let named = |name: String| Symmetry::ALL.iter().copied().find(|it| it.name() == name).unwrap_or_default();
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name())).map(named)
}

/// `30`, `28..32` or `28-32`, both ends included. Either end of `..` may be left out.
fn range(text: &str) -> std::result::Result<RangeInclusive<usize>, &'static str> {
    let end = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
    let ends = match text.split_once("..") {
        Some((least, most)) => (end(least, 0), end(most, usize::MAX)),
        None => text
            .split_once('-')
            .map_or((text.parse(), text.parse()), |(least, most)| (least.parse(), most.parse())),
    };
    match ends {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        (Ok(_), Ok(_)) => Err("the smaller number comes first"),
        _ => Err("expected a number, or a range such as 28..32"),
    }
}
