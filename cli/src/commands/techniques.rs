use sudocube_dsl::suggestion;

use crate::batch::Output;
use crate::error::{Failure, Result, Status};
use crate::library::registry;
use crate::render::reference::{self, Entry};

/// List the techniques, or explain one with an example
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube techniques
  sudocube techniques Swordfish")]
pub(crate) struct Options {
    /// The technique to explain
    name: Option<String>,

    /// How to print it
    #[arg(short, long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
}

pub(super) fn run(options: &Options) -> Result {
    let (registry, mut output) = (registry()?, Output::open(None, [])?);
    let entry = options.name.as_ref().map(|name| {
        registry.callee(name).map(|callee| Entry::new(callee, registry)).ok_or_else(|| {
            let nearest = suggestion(name, registry.callees().iter().map(|callee| callee.name()));
            Failure::new(format_args!("there is no technique '{name}'{nearest}"))
        })
    });
    let json = |entry: Entry| format!("{}\n", entry.json());
    let text = match (entry.transpose()?, options.format) {
        (Some(entry), Format::Text) => entry.text(output.palette()),
        (Some(entry), Format::Json) => json(entry),
        (Some(entry), Format::Markdown) => entry.markdown(),
        (None, Format::Text) => reference::list(registry, output.palette()),
        (None, Format::Json) => Entry::families(registry).into_iter().flat_map(|it| it.1).map(json).collect(),
        (None, Format::Markdown) => reference::page(registry),
    };
    output.write(text.as_bytes())?;
    Ok(Status::Success)
}
