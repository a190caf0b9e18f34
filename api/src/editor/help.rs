//! What a word means, and what a call takes.

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;
use sudocube_core::write::Form;
use sudocube_dsl::{Symbol, SymbolKind, Token, TokenKind, tokens};
use sudocube_render::markdown::fenced_as;
use sudocube_render::reference::Entry;
use sudocube_render::text::position;

use super::context::Context;
use super::vocabulary::{self as words, Word};
use super::{Point, Range, Script, setting};

/// So much of a declaration is shown.
const MOST_LINES: usize = 24;
const MOST_CHARACTERS: usize = 120;

/// What is known of a word.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Help {
    /// The word.
    pub range: Range,
    /// How it is written or declared. This may be a user's text.
    pub code: String,
    /// Our own sentences, with code between backticks.
    pub paragraphs: Vec<String>,
    /// For a technique, a grid of pencil marks and its step there.
    pub example: Option<String>,
}

impl Help {
    /// For an editor that shows Markdown.
    pub fn markdown(&self) -> String {
        let paragraphs = self.paragraphs.iter().map(|paragraph| format!("{paragraph}\n\n")).join("");
        let example = self.example.iter().map(|example| fenced_as("text", example)).join("");
        (fenced_as("pascal", &format!("{}\n", self.code)) + &paragraphs + &example).trim_end().into()
    }

    /// For one that does not.
    pub fn plain(&self) -> String {
        let paragraphs = self.paragraphs.iter().map(|paragraph| paragraph.replace('`', ""));
        [self.code.clone()].into_iter().chain(paragraphs).chain(self.example.clone()).join("\n\n")
    }

    fn of_word(word: Word) -> Self {
        Self { code: word.form.into(), paragraphs: vec![word.meaning.into()], ..Self::default() }
    }
}

/// The call that a point is in.
#[derive(Clone, Debug, Serialize)]
pub struct Signature {
    /// What is called.
    pub name: String,
    /// What it takes: `size: 2 to 4`.
    pub parameters: Vec<String>,
    /// The one that the point is in.
    pub active: usize,
}

impl Script<'_> {
    /// Help on the word at `point`.
    pub fn help(&self, point: Point) -> Option<Help> {
        let context = Context::at(self.text(), self.positions.offset(point))?;
        let word = tokens(self.text()).into_iter().find(|token| token.start == context.word.start)?;
        let help = match self.mention_of(&word).map(|mention| &mention.symbol) {
            None if context.is_in_rule() && word.is_any(&["as"]) => Help::of_word(words::DRAWN_AS),
            None => Help::of_word(words::keyword(word.text)?),
            Some(symbol) => match symbol.kind {
                SymbolKind::Technique => self.technique(&symbol.name)?,
                SymbolKind::BuiltIn => Help::of_word(built_in(&symbol.name, &context)?),
                _ => Help { code: excerpt(symbol)?, ..Help::default() },
            },
        };
        Some(Help { range: self.positions.range(word.bytes()), ..help })
    }

    fn technique(&self, name: &str) -> Option<Help> {
        let registry = self.workspace.registry;
        let callee = registry.callee(name)?;
        let entry = Entry::new(callee, registry);
        let technique = callee.technique();
        let calls = entry.calls();
        let kinship = (technique.name() != callee.name())
            .then(|| format!("Stands for {}.", calls.iter().map(|call| format!("`{call}`")).join(", ")))
            .filter(|_| calls.len() <= 4);
        let example = entry.example().map(|(board, step)| {
            format!("{}\n\n{}  {}\n", position(Form::Marks, &board).trim_end(), step.effect, step.text)
        });
        let paragraphs = kinship.into_iter().chain([technique.description().into()]).chain(entry.facts());
        let code = format!("{} rated {}", entry.signature(), entry.rating());
        Some(Help { code, paragraphs: paragraphs.collect(), example, ..Help::default() })
    }

    /// What the call around `point` takes.
    pub fn signature(&self, point: Point) -> Option<Signature> {
        let context = Context::at(self.text(), self.positions.offset(point))?;
        let call = context.call()?;
        let symbol = self.meaning(&call.name)?;
        let parameters: Vec<String> = match symbol.kind {
            SymbolKind::Technique => {
                let parameters = self.workspace.registry.callee(&symbol.name)?.parameters();
                parameters.iter().map(|parameter| format!("{}: {parameter}", parameter.name())).collect()
            }
            SymbolKind::BuiltIn => parameters_in(built_in(&symbol.name, &context)?.form),
            _ => parameters_in(&heading(&symbol)?),
        };
        (!parameters.is_empty()).then(|| Signature {
            name: symbol.name.clone(),
            parameters,
            active: call.argument,
        })
    }

    /// What a name stands for, even in a part of the script that the checker has had to drop.
    pub(super) fn meaning(&self, name: &Token<'_>) -> Option<Arc<Symbol>> {
        self.mention_of(name).map(|mention| mention.symbol.clone()).or_else(|| {
            let known = self.analysis.names_in_scope(name.start);
            known.into_iter().find(|symbol| symbol.kind != SymbolKind::Grade && name.is_any(&[&symbol.name]))
        })
    }
}

