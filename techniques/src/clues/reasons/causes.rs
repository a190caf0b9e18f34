//! A reason for a condition that gives none itself, as a script's rule does: which of its cells are to blame.
//!
//! Each cell in turn is given all digits back. If the condition still rules out as much, that cell has no part in it.

use itertools::Itertools;
use sudocube_core::notation::{alternatives, list};
use sudocube_core::variant::clue::{Reason, View};
use sudocube_core::variant::{Clue, Digits};

use crate::clues::kernel::search::Marks;

/// That it cannot hold; or else what it leaves to the cell that loses most, and which digits it needs.
pub(super) fn by_causes(clue: &Clue, view: &View<'_>) -> Vec<Reason> {
    let narrowed = |digits: &[Digits]| {
        let mut marks = Marks::from_slice(digits);
        let held = clue.narrow_digits(&mut marks).filter(|_| !marks.contains(&Digits::NONE))?;
        Some((marks, held))
    };
    let Some((left, held)) = narrowed(view.digits) else {
        let causes = causes(view, None, |digits| narrowed(digits).is_none());
        let clause = if causes.is_empty() {
            "its rule can never hold".into()
        } else {
            format!("its rule is broken, as {}", list(&causes))
        };
        return vec![Reason::broken(cases(&causes), clause)];
    };

    let mut reasons = Vec::new();
    let loss = |at: &usize| (view.digits[*at] - left[*at]).len();
    if let Some(at) = (0..left.len()).rev().max_by_key(loss).filter(|at| loss(at) > 0) {
        let causes = causes(view, Some(at), |digits| {
            narrowed(digits).is_none_or(|(marks, _)| marks[at].is_subset(left[at]))
        });
        let mut kept = Marks::from_slice(view.digits);
        kept[at] = left[at];
        let clause = format!("{}, {} must be {}", given(&causes), view.cells[at], left[at].choices());
        reasons.push(Reason::keeping(&kept, cases(&causes), clause));
    }
    let settled: Digits = view.digits.iter().copied().filter(|digits| !digits.has_several()).collect();
    for digit in (held - settled).iter() {
        let causes =
            causes(view, None, |digits| narrowed(digits).is_none_or(|(_, held)| held.contains(digit)));
        let clause =
            format!("{}, it needs {digit} in {}", given(&causes), alternatives(view.places(digit).iter()));
        reasons.push(Reason::keeping(view.digits, cases(&causes), clause).needing(Digits::only(digit), view));
    }
    reasons
}

fn cases(causes: &[String]) -> usize {
    2 + causes.len()
}

fn given(causes: &[String]) -> String {
    if causes.is_empty() { "by its rule alone".into() } else { format!("as {}", list(causes)) }
}

/// `r1c2 is 3 or 4` or `r1c2 is not 5`, for each cell but `subject` without whose marks the finding no longer `holds`.
fn causes(view: &View<'_>, subject: Option<usize>, holds: impl Fn(&[Digits]) -> bool) -> Vec<String> {
    let all = view.rules.size().digits();
    let mut digits = Marks::from_slice(view.digits);
    // Cells with few digits are the plainest causes, so they go last.
    let others = (0..digits.len()).filter(|&at| Some(at) != subject && view.digits[at] != all);
    for at in others.clone().sorted_by_key(|&at| std::cmp::Reverse(view.digits[at].len())) {
        digits[at] = all;
        if !holds(&digits) {
            digits[at] = view.digits[at];
        }
    }
    let cause = |at: usize| match all - digits[at] {
        lacking if lacking.len() < digits[at].len() => {
            format!("{} is not {}", view.cells[at], lacking.choices())
        }
        _ => format!("{} is {}", view.cells[at], digits[at].choices()),
    };
    others.filter(|&at| digits[at] != all).map(cause).collect()
}
