//! How soon the language server and the playground follow a keystroke.

use std::io::{BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use lsp_server::{Message, Notification, Request};
use serde::Deserialize;
use serde_json::json;

use crate::report::Row;
use crate::report::Target::Under;
use crate::suite::Session;

/// It is typed before a statement, and is a syntax error until it is whole.
const TYPED: &str = "if Finds(XWing) then best Fish(2..3) rated 1; ";

/// The time within which 95 of 100 keystrokes were followed.
fn row(what: &str, mut milliseconds: Vec<f64>, target: f64) -> Result<Row> {
    ensure!(!milliseconds.is_empty(), "nothing was typed");
    milliseconds.sort_by(f64::total_cmp);
    let count = milliseconds.len();
    let what = format!("{what}, 95 of 100 keystrokes; median {:.1} ms", milliseconds[count / 2]);
    let figure = (milliseconds[(count * 95).div_ceil(100) - 1], " ms");
    Ok(Row::figure(count, milliseconds.iter().sum::<f64>() / 1e3, &what, figure, Under(target)))
}

impl Session<'_> {
    /// Types into `hodoku.pas`, at the start of every tenth line that has a rating.
    pub fn language_server(&self) -> Result<Vec<Row>> {
        let script = String::from_utf8(self.sudocube("strategies hodoku").output()?.stdout)?;
        let mut server = self.sudocube("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut input, output) = server.stdin.take().zip(server.stdout.take()).context("no pipes")?;
        let mut output = BufReader::new(output);
        let mut exchange = |message: Message| -> Result<f64> {
            let mut bytes = Vec::new();
            message.write(&mut bytes)?;
            let start = Instant::now();
            input.write_all(&bytes)?;
            Message::read(&mut output)?.context("the server has ended")?;
            Ok(1e3 * start.elapsed().as_secs_f64())
        };
        let uri = format!("file://{}/hodoku.pas", self.scratch.path().display());
        let document = json!({ "uri": uri, "languageId": "sudocube", "version": 0, "text": script });
        exchange(Request::new(0.into(), "initialize".into(), json!({ "capabilities": {} })).into())?;
        exchange(
            Notification::new("textDocument/didOpen".into(), json!({ "textDocument": document })).into(),
        )?;

        let mut milliseconds = Vec::new();
        for (rating, _) in script.match_indices(" rated ").step_by(10) {
            let (before, after) = script.split_at(script[..rating].rfind('\n').map_or(0, |end| end + 1));
            for length in 1..=TYPED.len() {
                let change = json!({
                    "textDocument": { "uri": uri, "version": milliseconds.len() + 1 },
                    "contentChanges": [{ "text": format!("{before}{}{after}", &TYPED[..length]) }],
                });
                milliseconds
                    .push(exchange(Notification::new("textDocument/didChange".into(), change).into())?);
            }
        }
        drop(input);
        server.wait()?;
        Ok(vec![row("diagnostics in `hodoku.pas`", milliseconds, 20.0)?])
    }

    pub fn playground(&self) -> Result<Vec<Row>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Measured {
            first_load: f64,
            all_files: f64,
            diagnostics: Vec<f64>,
            trace: Vec<f64>,
        }
        let Some(chromium) = &self.options.chromium else { return Ok(Vec::new()) };
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../playground/tests/measure.js");
        let ran = Command::new("node")
            .arg(script)
            .env("CHROMIUM", chromium)
            .output()
            .context("cannot start node")?;
        ensure!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        let Measured { first_load, all_files, diagnostics, trace } = serde_json::from_slice(&ran.stdout)?;
        let sizes = format!("the first load, gzipped; all files {:.2} MB", all_files / 1e6);
        Ok(vec![
            row("diagnostics in `hodoku.pas`", diagnostics, 20.0)?,
            row("the trace of a random puzzle", trace, 100.0)?,
            Row::figure(0, 0.0, &sizes, (first_load / 1e6, " MB"), Under(1.3)),
        ])
    }
}
