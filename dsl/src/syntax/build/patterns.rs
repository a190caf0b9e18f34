use pest::iterators::Pair;

use super::expressions::relation;
use super::{Builder, Parts, unknown};
use crate::source::Span;
use crate::syntax::Rule;
use crate::syntax::pattern::{Form, Formula, FormulaKind, Operator, Pattern, VariableList};

impl Builder<'_> {
    /// `pattern`, between its keyword and its last `;`
    pub(super) fn pattern(&mut self, parts: &mut Parts<'_>, span: Span) -> Pattern {
        let name = self.name(&parts.next());
        let rated = parts.after(Rule::RATED).map(|rating| self.expression(rating));
        parts.expect(Rule::SEMICOLON);
        let mut lists = Vec::new();
        while parts.accept(Rule::VAR) {
            while let Some(list) = parts.optional(Rule::variable_list) {
                lists.push(self.variable_list(list));
            }
        }
        let forms = parts.separated(Rule::OR, |form| self.form(form));
        Pattern { name, rated, lists, forms, span }
    }

    fn variable_list(&self, pair: Pair<'_, Rule>) -> VariableList {
        let mut parts = Parts::of(pair);
        let names = self.names(&mut parts);
        parts.expect(Rule::COLON);
        let is_set = parts.after(Rule::SET).is_some();
        VariableList { names, is_set, r#type: self.name(&parts.next()) }
    }

    fn form(&mut self, pair: Pair<'_, Rule>) -> Form {
        let mut parts = Parts::of(pair);
        let span = self.span(&parts.next());
        let claims =
            parts.separated(Rule::SEMICOLON, |claim| claim.into_inner().next().map(|it| self.formula(it)));
        parts.expect(Rule::END);
        Form { span, claims: claims.into_iter().flatten().collect() }
    }

    /// `formula`, or any rule below it
    fn formula(&mut self, pair: Pair<'_, Rule>) -> Formula {
        let rule = pair.as_rule();
        // A pair that could have gone on reaches over any comment after it, so a formula ends with its last token.
        let tokens = pair.clone().into_inner();
        let span = self.span(&pair);
        if rule == Rule::number {
            return Formula { kind: FormulaKind::Number(self.expression(pair)), span };
        }
        let span = Span { start: span.start, end: self.end_of(tokens.last()).max(span.start) };
        let mut parts = Parts::of(pair);
        let kind = match rule {
            Rule::formula => return self.connected(parts, Rule::OR, FormulaKind::Or, span),
            Rule::formula_all => return self.connected(parts, Rule::AND, FormulaKind::And, span),
            Rule::formula_test => return self.test(parts, span),
            Rule::formula_sum | Rule::formula_product => return self.operations(parts, span),
            Rule::formula_not => FormulaKind::Not(self.second(parts).into()),
            Rule::formula_truth => FormulaKind::Truth(self.second(parts).into()),
            Rule::formula_group => return Formula { span, ..self.second(parts) },
            Rule::formula_list => {
                parts.expect(Rule::OPEN_LIST);
                let is_empty = parts.accept(Rule::CLOSE_LIST);
                FormulaKind::List(if is_empty {
                    Vec::new()
                } else {
                    parts.separated(Rule::COMMA, |it| self.formula(it))
                })
            }
            Rule::formula_call => {
                let name = self.name(&parts.next());
                match parts.peek() {
                    None => FormulaKind::Name(name),
                    Some(_) => {
                        FormulaKind::Call(name, parts.in_parentheses(Rule::COMMA, |it| self.formula(it)))
                    }
                }
            }
            rule => unknown(rule),
        };
        Formula { kind, span }
    }

    /// Where the last token of `pair` ends.
    pub(super) fn end_of(&self, pair: Option<Pair<'_, Rule>>) -> usize {
        let last = std::iter::successors(pair, |pair| pair.clone().into_inner().next_back()).last();
        last.map_or(0, |token| self.span(&token).end)
    }

    /// The formula after a keyword or a parenthesis.
    fn second(&mut self, mut parts: Parts<'_>) -> Formula {
        let _first = parts.next();
        self.formula(parts.next())
    }

    fn connected(
        &mut self,
        mut parts: Parts<'_>,
        word: Rule,
        kind: fn(Vec<Formula>) -> FormulaKind,
        span: Span,
    ) -> Formula {
        let mut all = parts.separated(word, |part| self.formula(part));
        if all.len() == 1 { all.remove(0) } else { Formula { kind: kind(all), span } }
    }

    fn test(&mut self, mut parts: Parts<'_>, span: Span) -> Formula {
        let left = self.formula(parts.next());
        let kind = if let Some(set) = parts.after(Rule::MEMBER) {
            FormulaKind::In(left.into(), self.formula(set).into())
        } else if let Some(sign) = parts.optional(Rule::relation) {
            FormulaKind::Compare(left.into(), relation(sign.as_str()), self.formula(parts.next()).into())
        } else {
            return left;
        };
        Formula { kind, span }
    }

    fn operations(&mut self, mut parts: Parts<'_>, span: Span) -> Formula {
        let first = self.formula(parts.next());
        let mut rest = Vec::new();
        while parts.peek().is_some() {
            let operator = match parts.next().as_rule() {
                Rule::ADD => Operator::Add,
                Rule::SUBTRACT => Operator::Subtract,
                Rule::MULTIPLY => Operator::Multiply,
                rule => unknown(rule),
            };
            rest.push((operator, self.formula(parts.next())));
        }
        if rest.is_empty() {
            first
        } else {
            Formula { kind: FormulaKind::Operations(first.into(), rest), span }
        }
    }
}
