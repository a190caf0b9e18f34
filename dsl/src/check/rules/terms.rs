//! The numbers and conditions of a rule.

use super::{Role, RuleChecker, text};
use crate::Diagnostic;
use crate::arithmetic::Operator;
use crate::check::Checked;
use crate::check::scope::{Entry, Meaning};
use crate::check::tree::{self, Value};
use crate::number::Number;
use crate::rules::tree::{Range, Term};
use crate::rules::{Automaton, Regex};
use crate::source::Span;
use crate::syntax::rule::{self as written, TermKind};
use crate::syntax::{ExpressionKind, Name, Relation, Type};

/// Each with an example of its use.
const BUILT_IN: [(&str, &str); 8] = [
    ("Length", "Length(d)"),
    ("Size", "d[1] = Size"),
    ("Odd", "Odd(d[1])"),
    ("Min", "Min(d[1], 5)"),
    ("Max", "Max(d[1], 5)"),
    ("Abs", "Abs(d[1] - d[2])"),
    ("Matches", "Matches(d, '1[2-8]*9')"),
    ("Accepts", "Accepts(d, 'start 0', 'accept 1', '0: 13>0 2>1')"),
];

enum Typed {
    Number(Term, Type),
    Condition(Term),
}

impl RuleChecker<'_> {
    pub(super) fn condition(&mut self, written: &written::Term) -> Checked<Term> {
        match self.term(written)? {
            Typed::Condition(term) => Ok(term),
            Typed::Number(..) => self.fail(written.span, "expected a condition, found a number"),
        }
    }

    fn number(&mut self, written: &written::Term) -> Checked<(Term, Type)> {
        match self.term(written)? {
            Typed::Number(term, r#type) => Ok((term, r#type)),
            Typed::Condition(_) => self.fail(written.span, "expected a number, found a condition"),
        }
    }

    /// A number that fits the type `wanted`.
    pub(super) fn number_of(&mut self, written: &written::Term, wanted: Type) -> Checked<Term> {
        match self.number(written)? {
            (term, found) if found <= wanted => Ok(term),
            _ => self.fail(written.span, "expected an integer; 'div' divides without a fraction"),
        }
    }

    pub(super) fn ranges(&mut self, ranges: &[written::Range], wanted: Type) -> Checked<Vec<Range>> {
        let range = |range: &written::Range| {
            let from = self.number_of(&range.from, wanted)?;
            Ok(Range { from, to: range.to.as_ref().map(|to| self.number_of(to, wanted)).transpose()? })
        };
        ranges.iter().map(range).collect()
    }

    fn conditions(&mut self, conditions: &[written::Term]) -> Checked<Vec<Term>> {
        conditions.iter().map(|condition| self.condition(condition)).collect()
    }

    fn term(&mut self, written: &written::Term) -> Checked<Typed> {
        let condition = match &written.kind {
            TermKind::Number(number) => {
                let ExpressionKind::Number { value, r#type } = number.kind else {
                    return Err(Diagnostic::consequence());
                };
                return Ok(Typed::Number(Term::Number(value), r#type));
            }
            TermKind::Text(_) => return self.fail(written.span, "only Matches and Accepts take a text"),
            TermKind::List(_) => return self.fail(written.span, "a list in brackets stands only after 'in'"),
            TermKind::Name(name, arguments) => return self.named(name, arguments, written.span),
            TermKind::Index(name, place) => {
                let Some(Role::List) = self.local(name) else {
                    return self.fail(name.span, format!("'{}' is not the list of this rule", name.text));
                };
                let place = self.number_of(place, Type::Integer)?;
                return Ok(Typed::Number(Term::Digit(place.into()), Type::Integer));
            }
            TermKind::Arithmetic(operands) => {
                return self.arithmetic(operands.iter().map(|(operator, operand)| (*operator, operand)));
            }
            TermKind::Compare(left, relation, right) => {
                Term::Compare(self.number(left)?.0.into(), *relation, self.number(right)?.0.into())
            }
            TermKind::In(member, ranges) => {
                Term::In(self.number(member)?.0.into(), self.ranges(ranges, Type::Real)?)
            }
            TermKind::Not(condition) => Term::Not(self.condition(condition)?.into()),
            TermKind::And(conditions) => Term::And(self.conditions(conditions)?),
            TermKind::Or(conditions) => Term::Or(self.conditions(conditions)?),
        };
        Ok(Typed::Condition(condition))
    }

    fn arithmetic<'t>(
        &mut self,
        operands: impl IntoIterator<Item = (Operator, &'t written::Term)>,
    ) -> Checked<Typed> {
        let mut checked = Vec::new();
        let mut result = Type::Integer;
        for (operator, written) in operands {
            let (operand, r#type) = self.number(written)?;
            let Some((operator, wider)) = crate::check::operations::typed(operator, result, r#type) else {
                return self.fail(written.span, crate::check::operations::ONLY_INTEGERS);
            };
            checked.push((operator, operand));
            result = wider;
        }
        Ok(Typed::Number(Term::Arithmetic(checked), result))
    }

    fn named(&mut self, name: &Name, arguments: &[written::Term], span: Span) -> Checked<Typed> {
        if name.is_made_up() {
            return Err(Diagnostic::consequence());
        }
        let entry = self.scope.look_up(&name.key());
        let built_in = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name.text));
        // Only a value of the script can hide a built-in name, since a rule can use nothing else of it.
        let is_hidden = entry.as_ref().is_some_and(|entry| matches!(entry.meaning, Meaning::Value(..)));
        let value = match (self.local(name), built_in, entry) {
            (Some(Role::List), ..) => {
                return self
                    .fail(span, format!("'{0}' is the whole list; one digit is such as {0}[1]", name.text));
            }
            (Some(Role::Fixed(variable)), ..) => Typed::Number(Term::Variable(variable), Type::Integer),
            (Some(Role::Variable(variable, r#type)), ..) => Typed::Number(Term::Variable(variable), r#type),
            (None, Some((spelling, example)), _) if !is_hidden => {
                self.mention_built_in(name, spelling);
                let misuse = || format!("{spelling} is used as in {example}");
                return self.call(spelling, arguments)?.map_or_else(|| self.fail(span, misuse()), Ok);
            }
            (None, _, Some(entry)) => self.constant(name, entry)?,
            (None, _, None) => return Err(self.unknown(name)),
        };
        if arguments.is_empty() {
            Ok(value)
        } else {
            self.fail(span, format!("'{}' takes no arguments", name.text))
        }
    }

    fn constant(&mut self, name: &Name, entry: Entry) -> Checked<Typed> {
        self.findings.mention(self.source, name, &entry.symbol);
        match entry.meaning {
            Meaning::Value(tree::Term::Known(Value::Number(number)), r#type) => {
                self.constants.push((name.span, text::written_out(number, r#type)));
                Ok(Typed::Number(Term::Number(number), r#type))
            }
            Meaning::Unknown => Err(Diagnostic::consequence()),
            Meaning::Ambiguous(one, other) => {
                self.fail(name.span, format!("'{}' is declared by both {one} and {other}", name.text))
            }
            _ => self.fail(name.span, "of a script's names, a rule can use only constants that are numbers"),
        }
    }

    fn unknown(&self, name: &Name) -> Diagnostic {
        if self.scope.doubts.excuses(&name.key()) || self.findings.is_full() {
            return Diagnostic::consequence();
        }
        let locals = self.locals.iter().map(|local| local.symbol.name.as_str());
        let known =
            locals.chain(self.scope.spellings()).chain(BUILT_IN.iter().map(|(name, _)| -> &str { name }));
        Diagnostic::misspelt(self.source, name.span, &format!("unknown name '{}'", name.text), known)
    }

    /// `None` if the built-in `function` does not take such arguments.
    fn call(&mut self, function: &str, arguments: &[written::Term]) -> Checked<Option<Typed>> {
        Ok(Some(match (function, arguments) {
            ("Size", []) => Typed::Number(Term::Size, Type::Integer),
            ("Length", [list]) if self.is_list(list) => Typed::Number(Term::Length, Type::Integer),
            ("Abs", [only]) => self.arithmetic([(Operator::AddAbsolute, only)])?,
            ("Min", [one, other]) => self.arithmetic([(Operator::Add, one), (Operator::Min, other)])?,
            ("Max", [one, other]) => self.arithmetic([(Operator::Add, one), (Operator::Max, other)])?,
            ("Odd", [only]) => {
                let number = |whole| Term::Number(Number::whole(whole));
                let operands = vec![
                    (Operator::Add, self.number_of(only, Type::Integer)?),
                    (Operator::Remainder, number(2)),
                ];
                Typed::Condition(Term::Compare(
                    Term::Arithmetic(operands).into(),
                    Relation::Unequal,
                    number(0).into(),
                ))
            }
            ("Matches", [list, written::Term { kind: TermKind::Text(pattern), span }])
                if self.is_list(list) =>
            {
                let regex = Regex::new(pattern);
                Typed::Condition(Term::Matches(
                    regex.or_else(|cause| self.fail(*span, format!("this pattern is wrong: {cause}")))?,
                ))
            }
            ("Accepts", [list, lines @ ..]) if self.is_list(list) && !lines.is_empty() => {
                let Some(texts) = lines.iter().map(text_of).collect::<Option<Vec<_>>>() else {
                    return Ok(None);
                };
                let automaton =
                    Automaton::of_table(&texts).or_else(|(index, cause)| self.fail(lines[index].span, cause));
                Typed::Condition(Term::Accepts(automaton?))
            }
            _ => return Ok(None),
        }))
    }

    fn is_list(&self, argument: &written::Term) -> bool {
        let TermKind::Name(name, arguments) = &argument.kind else { return false };
        arguments.is_empty() && matches!(self.local(name), Some(Role::List))
    }
}

fn text_of(term: &written::Term) -> Option<&str> {
    if let TermKind::Text(text) = &term.kind { Some(text) } else { None }
}
