//! Strategies as data, and the last few of them compiled.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::json;
use sudocube_dsl::{BUNDLED, Bundled, Compiler, Loader, Source};

use super::options::Several;
use super::{Failure, Options};
use crate::Strategy;
use crate::scripts::{compiler, default_strategy};

const EXPECTED: &str = "the name of a bundled strategy, or a Strategy";
/// Room for all the bundled ones, and as many again.
const MOST_KEPT: usize = 32;

/// Compiling takes longer than most runs. The one used last is at the end.
static KEPT: Mutex<Vec<(Named, Arc<Strategy>)>> = Mutex::new(Vec::new());

/// A program, with the units that are not bundled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Script {
    /// What errors and steps call it.
    file: String,
    text: String,
    /// The text of each, under its name with or without `.pas`.
    #[serde(default)]
    units: BTreeMap<String, String>,
}

/// What stands for a strategy in the options.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub(super) enum Named {
    /// A bundled one, or where there are files a path.
    Name(String),
    Script(Script),
    /// The bundled one that a call has by default.
    #[serde(skip)]
    Usual(String),
}

impl Options {
    pub(super) fn strategy(&mut self, name: &'static str) -> Result<Option<Named>, Failure> {
        self.take(name, EXPECTED, Some)
    }

    pub(super) fn strategies(&mut self, name: &'static str) -> Result<Vec<Named>, Failure> {
        let expected = format_args!("{EXPECTED}, or a list of those");
        self.take(name, expected, |named: Several<_>| Some(named.into_vec())).map(Option::unwrap_or_default)
    }
}

impl From<&str> for Named {
    fn from(name: &str) -> Self {
        Self::Usual(name.into())
    }
}

impl Named {
    pub fn compiled(self) -> Result<Arc<Strategy>, Failure> {
        let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        {
            let mut kept = kept();
            if let Some(at) = kept.iter().rposition(|(named, _)| *named == self) {
                let strategy = kept[at].1.clone();
                kept[at..].rotate_left(1);
                return Ok(strategy);
            }
        }
        let (compiler, source) = self.source()?;
        // A file may have changed by the next call.
        let is_lasting = source.is_bundled() || matches!(self, Self::Script(_));
        let strategy = Arc::new(match &self {
            Self::Usual(name) => default_strategy(&compiler, name)?,
            Self::Name(_) | Self::Script(_) => compiler.compile(source)?,
        });
        if is_lasting {
            let mut kept = kept();
            if kept.len() == MOST_KEPT {
                kept.remove(0);
            }
            kept.push((self, strategy.clone()));
        }
        Ok(strategy)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Name(name) | Self::Usual(name) | Self::Script(Script { file: name, .. }) => name,
        }
    }

    pub fn source(&self) -> Result<(Compiler, Source), Failure> {
        let compiler = compiler()?;
        match self {
            Self::Name(name) | Self::Usual(name) => {
                let source = compiler.find(Path::new(name))?;
                Ok((compiler, source))
            }
            Self::Script(Script { file, text, units }) => {
                let files = units.iter().map(|(name, text)| (unit_file(name), text.clone())).collect();
                Ok((compiler.with_loader(Arc::new(Folder(files))), Source::at(Path::new(file), text)))
            }
        }
    }
}

fn unit_file(name: &str) -> String {
    if name.to_lowercase().ends_with(".pas") { name.into() } else { format!("{name}.pas") }
}

/// The files beside a script, by name.
struct Folder(BTreeMap<String, String>);

impl Loader for Folder {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let text = path.file_name().and_then(|name| self.0.get(name.to_str()?)).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(text.as_bytes()))
    }

    fn file_names(&self, _: &Path) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}

/// Checks the option `strategy`. The record holds it as a [`Script`], wherever it came from, and what is known of it.
pub(super) fn describe(mut options: Options) -> Result<String, Failure> {
    let named = options.strategy("strategy")?.ok_or_else(|| options.refusal("strategy", "it is missing"))?;
    options.finish()?;
    let (compiler, source) = named.source()?;
    let warnings: Vec<_> = compiler.check(source)?.iter().map(ToString::to_string).collect();
    let strategy = named.compiled()?;
    let mut sources = strategy.sources();
    let program = sources.next().expect("a script has a text");
    let units =
        sources.filter(|unit| !unit.is_bundled()).map(|unit| (unit.name().into(), unit.text().into()));
    let script = Script { file: program.name().into(), text: program.text().into(), units: units.collect() };
    let grades: Vec<_> = strategy.grades().collect();
    let record = json!({ "script": script, "name": strategy.name(), "grades": grades, "warnings": warnings });
    Ok(format!("{record}\n"))
}

/// A record for each bundled script.
pub(super) fn bundled() -> String {
    let record = |script: &Bundled| {
        let (name, summary) = (script.name, script.summary());
        format!(
            "{}\n",
            json!({ "name": name, "summary": summary, "unit": script.is_unit(), "text": script.text })
        )
    };
    BUNDLED.iter().map(record).collect()
}
