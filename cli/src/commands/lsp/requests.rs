//! The questions that an editor can ask.

use gen_lsp_types::{self as lsp, MarkupContent, MarkupKind, TextDocumentIdentifier};
use lsp_server::ErrorCode;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sudocube_api::editor::{Completion, Edit, File, Heading, Point, QuickFix, Script};

use super::server::Server;
use super::{addresses, convert};

pub(super) struct Refusal(pub ErrorCode, pub String);

pub(super) type Answer<T = Value> = Result<T, Refusal>;

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self(ErrorCode::RequestFailed, reason)
    }
}

pub(super) fn capabilities() -> Value {
    json!({
        "textDocumentSync": { "openClose": true, "change": lsp::TextDocumentSyncKind::Full, "save": true },
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "completionProvider": { "triggerCharacters": ["("] },
        "definitionProvider": true,
        "documentFormattingProvider": true,
        "documentHighlightProvider": true,
        "documentSymbolProvider": true,
        "hoverProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "semanticTokensProvider": {
            "legend": { "tokenTypes": convert::COLOURS, "tokenModifiers": [] },
            "full": true,
        },
        "signatureHelpProvider": { "triggerCharacters": ["(", ","] },
    })
}

pub(super) fn answer(server: &Server, method: &str, params: Value) -> Answer {
    match method.strip_prefix("textDocument/").unwrap_or_default() {
        "codeAction" => call(fixes, server, params),
        "completion" => call(completion, server, params),
        "definition" => call(definition, server, params),
        "documentHighlight" => call(occurrences, server, params),
        "documentSymbol" => call(outline, server, params),
        "formatting" => call(formatting, server, params),
        "hover" => call(hover, server, params),
        "prepareRename" => call(renamable, server, params),
        "references" => call(references, server, params),
        "rename" => call(rename, server, params),
        "semanticTokens/full" => call(colours, server, params),
        "signatureHelp" => call(signature, server, params),
        _ => Err(Refusal(ErrorCode::MethodNotFound, format!("there is no request '{method}'"))),
    }
}

fn call<P: DeserializeOwned, T: Serialize>(
    handler: fn(&Server, P) -> Answer<T>,
    server: &Server,
    params: Value,
) -> Answer {
    let params =
        serde_json::from_value(params).map_err(|it| Refusal(ErrorCode::InvalidParams, it.to_string()))?;
    Ok(json!(handler(server, params)?))
}

type At = lsp::TextDocumentPositionParams;

/// What all questions about a whole file have.
#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct About {
    text_document: TextDocumentIdentifier,
}

fn open(server: &Server, document: &TextDocumentIdentifier) -> Answer<File> {
    let file = addresses::file(&document.uri);
    server.workspace.text(&file).ok_or_else(|| format!("{} is not open", document.uri))?;
    Ok(file)
}

fn script<'a>(server: &'a Server, document: &TextDocumentIdentifier) -> Answer<Script<'a>> {
    Ok(server.workspace.script(&open(server, document)?).expect("an open file has a text"))
}

fn script_at<'a>(server: &'a Server, at: &At) -> Answer<(Script<'a>, Point)> {
    Ok((script(server, &at.text_document)?, convert::point(at.position)))
}

fn workspace_edit(server: &Server, edits: impl IntoIterator<Item = (File, Vec<Edit>)>) -> lsp::WorkspaceEdit {
    let change = |(file, edits)| Some((server.addresses.of(&file)?, convert::edits(edits)));
    lsp::WorkspaceEdit { changes: edits.into_iter().map(change).collect(), ..Default::default() }
}

fn fixes(server: &Server, params: lsp::CodeActionParams) -> Answer<Vec<lsp::CodeAction>> {
    let file = open(server, &params.text_document)?;
    // Neovim asks at the cursor, and names the problems of its line.
    let named = params.context.diagnostics.iter().map(|diagnostic| diagnostic.range);
    let ranges: Vec<_> = named.chain([params.range]).map(convert::stretch).collect();
    let is_asked = |fix: &QuickFix| ranges.iter().any(|range| range.touches(fix.problem.range));
    let action = |fix: QuickFix| lsp::CodeAction {
        title: fix.title,
        kind: Some(lsp::CodeActionKind::QuickFix),
        diagnostics: Some(vec![convert::diagnostic(&fix.problem, &server.addresses)]),
        edit: Some(workspace_edit(server, [(file.clone(), vec![fix.edit])])),
        ..Default::default()
    };
    Ok(script(server, &params.text_document)?.fixes().into_iter().filter(is_asked).map(action).collect())
}

