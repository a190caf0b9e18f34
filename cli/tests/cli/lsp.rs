//! The language server's protocol. `editors/neovim` has the test with a real client.

use itertools::Itertools;
use rand::prelude::*;
use serde_json::{Value, json};

#[cfg(unix)]
use crate::folder;
use crate::run;

fn framed(body: impl ToString) -> String {
    let body = body.to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

fn tell(method: &str, params: Value) -> String {
    framed(json!({ "jsonrpc": "2.0", "method": method, "params": params }))
}

fn ask(id: usize, method: &str, params: Value) -> String {
    framed(json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }))
}

fn open(uri: &str, text: &str) -> String {
    let document = json!({ "uri": uri, "languageId": "pascal", "version": 1, "text": text });
    tell("textDocument/didOpen", json!({ "textDocument": document }))
}

fn at(uri: &str, line: u32, character: u32) -> Value {
    json!({ "textDocument": { "uri": uri }, "position": { "line": line, "character": character } })
}

fn start() -> String {
    ask(0, "initialize", json!({ "capabilities": {} }))
}

fn end() -> String {
    ask(9999, "shutdown", Value::Null) + &tell("exit", Value::Null)
}

/// The exit status, and all that the server says.
fn session(messages: &[String]) -> (i32, Vec<Value>) {
    let ran = run(&["lsp"], messages.concat());
    assert!(!ran.err.contains("panicked"), "{}", ran.err);
    let bodies = ran.out.split("Content-Length: ").skip(1).map(|part| part.split_once("\r\n\r\n").unwrap().1);
    (ran.status, bodies.map(|body| serde_json::from_str(body).unwrap()).collect())
}

fn answer(said: &[Value], id: usize) -> &Value {
    said.iter().filter(|message| message["id"] == id).exactly_one().unwrap()
}

/// How many problems the editor shows in `uri` when it gets the answer `id`.
fn problems(said: &[Value], id: usize, uri: &str) -> usize {
    let before = said.iter().take_while(|message| message["id"] != id);
    let last = before.filter(|message| message["params"]["uri"] == uri).last().unwrap();
    last["params"]["diagnostics"].as_array().unwrap().len()
}

#[test]
fn requests_out_of_turn_are_refused_and_the_status_tells_of_the_shutdown() {
    let hover = |id| ask(id, "textDocument/hover", at("untitled:1", 0, 0));
    let (status, said) = session(&[
        hover(1),
        start(),
        ask(2, "initialize", json!({})),
        ask(3, "textDocument/moniker", json!({})),
        ask(4, "textDocument/hover", json!([1])),
        hover(5),
        ask(6, "shutdown", Value::Null),
        hover(7),
        tell("exit", Value::Null),
    ]);
    let codes = [1, 2, 3, 4, 5, 7].map(|id| answer(&said, id)["error"]["code"].as_i64().unwrap());
    assert_eq!((status, codes), (0, [-32002, -32600, -32601, -32602, -32803, -32600]));
    assert_eq!(session(&[start(), tell("exit", Value::Null)]).0, 1);
    assert_eq!(session(&[start()]).0, 1);
}

#[test]
fn the_server_reads_on_after_what_is_no_message() {
    let half_a_pair = open("untitled:1", "program P; begin {??????} XWing end.").replace("??????", "\\ud83d");
    let (status, said) = session(&[
        start(),
        "hello\r\n\r\nContent-Length: many\r\n\r\n".into(),
        framed("{ not JSON"),
        framed("[]"),
        half_a_pair,
        ask(1, "textDocument/hover", at("untitled:1", 0, 22)),
        open("untitled:2", &"x".repeat(2 << 20)),
        end(),
        "Content-Length: 99999999999999999\r\n\r\n".into(),
    ]);
    assert_eq!(answer(&said, 1)["result"]["range"]["start"]["character"], 21);
    assert_eq!((status, problems(&said, 9999, "untitled:2")), (0, 1));
}

