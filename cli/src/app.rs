//! The command line.

use std::process::ExitCode;

use clap::Parser;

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
    let status = App::parse().command.run().unwrap_or_else(|failure| failure.report());
    ExitCode::from(status as u8)
}
