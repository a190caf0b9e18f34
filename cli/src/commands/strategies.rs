use sudocube_dsl::{BUNDLED, Bundled, suggestion};

use crate::batch::print;
use crate::error::{Failure, Result};

/// List the bundled strategies, or print one to copy and edit
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudocube strategies
  sudocube strategies human > mine.pas")]
pub(crate) struct Options {
    /// The strategy or unit to print
    name: Option<String>,
}

pub(super) fn run(options: &Options) -> Result {
    let Some(name) = &options.name else {
        let line = |script: &Bundled| {
            format!(
                "{:10} {}{}\n",
                script.name,
                if script.is_unit() { "A unit. " } else { "" },
                script.summary()
            )
        };
        return print(&BUNDLED.iter().map(line).collect::<String>());
    };
    let unknown = || {
        let nearest = suggestion(name, BUNDLED.iter().map(|script| script.name));
        Failure::new(format_args!("there is no bundled strategy '{name}'{nearest}"))
    };
    print(Bundled::named(name).ok_or_else(unknown)?.text)
}
