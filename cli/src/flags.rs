//! The flags of a request, made from its declarations.

use std::ffi::OsString;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};
use sudocube_api::requests::{Arity, Declaration, Given, Options, Request, Shell, Type, short_flag};

use crate::error::{Failure, Result};
use crate::inputs::{drawing_in, puzzle_in};

/// The flags of `R` that were typed. A command's arguments flatten it.
#[derive(Clone, Debug)]
pub(crate) struct Flags<R> {
    typed: Vec<(&'static Declaration, Vec<OsString>)>,
    request: PhantomData<R>,
}

impl<R> Default for Flags<R> {
    fn default() -> Self {
        Self { typed: Vec::new(), request: PhantomData }
    }
}

impl<R: Request> Flags<R> {
    /// The request, with the text of each file that stands for a value.
    pub fn read(&self) -> Result<R> {
        let mut options = Options::new(Shell::Command);
        for (option, values) in &self.typed {
            if matches!(option.arity, Arity::Switch) {
                options.add(option, Given::Json(true.into()));
                continue;
            }
            for value in values {
                let given = match option.arity {
                    Arity::One(Type::Puzzle) => puzzle_in(Path::new(value)),
                    Arity::One(Type::Drawing) => drawing_in(Path::new(value)),
                    _ => Ok(Given::Argument(value.clone())),
                };
                let flag = Shell::Command.spell(option.name());
                options.add(option, given.map_err(|cause| Failure::new(format_args!("{flag}: {cause}")))?);
            }
        }
        Ok(options.read()?)
    }

    /// The files that `read` may have read, which the output must not replace.
    pub fn files(&self) -> Vec<PathBuf> {
        let takes_file =
            |option: &Declaration| matches!(option.arity, Arity::One(Type::Puzzle | Type::Drawing));
        let with_files = self.typed.iter().filter(|(option, _)| takes_file(option));
        with_files.flat_map(|(_, values)| values).map(PathBuf::from).collect()
    }
}

fn argument(option: &'static Declaration) -> Arg {
    let long = option.flag.map_or_else(|| option.name().replace('_', "-"), String::from);
    let mut help = option.help().to_owned();
    if option.has_commas {
        help += " (with commas between them)";
    } else if matches!(option.arity, Arity::Many(_)) {
        help += " (repeatable)";
    }
    if let Some(otherwise) = option.otherwise {
        help += &format!(" [default: {otherwise}]");
    }
    let argument = Arg::new(option.name()).long(long).short(short_flag(option.name())).help(help);
    let (value_type, action) = match option.arity {
        Arity::Switch => return argument.action(ArgAction::SetTrue),
        Arity::One(value_type) => (value_type, ArgAction::Set),
        Arity::Many(value_type) => (value_type, ArgAction::Append),
    };
    let usual_name = match value_type {
        Type::Seconds => "SECONDS".into(),
        _ => option.name().to_uppercase(),
    };
    let argument = argument
        .action(action)
        .value_name(option.value_name.map_or(usual_name, String::from))
        .value_delimiter(option.has_commas.then_some(','))
        .default_values(option.default)
        .allow_hyphen_values(option.may_start_with_minus);
    match value_type {
        Type::Choice(_) => argument.ignore_case(true).value_parser(choices(option)),
        Type::Strategy | Type::Puzzle | Type::Drawing => argument.value_parser(clap::value_parser!(PathBuf)),
        _ => argument,
    }
}

/// They are in the help and the completions, and clap suggests the nearest.
fn choices(option: &Declaration) -> PossibleValuesParser {
    PossibleValuesParser::new(option.choices(Shell::Command).into_iter().map(|word| {
        let value = PossibleValue::new(word.name).aliases(word.alias);
        if word.help.is_empty() { value } else { value.help(word.help) }
    }))
}

impl<R: Request> clap::Args for Flags<R> {
    fn augment_args(command: Command) -> Command {
        command.args(R::declarations().into_iter().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<R: Request> clap::FromArgMatches for Flags<R> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let is_typed =
            |option: &&Declaration| matches.value_source(option.name()) == Some(ValueSource::CommandLine);
        let with_values = |option: &'static Declaration| {
            (option, matches.get_raw(option.name()).into_iter().flatten().map(OsString::from).collect())
        };
        let typed = R::declarations().into_iter().filter(is_typed).map(with_values).collect();
        Ok(Self { typed, request: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
