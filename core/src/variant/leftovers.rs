//! The law of leftovers: where some lines and as many regions almost coincide, what each has beyond the other is alike.

use std::collections::HashSet;

use itertools::Itertools;

use crate::variant::{Cells, Family, House, Ledger, Rules, Term};

/// Each run of rows or of columns, less the regions that lie mostly within it. No two leave the same cells.
pub fn ledgers(rules: &Rules) -> Vec<Ledger> {
    let of = |family| rules.houses().iter().copied().filter(|house| house.family() == family).collect_vec();
    let cells_of = |houses: &[House]| houses.iter().map(|&house| rules.cells_of(house)).collect::<Cells>();
    let terms = |houses: &[House]| houses.iter().copied().map(Term::House).collect();
    let side = rules.size().side();
    let all_lines = [Family::Row, Family::Column].map(of);
    let mut seen = HashSet::new();
    let mut ledgers = Vec::new();
    for (regions, lines) in [Family::Region, Family::Extra].map(of).iter().cartesian_product(&all_lines) {
        for run in (1..side).flat_map(|length| lines.windows(length)) {
            let area = cells_of(run);
            let is_mostly_within = |&region: &House| 2 * (rules.cells_of(region) & area).len() > side;
            let within = regions.iter().copied().filter(is_mostly_within).collect_vec();
            let covered = cells_of(&within);
            let innies = area - covered;
            let is_even = within.len() == run.len() && covered.len() == area.len();
            if is_even && (1..side).contains(&innies.len()) && seen.insert(innies | (covered - area)) {
                ledgers.push(Ledger { plus: terms(run), minus: terms(&within) });
            }
        }
    }
    ledgers
}
