//! From pest's pairs to the syntax tree.

use pest::Parser;
use pest::iterators::Pair;

use super::{
    Action, Condition, Declaration, Expression, ExpressionKind, File, Labels, Mode, Name, Relation, Rounds,
    Statement, StatementKind, Type, expected, nesting,
};
use crate::source::{Source, Span};
use crate::{Diagnostic, limits};

#[derive(pest_derive::Parser)]
#[grammar = "grammar.pest"]
pub(super) struct Grammar;

type Parsed<T> = Result<T, Diagnostic>;

/// A program or a unit.
pub(crate) fn file(source: &Source) -> Parsed<File> {
    let (builder, mut parts) = (Builder(source), Parts::of(tree(source)?));
    let name = name(&parts.next());
    let body = parts.0.pop_if(|last| last.as_rule() == Rule::block);
    let declarations = parts.rest(|pair| builder.declaration(pair))?;
    Ok(File { name, declarations, body: body.map(|block| builder.statement(block)).transpose()? })
}

/// A program or a unit as pest sees it, with every keyword and punctuation mark.
pub(crate) fn tree(source: &Source) -> Parsed<Pair<'_, Rule>> {
    parse(Rule::file, source)
}

/// A condition alone, as `--where` takes.
pub(crate) fn condition(source: &Source) -> Parsed<Condition> {
    Builder(source).condition(parse(Rule::lone_condition, source)?)
}

/// A technique call alone, as `hint -t` takes.
pub(crate) fn technique(source: &Source) -> Parsed<Expression> {
    Builder(source).expression(parse(Rule::lone_technique, source)?)
}

fn parse(rule: Rule, source: &Source) -> Parsed<Pair<'_, Rule>> {
    source.check_size()?;
    nesting::check(source)?;
    let mut pairs = Grammar::parse(rule, source.text()).map_err(|error| expected::explain(source, &error))?;
    Ok(pairs.next().expect("each start rule holds a named one"))
}

fn span(pair: &Pair<'_, Rule>) -> Span {
    let start = pair.as_span().start();
    Span { start, end: start + pair.as_str().trim_end().len() }
}

fn name(pair: &Pair<'_, Rule>) -> Name {
    Name { text: pair.as_str().into(), span: span(pair) }
}

/// The children of a rule that carry meaning, without the keywords and punctuation that only shape it.
struct Parts<'a>(Vec<Pair<'a, Rule>>, usize);

impl<'a> Parts<'a> {
    fn of(pair: Pair<'a, Rule>) -> Self {
        use Rule::*;
        #[rustfmt::skip]
        let is_shape = |rule| matches!(rule,
            PROGRAM | UNIT | USES | CONST | RATING | GRADES | PROCEDURE | BEGIN | END | FIRST | REPEAT | UNTIL
            | WHILE | DO | IF | THEN | ELSE | FOR | TO | NOT | AND | OR | ASSUME | RATED | AS | SEMICOLON | COMMA
            | COLON | DOT | THROUGH | ASSIGN | EQUALS | AT_MOST | OPEN | CLOSE | OPEN_LIST | CLOSE_LIST);
        Self(pair.into_inner().filter(|part| !is_shape(part.as_rule())).collect(), 0)
    }

    fn next(&mut self) -> Pair<'a, Rule> {
        self.1 += 1;
        self.0[self.1 - 1].clone()
    }

    fn last(&mut self) -> Pair<'a, Rule> {
        self.0.pop().expect("the grammar requires this part")
    }

    fn skip(&mut self, rule: Rule) -> bool {
        let is_next = self.0.get(self.1).is_some_and(|part| part.as_rule() == rule);
        self.1 += usize::from(is_next);
        is_next
    }

    fn rest<T>(self, build: impl FnMut(Pair<'a, Rule>) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.0.into_iter().skip(self.1).map(build).collect()
    }
}

struct Builder<'a>(&'a Source);

