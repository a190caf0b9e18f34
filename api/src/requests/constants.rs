//! `--set`: other values for the constants of a request's scripts.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value as Json;
use sudocube_dsl::Strategy;

use super::values::{Mismatch, Value};
use super::{Declaration, Given, Need, RequestError, Shell, Type, request};

request! {
    /// Other values for the constants of scripts.
    pub struct Constants {
        /// Give a constant of the script another value
        #[option(value_name = Some("NAME=VALUE"))]
        pub set: Vec<Overrides>,
    }
}

/// Names, each with a value as a script would write it. A flag holds one, and a package's dictionary any number.
#[derive(Clone, Debug)]
pub struct Overrides(pub Vec<(String, String)>);

impl Value for Overrides {
    const TYPE: Type = Type::Overrides;

    fn parse(given: &Given, _: &Declaration, _: Shell) -> Result<Self, Mismatch> {
        let member = |(name, value): (&String, &Json)| match value {
            Json::String(text) => Ok((name.clone(), text.clone())),
            Json::Number(number) => Ok((name.clone(), number.to_string())),
            _ => Err(Mismatch::Type),
        };
        match given {
            Given::Json(Json::Object(members)) => members.iter().map(member).try_collect().map(Self),
            Given::Argument(argument) => {
                let (name, value) =
                    argument.to_str().and_then(|it| it.split_once('=')).ok_or(Mismatch::Value)?;
                Ok(Self(vec![(name.trim().into(), value.trim().into())]))
            }
            _ => Err(Mismatch::Type),
        }
    }

    fn expected(_: &Declaration, shell: Shell) -> String {
        match shell {
            Shell::Command => "NAME=VALUE, such as Weight=2.5",
            Shell::Python => "a dictionary from names to numbers or strings",
            Shell::JavaScript => "an object whose values are numbers or strings",
        }
        .into()
    }
}

impl Constants {
    /// `strategy` with these values. It must know each name.
    pub fn applied_to(&self, strategy: Arc<Strategy>) -> Result<Arc<Strategy>, RequestError> {
        let mut only = [strategy];
        self.apply_to_each(&mut only)?;
        let [strategy] = only;
        Ok(strategy)
    }

    /// Gives each of `strategies` the values whose names it knows. One at least must know each name.
    pub fn apply_to_each(&self, strategies: &mut [Arc<Strategy>]) -> Result<(), RequestError> {
        let values = || self.set.iter().flat_map(|overrides| &overrides.0);
        if let Some((name, _)) = values().duplicates_by(|(name, _)| name.to_lowercase()).next() {
            return Err(RequestError::value("set", format_args!("'{}' is set twice", name.escape_debug())));
        }
        for (name, _) in values() {
            if strategies.is_empty() {
                return Err(RequestError::unmet(&["set"], [Need::option("strategy")], None));
            }
            Strategy::expect_constant(&strategies.iter().map(Arc::as_ref).collect_vec(), name)
                .map_err(|error| RequestError::value("set", error.message()))?;
        }
        for strategy in strategies {
            let known = values().filter(|(name, _)| strategy.has_constant(name)).cloned().collect_vec();
            if !known.is_empty() {
                *strategy = strategy.with_constants(known)?.into();
            }
        }
        Ok(())
    }
}
