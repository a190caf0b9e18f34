//! The calls that add a clue: of a built-in kind, of a plugin's, or of a rule of the script.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Map, Value, json};
use sudocube_core::variant::{Cell, Digit, RuleKind};

use super::{Call, Setter};
use crate::check::Checked;
use crate::puzzles::{Arguments, SLANTS, place_of_clue};
use crate::rules::CustomRule;
use crate::source::Span;
use crate::syntax::rule::{Term, TermKind};

/// As f-puzzles lists them.
fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_ascii_uppercase()).collect()
}

impl Setter<'_> {
    pub(super) fn custom_clue(
        &mut self,
        rule: Arc<CustomRule>,
        arguments: &[Term],
        call: Span,
    ) -> Checked<()> {
        if let Some(error) = &rule.lost_letter {
            return Err(error.clone());
        }
        let clue = match (rule.takes_number, arguments) {
            (false, [cells]) => json!({ "cells": names(&self.cell_or_cells(cells)?) }),
            (true, [number, cells]) => {
                json!({ "value": self.integer(number)?, "cells": names(&self.cell_or_cells(cells)?) })
            }
            (false, _) => return self.fail(call, format!("this is written {}([cells])", rule.name)),
            (true, _) => return self.fail(call, format!("this is written {}(number, [cells])", rule.name)),
        };
        if rule.look.figure.is_area() {
            self.warn_of_diagonals(arguments);
        }
        let index = self.rules.iter().position(|(known, _)| Arc::ptr_eq(known, &rule)).unwrap_or_else(|| {
            self.rules.push((rule.clone(), Vec::new()));
            self.rules.len() - 1
        });
        let clues = &mut self.rules[index].1;
        clues.push(clue);
        self.places.insert(place_of_clue(&rule.name, clues.len()), call);
        Ok(())
    }

    pub(super) fn clue(&mut self, kind: &RuleKind, arguments: &Arguments, call: &Call<'_>) -> Checked<()> {
        let items = match (arguments, call.arguments) {
            (Arguments::None, []) => {
                self.keys.insert(kind.key().into(), true.into());
                return Ok(());
            }
            (Arguments::Word, [word]) => vec![self.text(word)?.into()],
            (Arguments::Fields(fields), [cells]) if fields[..] == ["cell"] && !self.is_cell(cells) => {
                self.cells(cells)?.iter().map(|&cell| json!({ "cell": names(&[cell])[0] })).collect()
            }
            (Arguments::Fields(fields), _) => vec![self.fields(kind, fields, call)?],
            (Arguments::Outside { is_diagonal }, _) => vec![self.outside(kind, *is_diagonal, call)?],
            (Arguments::Arrow, [line]) => {
                let line = self.cells(line)?;
                vec![json!({ "cells": names(&line[..1]), "lines": [names(&line)] })]
            }
            (Arguments::Arrow, [circle, lines @ ..]) => vec![self.arrows(circle, lines)?],
            _ => return self.misuse(call),
        };
        for item in items {
            self.look_for_slips(kind, arguments, &item, call)?;
            self.add_item(kind.key(), item, call.span);
        }
        Ok(())
    }

    /// An item with the `value` that the call starts with, if it has one; and the call's other arguments.
    fn with_value<'t>(&self, kind: &RuleKind, call: &Call<'t>) -> Checked<(Map<String, Value>, &'t [Term])> {
        let (value, rest) = match call.arguments {
            [text @ Term { kind: TermKind::Text(_), .. }, rest @ ..] => (self.text(text)?.to_owned(), rest),
            [number, rest @ ..] if !matches!(number.kind, TermKind::List(_)) && !self.is_cell(number) => {
                match (kind.key() == "xv" && kind.is_bundled(), self.integer(number)?) {
                    (true, 10) => ("X".into(), rest),
                    (true, 5) => ("V".into(), rest),
                    (true, _) => return self.fail(number.span, "an X is 10, and a V is 5"),
                    // A kind would take it for a text that is only drawn.
                    (false, ..0) if kind.is_bundled() => {
                        return self.fail(number.span, "this clue cannot be negative");
                    }
                    (false, value) => (value.to_string(), rest),
                }
            }
            _ if kind.key() == "xv" && kind.is_bundled() => return self.misuse(call),
            all => return Ok((Map::new(), all)),
        };
        Ok((Map::from_iter([("value".into(), value.into())]), rest))
    }

    fn fields(&mut self, kind: &RuleKind, fields: &[&str], call: &Call<'_>) -> Checked<Value> {
        let (mut item, rest) = if fields.contains(&"value") {
            self.with_value(kind, call)?
        } else {
            (Map::new(), call.arguments)
        };
        let mut rest = rest.iter();
        for &field in fields.iter().filter(|&&field| field != "value") {
            let Some(argument) = rest.next() else { return self.misuse(call) };
            let value = match field {
                "values" => self.digits(argument)?.into_iter().map(Digit::value).collect(),
                "cell" => self.cell_or_place_outside(kind, argument)?,
                "lines" => {
                    let lines = [argument].into_iter().chain(rest.by_ref());
                    lines.map(|line| Ok(names(&self.cells(line)?))).collect::<Checked<Value>>()?
                }
                _ => names(&self.cells(argument)?),
            };
            item.insert(field.into(), value);
        }
        if rest.next().is_some() { self.misuse(call) } else { Ok(item.into()) }
    }

    /// A plugin's clue may stand outside the grid, as at `r0c2`. It is for the plugin to refuse that.
    fn cell_or_place_outside(&mut self, kind: &RuleKind, term: &Term) -> Checked<Value> {
        let (row, column) = match self.coordinates(term) {
            Some(place) if !kind.is_bundled() => place,
            _ => self.cell(term).map(|cell| (cell.row() as i32 + 1, cell.column() as i32 + 1))?,
        };
        Ok(format!("R{row}C{column}").into())
    }

    fn outside(&mut self, kind: &RuleKind, is_diagonal: bool, call: &Call<'_>) -> Checked<Value> {
        let (mut item, [list]) = self.with_value(kind, call)? else { return self.misuse(call) };
        let cells = self.cells(list)?;
        let size = self.size();
        let is_whole_line = |(down, across): (i32, i32)| {
            let line = std::iter::successors(Some(cells[0]), |&cell| size.moved(cell, (down, across)));
            size.moved(cells[0], (-down, -across)).is_none() && line.eq(cells.iter().copied())
        };
        let straight = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| ("", step));
        let steps = if is_diagonal { SLANTS } else { straight };
        let Some((direction, (down, across))) = steps.into_iter().find(|&(_, step)| is_whole_line(step))
        else {
            let line = if is_diagonal { "diagonal" } else { "row or column" };
            return self
                .fail(list.span, format!("these cells must be a whole {line}, from the clue inwards"));
        };
        let row = cells[0].row() as i32 + 1 - down;
        let column = cells[0].column() as i32 + 1 - across;
        item.insert("cell".into(), format!("R{row}C{column}").into());
        if is_diagonal {
            item.insert("direction".into(), direction.into());
            item.insert("cells".into(), names(&cells));
        }
        Ok(item.into())
    }

    /// A circle of one or more cells, with lines that each start in it.
    fn arrows(&mut self, circle: &Term, lines: &[Term]) -> Checked<Value> {
        let circle = self.cells(circle)?;
        let line = |written: &Term| match self.cells(written)? {
            line if circle.contains(&line[0]) => Ok(names(&line)),
            _ => {
                self.fail(written.span, "each line of an arrow starts in its circle, which is the first list")
            }
        };
        let lines: Vec<Value> = lines.iter().map(line).try_collect()?;
        Ok(json!({ "cells": names(&circle), "lines": lines }))
    }
}
