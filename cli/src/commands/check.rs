use std::path::PathBuf;

use sudocube_api::jobs::{analyse, compiler};

use crate::error::{Result, Status, say};

/// Check scripts for errors, and warn of what can never fire or is never used
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube check mine.pas Common.pas")]
pub(crate) struct Options {
    /// Programs, units or puzzles
    #[arg(value_name = "SCRIPT", required = true)]
    scripts: Vec<PathBuf>,

    /// Exit with 1 if there is a warning
    #[arg(long)]
    strict: bool,
}

pub(super) fn run(options: &Options) -> Result {
    let compiler = compiler()?;
    let check = |script: &PathBuf| -> Result {
        let analysis = analyse(&compiler, compiler.find(script)?);
        analysis.diagnostics().iter().for_each(|diagnostic| say(diagnostic.to_coloured_string()));
        if analysis.has_errors() {
            return Ok(Status::BadInput);
        }
        Ok(Status::success_if(analysis.diagnostics().is_empty() || !options.strict))
    };
    let statuses =
        options.scripts.iter().map(|script| check(script).unwrap_or_else(|failure| failure.report()));
    Ok(statuses.max().unwrap_or_default())
}
