//! The claims that steps on clues make.
//!
//! A claim about a cell must follow from the step's truths, and a claim about a sum must hold in the solution. What is
//! said under an "if" is not checked here, since all follows from that; the same moves write it.

use itertools::Itertools;
use sudocube_core::proof;
use sudocube_core::variant::{Candidates, Digit, Digits, Term, Truth};
use sudocube_core::variant_steps::Effect;

use crate::reading::{Claim, Reading};
use crate::samples::Sample;
use crate::template::{cell_list, cells, each, marks, numbers};

/// How the words of an assumption name the clues of its inner steps.
pub const IN_WORDS: &[Claim] = &[
    ("sum from {H}", |it, part| {
        let houses = it.houses(part[0]).into_iter().map(Term::House).sorted().collect_vec();
        let starts_there =
            |truth: &Truth| matches!(truth, Truth::Sum(ledger) if ledger.plus.iter().sorted().eq(&houses));
        it.step.truths.iter().any(starts_there)
    }),
    ("at {C}", lie_in_clues),
    ("through {C}", lie_in_clues),
];

pub const IN_TEXTS: &[Claim] = &[("{C} is {D}, so by {*}, {C} is not {D}", |it, part| {
    it.board.open().digits_in(cells(part[0])) == choices(part[1])
        && Candidates::of(choices(part[4]), cells(part[3]))
            .is_subset(&it.rivals(&Candidates::of(choices(part[1]), cells(part[0]))))
})];

/// The longer of two forms that start alike comes first.
const PLAIN: &[Claim] = &[
    ("{S} make at least {N} ({*})", |it, part| is_extreme(it, part, |worth, least| worth >= least)),
    ("{S} make at most {N} ({*})", |it, part| is_extreme(it, part, |worth, most| worth <= most)),
    ("cells make at {*} {N} ({*})", |_, part| value_of(part[2]) == numbers(part[1])[0]),
    ("{C} is at least {N}", at_least),
    ("{C} are at least {N}", at_least),
    ("{C} is at most {N}", at_most),
    ("{C} are at most {N}", at_most),
    ("{S} is {N} more than {S}", |it, part| differ_by(it, part[0], part[2], numbers(part[1])[0])),
    ("{S} add up to {N} more than {S}", |it, part| differ_by(it, part[0], part[2], numbers(part[1])[0])),
    ("{S} is {N} less than {S}", |it, part| differ_by(it, part[2], part[0], numbers(part[1])[0])),
    ("{S} add up to {N} less than {S}", |it, part| differ_by(it, part[2], part[0], numbers(part[1])[0])),
    ("{S} is equal to {S}", |it, part| differ_by(it, part[0], part[1], 0)),
    ("{S} equals {S}", |it, part| differ_by(it, part[0], part[1], 0)),
    ("{S} add up to as much as {S}", |it, part| differ_by(it, part[0], part[1], 0)),
    ("{S} add up to {S}", |it, part| differ_by(it, part[0], part[1], 0)),
    ("{S} add up to {N}, which can only be {A}", |it, part| {
        let held = it.solution.map(|solution| solution.digits_in(cells(part[0])).iter().join("+"));
        let mut sums = part[2].split([',', ' ']).filter(|sum| sum.contains('+'));
        sums.clone().all(|sum| value_of(sum) == numbers(part[1])[0])
            && held.is_none_or(|held| sums.any(|sum| sum == held))
    }),
    ("{S} add up to {N}", |it, part| differ_by(it, part[0], "", numbers(part[1])[0])),
    ("{C} differ by at least {N}", |it, part| gap(it, part[0]).is_none_or(|gap| gap >= numbers(part[1])[0])),
    ("{C} differ by {N}", |it, part| gap(it, part[0]).is_none_or(|gap| gap == numbers(part[1])[0])),
    ("{C} is odd", |it, part| has_only(it, part[0], Digits::from_bits(0x5555))),
    ("{C} is not {D}", |it, part| has_only(it, part[0], it.board.size().digits() - choices(part[1]))),
    ("{N}×{C} is {*}", |_, _| true),
    ("{C} is {D}", |it, part| has_only(it, part[0], choices(part[1]))),
    ("{C} must be {D}", |it, part| has_only(it, part[0], choices(part[1]))),
    ("a {N} in {C}", |it, part| {
        it.solution.is_none_or(|solution| solution.intersects(&marks(part[0], part[1])))
    }),
    ("in {H}, {N} can only go in {C}", |it, part| it.places(part[0], part[1]) == cells(part[2])),
    ("{C}, in that order, can only be {A}", |it, part| {
        let filling = |solution: &Candidates| {
            cell_list(part[0]).iter().map(|&cell| solution.digits_at(cell).total()).join("-")
        };
        it.solution.is_none_or(|solution| part[1].split([',', ' ']).any(|it| it == filling(solution)))
    }),
    ("from {C} to {C} the digits are at least {D}", |it, part| {
        at_least(it, &[part[1], &numbers(part[2]).last().unwrap().to_string()])
    }),
    ("from {C} to {C} the digits are at most {D}", |it, part| {
        at_most(it, &[part[1], &numbers(part[2]).last().unwrap().to_string()])
    }),
];

