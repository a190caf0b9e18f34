//! Why a request is refused. Each shell words it with its own names for the options.

use std::fmt::Display;

use itertools::Itertools;
use sudocube_core::notation::alternatives;
use sudocube_dsl::{Diagnostic, suggestion};

use super::Shell;
use crate::{Error, OrderError};

/// What is at fault, so that each language can raise an error of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// An option is unknown, or of the wrong type.
    Type,
    /// An option has a value that cannot be used.
    Value,
    /// A puzzle in an option cannot be read.
    Puzzle,
    /// A script, a condition or the call of a technique is wrong.
    Script,
}

/// An option, and perhaps the value that it must have.
#[derive(Clone, Debug)]
pub(crate) struct Need {
    option: &'static str,
    value: Option<String>,
}

impl Need {
    pub fn option(option: &'static str) -> Self {
        Self { option, value: None }
    }

    pub fn value(option: &'static str, value: impl Display) -> Self {
        Self { option, value: Some(value.to_string()) }
    }

    fn text(&self, shell: Shell) -> String {
        let name = shell.spell(self.option);
        self.value.as_ref().map(|value| format!("{name} {value}")).unwrap_or(name)
    }
}

/// Why a request is refused.
#[derive(Debug)]
pub struct RequestError(Box<Cause>);

#[derive(Debug)]
enum Cause {
    Unknown { name: String, known: Vec<&'static str> },
    Option { blame: Blame, option: &'static str, cause: String },
    Conflict { option: &'static str, other: &'static str },
    Unmet { options: Vec<&'static str>, any_of: Vec<Need>, instead: Option<Need> },
    Whole(String),
    Script(Error),
}

impl RequestError {
    pub(super) fn unknown(name: String, known: Vec<&'static str>) -> Self {
        Self(Cause::Unknown { name, known }.into())
    }

    pub(crate) fn blaming(blame: Blame, option: &'static str, cause: impl Display) -> Self {
        Self(Cause::Option { blame, option, cause: cause.to_string() }.into())
    }

    /// The value of `option` cannot be used.
    pub(crate) fn value(option: &'static str, cause: impl Display) -> Self {
        Self::blaming(Blame::Value, option, cause)
    }

    pub(crate) fn conflict(option: &'static str, other: &'static str) -> Self {
        Self(Cause::Conflict { option, other }.into())
    }

    /// Together, `options` would have no effect without one of `any_of`. The request has `instead` in its place.
    /// With no `options`, the command itself needs one.
    pub(crate) fn unmet(
        options: &[&'static str],
        any_of: impl IntoIterator<Item = Need>,
        instead: Option<Need>,
    ) -> Self {
        Self(Cause::Unmet { options: options.into(), any_of: any_of.into_iter().collect(), instead }.into())
    }

    /// No one option is at fault.
    pub(crate) fn whole(cause: impl Display) -> Self {
        Self(Cause::Whole(cause.to_string()).into())
    }

    /// What is at fault.
    pub fn blame(&self) -> Blame {
        match *self.0 {
            Cause::Unknown { .. } => Blame::Type,
            Cause::Option { blame, .. } => blame,
            Cause::Conflict { .. } | Cause::Unmet { .. } | Cause::Whole(_) => Blame::Value,
            Cause::Script(_) => Blame::Script,
        }
    }

    /// The fault of a script, which has a place and can be shown with its line.
    pub fn diagnostic(&self) -> Option<&Diagnostic> {
        match &*self.0 {
            Cause::Script(Error::Script(diagnostic)) => Some(diagnostic),
            _ => None,
        }
    }

    /// What a user of `shell` is told.
    pub fn message(&self, shell: Shell) -> String {
        match &*self.0 {
            Cause::Unknown { name, known } => {
                let known = known.iter().map(|name| shell.spell(name)).sorted().collect_vec();
                let nearest = suggestion(name, known.iter().map(String::as_str));
                let all = if known.is_empty() { "none".into() } else { known.join(", ") };
                format!("there is no option '{}'{nearest} (the options are {all})", name.escape_debug())
            }
            Cause::Option { option, cause, .. } => format!("{}: {cause}", shell.spell(option)),
            Cause::Conflict { option, other } => {
                format!("{} cannot be used with {}", shell.spell(option), shell.spell(other))
            }
            Cause::Unmet { options, any_of, instead } => {
                let options = options.iter().map(|option| shell.spell(option)).join(" with ");
                let options = if options.is_empty() { "this command" } else { &options };
                let needs = alternatives(any_of.iter().map(|need| need.text(shell)));
                let instead = instead.as_ref().map(|need| format!(", not {}", need.text(shell)));
                format!("{options} needs {needs}{}", instead.unwrap_or_default())
            }
            Cause::Whole(cause) => cause.clone(),
            Cause::Script(error) => error.to_string(),
        }
    }
}

impl From<Error> for RequestError {
    fn from(error: Error) -> Self {
        Self(Cause::Script(error).into())
    }
}

impl From<Diagnostic> for RequestError {
    fn from(diagnostic: Diagnostic) -> Self {
        Error::from(diagnostic).into()
    }
}

impl From<OrderError> for RequestError {
    fn from(error: OrderError) -> Self {
        match error {
            OrderError::Givens(cause) => Self::value("givens", cause),
            OrderError::Pattern(cause) => Self::value("pattern", cause),
            OrderError::Layout(cause) => Self::value("layout", cause),
            OrderError::Rules(cause) => Self::value("rules", cause),
            OrderError::Grade(cause) => Self::value("grade", cause),
            OrderError::Needs(cause) => {
                Self::value("needs", format_args!("{cause}; choose another strategy"))
            }
            OrderError::Script(error) => error.into(),
            other => Self::whole(other),
        }
    }
}
