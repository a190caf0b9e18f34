//! The numbers, texts and cells that a puzzle's calls take.

use sudocube_core::variant::{Cell, Digit};

use super::Setter;
use crate::Diagnostic;
use crate::check::Checked;
use crate::check::scope::Meaning;
use crate::check::tree::{self, Value};
use crate::number::Number;
use crate::puzzles::cell_numbers;
use crate::syntax::ExpressionKind;
use crate::syntax::rule::{Range, Term, TermKind};

impl Setter<'_> {
    pub(super) fn text<'t>(&self, term: &'t Term) -> Checked<&'t str> {
        match &term.kind {
            TermKind::Text(text) => self.source.check_letters(term.span).map(|()| text.as_str()),
            _ => self.fail(term.span, "expected a text in quotes"),
        }
    }

    pub(super) fn integer(&self, term: &Term) -> Checked<i32> {
        let number = self.number(term)?;
        if Number::whole(number.integer()) != number {
            return self.fail(term.span, "expected an integer");
        }
        i32::try_from(number.integer())
            .or_else(|_| self.fail(term.span, "this number is too large for a clue"))
    }

    fn number(&self, term: &Term) -> Checked<Number> {
        match &term.kind {
            TermKind::Number(number) => match number.kind {
                ExpressionKind::Number { value, .. } => Ok(value),
                _ => Err(Diagnostic::consequence()),
            },
            TermKind::Arithmetic(operands) => {
                operands.iter().try_fold(Number::ZERO, |result, (operator, written)| {
                    match self.number(written)? {
                        Number::ZERO if operator.divides() => self.fail(written.span, "this divides by 0"),
                        operand => Ok(operator.apply(result, operand)),
                    }
                })
            }
            TermKind::Name(name, arguments) if arguments.is_empty() && !self.is_cell(term) => {
                let entry =
                    self.scope.look_up(&name.key()).ok_or_else(|| self.unknown(name, std::iter::empty()))?;
                self.findings.mention(self.source, name, &entry.symbol);
                match entry.meaning {
                    Meaning::Value(tree::Term::Known(Value::Number(number)), _) => Ok(number),
                    Meaning::Unknown => Err(Diagnostic::consequence()),
                    _ => self.fail(term.span, "expected a number"),
                }
            }
            _ => self.fail(term.span, "expected a number, which comes before the cells"),
        }
    }

    pub(super) fn digit(&mut self, term: &Term) -> Checked<Digit> {
        let size = self.size();
        let value = self.integer(term)?;
        size.digit(value)
            .map_or_else(|| self.fail(term.span, format!("{value} is no digit of a {size} board")), Ok)
    }

    /// `[1, 3..5]`
    pub(super) fn digits(&mut self, term: &Term) -> Checked<Vec<Digit>> {
        let TermKind::List(ranges) = &term.kind else {
            return self.fail(term.span, "expected digits in brackets, such as [1, 3..5]");
        };
        let mut digits = Vec::new();
        for Range { from, to } in ranges {
            let low = self.digit(from)?;
            let high = to.as_ref().map_or(Ok(low), |to| self.digit(to))?;
            if high < low {
                return self.fail(from.span, "this range is empty; the smaller number comes first");
            }
            digits.extend((low.index()..=high.index()).map(Digit::from_index));
        }
        Ok(digits)
    }

    /// The row and the column that it names, unless the script has declared that name.
    pub(super) fn coordinates(&self, term: &Term) -> Option<(i32, i32)> {
        let TermKind::Name(name, arguments) = &term.kind else { return None };
        cell_numbers(&name.text).filter(|_| arguments.is_empty() && self.scope.look_up(&name.key()).is_none())
    }

    pub(super) fn is_cell(&self, term: &Term) -> bool {
        self.coordinates(term).is_some()
    }

    pub(super) fn cell(&mut self, term: &Term) -> Checked<Cell> {
        let size = self.size();
        let Some((row, column)) = self.coordinates(term) else {
            return self.fail(term.span, "expected a cell, such as r1c2");
        };
        size.cell(row, column)
            .map_or_else(|| self.fail(term.span, format!("r{row}c{column} is off the {size} board")), Ok)
    }

    /// `[r1c1, r2c2..r2c5]`, with at least one cell.
    pub(super) fn cells(&mut self, term: &Term) -> Checked<Vec<Cell>> {
        let ranges = match &term.kind {
            TermKind::List(ranges) if !ranges.is_empty() => ranges,
            _ => return self.fail(term.span, "expected cells in brackets, such as [r1c1, r2c2..r2c5]"),
        };
        let mut cells = Vec::new();
        for Range { from, to } in ranges {
            let first = self.cell(from)?;
            let last = to.as_ref().map_or(Ok(first), |to| self.cell(to))?;
            let down = last.row() as i32 - first.row() as i32;
            let across = last.column() as i32 - first.column() as i32;
            if down != 0 && across != 0 && down.abs() != across.abs() {
                let span = to.as_ref().map_or(from.span, |to| from.span.to(to.span));
                return self.fail(span, "a range runs along a row, a column or a diagonal");
            }
            let length = down.abs().max(across.abs()) + 1;
            self.count_cells(length as usize, from.span)?;
            let size = self.size();
            let cell_after = |steps: i32| size.moved(first, (steps * down.signum(), steps * across.signum()));
            cells.extend((0..length).filter_map(cell_after));
        }
        Ok(cells)
    }

    pub(super) fn cell_or_cells(&mut self, term: &Term) -> Checked<Vec<Cell>> {
        if matches!(term.kind, TermKind::List(_)) { self.cells(term) } else { Ok(vec![self.cell(term)?]) }
    }
}
