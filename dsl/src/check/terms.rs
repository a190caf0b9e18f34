//! Looks up values, arguments and the sides of comparisons, and checks their types.

use sudocube_core::registry::Argument;

use super::Checked;
use super::operations::Operands;
use super::resolve::{Place, Resolver};
use super::scope::Meaning;
use super::tree::{Measure, TechniqueCall, Term, Value};
use crate::number::Number;
use crate::plan::Question;
use crate::source::Span;
use crate::syntax::{Expression, ExpressionKind, Name, Type};
use crate::{Diagnostic, limits};

fn describe(r#type: Type) -> &'static str {
    match r#type {
        Type::Integer => "an integer",
        Type::Decimal | Type::Real => "a number",
        Type::Axis => "an axis: Digit, Row, Column or Box",
    }
}

impl Resolver<'_> {
    pub(super) fn term(&self, expression: &Expression) -> Checked<(Term, Type)> {
        if let Some(operands) = self.operands(expression)? {
            return self.arithmetic(operands, expression.span);
        }
        match &expression.kind {
            &ExpressionKind::Number { value, r#type } => Ok((Term::Known(Value::Number(value)), r#type)),
            ExpressionKind::Reference(name, arguments) => match self.meaning(name)? {
                Meaning::Value(term, r#type) if arguments.is_empty() => Ok((term, r#type)),
                Meaning::Value(..) => self.fail(name.span, format!("'{}' takes no argument", name.text)),
                Meaning::Variable(..) => self
                    .fail(name.span, format!("'{}' is a variable, and a constant is needed here", name.text)),
                _ => self.fail(
                    name.span,
                    format!("'{}' is not a constant, parameter or loop variable", name.text),
                ),
            },
            ExpressionKind::Range(..) => self.fail(expression.span, "only a technique takes a range"),
            ExpressionKind::Assume(_) => self.fail(expression.span, "expected a value, found 'assume'"),
            ExpressionKind::Set(_) => {
                self.fail(expression.span, "expected a value, found a set of techniques")
            }
            ExpressionKind::Action(_) => self.fail(expression.span, "expected a value, found an action"),
            ExpressionKind::Arithmetic(_) => unreachable!("it has operands"),
            ExpressionKind::Broken => Err(Diagnostic::consequence()),
        }
    }

    fn arithmetic(&self, operands: Operands<'_>, span: Span) -> Checked<(Term, Type)> {
        let mut terms = Vec::new();
        let mut r#type = Type::Integer;
        for operand in operands {
            let (term, found) = self.term(operand.1)?;
            let (operator, result) = self.typed(operand, [r#type, found], span)?;
            r#type = result;
            terms.push((operator, term));
        }
        let mut constant = Number::ZERO;
        for (operator, term) in &terms {
            let Some(value) = term.value(&[]) else { return Ok((Term::Arithmetic(terms.into()), r#type)) };
            if self.place == Place::Constant && operator.divides() && value.number() == Number::ZERO {
                return self.fail(span, "this constant divides by 0");
            }
            constant = operator.apply(constant, value.number());
            if constant.abs() > Number::MOST_WRITTEN {
                return self
                    .fail(span, format!("this overflows: the limit of a number is {}", limits::NUMBER));
            }
        }
        Ok((Term::Known(Value::Number(constant)), r#type))
    }

    pub(super) fn term_of(&self, expression: &Expression, wanted: Type) -> Checked<Term> {
        let (term, found) = self.term(expression)?;
        self.expect(wanted, found, expression.span).map(|()| term)
    }

    fn expect(&self, wanted: Type, found: Type, span: Span) -> Checked<()> {
        let fits = found == wanted || found < wanted && wanted != Type::Axis;
        if fits { Ok(()) } else { self.fail(span, format!("expected {}", describe(wanted))) }
    }

    /// The rating of a pattern, or the bound of a grade. Any error is reported.
    pub(super) fn rating(&mut self, expression: &Expression) -> Option<Term> {
        let checked = self.term_of(expression, Type::Real).and_then(|term| {
            // What is worked out is rounded, but a rating that is written out should be what it says.
            if matches!(expression.kind, ExpressionKind::Number { r#type: Type::Real, .. }) {
                return self.fail(expression.span, "a rating has one place after its point");
            }
            term.value(&[]).map(|value| value.rating(self.source, expression.span)).transpose()?;
            Ok(term)
        });
        checked.map_err(|error| self.give_up(error, [expression])).ok()
    }

    /// The number after an action's `rated`. Any error is reported.
    pub(super) fn rating_of_steps(&mut self, expression: &Expression) -> Option<Measure> {
        match self.measure(expression) {
            Ok((Measure::Term(_), _)) => self.rating(expression).map(Measure::Term),
            Ok((measure, _)) => Some(measure),
            Err(error) => {
                self.give_up(error, [expression]);
                None
            }
        }
    }

    pub(super) fn procedure_arguments(
        &mut self,
        name: &Name,
        parameters: &[Type],
        arguments: &[Expression],
    ) -> Checked<Vec<Measure>> {
        let (wanted, given) = (parameters.len(), arguments.len());
        if wanted != given {
            let plural = if wanted == 1 { "" } else { "s" };
            return self
                .fail(name.span, format!("'{}' takes {wanted} argument{plural}, not {given}", name.text));
        }
        arguments.iter().zip(parameters).map(|(argument, &r#type)| self.argument(argument, r#type)).collect()
    }

    fn argument(&mut self, argument: &Expression, wanted: Type) -> Checked<Measure> {
        if wanted == Type::Axis || matches!(self.term(argument), Ok((_, Type::Axis))) {
            return self.term_of(argument, wanted).map(Measure::Term);
        }
        let (measure, found) = self.measure(argument)?;
        self.expect(wanted, found, argument.span).map(|()| measure)
    }

    pub(super) fn technique_call(&self, expression: &Expression) -> Checked<TechniqueCall> {
        let ExpressionKind::Reference(name, given) = &expression.kind else {
            return self.fail(expression.span, "expected a technique");
        };
        let refuse = |what: &str| self.fail(name.span, format!("'{}' is {what}", name.text));
        let callee = match self.meaning(name)? {
            Meaning::Technique(callee) => callee,
            Meaning::Procedure(_) => return refuse("a procedure, and a technique is needed here"),
            Meaning::Rule(_) => return refuse("a rule, which only a puzzle can call"),
            Meaning::Assumption => return refuse("the name of the steps of assume(P); call that"),
            Meaning::Solved
            | Meaning::Classic
            | Meaning::Stuck
            | Meaning::Finds
            | Meaning::Question(Question::Solves) => {
                return refuse("a condition, not an action");
            }
            Meaning::Refute => return refuse("made of an action, and a named technique is needed here"),
            Meaning::Set(_) => return refuse("a set, and one technique is needed here"),
            Meaning::Value(..)
            | Meaning::Measure(_)
            | Meaning::Variable(..)
            | Meaning::Function(_)
            | Meaning::Count
            | Meaning::Available
            | Meaning::Question(Question::Backdoor) => {
                return refuse("a value, not an action");
            }
            Meaning::Ambiguous(..) | Meaning::Unknown => return Err(Diagnostic::consequence()),
        };
        let mut call = TechniqueCall { callee: callee.clone(), arguments: Vec::new() };
        for (position, argument) in given.iter().enumerate() {
            let Some(parameter) = callee.parameters().get(position) else {
                let too_many = callee.calls(&vec![Argument::integer(0); given.len()], self.registry).err();
                return self.fail(argument.span, too_many.map(|error| error.to_string()).unwrap_or_default());
            };
            let wanted = if parameter.is_axis() { Type::Axis } else { Type::Integer };
            let (from, to) = match &argument.kind {
                ExpressionKind::Range(from, to) if wanted == Type::Integer => (&**from, &**to),
                ExpressionKind::Range(..) => return self.fail(argument.span, "an axis cannot be a range"),
                _ => (argument, argument),
            };
            call.arguments.push((self.term_of(from, wanted)?, self.term_of(to, wanted)?, argument.span));
        }
        // Unrolling checks the values again, but it never reaches a procedure that is not called.
        if let Some(values) = call.values(&[]).filter(|values| !values.is_empty()) {
            call.calls(&values, self.registry, self.source)?;
        }
        Ok(call)
    }
}
