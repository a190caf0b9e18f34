//! The original's flags that we take only with a value that asks for nothing.

use clap::{Arg, ArgMatches, Command};

/// A flag, the values that we take, and what any other would ask for.
struct Flag(char, &'static str, &'static [&'static str], &'static str);

const OFF: &[&str] = &["0"];
const ON: &[&str] = &["1"];
const EMPTY: &[&str] = &[""];

const STEPS: &str = "output at each step; `sudocube solve -s explainer` prints the steps";
const VARIANT: &str = "a variant; serate rates classic puzzles only";

const FLAGS: [Flag; 16] = [
    Flag('a', "after", EMPTY, STEPS),
    Flag('b', "before", EMPTY, STEPS),
    Flag('B', "batch", OFF, "several steps at once, which gives other ratings"),
    Flag('N', "revisedRating", OFF, "the revised scale"),
    Flag('P', "FCPlus", OFF, "more techniques inside nets"),
    Flag('Q', "isBlocks", ON, VARIANT),
    Flag('D', "isDG", OFF, VARIANT),
    Flag('W', "isWindows", OFF, VARIANT),
    Flag('X', "isX", OFF, VARIANT),
    Flag('R', "isGirandola", OFF, VARIANT),
    Flag('K', "isAsterisk", OFF, VARIANT),
    Flag('E', "isCD", OFF, VARIANT),
    Flag('n', "isAntiKnight", OFF, VARIANT),
    Flag('k', "isAntiKing", OFF, VARIANT),
    Flag('O', "isToroidal", OFF, VARIANT),
    Flag('c', "isNC", OFF, VARIANT),
];

/// Checks them all, and keeps nothing.
#[derive(Debug)]
pub(super) struct Neutral;

fn argument(&Flag(short, long, taken, other): &'static Flag) -> Arg {
    let check = move |value: &str| match taken {
        _ if taken.contains(&value) => Ok(()),
        [""] => Err(format!("-{short} must be empty, since we lack {other}")),
        _ => Err(format!("-{short} must be {}; any other value asks for {other}", taken.join(" or "))),
    };
    Arg::new(long).short(short).long(long).value_name("VALUE").hide(true).value_parser(check)
}

impl clap::Args for Neutral {
    fn augment_args(command: Command) -> Command {
        command.args(const { &FLAGS }.iter().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Neutral {
    fn from_arg_matches(_: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self)
    }

    fn update_from_arg_matches(&mut self, _: &ArgMatches) -> Result<(), clap::Error> {
        Ok(())
    }
}