fn built_in(name: &str, context: &Context<'_>) -> Option<Word> {
    if let Some((form, meaning)) = setting::built_in(name, context) {
        return Some(Word { name: "", form, meaning });
    }
    let in_pattern = words::find(&[words::PATTERN_TYPES, words::PATTERN_FUNCTIONS], name);
    let elsewhere = words::find(&[words::BUILT_IN, words::OF_FILTERS], name);
    if context.is_in_pattern() { in_pattern.or(elsewhere) } else { elsewhere.or(in_pattern) }
}

/// Of `P(a, b: Integer; c: Axis)`, they are `a: Integer`, `b: Integer` and `c: Axis`.
fn parameters_in(heading: &str) -> Vec<String> {
    let inside = heading.split(['(', ')']).nth(1).unwrap_or_default();
    let typed = |list: &str| {
        let (names, r#type) = list.split_at(list.find(':').unwrap_or(list.len()));
        names.split(',').map(|name| format!("{}{type}", name.trim())).collect_vec()
    };
    inside.split(';').flat_map(typed).filter(|parameter| !parameter.is_empty()).collect()
}

/// A declaration up to its first `;` outside parentheses, on one line and without comments.
fn heading(symbol: &Symbol) -> Option<String> {
    let extent = symbol.extent.as_ref()?;
    let mut heading = String::new();
    let mut is_inside = false;
    let mut last_end = 0;
    let text = &extent.source().text()[extent.bytes()];
    for token in tokens(text).into_iter().filter(|token| token.kind != TokenKind::Comment) {
        match token.text {
            ";" if !is_inside => break,
            "(" | ")" => is_inside = token.text == "(",
            _ => {}
        }
        if token.start > last_end && !heading.is_empty() {
            heading.push(' ');
        }
        heading += token.text;
        last_end = token.bytes().end;
    }
    Some(heading)
}

/// How a name is declared, in a line.
pub(super) fn declaration(symbol: &Symbol) -> String {
    let opening = match symbol.kind {
        SymbolKind::Constant => "const ",
        SymbolKind::Grade => "grade ",
        SymbolKind::Parameter => "parameter ",
        SymbolKind::Variable => "variable ",
        _ => "",
    };
    shortened(&format!("{opening}{}", heading(symbol).unwrap_or_default()))
}

/// The lines of a declaration, with the comment that ends just above them.
fn excerpt(symbol: &Symbol) -> Option<String> {
    let extent = symbol.extent.as_ref()?;
    let text = extent.source().text();
    let is_module = matches!(symbol.kind, SymbolKind::Program | SymbolKind::Unit);
    let bytes = if is_module { symbol.declaration.as_ref()?.bytes() } else { extent.bytes() };
    let line_start = |offset: usize| text[..offset].rfind('\n').map_or(0, |end| end + 1);
    let mut start = line_start(bytes.start);
    for comment in tokens(&text[..start]).iter().rev().take_while(|token| token.kind == TokenKind::Comment) {
        let is_adjacent = text[comment.bytes().end..start].matches('\n').count() == 1;
        if !is_adjacent || !text[line_start(comment.start)..comment.start].trim().is_empty() {
            break;
        }
        start = line_start(comment.start);
    }
    let end = text[bytes.end..].find('\n').map_or(text.len(), |rest| bytes.end + rest);
    let mut lines = text[start..end].trim().lines().map(shortened);
    let shown = lines.by_ref().take(MOST_LINES).join("\n");
    Some(if lines.next().is_some() { shown + "\n…" } else { shown })
}

fn shortened(line: &str) -> String {
    line.char_indices()
        .nth(MOST_CHARACTERS)
        .map_or_else(|| line.into(), |(end, _)| format!("{}…", &line[..end]))
}
