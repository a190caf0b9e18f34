use std::path::{Path, PathBuf};

use sudocube_api::jobs::{Compiler, Source, compiler};
use sudocube_render::text::diff;

use crate::batch::Output;
use crate::error::{Result, Status};
use crate::inputs::is_stdin;

/// Format scripts: mend indentation, spacing and letter case
///
/// Comments, line breaks and whatever is lined up in columns stay as they are written.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube fmt mine.pas
  sudocube fmt --check strategies/*.pas
  sudocube fmt - < mine.pas")]
pub(crate) struct Options {
    /// Programs, units or puzzles to rewrite, or - to format standard input onto standard output
    #[arg(value_name = "SCRIPT", required = true)]
    scripts: Vec<PathBuf>,

    /// Write nothing: show what would change, and exit with 1 if anything would
    #[arg(long)]
    check: bool,
}

pub(super) fn run(options: &Options) -> Result {
    let compiler = compiler()?;
    let each =
        |path: &PathBuf| format(&compiler, path, options.check).unwrap_or_else(|failure| failure.report());
    Ok(options.scripts.iter().map(each).max().unwrap_or_default())
}

fn format(compiler: &Compiler, path: &Path, only_checks: bool) -> Result {
    let source = match is_stdin(path) {
        true => Source::from_reader("<stdin>", std::io::stdin())?,
        false if path.exists() => compiler.read(path)?,
        false => compiler.find(path)?,
    };
    let formatted = compiler.format(&source)?;
    match (formatted, source.path()) {
        (Some(text), path) if only_checks => {
            let name = path.map_or(source.name().into(), |path| path.display().to_string());
            let (mut output, new) = (Output::open(None, [])?, Source::new(&name, &text));
            let diff = diff::unified([&name, "formatted"], source.text(), new.text(), output.palette());
            output.write(diff.as_bytes())?;
            return Ok(Status::Shortfall);
        }
        (Some(text), path) => write(path, &source, &text)?,
        (None, None) if !only_checks => write(None, &source, &source.encode(source.text()))?,
        (None, _) => {}
    }
    Ok(Status::Success)
}

fn write(path: Option<&Path>, source: &Source, text: &str) -> Result<()> {
    let bytes = source.file_bytes(text)?;
    let mut output = Output::open(path, [])?;
    output.write(&bytes)?;
    output.finish()
}
