//! What can be typed at a point.

use itertools::Itertools;
use serde::Serialize;
use sudocube_dsl::{Symbol, SymbolKind, Token, TokenKind};
use sudocube_render::reference::Entry;

use super::context::Context;
use super::help::declaration;
use super::ranking::Rank;
use super::vocabulary::{self as words, Word};
use super::{Point, Range, Script, WordKind};

/// A parameter with more values than this is a length, and a list of them would help nobody.
const MOST_CHOICES: usize = 16;

/// All that fits at a point, the likeliest first. The editor narrows it down by what is typed.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Completions {
    /// The word to replace.
    pub range: Range,
    /// What to replace it with.
    pub items: Vec<Completion>,
}

/// A word that fits.
#[derive(Clone, Debug, Serialize)]
pub struct Completion {
    /// The word.
    pub label: String,
    /// What sort it is.
    pub kind: WordKind,
    /// How it is written, in a line.
    pub detail: String,
    /// What it means, if that is known. Code stands between backticks.
    pub summary: String,
    /// What to match the typed text with, where that is not the label: `Hidden Single` for `HiddenSingle`.
    pub spelling: Option<String>,
}

impl Completion {
    pub(super) fn new(label: &str, kind: WordKind, detail: &str, summary: &str) -> Self {
        Self { label: label.into(), kind, detail: detail.into(), summary: summary.into(), spelling: None }
    }

    pub(super) fn all(kind: WordKind, lists: &[&[Word]]) -> Vec<Self> {
        lists
            .iter()
            .copied()
            .flatten()
            .map(|word| Self::new(word.name, kind, word.form, word.meaning))
            .collect()
    }
}

/// The next word of `Cell` or of `set of Cell`.
fn pattern_type(context: &Context<'_>) -> Vec<Completion> {
    let (set, of) = words::SET_OF.split_at(1);
    let types = Completion::all(WordKind::BuiltIn, &[words::PATTERN_TYPES]);
    if context.follows(&["set"]) {
        Completion::all(WordKind::Keyword, &[of])
    } else if context.follows(&["of"]) {
        types
    } else {
        [types, Completion::all(WordKind::Keyword, &[set])].concat()
    }
}