impl Builder<'_> {
    fn declaration(&self, pair: Pair<'_, Rule>) -> Parsed<Declaration> {
        let (rule, span, mut parts) = (pair.as_rule(), span(&pair), Parts::of(pair));
        Ok(match rule {
            Rule::uses => Declaration::Uses(parts.rest(|unit| Ok(name(&unit)))?),
            Rule::rating => Declaration::Rating { is_sum: parts.skip(Rule::SUM), span },
            Rule::constants => Declaration::Constants(parts.rest(|constant| {
                let mut parts = Parts::of(constant);
                Ok((name(&parts.next()), self.expression(parts.next())?))
            })?),
            Rule::grades => {
                let grades = parts.rest(|grade| {
                    let mut parts = Parts::of(grade);
                    Ok((name(&parts.next()), parts.rest(|bound| self.expression(bound))?.pop()))
                })?;
                Declaration::Grades { grades, span }
            }
            _ => {
                let (procedure, body) = (name(&parts.next()), self.statement(parts.last())?);
                let groups = parts.rest(|group| {
                    let mut parts = Parts::of(group);
                    let r#type =
                        if parts.last().as_rule() == Rule::AXIS { Type::Axis } else { Type::Integer };
                    parts.rest(|parameter| Ok((name(&parameter), r#type)))
                })?;
                Declaration::Procedure { name: procedure, parameters: groups.concat(), body: body.into() }
            }
        })
    }

    fn statement(&self, pair: Pair<'_, Rule>) -> Parsed<Statement> {
        let Some(first) = pair.clone().into_inner().next() else {
            return Ok(Statement { kind: StatementKind::Empty, span: span(&pair) });
        };
        let span = span(&first);
        let kind = match pair.as_rule() {
            Rule::statement => return self.statement(first),
            Rule::action => StatementKind::Action(self.action(pair)?),
            rule => self.compound(rule, Parts::of(pair))?,
        };
        Ok(Statement { kind, span })
    }

    fn compound(&self, rule: Rule, mut parts: Parts<'_>) -> Parsed<StatementKind> {
        let statements = |parts: Parts<'_>| parts.rest(|pair| self.statement(pair));
        let boxed = |pair: Pair<'_, Rule>| self.statement(pair).map(Box::new);
        Ok(match rule {
            Rule::block | Rule::first => {
                let labels = self.labels(parts.last())?;
                let kind = if rule == Rule::block { StatementKind::Block } else { StatementKind::First };
                kind(statements(parts)?, labels)
            }
            Rule::repeat => {
                let until = self.condition(parts.last())?;
                StatementKind::Repeat(statements(parts)?, until)
            }
            Rule::while_loop => StatementKind::While(self.condition(parts.next())?, boxed(parts.next())?),
            Rule::choice => StatementKind::If(
                self.condition(parts.next())?,
                boxed(parts.next())?,
                parts.rest(boxed)?.pop(),
            ),
            _ => {
                let (variable, body) = (name(&parts.next()), boxed(parts.last())?);
                let rounds = if parts.skip(Rule::IN) {
                    Rounds::List(parts.rest(|item| self.expression(item))?)
                } else {
                    let (from, is_down) = (self.expression(parts.next())?, parts.skip(Rule::DOWNTO));
                    Rounds::Count { from, to: self.expression(parts.next())?, is_down }
                };
                StatementKind::For(variable, rounds, body)
            }
        })
    }

    fn action(&self, pair: Pair<'_, Rule>) -> Parsed<Action> {
        let mut parts = Parts::of(pair);
        let mode = match (parts.skip(Rule::BEST), parts.skip(Rule::SWEEP)) {
            (true, _) => Mode::Best,
            (_, true) => Mode::Sweep,
            _ => Mode::First,
        };
        Ok(Action { mode, target: self.expression(parts.next())?, labels: self.labels(parts.next())? })
    }

    fn labels(&self, pair: Pair<'_, Rule>) -> Parsed<Labels> {
        let mut parts = Parts::of(pair);
        let grade = parts.0.pop_if(|last| last.as_rule() == Rule::name).map(|grade| name(&grade));
        Ok(Labels { rated: parts.rest(|rating| self.expression(rating))?.pop(), grade })
    }

    fn expression(&self, pair: Pair<'_, Rule>) -> Parsed<Expression> {
        let (rule, text, mut span, mut parts) = (pair.as_rule(), pair.as_str(), span(&pair), Parts::of(pair));
        let kind = match rule {
            Rule::number => number(text).map_err(|message| Diagnostic::error(self.0, span, message))?,
            Rule::assumption => ExpressionKind::Assume(Box::new(self.action(parts.next())?)),
            Rule::reference => {
                let name = name(&parts.next());
                let arguments = parts.rest(|argument| self.expression(argument))?;
                // The pair of a bare name reaches over any comment after it.
                span = if arguments.is_empty() { name.span } else { span };
                ExpressionKind::Reference(name, arguments)
            }
            _ if parts.0.len() == 1 => return self.expression(parts.next()),
            _ => ExpressionKind::Range(
                self.expression(parts.next())?.into(),
                self.expression(parts.next())?.into(),
            ),
        };
        Ok(Expression { kind, span })
    }

    fn condition(&self, pair: Pair<'_, Rule>) -> Parsed<Condition> {
        if pair.as_rule() == Rule::action {
            return Ok(Condition::Action(self.action(pair)?));
        }
        let (rule, mut parts) = (pair.as_rule(), Parts::of(pair));
        Ok(match rule {
            Rule::negation => Condition::Not(Box::new(self.condition(parts.next())?)),
            Rule::comparison => {
                let left = self.expression(parts.next())?;
                Condition::Compare(left, relation(parts.next().as_str()), self.expression(parts.next())?)
            }
            _ if parts.0.len() == 1 => self.condition(parts.next())?,
            Rule::conjunction => Condition::And(parts.rest(|factor| self.condition(factor))?),
            _ => Condition::Or(parts.rest(|term| self.condition(term))?),
        })
    }
}

fn number(text: &str) -> Result<ExpressionKind, String> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let (tenth, finer) = fraction.split_at(1);
    if finer.bytes().any(|digit| digit != b'0') {
        return Err("a decimal has one place".into());
    }
    match format!("{whole}{tenth}").parse() {
        Ok(tenths) if tenths <= 10 * limits::NUMBER => {
            Ok(ExpressionKind::Number { tenths, is_decimal: text.contains('.') })
        }
        _ => Err(format!("this number is over the limit of {}", limits::NUMBER)),
    }
}

fn relation(text: &str) -> Relation {
    match text {
        "=" => Relation::Equal,
        "<>" => Relation::Unequal,
        "<" => Relation::Less,
        "<=" => Relation::AtMost,
        ">" => Relation::Greater,
        _ => Relation::AtLeast,
    }
}
