//! What an editor offers inside a `rule` and in the body of a `puzzle`.

use sudocube_dsl::{PuzzleCall, SymbolKind, colour_names, puzzle_calls};

use super::completion::Completion;
use super::context::Context;
use super::vocabulary::{self as words, Word};
use super::{Script, WordKind};

const COLOUR: &str = "A colour that a rule can be drawn in.";

impl Script<'_> {
    pub(super) fn fitting_rule(&self, context: &Context<'_>) -> Vec<Completion> {
        use SymbolKind::{Constant, Parameter, Variable};
        let keywords = |lists: &[&[Word]]| Completion::all(WordKind::Keyword, lists);
        let built_in = |list: &[Word]| Completion::all(WordKind::BuiltIn, &[list]);
        let named = |list: &[Word], names: &[&str]| -> Vec<Word> {
            names.iter().filter_map(|name| words::find(&[list], name)).collect()
        };
        if context.is_in_body() {
            let statements = named(
                words::STATEMENTS,
                &["begin", "end", "if", "then", "else", "for", "to", "downto", "do"],
            );
            [
                self.names(context, &[Variable, Parameter, Constant]),
                built_in(words::RULE_FUNCTIONS),
                built_in(&named(words::BUILT_IN, &["Min", "Max", "Abs"])),
                keywords(&[&[words::REQUIRE], &statements, words::LOGIC, words::DIVISIONS]),
            ]
            .concat()
        } else if context.follows(&["as"]) {
            built_in(words::LOOKS)
        } else if context.call().is_some_and(|call| words::find(&[words::LOOKS], call.name.text).is_some())
            && context.follows(&["("])
        {
            colour_names().map(|name| Completion::new(name, WordKind::BuiltIn, name, COLOUR)).collect()
        } else if context.follows(&[":"]) && context.is_in_parentheses() {
            [built_in(&words::VARIABLE_TYPES[..1]), keywords(&[&[words::ARRAY]])].concat()
        } else if context.follows(&[":"]) {
            built_in(words::VARIABLE_TYPES)
        } else if context.follows(&["array"]) {
            keywords(&[&named(words::SET_OF, &["of"])])
        } else if context.follows(&["of"]) {
            built_in(&[words::DIGIT_OF_RULE])
        } else if context.follows(&[")"]) {
            keywords(&[&[words::DRAWN_AS]])
        } else if context.follows(&[";"]) && !context.is_in_parentheses() {
            keywords(&[&named(words::DECLARATIONS, &["var"]), &words::STATEMENTS[..1]])
        } else {
            Vec::new()
        }
    }

    /// Outside its rules.
    pub(super) fn fitting_puzzle(&self, context: &Context<'_>) -> Vec<Completion> {
        let keywords = |names: &[&str]| {
            let found = names.iter().filter_map(|name| words::keyword(name));
            Completion::all(WordKind::Keyword, &[&found.collect::<Vec<_>>()])
        };
        match (context.is_in_body(), context.follows(&[";", "begin"])) {
            (true, true) => {
                let offer = |call: &PuzzleCall| {
                    Completion::new(&call.name, WordKind::BuiltIn, &call.form, call.meaning)
                };
                let calls = puzzle_calls().iter().map(offer).collect();
                [self.names(context, &[SymbolKind::Rule]), calls, keywords(&["end"])].concat()
            }
            (false, true) => keywords(&["uses", "const", "rule", "begin"]),
            (_, false) => self.names(context, &[SymbolKind::Constant]),
        }
    }
}

/// How a built-in name is written and what it means, if it is one of a rule or a puzzle and stands in such.
pub(super) fn built_in(name: &str, context: &Context<'_>) -> Option<(&'static str, &'static str)> {
    if context.is_in_rule() {
        let word = words::find(&[words::RULE_FUNCTIONS, words::LOOKS, &[words::DIGIT_OF_RULE]], name);
        let colour = colour_names().find(|&colour| colour == name).map(|colour| (colour, COLOUR));
        return word.map(|word| (word.form, word.meaning)).or(colour);
    }
    let call = puzzle_calls().iter().find(|call| call.name.eq_ignore_ascii_case(name));
    call.filter(|_| context.is_in_puzzle()).map(|call| (call.form.as_str(), call.meaning))
}
