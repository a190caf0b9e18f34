use pest::iterators::Pair;

use super::{Builder, Parts};
use crate::source::Span;
use crate::syntax::Rule;
use crate::syntax::example::{Claim, Example, Quoted};

impl Builder<'_> {
    /// `example`, between its keyword and its `;`
    pub(super) fn example(&mut self, parts: &mut Parts<'_>, span: Span) -> Example {
        if let Some(position) = parts.after(Rule::ON) {
            parts.expect(Rule::WHERE);
            let condition = parts.next();
            let claim = Claim::Where { span: self.span(&condition), condition: self.condition(condition) };
            return Example { position: self.quoted(&position), claim, span };
        }
        let call = self.expression(parts.next());
        parts.expect(Rule::ON);
        let position = self.quoted(&parts.next());
        parts.expect(Rule::GIVES);
        let effect = (!parts.accept(Rule::NOTHING)).then(|| self.quoted(&parts.next()));
        Example { position, claim: Claim::Gives { call, effect }, span }
    }

    pub(super) fn quoted(&self, pair: &Pair<'_, Rule>) -> Quoted {
        let written = pair.as_str();
        Quoted { text: written[1..written.len() - 1].replace("''", "'"), span: self.span(pair) }
    }
}
