//! The options that a shell was given, on their way into a request.

use std::collections::BTreeMap;

use serde_json::{Map, Value as Json};

use super::values::{Mismatch, Value};
use super::{Arity, Blame, Declaration, Given, Need, RequestError, Shell};

/// The options of a command, or some that several commands share.
pub trait Request: Sized {
    /// Its options, in the order of the help.
    fn declarations() -> Vec<&'static Declaration>;

    /// Takes its options out of those that were given.
    fn take(options: &mut Options) -> Result<Self, RequestError>;

    /// What it is if no option is given to the command.
    fn usual() -> Self {
        Options::new(Shell::Command).read().expect("its defaults are valid")
    }
}

/// The type of a request's field: an option, or another request whose options it includes.
pub(crate) trait Field: Sized {
    const ARITY: Arity;

    fn declare(own: &'static Declaration, all: &mut Vec<&'static Declaration>) {
        all.push(own);
    }

    fn take(own: &'static Declaration, options: &mut Options) -> Result<Self, RequestError>;
}

/// Requests take their options out of it, and [`finish`](Self::finish) then checks that those go together.
#[derive(Clone, Debug)]
pub struct Options {
    shell: Shell,
    /// Each value that is not yet taken, under the shell's name for its option.
    left: Vec<(String, Given)>,
    known: Vec<&'static str>,
    /// The options that had a value, or were on.
    used: Vec<&'static Declaration>,
    /// The word of each option that is a choice, by the option's name.
    words: BTreeMap<&'static str, &'static str>,
}

impl Options {
    /// None so far.
    pub fn new(shell: Shell) -> Self {
        Self { shell, left: Vec::new(), known: Vec::new(), used: Vec::new(), words: BTreeMap::new() }
    }

    /// The members of a JSON object. One that is null counts as left out.
    pub fn from_json(json: &str, shell: Shell) -> Result<Self, RequestError> {
        let members: Map<String, Json> = serde_json::from_str(json)
            .map_err(|error| RequestError::blaming(Blame::Type, "options", error))?;
        let given = members.into_iter().filter(|(_, value)| !value.is_null());
        Ok(Self { left: given.map(|(name, value)| (name, Given::Json(value))).collect(), ..Self::new(shell) })
    }

    /// Adds a value for an option.
    pub fn add(&mut self, option: &Declaration, value: Given) {
        self.left.push((self.shell.spell(option.name()), value));
    }

    /// Who has given them.
    pub fn shell(&self) -> Shell {
        self.shell
    }

    /// The one request that they make.
    pub fn read<R: Request>(mut self) -> Result<R, RequestError> {
        let request = R::take(&mut self)?;
        self.finish().map(|()| request)
    }

    /// Refuses an option that no request has taken, and one that the others leave with no effect.
    pub fn finish(mut self) -> Result<(), RequestError> {
        if let Some((name, _)) = self.left.pop() {
            return Err(RequestError::unknown(name, self.known));
        }
        let format = self.words.get("format").copied().unwrap_or_default();
        for option in &self.used {
            if let Some(other) = self.used.iter().find(|other| option.conflicts.contains(&other.name())) {
                return Err(RequestError::conflict(option.name(), other.name()));
            }
            if !option.formats.is_empty() && !option.formats.contains(&format) {
                let formats = option.formats.iter().map(|format| Need::value("format", format));
                return Err(RequestError::unmet(
                    &[option.name()],
                    formats,
                    Some(Need::value("format", format)),
                ));
            }
        }
        Ok(())
    }

    /// Takes out all that was given for an option.
    fn values_of(&mut self, option: &'static Declaration) -> Vec<Given> {
        if option.is_command_only && self.shell != Shell::Command {
            return Vec::new();
        }
        self.known.push(option.name());
        if self.left.is_empty() {
            return Vec::new();
        }
        let spelled = self.shell.spell(option.name());
        self.left.extract_if(.., |(name, _)| *name == spelled).map(|(_, value)| value).collect()
    }

    fn parse<T: Value>(&mut self, option: &'static Declaration, given: &Given) -> Result<T, RequestError> {
        if let Some(word) = given.text().ok().and_then(|text| option.word_for(text, self.shell)) {
            self.words.insert(option.name(), word);
        }
        T::parse(given, option, self.shell).map_err(|mismatch| {
            let unexpected = format!("expected {}, not {}", T::expected(option, self.shell), given.quoted());
            match mismatch {
                Mismatch::Type => RequestError::blaming(Blame::Type, option.name(), unexpected),
                Mismatch::Value => RequestError::value(option.name(), unexpected),
                Mismatch::Because(cause) => RequestError::value(option.name(), cause),
            }
        })
    }
}

impl Field for bool {
    const ARITY: Arity = Arity::Switch;

    fn take(own: &'static Declaration, options: &mut Options) -> Result<Self, RequestError> {
        match options.values_of(own).pop() {
            None | Some(Given::Json(Json::Bool(false))) => Ok(false),
            Some(Given::Json(Json::Bool(true))) => {
                options.used.push(own);
                Ok(true)
            }
            Some(other) => {
                let cause = format_args!("expected true or false, not {}", other.quoted());
                Err(RequestError::blaming(Blame::Type, own.name(), cause))
            }
        }
    }
}

impl<T: Value> Field for Option<T> {
    const ARITY: Arity = Arity::One(T::TYPE);

    fn take(own: &'static Declaration, options: &mut Options) -> Result<Self, RequestError> {
        let Some(given) = options.values_of(own).pop() else {
            return Ok(None);
        };
        options.used.push(own);
        options.parse(own, &given).map(Some)
    }
}

/// An option that always has a value, if only its default.
impl<T: Value> Field for T {
    const ARITY: Arity = Arity::One(T::TYPE);

    fn take(own: &'static Declaration, options: &mut Options) -> Result<Self, RequestError> {
        if let Some(value) = <Option<T> as Field>::take(own, options)? {
            return Ok(value);
        }
        let default =
            own.default_in(options.shell).ok_or_else(|| RequestError::value(own.name(), "it is missing"))?;
        options.parse(own, &Given::Argument(default.into()))
    }
}

/// A package may give one value in place of a list.
impl<T: Value> Field for Vec<T> {
    const ARITY: Arity = Arity::Many(T::TYPE);

    fn take(own: &'static Declaration, options: &mut Options) -> Result<Self, RequestError> {
        let items = |given| match given {
            Given::Json(Json::Array(items)) => items.into_iter().map(Given::Json).collect(),
            one => vec![one],
        };
        let given: Vec<Given> = options.values_of(own).into_iter().flat_map(items).collect();
        if !given.is_empty() {
            options.used.push(own);
        }
        given.iter().map(|given| options.parse(own, given)).collect()
    }
}
