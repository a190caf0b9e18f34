//! The command line.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use crate::commands::App;
use crate::error::warn;
use crate::file_name;

/// Runs the `sudocube` command line. A plugin's own binary calls this, and gets its techniques in every command.
pub fn main() -> ExitCode {
    ExitCode::from(run(std::env::args_os()))
}

/// The same for a host with arguments of its own, such as Python. Bad usage and `--help` end the process.
#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = Vec::from_iter(arguments);
    let mut command = arguments.get(1).and_then(|name| App::with_only(name)).unwrap_or_else(App::command);
    let matches = command.try_get_matches_from_mut(arguments).unwrap_or_else(|error| error.exit());
    let app = App::from_arg_matches(&matches).unwrap_or_else(|error| error.format(&mut command).exit());
    file_name::misleading(&command, &matches).into_iter().for_each(warn);
    let outcome = app.command.run();
    let status = outcome.unwrap_or_else(|failure| failure.report());
    // Only Rust's own `main` does this at its end.
    let _ = io::stdout().flush();
    status as u8
}