/// Checks a step whose text is plain clauses, and gives the number of its claims that are known.
pub fn check_plain(Sample { board, step, solution, words, is_inner, .. }: &Sample) -> Result<usize, String> {
    // On a board with no solution, whatever is said follows.
    if *is_inner {
        return Ok(0);
    }
    let mut reading = Reading::new(board, step, solution.as_ref());
    for clause in step.text.split("; ").filter(|clause| !clause.starts_with("if ")) {
        reading.read(clause, &[PLAIN])?;
    }
    if words.contains(['=', '<', '|', '[', '\n']) || !words.contains(" So ") {
        return Err("the words are not plain".into());
    }
    Ok(reading.log.claims)
}

fn lie_in_clues(it: &mut Reading<'_>, part: &[&str]) -> bool {
    let clues = it.step.truths.iter().filter(|truth| matches!(truth, Truth::Clue(_)));
    cells(part[0]).is_subset(clues.map(|clue| clue.cells(it.board.rules())).collect())
}

/// Reads `1, 3 or 5 to 9`.
fn choices(text: &str) -> Digits {
    let runs = each("{N} to {N}", text)
        .into_iter()
        .map(|ends| Digits::between(numbers(ends[0])[0], numbers(ends[1])[0]));
    runs.chain(numbers(text).into_iter().filter_map(Digit::new).map(Digits::only)).collect()
}

/// Whether the step's truths leave these cells no other digits.
fn has_only(it: &Reading<'_>, some_cells: &str, digits: Digits) -> bool {
    let live = it.board.live();
    let others =
        Effect::eliminate_all(live.within(cells(some_cells)).with_digits(it.board.size().digits() - digits));
    proof::follows(it.board, &live, &others, &it.step.truths).is_ok()
}

fn at_least(it: &mut Reading<'_>, part: &[&str]) -> bool {
    has_only(it, part[0], Digits::between(numbers(part[1])[0], i32::MAX))
}

fn at_most(it: &mut Reading<'_>, part: &[&str]) -> bool {
    has_only(it, part[0], Digits::between(1, numbers(part[1])[0]))
}

/// Of `2×3+4`.
fn value_of(sum: &str) -> i32 {
    sum.split('+').map(|term| numbers(term).iter().product::<i32>()).sum()
}

/// Of `r1c1 and 2×r1c2`.
fn worth(side: &str, solution: &Candidates) -> i32 {
    let term = |term: &str| {
        let (times, term) = term.split_once('×').unwrap_or(("1", term));
        numbers(times)[0] * cells(term).iter().map(|cell| solution.digits_at(cell).total()).sum::<i32>()
    };
    side.split(" and ").flat_map(|part| part.split(", ")).map(term).sum()
}

fn differ_by(it: &Reading<'_>, more: &str, less: &str, gap: i32) -> bool {
    it.solution.is_none_or(|solution| worth(more, solution) - worth(less, solution) == gap)
}

fn gap(it: &Reading<'_>, pair: &str) -> Option<i32> {
    let (one, other) = pair.split_once(" and ")?;
    Some((worth(one, it.solution?) - worth(other, it.solution?)).abs())
}

fn is_extreme(it: &Reading<'_>, part: &[&str], holds: fn(i32, i32) -> bool) -> bool {
    let extreme = numbers(part[1])[0];
    value_of(part[2]) == extreme
        && it.solution.is_none_or(|solution| holds(worth(part[0], solution), extreme))
}
