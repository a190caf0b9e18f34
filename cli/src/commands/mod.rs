//! A file a command. Each has its `Options`, and a `run` that takes them.

use std::ffi::OsStr;

use clap::Args;

use crate::error::Result;

const NAME: &str = "sudocube";
const HELP_WIDTH: usize = 100;

/// A Sudoku solver that reasons as a person does, by a script that you can edit, with a proof for every step
#[derive(Debug, clap::Parser)]
#[command(
    name = NAME,
    version,
    max_term_width = HELP_WIDTH,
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
    pub command: Command,
}

macro_rules! commands {
    ($($variant:ident($module:ident)),* $(,)?) => {
        /// The help of each command is the doc comment of its options.
        #[derive(Debug, clap::Subcommand)]
        pub(crate) enum Command {
            $($variant(Box<$module::Options>)),*
        }

        impl App {
            /// The command line with only the command of this `name`. Making the flags of all would slow every start.
            pub fn with_only(name: &OsStr) -> Option<clap::Command> {
                let only = match name.to_str()? {
                    $(stringify!($module) => $module::Options::augment_args(clap::Command::new(stringify!($module))),)*
                    _ => return None,
                };
                Some(clap::Command::new(NAME).max_term_width(HELP_WIDTH).subcommand(only))
            }
        }

        impl Command {
            pub fn run(self) -> Result {
                match self {
                    $(Self::$variant(options) => $module::run(&options)),*
                }
            }
        }
    };
}

mod book;
mod check;
mod compare;
mod completions;
mod convert;
mod count;
mod draft;
mod fmt;
mod generate;
mod hint;
mod lsp;
mod man;
mod profile;
mod rate;
mod serate;
mod snapshot;
mod solve;
mod strategies;
mod techniques;
mod test;
mod tune;
mod verify;

commands! {
    Solve(solve),
    Rate(rate),
    Hint(hint),
    Count(count),
    Draft(draft),
    Generate(generate),
    Book(book),
    Convert(convert),

    Verify(verify),
    Check(check),
    Test(test),
    Fmt(fmt),
    Compare(compare),
    Profile(profile),
    Snapshot(snapshot),
    Tune(tune),
    Lsp(lsp),

    Techniques(techniques),
    Strategies(strategies),
    Serate(serate),
    Completions(completions),
    Man(man),
}
