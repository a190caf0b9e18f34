//! Unrolls numbers, and the actions that run on a copy to choose or to measure.

use std::sync::Arc;

use super::{Frame, Unroller};
use crate::check::Checked;
use crate::check::tree::{Binding, Finder, Measure, Statement, Term};
use crate::plan::{self, Counted, Node, Survey};
use crate::source::{Source, Span};

impl Unroller<'_> {
    /// A number alone, for after a run.
    pub fn quantity(mut self, measure: &Measure, source: &Arc<Source>) -> Checked<plan::Measure> {
        self.is_after_the_run = true;
        self.measure(measure, Span::default(), Frame::top(source))
    }

    /// Has the plan rate a run by this number, which is judged as a filter's is.
    pub fn with_formula(mut self, measure: &Measure, span: Span, source: &Arc<Source>) -> Checked<Self> {
        self.is_after_the_run = true;
        self.plan.formula = Some(self.measure(measure, span, Frame::top(source))?);
        self.is_after_the_run = false;
        Ok(self)
    }

    pub(super) fn measure(
        &mut self,
        measure: &Measure,
        span: Span,
        frame: Frame<'_>,
    ) -> Checked<plan::Measure> {
        Ok(match measure {
            Measure::Ready(measure) => measure.clone(),
            Measure::Term(term) => self.term(term, span, frame)?,
            Measure::Variable(variable) => plan::Measure::Variable(self.declared_slot(*variable)),
            Measure::Available(finder, span) if self.is_after_the_run => {
                let count =
                    |this: &mut Self| this.counted(finder, *span, frame).map(|_| Node::All(Vec::new()));
                plan::Measure::LeftAvailable(self.survey(count)?)
            }
            Measure::Available(finder, span) => plan::Measure::Available(self.counted(finder, *span, frame)?),
            Measure::Count(finder, span) => plan::Measure::Count(self.step_names(finder, *span, frame)?),
            Measure::Arithmetic(operands) => {
                let mut unrolled = Vec::new();
                for (operator, operand) in operands {
                    let frame = self.enter_condition(span, frame)?;
                    unrolled.push((*operator, self.measure(operand, span, frame)?));
                }
                plan::Measure::Arithmetic(unrolled)
            }
            Measure::Asked(question, action) if self.is_after_the_run => {
                let frame = frame.on_a_copy("looking ahead", action.span)?;
                plan::Measure::Survey(*question, self.survey(|this| this.statement(action, frame))?)
            }
            Measure::Asked(question, action) => plan::Measure::Trial(*question, self.trial(action, frame)?),
        })
    }

    /// A constant, unless it has a parameter whose argument is not.
    fn term(&mut self, term: &Term, span: Span, frame: Frame<'_>) -> Checked<plan::Measure> {
        Ok(match (term.value(frame.variables), term) {
            (None, Term::Variable(index)) if let Binding::Held(slot) = frame.variables[*index] => {
                plan::Measure::Variable(slot)
            }
            (None, Term::Arithmetic(operands)) => {
                let mut unrolled = Vec::new();
                for (operator, operand) in operands.iter() {
                    let frame = self.enter_condition(span, frame)?;
                    unrolled.push((*operator, self.term(operand, span, frame)?));
                }
                plan::Measure::Arithmetic(unrolled)
            }
            (value, _) => {
                plan::Measure::Constant(value.expect("a variable is resolved only in its scope").number())
            }
        })
    }

    /// The place of `finder` among those that the plan counts the steps of.
    fn counted(&mut self, finder: &Finder, span: Span, outer: Frame<'_>) -> Checked<usize> {
        let frame = self.enter(span, outer)?;
        let site = self.site(span, frame);
        // As in a trial, its assumptions add to no rating.
        let deepest_assumption = self.deepest_assumption;
        let finder = self.finder(finder, span, frame)?;
        self.deepest_assumption = deepest_assumption;
        self.plan.counted.push(Counted { finder, site });
        Ok(self.plan.counted.len() - 1)
    }

    /// The place of `action` among the plan's trials.
    pub(super) fn trial(&mut self, action: &Statement, outer: Frame<'_>) -> Checked<usize> {
        // Its assumptions are no part of any step, so they add to no rating.
        let deepest_assumption = self.deepest_assumption;
        let body = self.statement(action, outer.on_a_copy("looking ahead", action.span)?)?;
        self.deepest_assumption = deepest_assumption;
        // Two calls of a procedure share its trials, so that a run can tell when it faces a choice again.
        let place = (Arc::as_ptr(outer.source), action.span);
        if let Some(&known) = self.trials.get(&place).filter(|&&known| self.plan.trials[known] == body) {
            return Ok(known);
        }
        self.trials.insert(place, self.plan.trials.len());
        self.plan.trials.push(body);
        Ok(self.plan.trials.len() - 1)
    }

    /// A plan of its own, whose body `unroll` makes.
    fn survey(&mut self, unroll: impl FnOnce(&mut Self) -> Checked<Node>) -> Checked<Survey> {
        let mut unroller = Self::new(self.registry, self.procedures, self.findings, self.plan.scale.clone());
        unroller.statements = self.statements;
        unroller.conditions = self.conditions;
        let body = unroll(&mut unroller)?;
        self.statements = unroller.statements;
        self.conditions = unroller.conditions;
        Ok(Survey(unroller.finish(body).into()))
    }
}