impl Script<'_> {
    /// What fits at `point`.
    pub fn complete(&self, point: Point) -> Completions {
        let Some(context) = Context::at(self.text(), self.positions.offset(point)) else {
            return Completions::default();
        };
        let items =
            self.fitting(&context).into_iter().unique_by(|item| item.label.to_lowercase()).collect_vec();
        self.complete_spaced_name(&context, &items)
            .unwrap_or_else(|| Completions { range: self.positions.range(context.word), items })
    }

    fn fitting(&self, context: &Context<'_>) -> Vec<Completion> {
        use SymbolKind::{BuiltIn, Constant, Grade, Parameter, Pattern, Procedure, Technique, Variable};
        let keywords = |lists: &[&[Word]]| Completion::all(WordKind::Keyword, lists);
        let names = |kinds: &[SymbolKind]| self.names(context, kinds);
        let is_in_body = context.is_in_body();
        let begin = &words::STATEMENTS[..2];

        if context.is_first() {
            keywords(&[words::HEADINGS])
        } else if context.follows(&[
            "program",
            "unit",
            "puzzle",
            "const",
            "procedure",
            "pattern",
            "rule",
            "var",
            "for",
            ".",
        ]) {
            // A new name, or the rest of a number.
            Vec::new()
        } else if let Some(example) = context.example() {
            self.fitting_example(context, example)
        } else if context.is_in_clause(&["uses"]) {
            let unit = |(name, _): (String, _)| {
                Completion::new(&name, WordKind::Module, &format!("unit {name}"), "")
            };
            self.neighbouring_units().chain(self.bundled_units()).map(unit).collect()
        } else if context.is_in_rule() {
            self.fitting_rule(context)
        } else if context.is_in_puzzle() {
            self.fitting_puzzle(context)
        } else if context.follows(&["as"]) {
            names(&[Grade])
        } else if context.follows(&[":", "set", "of"]) && context.is_in_pattern() && !is_in_body {
            pattern_type(context)
        } else if context.follows(&[":"]) && !is_in_body {
            let types =
                if context.is_in_parentheses() { words::PARAMETER_TYPES } else { words::VARIABLE_TYPES };
            Completion::all(WordKind::BuiltIn, &[types])
        } else if context.follows(&["rating"]) && !is_in_body {
            [keywords(&[words::RATINGS]), self.numbers(context)].concat()
        } else if context.follows(&["rated"]) && !is_in_body {
            names(&[Constant])
        } else if context.follows(&["rated", "/", "div", "mod"]) {
            self.numbers(context)
        } else if context.is_in_pattern() && is_in_body {
            let functions = Completion::all(WordKind::BuiltIn, &[words::PATTERN_FUNCTIONS]);
            [
                names(&[Variable, Constant]),
                functions,
                keywords(&[words::PATTERN_KEYWORDS, words::LOGIC, begin]),
            ]
            .concat()
        } else if let Some(choices) = self.choices(context) {
            [choices, names(&[Variable, Parameter, Constant])].concat()
        } else if context.follows(&["best", "sweep"]) {
            let refute = names(&[BuiltIn]).into_iter().filter(|name| name.label == "Refute").collect();
            [names(&[Constant, Pattern, Technique]), refute, keywords(&[&[words::ASSUME]])].concat()
        } else if is_in_body {
            let all = names(&[Variable, Parameter, Constant, Procedure, Pattern, BuiltIn, Technique]);
            [all, keywords(&[words::STATEMENTS, words::LOGIC, words::DIVISIONS])].concat()
        } else if context.is_in_formula() {
            [self.numbers(context), names(&[Procedure, Pattern, Technique]), keywords(&[words::DIVISIONS])]
                .concat()
        } else if context.follows(&[";"]) {
            keywords(&[words::DECLARATIONS, begin])
        } else if context.call().is_some() || context.follows(&[","]) && context.is_in_clause(&["grades"]) {
            Vec::new()
        } else {
            names(&[Constant, Pattern, BuiltIn, Technique])
        }
    }

    /// What can follow these tokens after `example`.
    fn fitting_example(&self, context: &Context<'_>, so_far: &[Token<'_>]) -> Vec<Completion> {
        use SymbolKind::{BuiltIn, Constant, Grade, Pattern, Procedure, Technique, Variable};
        let keyword = |word: Word| Completion::all(WordKind::Keyword, &[&[word]]);
        let callable = || self.names(context, &[Pattern, Procedure, Constant, Technique]);
        if let Some(choices) = self.choices(context) {
            return [choices, self.names(context, &[Constant])].concat();
        }
        // Where the position stands tells the two forms apart.
        let position = so_far.iter().position(|token| token.kind == TokenKind::Quoted);
        match (position, position.map_or(so_far, |position| &so_far[position + 1..])) {
            (None, []) => [callable(), keyword(words::ON)].concat(),
            (None, _) if context.follows(&["on"]) => Vec::new(),
            (None, _) if context.call().is_some() || context.follows(&["[", ","]) => callable(),
            (None, _) => keyword(words::ON),
            (Some(1), []) => keyword(words::WHERE),
            (Some(1), _) => [
                self.names(context, &[Variable, Constant, Grade, Pattern, Procedure, BuiltIn, Technique]),
                Completion::all(WordKind::BuiltIn, &[words::OF_FILTERS]),
                Completion::all(WordKind::Keyword, &[words::LOGIC]),
            ]
            .concat(),
            (Some(_), []) => keyword(words::GIVES),
            (Some(_), [_]) => keyword(words::NOTHING),
            (Some(_), _) => Vec::new(),
        }
    }

    /// The names that a number can start with.
    fn numbers(&self, context: &Context<'_>) -> Vec<Completion> {
        use SymbolKind::{BuiltIn, Constant, Parameter, Variable};
        let mut names = self.names(context, &[Variable, Parameter, Constant, BuiltIn]);
        names.retain(|name| name.kind != WordKind::BuiltIn || words::NUMBERS.contains(&name.label.as_str()));
        names
    }

    /// The values that a technique takes here, if this is an argument of one.
    fn choices(&self, context: &Context<'_>) -> Option<Vec<Completion>> {
        let call = context.call()?;
        let symbol = self.meaning(&call.name).filter(|symbol| symbol.kind == SymbolKind::Technique)?;
        let callee = self.workspace.registry.callee(&symbol.name)?;
        let Some(parameter) = callee.parameters().get(call.argument) else { return Some(Vec::new()) };
        let kind = if parameter.is_axis() { WordKind::BuiltIn } else { WordKind::Number };
        let detail = format!("the {} of {}", parameter.name(), symbol.name);
        let choices = Some(parameter.choices()).filter(|choices| choices.len() <= MOST_CHOICES);
        Some(choices.iter().flatten().map(|choice| Completion::new(choice, kind, &detail, "")).collect())
    }

    pub(super) fn names(&self, context: &Context<'_>, kinds: &[SymbolKind]) -> Vec<Completion> {
        let known = self.analysis.names_in_scope(context.word.start);
        let wanted = known.iter().filter(|symbol| kinds.contains(&symbol.kind));
        let ranked = wanted.sorted_by_key(|symbol| Rank::of(symbol, self.workspace.registry));
        ranked.filter_map(|symbol| self.offer(symbol)).collect()
    }

    fn offer(&self, symbol: &Symbol) -> Option<Completion> {
        let registry = self.workspace.registry;
        let offer =
            |detail: &str, summary| Completion::new(&symbol.name, WordKind::of(symbol.kind), detail, summary);
        Some(match symbol.kind {
            SymbolKind::Technique => {
                let entry = Entry::new(registry.callee(&symbol.name)?, registry);
                offer(&format!("{} rated {}", entry.signature(), entry.rating()), entry.first_clause())
            }
            SymbolKind::BuiltIn => {
                let word = words::find(&[words::BUILT_IN], &symbol.name)?;
                offer(word.form, word.meaning)
            }
            _ => offer(&declaration(symbol), ""),
        })
    }
}
