//! The command line.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::combinations;
use crate::commands::Command;

/// A Sudoku solver that reasons as a person does, by a script that you can edit, with a proof for every step
#[derive(Debug, Parser)]
#[command(
    name = "sudocube",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  sudocube solve puzzle.txt                 Solve a puzzle step by step
  sudocube rate -f csv puzzles.txt          Rate a collection as Sudoku Explainer does
  sudocube strategies original > mine.pas   Copy a script to edit
  sudocube solve -s mine.pas puzzle.txt     Run it

Exit status: 0 if all went well; 1 if a puzzle was not solved, there is no hint or a check failed;
2 for bad usage, a bad script or unreadable input."
)]
pub(crate) struct App {
    #[command(subcommand)]
    command: Command,
}

/// Runs the `sudocube` command line. A plugin's own binary calls this, and gets its techniques in every command.
pub fn main() -> ExitCode {
    ExitCode::from(run(std::env::args_os()))
}

/// The same for a host with arguments of its own, such as Python. Bad usage and `--help` end the process.
#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let mut definition = App::command();
    let matches = definition.try_get_matches_from_mut(arguments).unwrap_or_else(|error| error.exit());
    let app = App::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let outcome = combinations::check(&definition, &matches).and_then(|()| app.command.run());
    let status = outcome.unwrap_or_else(|failure| failure.report());
    // Only Rust's own `main` does this at its end.
    let _ = io::stdout().flush();
    status as u8
}
