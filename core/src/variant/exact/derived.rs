//! Jobs that follow from several rules together. They change no count, only how soon it is reached.

use itertools::Itertools;

use super::network::Job;
use crate::variant::clue::Condition;
use crate::variant::rules::Label;
use crate::variant::{Cells, Clue, Digit, Digits, Family, Rules, innies};

/// Longer sums narrow too little for what they cost.
const MOST_INNIES: usize = 5;

pub(super) fn jobs(rules: &Rules) -> Vec<Job<'static>> {
    let sums = innies::ledgers(rules, MOST_INNIES).into_iter().filter_map(|ledger| ledger.clue(rules));
    let clues = sums.chain(leftovers(rules)).sorted_by_key(|clue| clue.cells().len()).map(Job::Derived);
    let locks = rules.houses().iter().map(|&house| Job::Locks(rules.cells_of(house).iter().collect()));
    // Where clues or bonds do the narrowing, locks cost more than they save.
    let has_only_peers = rules.clues().len() == 0 && rules.bonds().is_empty();
    clues.chain(locks.filter(|_| has_only_peers)).collect()
}

/// The law of leftovers: where some lines and as many regions almost coincide, what each has beyond the other is alike.
fn leftovers(rules: &Rules) -> Vec<Clue> {
    let of = |family| {
        rules
            .houses()
            .iter()
            .filter(|house| house.family() == family)
            .map(|&house| rules.cells_of(house))
            .collect_vec()
    };
    let side = rules.size().side();
    let mut clues = Vec::new();
    for (regions, lines) in [Family::Region, Family::Extra]
        .map(of)
        .iter()
        .cartesian_product(&[Family::Row, Family::Column].map(of))
    {
        for run in (1..side).flat_map(|length| lines.windows(length)) {
            let area: Cells = run.iter().copied().collect();
            let within = regions.iter().copied().filter(|&region| 2 * (region & area).len() > side);
            let (count, covered) =
                within.fold((0, Cells::NONE), |(count, covered), region| (count + 1, covered | region));
            let innies = area - covered;
            if count == run.len() && covered.len() == area.len() && (1..side).contains(&innies.len()) {
                let cells = innies.iter().chain((covered - area).iter()).collect();
                clues.push(Clue {
                    label: Label::plain("leftovers"),
                    cells,
                    condition: Box::new(AlikeHalves),
                    equation: None,
                });
            }
        }
    }
    clues.into_iter().unique_by(|clue| clue.cells().iter().copied().collect::<Cells>()).collect()
}

/// The first half of the cells and the second hold the same digits.
#[derive(Debug)]
struct AlikeHalves;

impl Condition for AlikeHalves {
    fn obeys(&self, digits: &[Digit]) -> bool {
        let (first, second) = digits.split_at(digits.len() / 2);
        first.iter().sorted().eq(second.iter().sorted())
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let (first, second) = cells.split_at_mut(cells.len() / 2);
        let common = Digits::from_iter(first.iter().copied()) & second.iter().copied().collect();
        let held: Digits =
            first.iter().chain(second.iter()).copied().filter(|digits| !digits.has_several()).collect();
        if held.len() > first.len() || !held.is_subset(common) {
            return None;
        }
        let allowed = if held.len() == first.len() { held } else { common };
        for half in [first, second] {
            half.iter_mut().for_each(|digits| *digits &= allowed);
            for digit in held.iter() {
                if let Ok(only) = half.iter_mut().filter(|digits| digits.contains(digit)).exactly_one() {
                    *only = Digits::only(digit);
                }
            }
        }
        Some(Digits::NONE)
    }
}
