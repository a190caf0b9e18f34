use pest::iterators::Pair;

use super::{Builder, Parts, unknown};
use crate::arithmetic::Operator;
use crate::limits;
use crate::number::{Number, PLACES};
use crate::source::Span;
use crate::syntax::{Condition, Expression, ExpressionKind, Relation, Rule, Type};

impl Builder<'_> {
    /// `argument`, or any of its choices
    pub fn expression(&mut self, pair: Pair<'_, Rule>) -> Expression {
        let span = self.span(&pair);
        let kind = match pair.as_rule() {
            Rule::number => number(pair.as_str()).unwrap_or_else(|message| {
                self.report(span, message);
                ExpressionKind::Broken
            }),
            Rule::assumption => {
                let mut parts = Parts::of(pair);
                parts.expect(Rule::ASSUME);
                parts.expect(Rule::OPEN);
                ExpressionKind::Assume(self.action(parts.next()).into())
            }
            Rule::reference => {
                let mut parts = Parts::of(pair);
                let name = self.name(&parts.next());
                let arguments = parts.in_parentheses(Rule::COMMA, |argument| self.expression(argument));
                // The pair of a bare name reaches over any comment after it.
                let span = if arguments.is_empty() { name.span } else { span };
                return Expression { kind: ExpressionKind::Reference(name, arguments), span };
            }
            Rule::technique_set => {
                let mut parts = Parts::of(pair);
                parts.expect(Rule::OPEN_LIST);
                ExpressionKind::Set(parts.separated(Rule::COMMA, |member| self.expression(member)))
            }
            Rule::action => ExpressionKind::Action(self.action(pair).into()),
            Rule::bracketed => {
                let mut parts = Parts::of(pair);
                parts.expect(Rule::OPEN);
                self.expression(parts.next()).kind
            }
            Rule::operand | Rule::product => return self.arithmetic(pair),
            Rule::argument => {
                let mut parts = Parts::of(pair);
                let from = self.expression(parts.next());
                let Some(to) = parts.after(Rule::THROUGH) else { return from };
                ExpressionKind::Range(from.into(), self.expression(to).into())
            }
            rule => unknown(rule),
        };
        Expression { kind, span }
    }

    /// `operand` or `product`
    fn arithmetic(&mut self, pair: Pair<'_, Rule>) -> Expression {
        // The pair reaches over any comment after it.
        let start = self.span(&pair).start;
        let mut operator = Operator::Add;
        let mut terms = Vec::new();
        for part in pair.into_inner() {
            match self::operator(part.as_rule()) {
                Some(next) => operator = next,
                None => terms.push((operator, self.expression(part))),
            }
        }
        match &terms[..] {
            [(Operator::Add, _)] => terms.remove(0).1,
            _ => Expression {
                span: Span { start, end: start }.to(terms[terms.len() - 1].1.span),
                kind: ExpressionKind::Arithmetic(terms),
            },
        }
    }

    /// `condition`, `conjunction`, or a choice of `factor`
    pub fn condition(&mut self, pair: Pair<'_, Rule>) -> Condition {
        match pair.as_rule() {
            Rule::condition => {
                let terms = Parts::of(pair).separated(Rule::OR, |term| self.condition(term));
                joined(terms, Condition::Or)
            }
            Rule::conjunction => {
                let mut parts = Parts::of(pair);
                let mut factors = vec![self.factor(&mut parts)];
                while parts.accept(Rule::AND) {
                    factors.push(self.factor(&mut parts));
                }
                parts.finish();
                joined(factors, Condition::And)
            }
            Rule::negation => {
                let mut parts = Parts::of(pair);
                parts.expect(Rule::NOT);
                Condition::Not(self.factor(&mut parts).into())
            }
            Rule::comparison => {
                let mut parts = Parts::of(pair);
                let left = self.expression(parts.next());
                let relation = relation(parts.next().as_str());
                Condition::Compare(left, relation, self.expression(parts.next()))
            }
            Rule::action => Condition::Action(self.action(pair)),
            rule => unknown(rule),
        }
    }

    /// `factor` has no pair of its own, so its parentheses stand among the parts around it.
    fn factor(&mut self, parts: &mut Parts<'_>) -> Condition {
        let Some(inside) = parts.after(Rule::OPEN) else { return self.condition(parts.next()) };
        parts.expect(Rule::CLOSE);
        self.condition(inside)
    }
}

/// A single item needs no list around it.
fn joined<T>(mut items: Vec<T>, list: impl FnOnce(Vec<T>) -> T) -> T {
    if items.len() == 1 { items.remove(0) } else { list(items) }
}

fn number(text: &str) -> Result<ExpressionKind, String> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let r#type = match fraction.trim_end_matches('0').len() {
        _ if fraction.is_empty() => Type::Integer,
        0 | 1 => Type::Decimal,
        2..=PLACES => Type::Real,
        _ => return Err(format!("a number has {PLACES} decimal places at most")),
    };
    let value = Number::from_digits(whole, fraction);
    if value > Number::MOST_WRITTEN {
        return Err(format!("this number is over the limit of {}", limits::NUMBER));
    }
    Ok(ExpressionKind::Number { value, r#type })
}

pub(super) fn operator(sign: Rule) -> Option<Operator> {
    match sign {
        Rule::ADD => Some(Operator::Add),
        Rule::SUBTRACT | Rule::NEGATIVE => Some(Operator::Subtract),
        Rule::MULTIPLY => Some(Operator::Multiply),
        Rule::DIVIDE => Some(Operator::Divide),
        Rule::DIV => Some(Operator::Quotient),
        Rule::MOD => Some(Operator::Remainder),
        _ => None,
    }
}

pub(super) fn relation(text: &str) -> Relation {
    match text {
        "=" => Relation::Equal,
        "<>" => Relation::Unequal,
        "<" => Relation::Less,
        "<=" => Relation::AtMost,
        ">" => Relation::Greater,
        ">=" => Relation::AtLeast,
        other => unreachable!("nothing builds the relation {other}"),
    }
}
