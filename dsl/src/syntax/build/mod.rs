//! From pest's pairs to the syntax tree. Each function reads one rule of `grammar.pest`, part by part, in the
//! order in which it is written there. A part that a function does not expect is a panic, and never skipped.

mod declarations;
mod examples;
mod expressions;
mod parts;
mod patterns;
mod rules;
mod statements;

use pest::iterators::Pair;

use self::parts::Parts;
use super::repair::Spelled;
use super::{Name, Rule};
use crate::source::{Source, Span};
use crate::{Diagnostic, limits};

pub(super) struct Builder<'a> {
    source: &'a Source,
    /// The text that the pairs are of, if it is not the source's.
    repaired: Option<&'a Spelled>,
    /// What the grammar lets through, such as a number that is too large.
    pub errors: Vec<Diagnostic>,
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a Source, repaired: Option<&'a Spelled>) -> Self {
        Self { source, repaired, errors: Vec::new() }
    }

    fn report(&mut self, span: Span, message: String) {
        if self.errors.len() <= limits::ERRORS {
            self.errors.push(Diagnostic::error(self.source, span, message));
        }
    }

    /// Where `pair` stands in the source.
    fn span(&self, pair: &Pair<'_, Rule>) -> Span {
        let start = pair.as_span().start();
        let span = Span { start, end: start + pair.as_str().trim_end().len() };
        self.repaired.map_or(span, |repaired| repaired.origin(span))
    }

    fn name(&self, pair: &Pair<'_, Rule>) -> Name {
        let span = self.span(pair);
        Name { text: self.source.text()[span.start..span.end].into(), span }
    }

    /// `name ~ (COMMA ~ name)*`
    fn names(&self, parts: &mut Parts<'_>) -> Vec<Name> {
        parts.separated(Rule::COMMA, |name| self.name(&name))
    }
}

/// The last arm of a match on a rule: the grammar has gained a choice that nothing builds yet.
#[track_caller]
fn unknown(rule: Rule) -> ! {
    unreachable!("nothing builds the rule {rule:?} here")
}
