//! What an editor asks about the option `script`, for one that has no language server.

use serde::Serialize;
use sudocube_dsl::Source;

use super::{Failure, FailureKind};
use crate::editor::{File, Point, Problem, QuickFix, Range, Summary, WordKind, Workspace};
use crate::requests::{Script, ScriptText, request};

request! {
    /// What an editor asks.
    pub struct EditRequest {
        /// One of check, complete, help and format
        pub ask: String,
        /// The text that is being edited, with the units beside it
        pub script: Script,
        /// Of the cursor, from 0
        #[option(default = Some("0"), range = 0..=u32::MAX as u64)]
        pub line: u64,
        /// Of the cursor, in UTF-16 units from 0
        #[option(default = Some("0"), range = 0..=u32::MAX as u64)]
        pub character: u64,
    }
}

/// The answer to `check`.
#[derive(Serialize)]
struct Checked {
    problems: Vec<Problem>,
    fixes: Vec<QuickFix>,
    /// The line, the first and the last column, and the kind. Whole ranges would take several times as long to pass on.
    colours: Vec<(u32, u32, u32, WordKind)>,
    summary: Summary,
}

pub(super) fn answer(EditRequest { ask, script, line, character }: &EditRequest) -> Result<String, Failure> {
    let Script::Text(ScriptText { file, text, units }) = script else {
        return Err(Failure::new(FailureKind::Value, "script: only a text can be edited"));
    };
    let point = Point { line: *line as u32, character: *character as u32 };
    let file = File::Path(file.into());
    let mut workspace = Workspace::new()?;
    for (name, text) in units {
        workspace.write(&File::Path(format!("{name}.pas").into()), text);
    }
    workspace.write(&file, text);
    let script = || workspace.script(&file).expect("it is open");
    Ok(match ask.as_str() {
        "check" => {
            let script = script();
            let colours = script.colours().into_iter();
            let colours = colours
                .map(|(Range { start, end }, kind)| (start.line, start.character, end.character, kind));
            record(Checked {
                problems: script.problems(),
                fixes: script.fixes(),
                colours: colours.collect(),
                summary: script.summary(),
            })
        }
        "complete" => record(script().complete(point)),
        "help" => record(script().help(point)),
        "format" => {
            record(workspace.format(&file).map_err(|cause| Failure::new(FailureKind::Script, cause))?)
        }
        _ => return Err(Failure::new(FailureKind::Value, format_args!("ask: there is no question '{ask}'"))),
    })
}

/// The text of a script's file, in any encoding that the command reads.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Failure> {
    Ok(Source::from_reader("the file", bytes)?.text().into())
}

fn record(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("it has only strings as keys")
}
