//! Techniques as players write them, with spaces or hyphens: `Hidden Single`, `XY-Wing`.
//!
//! The parser sees several words there and asks for a `;`, which leads away from what was meant.

use std::ops;
use std::sync::OnceLock;

use itertools::Itertools;
use sudocube_core::registry::Registry;
use sudocube_dsl::{Analysis, Diagnostic, SymbolKind, Token, TokenKind};
use sudocube_render::player_name;

use super::context::Context;
use super::place::Positions;
use super::script::code;
use super::{Completion, Completions, Edit, Problem, QuickFix, Script, WordKind, vocabulary};

/// Enough for `Nested Forcing Net level 2` and `ALS-XY-Wing`.
const MOST_TOKENS: usize = 6;

/// One way to write a technique.
struct Spelling {
    letters: String,
    technique: &'static str,
}

/// Several words of a script that together name a technique.
pub(super) struct SpacedName {
    bytes: ops::Range<usize>,
    technique: &'static str,
}

impl SpacedName {
    /// Those at which the script has an error.
    pub fn all_in(analysis: &Analysis, registry: &'static Registry) -> Vec<Self> {
        if !analysis.has_errors() {
            return Vec::new();
        }
        let source = analysis.source();
        let code = code(source.text());
        let mut names: Vec<Self> = Vec::new();
        for error in analysis.diagnostics().iter().filter(|error| error.is_about(source)) {
            if let Some(start) = error.start()
                && !names.iter().any(|name| name.has_caused(error))
            {
                names.extend(Self::around(start.offset, &code, source.text(), registry));
            }
        }
        names
    }

    /// The longest one that `offset` is in or just after.
    fn around(offset: usize, code: &[Token<'_>], text: &str, registry: &'static Registry) -> Option<Self> {
        let next = code.partition_point(|token| token.start <= offset);
        let nearby = &code[next.saturating_sub(MOST_TOKENS)..code.len().min(next + MOST_TOKENS)];
        let runs = (2..=MOST_TOKENS).rev().flat_map(|length| nearby.windows(length));
        runs.filter(|run| run[run.len() - 1].kind != TokenKind::Mark).find_map(|run| {
            let bytes = run[0].start..run[run.len() - 1].bytes().end;
            let letters = letters_of_name(&text[bytes.clone()]).filter(|_| touches(&bytes, offset))?;
            let spelling = spellings(registry).iter().find(|spelling| spelling.letters == letters)?;
            Some(Self { bytes, technique: spelling.technique })
        })
    }

    pub fn has_caused(&self, diagnostic: &Diagnostic) -> bool {
        diagnostic.start().is_some_and(|start| touches(&self.bytes, start.offset))
    }

    pub fn problem(&self, positions: &Positions) -> Problem {
        Problem {
            range: positions.range(self.bytes.clone()),
            is_error: true,
            message: format!("a name has no spaces or hyphens; did you mean '{}'?", self.technique),
            cause: None,
        }
    }

    pub fn fix(&self, positions: &Positions) -> QuickFix {
        let problem = self.problem(positions);
        let edit = Edit { range: problem.range, text: self.technique.into() };
        QuickFix { problem, title: format!("Change to '{}'", self.technique), edit }
    }
}

impl Script<'_> {
    /// Those of the `fitting` techniques that the last few words are the start of, if there are any.
    pub(super) fn complete_spaced_name(
        &self,
        context: &Context<'_>,
        fitting: &[Completion],
    ) -> Option<Completions> {
        if context.word.is_empty() {
            return None;
        }
        let before = context.tokens_before();
        let firsts = &before[before.len().saturating_sub(MOST_TOKENS)..];
        firsts.iter().filter(|first| self.may_start_name(first)).find_map(|first| {
            let bytes = first.start..context.word.end;
            let typed = &self.text()[bytes.clone()];
            let letters = letters_of_name(typed)?;
            let continued = |item: &Completion| {
                let own = spellings(self.workspace.registry).iter().filter(|it| it.technique == item.label);
                let rest = own.filter_map(|spelling| spelling.letters.strip_prefix(&letters)).next()?;
                Some(Completion { spelling: Some(format!("{typed}{rest}")), ..item.clone() })
            };
            let techniques = fitting.iter().filter(|item| item.kind == WordKind::Technique);
            let items = techniques.filter_map(continued).collect_vec();
            (!items.is_empty()).then(|| Completions { range: self.positions.range(bytes), items })
        })
    }

    /// `do U` is not the start of `DoubleExocet`, nor is `x - w` that of `XWing` where `x` is a variable.
    fn may_start_name(&self, token: &Token<'_>) -> bool {
        vocabulary::keyword(token.text).is_none()
            && self.mention_of(token).is_none_or(|mention| mention.symbol.kind == SymbolKind::Technique)
    }
}

fn touches(bytes: &ops::Range<usize>, offset: usize) -> bool {
    bytes.start <= offset && offset <= bytes.end
}

/// A technique's own name comes before another's alias.
fn spellings(registry: &'static Registry) -> &'static [Spelling] {
    static SPELLINGS: OnceLock<Vec<Spelling>> = OnceLock::new();
    SPELLINGS.get_or_init(|| {
        let spelling = |name: &str, technique| Spelling { letters: letters(name), technique };
        let names = || registry.callees().iter().map(|callee| callee.name());
        let own = names().map(|name| spelling(name, name));
        let of_players = names().map(|name| spelling(&player_name(name), name));
        let others = registry.techniques().iter().flat_map(|technique| {
            technique.other_names().iter().map(|other| spelling(other, technique.name()))
        });
        own.chain(of_players).chain(others).collect()
    })
}

/// Those of a text that has only words, spaces and hyphens, and starts with a word.
fn letters_of_name(text: &str) -> Option<String> {
    let is_name = text.starts_with(char::is_alphanumeric)
        && text.chars().all(|letter| letter.is_alphanumeric() || [' ', '-'].contains(&letter));
    is_name.then(|| letters(text))
}

fn letters(name: &str) -> String {
    name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}
