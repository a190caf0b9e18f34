//! The commands as calls from other languages: options come in as JSON, and out go the records of `-f json`.
//! Not a stable interface.
//!
//! A call keeps nothing that its caller must free. Even a strategy is data, which is compiled when it is first met.

mod editing;
mod failure;
mod generate;
mod input;
mod options;
mod parts;
mod question;
mod scripts;
mod task;
mod workbench;

pub use failure::{Failure, Kind};
pub use options::{Options, Spelling};
pub use question::Question;
use serde_json::json;
use sudocube_render::text::Palette;

use crate::jobs::reference::{self, Layout};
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

/// Makes the call of this name. `input` is its puzzle or its trace, if it takes one.
pub fn call(name: &str, options: Options, input: &[u8], token: &Token) -> Result<Answer, Failure> {
    match name {
        "generate" => generate::puzzles(options, token).map(Answer::from),
        "read" => Question::new("convert", options)?.of_collection(input, token).map(Answer::from),
        "verify" => options.finish().and_then(|()| verify(input)).map(Answer::from),
        "techniques" => techniques(options).map(Answer::from),
        "strategies" => options.finish().map(|()| scripts::bundled().into()),
        "compile" => scripts::describe(options).map(Answer::from),
        "edit" => editing::answer(options).map(Answer::from),
        "decode" => options.finish().and_then(|()| editing::decode(input)).map(Answer::from),
        "compare" => workbench::compare(options, input).map(Answer::from),
        "profile" => workbench::profile(options, input).map(Answer::from),
        "peers" => options.finish().and_then(|()| workbench::peers(input)).map(Answer::from),
        _ => Question::new(name, options)?.of_one(input, token),
    }
}

fn verify(trace: &[u8]) -> Result<String, Failure> {
    let verified = crate::verify(trace).map_err(|rejection| match rejection {
        Rejection::Unreadable(cause) => Failure::new(Kind::Value, cause),
        Rejection::Wrong(fault) => Failure::new(Kind::Trace, fault),
    })?;
    let record = json!({
        "proved": verified.proved,
        "by_solution": verified.by_solution,
        "from_trusted_marks": verified.from_trusted_marks > 0,
    });
    Ok(format!("{record}\n"))
}

fn techniques(mut options: Options) -> Result<String, Failure> {
    let name = options.text("name")?;
    options.finish()?;
    reference::techniques(name.as_deref(), Layout::Json, Palette::PLAIN)
        .map_err(|cause| Failure::new(Kind::Value, cause))
}
