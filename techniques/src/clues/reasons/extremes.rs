//! The least and the most that cells can add up to, if they all see each other.

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};
use sudocube_core::variant::{Candidate, Candidates, Cell, Digit, Digits, Rules, SIDE};

/// Up to this many cells, their ties count too.
pub(super) const MOST_TIED: usize = 3;

pub(super) type Filling = SmallVec<[Digit; SIDE]>;

/// A filling with the least total, or else the greatest. There is none if the cells cannot all differ.
pub(super) fn extreme(rules: &Rules, live: &Candidates, cells: &[Cell], is_least: bool) -> Option<Filling> {
    let is_tied = |&cell: &Cell| rules.ties(cell).iter().any(|tie| cells.contains(&tie.cell));
    if cells.len() <= MOST_TIED && cells.iter().any(is_tied) {
        return by_trying_all(rules, live, cells, is_least);
    }
    // Digits that can be matched to cells form a matroid, so the best ones can be taken greedily.
    let digits: SmallVec<[Digits; SIDE]> = cells.iter().map(|&cell| live.digits_at(cell)).collect();
    let mut matched: SmallVec<[Option<Digit>; SIDE]> = smallvec![None; cells.len()];
    let mut left: Digits = digits.iter().copied().collect();
    while matched.contains(&None) {
        let digit = if is_least { left.first() } else { left.last() }?;
        left.remove(digit);
        place(digit, &digits, &mut matched, &mut 0);
    }
    matched.into_iter().collect()
}

/// Finds `digit` a cell, and moves others aside if it must. Each cell is `tried` once.
fn place(digit: Digit, digits: &[Digits], matched: &mut [Option<Digit>], tried: &mut u32) -> bool {
    let places = (0..digits.len()).filter(|&at| digits[at].contains(digit));
    if let Some(free) = places.clone().find(|&at| matched[at].is_none()) {
        matched[free] = Some(digit);
        return true;
    }
    for at in places {
        if *tried & 1 << at == 0 {
            *tried |= 1 << at;
            if matched[at].is_some_and(|other| place(other, digits, matched, tried)) {
                matched[at] = Some(digit);
                return true;
            }
        }
    }
    false
}

fn by_trying_all(rules: &Rules, live: &Candidates, cells: &[Cell], is_least: bool) -> Option<Filling> {
    let choices = cells
        .iter()
        .map(|&cell| live.digits_at(cell).iter().map(move |digit| Candidate::new(cell, digit)).collect_vec());
    let fits = |filling: &Vec<Candidate>| {
        filling.iter().tuple_combinations().all(|(&one, &other)| !rules.rivals(one).contains(other))
    };
    let fillings = choices.multi_cartesian_product().filter(fits);
    let fillings = fillings.map(|filling| filling.iter().map(|it| it.digit).collect::<Filling>());
    fillings.min_by_key(|filling| if is_least { total(filling) } else { -total(filling) })
}

pub(super) fn total(digits: &[Digit]) -> i32 {
    digits.iter().map(|digit| digit.value()).sum()
}
