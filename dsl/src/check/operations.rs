//! The types of sums, products and calls of functions, whether they are constant or not.

use super::Checked;
use super::resolve::Resolver;
use super::scope::{Function, Meaning};
use crate::arithmetic::Operator;
use crate::source::Span;
use crate::syntax::{Expression, ExpressionKind, Type};

/// Operands as they are written, each with the operator that joins it to those before it.
pub(super) type Operands<'e> = Vec<(Operator, &'e Expression)>;

impl Resolver<'_> {
    /// Those of a sum, a product or a call of a function. Anything else has none.
    pub(super) fn operands<'e>(&self, expression: &'e Expression) -> Checked<Option<Operands<'e>>> {
        match &expression.kind {
            ExpressionKind::Arithmetic(operands) => {
                Ok(Some(operands.iter().map(|(operator, operand)| (*operator, operand)).collect()))
            }
            ExpressionKind::Reference(name, arguments)
                if let Meaning::Function(function) = self.meaning(name)? =>
            {
                self.call_of_function(function, arguments, expression.span).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn call_of_function<'e>(
        &self,
        function: Function,
        arguments: &'e [Expression],
        span: Span,
    ) -> Checked<Operands<'e>> {
        match (function, arguments) {
            (Function::Abs, [only]) => Ok(vec![(Operator::AddAbsolute, only)]),
            (Function::Min, [one, other]) => Ok(vec![(Operator::Add, one), (Operator::Min, other)]),
            (Function::Max, [one, other]) => Ok(vec![(Operator::Add, one), (Operator::Max, other)]),
            (Function::Abs, _) => self.fail(span, "Abs takes one number, as in Abs(Steps - 50)"),
            (Function::Min | Function::Max, _) => {
                self.fail(span, format!("{function:?} takes two numbers, as in {function:?}(Steps, 50)"))
            }
        }
    }

    /// The operator that suits the types on its two sides, and the type of its result. `whole` is the operation.
    pub(super) fn typed(
        &self,
        (operator, operand): (Operator, &Expression),
        [left, right]: [Type; 2],
        whole: Span,
    ) -> Checked<(Operator, Type)> {
        if right == Type::Axis {
            return self.fail(operand.span, "expected a number");
        }
        let span = if right == Type::Integer { whole } else { operand.span };
        typed(operator, left, right).map_or_else(|| self.fail(span, ONLY_INTEGERS), Ok)
    }
}

pub(super) const ONLY_INTEGERS: &str = "div and mod take integers; / divides any numbers";

/// The same between two numbers. `None` if `div` or `mod` gets one that is no integer.
pub(super) fn typed(operator: Operator, left: Type, right: Type) -> Option<(Operator, Type)> {
    let wider = left.max(right);
    match operator {
        Operator::Multiply if [left, right] == [Type::Decimal; 2] => {
            Some((Operator::MultiplyDecimals, wider))
        }
        Operator::Divide => Some((operator, Type::Real)),
        Operator::Quotient | Operator::Remainder if wider != Type::Integer => None,
        _ => Some((operator, wider)),
    }
}
