//! Calls that make a clue, though hardly the one that their author means.

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::rules::row_and_column;
use sudocube_core::variant::{Cell, RuleKind};

use super::{Call, Setter};
use crate::check::Checked;
use crate::puzzles::{Arguments, do_touch, is_area, is_quadruple, is_two_by_two};
use crate::syntax::rule::{Range, Term, TermKind};

const DOTS: [&str; 3] = ["difference", "ratio", "xv"];

impl Setter<'_> {
    /// `item` is what `call` has made. What a shared puzzle may have too is only warned of, so that it reads back.
    pub(super) fn look_for_slips(
        &mut self,
        kind: &RuleKind,
        arguments: &Arguments,
        item: &Value,
        call: &Call<'_>,
    ) -> Checked<()> {
        let size = self.size();
        let places = item["cells"].as_array().into_iter().flatten().filter_map(row_and_column);
        let cells: Vec<Cell> = places.filter_map(|(row, column)| size.cell(row, column)).collect();
        if is_quadruple(kind) && !is_two_by_two(&cells) {
            let advice = "a range runs along one line, so list them as in [r1c1, r1c2, r2c1, r2c2]";
            return self.fail(call.span, format!("a quadruple has the four cells of a 2x2; {advice}"));
        }
        if is_area(kind) {
            self.warn_of_diagonals(call.arguments);
        }
        if let [one, other] = cells[..]
            && kind.is_bundled()
            && DOTS.contains(&kind.key())
            && !do_touch(one, other)
        {
            self.warn(
                call.span,
                format!("{one} and {other} do not touch, so no player can tell that this joins them"),
            );
        }
        if matches!(arguments, Arguments::Outside { .. }) && item["value"].is_null() {
            self.warn(
                call.span,
                format!("this clue has no number, so it says nothing; it is written {}", call.known.form),
            );
        }
        Ok(())
    }

    /// For the arguments of an area, where a spreadsheet's user takes two corners for a block.
    pub(super) fn warn_of_diagonals(&mut self, arguments: &[Term]) {
        let side = self.size().top().value();
        for argument in arguments {
            let TermKind::List(ranges) = &argument.kind else { continue };
            for Range { from, to } in ranges {
                let Some(to) = to else { continue };
                let Some((first, last)) = self.coordinates(from).zip(self.coordinates(to)) else { continue };
                let rows = first.0.min(last.0)..=first.0.max(last.0);
                let is_diagonal = first.0 != last.0 && first.1 != last.1;
                // Nobody means the whole grid by one of its diagonals.
                if is_diagonal && rows != (1..=side) {
                    let block = rows.map(|row| format!("r{row}c{}..r{row}c{}", first.1, last.1)).join(", ");
                    let advice = format!("for the block write {block}, and for the diagonal list its cells");
                    self.warn(from.span.to(to.span), format!("this range runs along a diagonal; {advice}"));
                }
            }
        }
    }
}
