use clap::builder::TypedValueParser;
use sudocube_api::jobs::reference::{self, Layout};
use sudocube_render::json::Schema;

use crate::batch::Output;
use crate::choices::one_of;
use crate::error::{Failure, Result, Status};
use crate::options::Selection;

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
    #[arg(short, long, default_value = "text", value_parser = layout())]
    format: Layout,

    #[command(flatten)]
    selection: Selection,
}

fn layout() -> impl TypedValueParser<Value = Layout> {
    one_of(vec![
        ("text".into(), Layout::Text),
        ("json".into(), Layout::Json),
        ("markdown".into(), Layout::Markdown),
    ])
}

pub(super) fn run(options: &Options) -> Result {
    let fields = options.selection.fields(Schema::TECHNIQUES)?;
    let mut output = Output::open(None, [])?;
    let text = reference::techniques(options.name.as_deref(), options.format, output.palette());
    output.write(&fields.of_records(text.map_err(Failure::new)?.into_bytes()))?;
    Ok(Status::Success)
}
