//! Clues that are sums: cages, arrows, innies and outies.

use std::collections::BTreeSet;

use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::clue::Equation;
use sudocube_core::variant::{Candidate, Candidates, Cell, Digit, Ledger, Term, Truth};

use super::Sight;
use super::phrase::{capitalised, clue_name, terms_name};

/// Of a sum with more cells than these, only the empty ones are named.
const MOST_CELLS: usize = 4;
/// More sets of digits than these are not listed.
const MOST_WAYS: usize = 6;
/// Nor are those that take longer to find.
const MOST_PICKS: usize = 20_000;

fn equation(sight: &Sight<'_>, truth: &Truth) -> Option<Equation> {
    match truth {
        Truth::Block(_) => None,
        Truth::Clue(id) => sight.rules.clue(*id).equation().cloned(),
        Truth::Sum(ledger) => ledger.equation(sight.rules),
    }
}

/// What the empty cells of `equation` come to, with some weight positive.
fn remainder(sight: &Sight<'_>, equation: &Equation) -> Equation {
    let worth = |&(cell, weight): &(Cell, i32)| Some(sight.board.value(cell)?.value() * weight);
    let total = equation.total() - equation.terms().iter().filter_map(worth).sum::<i32>();
    upright(&Equation::new(equation.terms().iter().copied().filter(|term| worth(term).is_none()), total))
}

fn upright(equation: &Equation) -> Equation {
    let sign = if equation.terms().iter().all(|term| term.1 < 0) { -1 } else { 1 };
    Equation::new(
        equation.terms().iter().map(|&(cell, weight)| (cell, sign * weight)),
        sign * equation.total(),
    )
}

/// Whether it only says what some cells add up to.
fn is_total(equation: &Equation) -> bool {
    equation.terms().iter().all(|term| term.1 == 1)
}

/// `r1c1 and r1c2 add up to 9`, or `r1c1 is 3 more than r2c1 and r2c2 together`.
fn clause(equation: &Equation) -> String {
    let side = |sign: i32| {
        let terms = equation.terms().iter().filter(|term| term.1.signum() == sign);
        let term = |&(cell, weight): &(Cell, i32)| match weight.abs() {
            1 => cell.to_string(),
            times => format!("{times} times {cell}"),
        };
        terms.map(term).collect_vec()
    };
    let (added, taken) = (side(1), side(-1));
    let verb = if added.len() == 1 { "is" } else { "add up to" };
    let others = format!("{}{}", list(&taken), if taken.len() > 1 { " together" } else { "" });
    let amount = match equation.total() {
        total if taken.is_empty() => total.to_string(),
        0 => format!("as much as {others}"),
        total => format!("{} {} than {others}", total.abs(), if total > 0 { "more" } else { "less" }),
    };
    format!("{} {verb} {amount}", list(added))
}

/// The sentence that says what a sum asks of its empty cells, and why.
pub(super) fn statement(sight: &Sight<'_>, truth: &Truth) -> Option<String> {
    let whole = upright(&equation(sight, truth)?);
    let rest = Some(remainder(sight, &whole)).filter(|rest| !rest.terms().is_empty())?;
    let name = clue_name(sight.rules, truth);
    let opening = match truth {
        Truth::Sum(ledger) if rest != whole && whole.terms().len() > MOST_CELLS => {
            let balance = capitalised(balance(sight, ledger)?);
            return Some(format!("{balance}, with the digits already placed, {}.", clause(&rest)));
        }
        Truth::Sum(ledger) => format!("{} {}", balance(sight, ledger)?, clause(&whole)),
        _ if is_total(&whole) => format!("{name} adds up to {}", whole.total()),
        _ => format!("by {name}, {}", clause(&whole)),
    };
    let says_it_all =
        rest == whole && (matches!(truth, Truth::Sum(_)) || !is_total(&whole) || rest.terms().len() > 1);
    let left = if says_it_all { String::new() } else { format!(", which means that {}", clause(&rest)) };
    Some(format!("{}{left}.", capitalised(opening)))
}

/// Whether the [`statement`] of a sum ends by saying that `placed` is true.
pub(super) fn settles(sight: &Sight<'_>, truth: &Truth, placed: Candidate) -> bool {
    equation(sight, truth)
        .is_some_and(|it| remainder(sight, &it) == Equation::total_of(&[placed.cell], placed.digit.value()))
}

/// `the digits of row 1 add up to 45, and those of the cages at r1c1 and r1c4 to 30, so`.
fn balance(sight: &Sight<'_>, Ledger { plus, minus }: &Ledger) -> Option<String> {
    let [added, taken] = [plus, minus].map(|terms| terms_name(sight.rules, terms));
    let total = |terms: &[Term]| {
        let sum = |terms: &[Term]| Ledger { plus: terms.into(), minus: Vec::new() }.equation(sight.rules);
        let is_plain = terms.iter().all_unique()
            && terms.chunks(1).all(|term| sum(term).is_some_and(|it| is_total(&it)));
        Some(sum(terms).filter(|_| is_plain)?.total())
    };
    Some(match (total(plus), total(minus)) {
        _ if plus.is_empty() => return None,
        _ if minus.is_empty() => format!("adding up {added} shows that"),
        (Some(all), Some(part)) => {
            format!("the digits of {added} add up to {all}, and those of {taken} to {part}, so")
        }
        _ => format!("setting {added} against {taken} shows that"),
    })
}

/// `That can only be 1+8 or 2+7`, if a few sets of digits fill the empty cells of a total.
pub(super) fn ways(sight: &Sight<'_>, truth: &Truth) -> Option<String> {
    let rest =
        Some(remainder(sight, &equation(sight, truth)?)).filter(|it| is_total(it) && it.terms().len() > 1)?;
    let cells = rest.cells().iter().collect_vec();
    let mut search = Ways { sight, found: BTreeSet::new(), picked: Vec::new(), picks_left: MOST_PICKS };
    search.fill(&cells, sight.board.open(), rest.total())?;
    let sums = search.found.iter().map(|digits| digits.iter().join("+"));
    (!search.found.is_empty())
        .then(|| format!("With the candidates that are left, that can only be {}", alternatives(sums)))
}

struct Ways<'a> {
    sight: &'a Sight<'a>,
    found: BTreeSet<Vec<Digit>>,
    picked: Vec<Digit>,
    picks_left: usize,
}

impl Ways<'_> {
    /// `None` once there are too many.
    fn fill(&mut self, cells: &[Cell], open: &Candidates, total: i32) -> Option<()> {
        let Some((&cell, later)) = cells.split_first() else {
            self.found.extend((total == 0).then(|| self.picked.iter().copied().sorted().collect()));
            return (self.found.len() <= MOST_WAYS).then_some(());
        };
        for digit in open.digits_at(cell).iter().take_while(|digit| digit.value() <= total) {
            self.picks_left = self.picks_left.checked_sub(1)?;
            self.picked.push(digit);
            self.fill(
                later,
                &(*open - *self.sight.rules.rivals(Candidate::new(cell, digit))),
                total - digit.value(),
            )?;
            self.picked.pop();
        }
        Some(())
    }
}
