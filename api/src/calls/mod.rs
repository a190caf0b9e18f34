//! The commands as calls from other languages: options come in as JSON, and out go the records of `-f json`.
//! Not a stable interface.
//!
//! A call keeps nothing that its caller must free. Even a strategy is data, which is compiled when it is first met.
//! Only `outline` leaves something behind: its run, until the next one.

mod compare;
mod editing;
mod failure;
mod generate;
mod question;
mod scripts;
mod slides;
mod tune;
mod usage;
mod workbench;

pub use compare::compare;
pub use failure::{Failure, FailureKind};
pub use question::Question;
use serde_json::json;
use sudocube_render::text::Palette;

use crate::jobs::reference;
use crate::jobs::run::Runs;
pub use crate::requests::Shell;
use crate::requests::{Options, Request, RequestError, TechniquesRequest, request};
use crate::{Rejection, Token};

/// What a call gives.
#[derive(Debug, Default)]
pub struct Answer {
    /// Records, one a line, unless the option `format` asked for something else.
    pub text: String,
    /// What the command would add on standard error.
    pub warnings: Vec<String>,
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, warnings: Vec::new() }
    }
}

request! {
    /// What a call with no options is asked.
    pub struct NoOptions {}
}

request! {
    /// What the call `techniques` is asked.
    pub struct NamedTechniques {
        /// The one technique to describe
        pub name: Option<String>,
        /// As for the command
        pub layout: TechniquesRequest,
    }
}

/// The options of a call, as a caller has passed them.
#[derive(Clone, Copy, Debug)]
pub struct Passed<'a> {
    /// An object.
    pub json: &'a str,
    /// Who calls.
    pub shell: Shell,
}

impl Passed<'_> {
    /// Hands the options to `work`, and words any refusal for the caller.
    fn with<T>(self, work: impl FnOnce(Options) -> Result<T, RequestError>) -> Result<T, Failure> {
        Options::from_json(self.json, self.shell)
            .and_then(work)
            .map_err(|error| Failure::of_request(&error, self.shell))
    }

    fn request<R: Request>(self) -> Result<R, Failure> {
        self.with(Options::read)
    }
}

/// Makes the call of this name. `input` is its puzzle or its trace, if it takes one.
pub fn call(name: &str, options: Passed<'_>, input: &[u8], token: &Token) -> Result<Answer, Failure> {
    let no_options = || options.request::<NoOptions>();
    let text = match name {
        "generate" => generate::puzzles(options, token),
        "read" => Question::new("convert", options)?.of_collection(input, token),
        "verify" => no_options().and_then(|_| verify(input)),
        "techniques" => options.with(techniques),
        "strategies" => no_options().map(|_| scripts::bundled()),
        "compile" => scripts::describe(&options.request()?),
        "test" => options.with(|options| scripts::test(options.read()?, token)),
        "edit" => editing::answer(&options.request()?),
        "decode" => no_options().and_then(|_| editing::decode(input)),
        "usage" => usage::of_run(&options.request()?, input),
        "tune" => return options.with(|options| tune::script(options, input, token)),
        "peers" => no_options().and_then(|_| workbench::peers(input)),
        "player_name" => no_options().map(|_| workbench::name_for_players(input)),
        "outline" => slides::outline(&options.with(|options| Runs::solve(options.read()?))?, input, token),
        "slide" => slides::slide(&options.request()?),
        _ => return Question::new(name, options)?.of_one(input, token),
    };
    text.map(Answer::from)
}

fn verify(trace: &[u8]) -> Result<String, Failure> {
    let verified = crate::verify(trace).map_err(|rejection| match rejection {
        Rejection::Unreadable(cause) => Failure::new(FailureKind::Value, cause),
        Rejection::Wrong(fault) => Failure::new(FailureKind::Trace, fault),
    })?;
    let record = json!({
        "proved": verified.proved,
        "by_solution": verified.by_solution,
        "from_trusted_marks": verified.from_trusted_marks > 0,
    });
    Ok(format!("{record}\n"))
}

fn techniques(options: Options) -> Result<String, RequestError> {
    let NamedTechniques { name, layout } = options.read()?;
    Ok(String::from_utf8_lossy(&reference::techniques(name.as_deref(), &layout, Palette::PLAIN)?).into())
}