fn completion(server: &Server, at: At) -> Answer<Vec<lsp::CompletionItem>> {
    let (script, point) = script_at(server, &at)?;
    let completions = script.complete(point);
    let range = convert::range(completions.range);
    let item = |(rank, Completion { label, kind, detail, summary, spelling })| lsp::CompletionItem {
        kind: Some(convert::completion_kind(kind)),
        detail: Some(detail),
        documentation: (!summary.is_empty()).then(|| summary.replace('`', "").into()),
        filter_text: spelling,
        sort_text: Some(format!("{rank:06}")),
        text_edit: Some(lsp::TextEdit { range, new_text: label.clone() }.into()),
        label,
        ..Default::default()
    };
    Ok(completions.items.into_iter().enumerate().map(item).collect())
}

fn hover(server: &Server, at: At) -> Answer<Option<lsp::Hover>> {
    let (script, point) = script_at(server, &at)?;
    let formats = server.ability("/textDocument/hover/contentFormat").as_array();
    Ok(script.help(point).map(|help| {
        let contents = match formats.is_some_and(|formats| formats.contains(&json!("markdown"))) {
            true => MarkupContent { kind: MarkupKind::Markdown, value: help.markdown() },
            false => MarkupContent { kind: MarkupKind::PlainText, value: help.plain() },
        };
        lsp::Hover { contents: contents.into(), range: Some(convert::range(help.range)) }
    }))
}

fn signature(server: &Server, at: At) -> Answer<Option<lsp::SignatureHelp>> {
    let (script, point) = script_at(server, &at)?;
    Ok(script.signature(point).map(|call| {
        let parameter =
            |label: &String| lsp::ParameterInformation { label: label.clone().into(), documentation: None };
        let signature = lsp::SignatureInformation {
            label: format!("{}({})", call.name, call.parameters.join(", ")),
            parameters: Some(call.parameters.iter().map(parameter).collect()),
            ..Default::default()
        };
        let active_parameter = Some(lsp::ActiveParameter::Int(call.active as u32));
        lsp::SignatureHelp { signatures: vec![signature], active_signature: Some(0), active_parameter }
    }))
}

fn definition(server: &Server, at: At) -> Answer<Option<lsp::Location>> {
    let (script, point) = script_at(server, &at)?;
    Ok(script.definition(point).and_then(|place| convert::location(&place, &server.addresses)))
}

fn references(server: &Server, params: lsp::ReferenceParams) -> Answer<Vec<lsp::Location>> {
    let (script, point) = script_at(server, &params.text_document_position_params)?;
    let left_out = script.definition(point).filter(|_| !params.context.include_declaration);
    let places = script.references(point).into_iter().filter(|place| Some(place) != left_out.as_ref());
    Ok(places.filter_map(|place| convert::location(&place, &server.addresses)).collect())
}

fn occurrences(server: &Server, at: At) -> Answer<Vec<lsp::DocumentHighlight>> {
    let (script, point) = script_at(server, &at)?;
    let highlight = |range| lsp::DocumentHighlight { range: convert::range(range), kind: None };
    Ok(script.occurrences(point).into_iter().map(highlight).collect())
}

fn renamable(server: &Server, at: At) -> Answer<lsp::Range> {
    let (script, point) = script_at(server, &at)?;
    Ok(convert::range(script.renamable(point)?))
}

fn rename(server: &Server, params: lsp::RenameParams) -> Answer<lsp::WorkspaceEdit> {
    let (script, point) = script_at(server, &params.text_document_position_params)?;
    Ok(workspace_edit(server, script.rename(point, &params.new_name)?))
}

fn outline(server: &Server, about: About) -> Answer<Vec<Value>> {
    let has_ranges = server.ability("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") == true;
    let symbol = |Heading { name, kind, detail, range, extent }| {
        let kind = convert::symbol_kind(kind);
        if has_ranges {
            json!({ "name": name, "kind": kind, "detail": detail, "range": extent, "selectionRange": range })
        } else {
            json!({ "name": name, "kind": kind, "location": { "uri": about.text_document.uri, "range": extent } })
        }
    };
    Ok(script(server, &about.text_document)?.outline().into_iter().map(symbol).collect())
}

/// A script that does not parse is left alone: its error is on show, and a second one at each save would nag.
fn formatting(server: &Server, about: About) -> Answer<Option<Vec<lsp::TextEdit>>> {
    Ok(server.workspace.format(&open(server, &about.text_document)?).ok().map(convert::edits))
}

fn colours(server: &Server, about: About) -> Answer<lsp::SemanticTokens> {
    let mut last = Point::default();
    let mut data = Vec::new();
    for (range, kind) in script(server, &about.text_document)?.colours() {
        let delta_line = range.start.line - last.line;
        data.push(lsp::SemanticToken {
            delta_line,
            delta_start: range.start.character - if delta_line == 0 { last.character } else { 0 },
            length: range.end.character - range.start.character,
            token_type: convert::colour(kind),
            token_modifiers_bitset: 0,
        });
        last = range.start;
    }
    Ok(lsp::SemanticTokens { result_id: None, data })
}
