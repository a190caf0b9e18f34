//! Parts of clauses.

use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::clue::Equation;
use sudocube_core::variant::{Block, Candidates, Cell, Cells, Digit, Digits};

/// `a 5`, or `an 8`.
pub(super) fn a_digit(digit: Digit) -> String {
    format!("{} {digit}", if matches!(digit.value(), 8 | 11) { "an" } else { "a" })
}

/// `r1c1 is even`, or `r1c1 and r1c2 are even`.
pub(super) fn are(cells: Cells, what: &str) -> String {
    format!("{} {} {what}", list(cells.iter()), if cells.has_several() { "are" } else { "is" })
}

/// `r1c1 or r1c2 is 5`, or `r1c1 is 3 or 4`.
pub(super) fn one_of(candidates: &Candidates) -> String {
    let part =
        |(digits, cells): (Digits, Cells)| format!("{} is {}", alternatives(cells.iter()), digits.choices());
    candidates.by_cells().into_iter().map(part).join(", or ")
}

/// `3 and 5 in r1c1, and 7 in r1c2 and r1c3`.
pub(super) fn each_of(candidates: &Candidates) -> String {
    let part =
        |(digits, cells): (Digits, Cells)| format!("{} in {}", list(digits.iter()), list(cells.iter()));
    candidates.by_cells().into_iter().map(part).join(", and ")
}

/// `no digit is left for r1c1`, or `no place is left for 5 in row 1`.
pub(super) fn emptied(block: Block) -> String {
    match block {
        Block::Cell(cell) => format!("no digit is left for {cell}"),
        Block::House(house, digit) => format!("no place is left for {digit} in {house}"),
    }
}

/// `r1c1 and 2×r1c2`, whatever the signs of the weights.
pub(super) fn weighted(terms: &[(Cell, i32)]) -> String {
    list(terms.iter().map(|&(cell, weight)| match weight.abs() {
        1 => cell.to_string(),
        times => format!("{times}×{cell}"),
    }))
}

/// The terms whose weights have this sign.
pub(super) fn side(equation: &Equation, sign: i32) -> Vec<(Cell, i32)> {
    equation.terms().iter().copied().filter(|term| term.1.signum() == sign).collect()
}

/// `r1c1 and r1c2 add up to 9`, or `r1c1 is 3 more than r2c1 and r2c2 together`.
pub(super) fn equation_clause(equation: &Equation) -> String {
    let added = side(equation, 1);
    let taken = side(equation, -1);
    let verb = if added.len() == 1 { "is" } else { "add up to" };
    let others = format!("{}{}", weighted(&taken), if taken.len() > 1 { " together" } else { "" });
    let amount = match equation.total() {
        total if taken.is_empty() => total.to_string(),
        0 if taken.len() == 1 && added.len() == 1 => format!("equal to {others}"),
        0 if taken.len() == 1 => others,
        0 => format!("as much as {others}"),
        total => format!("{} {} than {others}", total.abs(), if total > 0 { "more" } else { "less" }),
    };
    format!("{} {verb} {amount}", weighted(&added))
}