#[test]
#[cfg(unix)]
fn an_unsaved_unit_hides_the_saved_one_until_it_is_closed() {
    let folder =
        folder(&[("my unit.txt", ""), ("Mine.pas", "unit Mine; procedure Go; begin Singel end; end.")]);
    let [unit, program] =
        ["Mine.pas", "a%20b.pas"].map(|it| format!("file://{}/{it}", folder.path().display()));
    let range = json!({ "start": { "line": 0, "character": 28 }, "end": { "line": 0, "character": 30 } });
    let change = json!({
        "textDocument": { "uri": program, "version": 2 },
        "contentChanges": [{ "range": range, "text": "Single" }],
    });
    let definition = |id| ask(id, "textDocument/definition", at(&program, 0, 29));
    let (_, said) = session(&[
        start(),
        open(&program, "program P; uses Mine; begin Go end."),
        definition(1),
        open(&unit, "unit Mine;\nprocedure Go; begin Single end; end."),
        definition(2),
        tell("textDocument/didClose", json!({ "textDocument": { "uri": unit } })),
        definition(3),
        tell("textDocument/didChange", change),
        definition(4),
        tell("textDocument/didClose", json!({ "textDocument": { "uri": program } })),
        end(),
    ]);
    let counts = [1, 2, 3, 9999].map(|id| [&program, &unit].map(|uri| problems(&said, id, uri)));
    assert_eq!(counts, [[1, 1], [0, 0], [1, 1], [0, 0]]);
    assert_eq!([1, 2].map(|id| &answer(&said, id)["result"]["range"]["start"]["line"]), [0, 1]);
    assert_eq!(answer(&said, 1)["result"]["uri"], unit);
    assert_eq!(answer(&said, 4)["result"], Value::Null);
}

#[test]
#[cfg(unix)]
fn a_script_on_localhost_finds_the_unit_beside_it() {
    let folder = folder(&[("Mine.pas", "unit Mine; procedure Go; begin Single end; end.")]);
    let program = format!("file://localhost{}/p.pas", folder.path().display());
    let (_, said) = session(&[
        start(),
        open(&program, "program P; uses Mine; begin Go end."),
        ask(1, "textDocument/definition", at(&program, 0, 29)),
        end(),
    ]);
    assert_eq!(answer(&said, 1)["result"]["uri"], format!("file://{}/Mine.pas", folder.path().display()));
}

/// Only Windows has paths for other machines' files.
#[test]
#[cfg(unix)]
fn a_script_on_a_network_path_is_served_under_its_own_address() {
    let program = "file://server/share/p.pas";
    let (_, said) = session(&[
        start(),
        open(program, "program P; procedure Go; begin Singel end; begin Go end."),
        ask(1, "textDocument/definition", at(program, 0, 50)),
        end(),
    ]);
    assert_eq!(problems(&said, 1, program), 1);
    assert_eq!(answer(&said, 1)["result"]["uri"], program);
}

#[test]
fn every_request_is_answered_once_in_any_order_of_messages() {
    const METHODS: &str = "codeAction completion definition documentHighlight documentSymbol formatting hover \
        prepareRename references rename semanticTokens/full signatureHelp didChange didClose didSave";
    let text = sudocube_dsl::Bundled::named("common").unwrap().text;
    let mut random = rand_pcg::Pcg64::seed_from_u64(19);
    let mut messages = vec![start()];
    let mut asked = Vec::new();
    for id in 1..400 {
        let uri = *["untitled:1", "file:///nowhere/p.pas", "file:///", "file://%ff", ""]
            .choose(&mut random)
            .unwrap();
        let mut point =
            || json!({ "line": random.random_range(0..12), "character": random.random_range(0..30) });
        let range = json!({ "start": point(), "end": point() });
        let params = json!({
            "textDocument": { "uri": uri, "version": 0 }, "position": range["end"], "range": range, "newName": "é",
            "context": { "diagnostics": [], "includeDeclaration": true, "triggerKind": 1 },
            "contentChanges": [{ "range": range, "text": "😀(\r" }],
        });
        let method = format!("textDocument/{}", METHODS.split(' ').choose(&mut random).unwrap());
        if random.random_ratio(1, 8) {
            messages.push(open(uri, text));
        } else if method.contains("/did") {
            messages.push(tell(&method, params));
        } else {
            messages.push(ask(id, &method, params));
            asked.push(id);
        }
    }
    messages.push(end());
    let (status, said) = session(&messages);
    let answered = asked.iter().filter(|&&id| answer(&said, id).get("result").is_some()).count();
    assert!(status == 0 && answered > asked.len() / 3, "{answered} of {}", asked.len());
}
