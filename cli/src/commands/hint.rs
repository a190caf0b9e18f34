use std::path::PathBuf;

use clap::builder::TypedValueParser;
use sudocube_api::jobs::hint::Hints;
use sudocube_api::jobs::{Job, Selected, Verdict, compiler, strategy_or_default};
use sudocube_api::{HintOptions, Level};
use sudocube_render::Medium;
use sudocube_render::json::Schema;

use crate::batch::{Batch, one_puzzle};
use crate::choices::{self, one_of, word};
use crate::error::{Failure, Result};
use crate::options::{Io, Selection, Timeout, Words};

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
  sudocube hint --givens puzzle.txt my-progress.txt")]
pub(crate) struct Options {
    /// A bundled strategy, or a script, whose first step is the hint [default: human; variant for other sizes and rules]
    #[arg(short, long, value_name = "NAME|FILE.pas")]
    strategy: Option<PathBuf>,

    /// Ask only this technique, such as 'Fish(3)'. May be repeated
    #[arg(short, long = "technique", value_name = "CALL", conflicts_with = "strategy")]
    techniques: Vec<String>,

    /// Keep to steps that place or eliminate this digit
    #[arg(long, value_parser = digit)]
    digit: Option<usize>,

    /// List every step; of chains and the like, a shortest one for each conclusion
    #[arg(long)]
    all: bool,

    /// Go on to the first placement, with only the steps that it needs, even if the position has pencil marks
    #[arg(long, conflicts_with = "all")]
    to_digit: bool,

    /// Give just the first step, even if the position has no pencil marks for it to erase
    #[arg(long, conflicts_with_all = ["all", "to_digit"])]
    one_step: bool,

    /// How much to give away
    #[arg(long, default_value = "step", value_parser = level())]
    level: Level,

    /// The puzzle that the position started from, where its format does not tell entries from givens
    #[arg(long, value_name = "FILE|PUZZLE")]
    givens: Option<PathBuf>,

    /// How to print the results
    #[arg(short, long, default_value = "text", value_parser = choices::medium(&[Medium::Html, Medium::Svg, Medium::Png]))]
    format: Medium,

    #[command(flatten)]
    words: Words,

    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    timeout: Timeout,

    #[command(flatten)]
    io: Io,
}

fn level() -> impl TypedValueParser<Value = Level> {
    one_of(vec![
        (word("technique", "(1) Which technique applies").alias("1"), Level::Technique),
        (word("where", "(2) Also where to look").alias("2"), Level::Where),
        (word("step", "(3) The whole step").alias("3"), Level::Step),
    ])
}

fn digit(text: &str) -> std::result::Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|digit| (1..=16).contains(digit))
        .ok_or("expected a digit from 1 to 9, or up to 16 on a large board")
}

pub(super) fn run(options: &Options) -> Result {
    let fields = options.selection.fields(Schema::HINT)?;
    let fields = options.words.add_to(fields);
    let strategy = match &options.techniques[..] {
        [] => strategy_or_default(&compiler()?, options.strategy.as_deref(), "human")?,
        calls => crate::techniques(calls)?,
    };
    let mut asked = HintOptions::default();
    asked.all = options.all;
    asked.to_digit = options.to_digit;
    asked.one_step = options.one_step;
    let givens = options.givens.as_deref();
    let read = |givens| one_puzzle(givens, options.io.rules.as_ref());
    let puzzle = givens.map(read).transpose().map_err(|cause| Failure::new(format!("--givens: {cause}")))?;
    let batch = Batch::open_sparing(&options.io, &[&strategy], givens)?;
    let hints = Hints {
        strategy: &strategy,
        options: asked,
        givens: puzzle,
        digit: options.digit,
        timeout: options.timeout.limit,
        level: options.level,
        has_words: options.words.are_wanted,
        format: options.format,
        fields: &fields,
        palette: batch.output.palette(),
    };
    match options.format {
        Medium::Svg | Medium::Png => draw_one(&hints, batch),
        _ => batch.print(&Selected(&hints, &fields)),
    }
}

/// Draws the one hint of the one puzzle.
fn draw_one(hints: &Hints<'_>, mut batch: Batch) -> Result {
    let refusal =
        |what| Failure::new(format_args!("a picture shows one step, but {what}; -f html shows any number"));
    if hints.options.all {
        return Err(refusal("--all lists every step"));
    }
    if hints.format == Medium::Png {
        batch.output.expect_binary()?;
    }
    let mut only = None;
    batch.for_each_read_for(
        Hints::PURPOSE,
        || hints.worker(),
        |runner, item| match hints.slide(runner, item) {
            Ok((slide, verdict)) => (Some((slide, item.label().map(String::from))), verdict),
            Err(message) => (None, Verdict::refused(message)),
        },
        |slide, _| {
            slide
                .and_then(|slide| only.replace(slide))
                .map_or(Ok(()), |_| Err(refusal("the input has several puzzles")))
        },
    )?;
    batch.finish_with(only.map(|(slide, label)| match hints.format {
        Medium::Png => slide.png(),
        _ => slide.svg(label.as_deref()).into_bytes(),
    }))
}
