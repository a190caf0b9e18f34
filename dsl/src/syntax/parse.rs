//! Runs the grammar over a text.

use pest::Parser;
use pest::iterators::Pair;

use super::build::Builder;
use super::grammar::{Grammar, Rule};
use super::repair::{self, Damage};
use super::rule::RuleDeclaration;
use super::{Condition, Expression, File, expected, nesting};
use crate::Diagnostic;
use crate::source::Source;

/// What could be made of a program or a unit.
#[derive(Default)]
pub(crate) struct Parsed {
    pub file: Option<File>,
    pub errors: Vec<Diagnostic>,
    pub damage: Damage,
}

/// What to do with a text that has a syntax error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfBroken {
    Stop,
    /// Find the other errors too, and a tree for the rest.
    Repair,
}

/// A program or a unit.
pub(crate) fn file(source: &Source, if_broken: IfBroken) -> Parsed {
    let error = match tree(source) {
        Ok(pair) => return built(Builder::new(source, None), pair, Parsed::default()),
        Err(error) => error,
    };
    if if_broken == IfBroken::Stop || source.check_size().is_err() {
        return Parsed { errors: vec![error], ..Parsed::default() };
    }
    let repair::Repaired { script, errors, damage } = repair::script(source, error);
    let parsed = Parsed { file: None, errors, damage };
    let pairs = nesting::fault(&script.text).is_none().then(|| Grammar::parse(Rule::file, &script.text));
    match pairs.and_then(|pairs| pairs.ok()?.next()) {
        Some(pair) => built(Builder::new(source, Some(&script)), pair, parsed),
        None => parsed,
    }
}

fn built(mut builder: Builder<'_>, pair: Pair<'_, Rule>, mut parsed: Parsed) -> Parsed {
    parsed.file = Some(builder.file(pair));
    parsed.errors.extend(builder.errors);
    parsed
}

/// A program or a unit as pest sees it, with every keyword and punctuation mark.
pub(crate) fn tree(source: &Source) -> Result<Pair<'_, Rule>, Diagnostic> {
    parse(Rule::file, source)
}

/// A condition alone, as `--where` takes.
pub(crate) fn condition(source: &Source) -> Result<Condition, Diagnostic> {
    lone(Rule::lone_condition, source, Builder::condition)
}

/// A technique call alone, as `hint -t` takes.
pub(crate) fn technique(source: &Source) -> Result<Expression, Diagnostic> {
    lone(Rule::lone_technique, source, Builder::expression)
}

/// A number alone, as `--show` takes.
pub(crate) fn number(source: &Source) -> Result<Expression, Diagnostic> {
    lone(Rule::lone_number, source, Builder::expression)
}

/// A rule alone, as a puzzle's JSON holds it.
pub(crate) fn rule(source: &Source) -> Result<RuleDeclaration, Diagnostic> {
    lone(Rule::lone_rule, source, Builder::rule_declaration)
}

/// Whether all of `word` is one name.
pub(crate) fn is_name(word: &str) -> bool {
    Grammar::parse(Rule::name, word).is_ok_and(|name| name.as_str() == word)
}

fn lone<'a, T>(
    rule: Rule,
    source: &'a Source,
    build: fn(&mut Builder<'a>, Pair<'a, Rule>) -> T,
) -> Result<T, Diagnostic> {
    let mut builder = Builder::new(source, None);
    let built = build(&mut builder, parse(rule, source)?);
    builder.errors.into_iter().next().map_or(Ok(built), Err)
}

fn parse(rule: Rule, source: &Source) -> Result<Pair<'_, Rule>, Diagnostic> {
    source.check_size()?;
    if let Some((span, message)) = nesting::fault(source.text()) {
        return Err(Diagnostic::error(source, span, message));
    }
    let mut pairs = Grammar::parse(rule, source.text()).map_err(|error| {
        let (offset, rules) = expected::of(error);
        expected::explain(source, offset, &rules)
    })?;
    Ok(pairs.next().expect("each start rule holds a named one"))
}
