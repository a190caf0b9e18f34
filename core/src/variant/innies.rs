//! Innies and outies: sums that follow from houses and cages together.
//!
//! An area made of whole houses has a known total. Taking away the cages within it leaves its innies. Taking away
//! those that stick out too leaves its outies, with a negative weight.

use std::collections::HashSet;

use itertools::Itertools;

use crate::variant::clue::Equation;
use crate::variant::{Cells, ClueId, Family, House, Ledger, Rules, Term};

/// Which of the cages that reach into an area are taken away.
#[derive(Clone, Copy)]
enum Taken {
    WhollyWithin,
    MostlyWithin,
    All,
}

/// A clue with an equation: the cells that it adds up, and how many cells it has in all.
struct Cage {
    id: ClueId,
    added: Cells,
    length: usize,
}

/// Ledgers that leave at most `most_cells` cells, or part of one house. Those of fewest houses come first, and no two
/// come to the same. They depend on the rules alone, so work them out once.
pub fn ledgers(rules: &Rules, most_cells: usize) -> Vec<Ledger> {
    let cage = |(id, equation): (ClueId, &Equation)| {
        let added =
            equation.terms().iter().filter(|&&(_, weight)| weight == 1).map(|&(cell, _)| cell).collect();
        Cage { id, added, length: equation.terms().len() }
    };
    let cages = rules.clues().filter_map(|(id, clue)| Some((id, clue.equation()?))).map(cage).collect_vec();
    if cages.is_empty() {
        return Vec::new();
    }
    let mut seen = HashSet::new();
    let mut ledgers = Vec::new();
    for area in areas(rules) {
        for taken in [Taken::WhollyWithin, Taken::MostlyWithin, Taken::All] {
            let mut innies: Cells = area.iter().map(|&house| rules.cells_of(house)).collect();
            let mut outies = 0;
            let mut minus = Vec::new();
            for cage in &cages {
                if !cage.added.intersects(innies) {
                    continue;
                }
                let within = (cage.added & innies).len();
                let is_taken = match taken {
                    Taken::WhollyWithin => within == cage.length,
                    Taken::MostlyWithin => 2 * within > cage.length,
                    Taken::All => true,
                };
                if is_taken {
                    innies -= cage.added;
                    outies += cage.length - within;
                    minus.push(Term::Clue(cage.id));
                }
            }
            let is_part_of_house = area.len() == 1 && outies == 0;
            if !minus.is_empty() && (innies.len() + outies <= most_cells || is_part_of_house) {
                let ledger = Ledger { plus: area.iter().copied().map(Term::House).collect(), minus };
                if ledger
                    .equation(rules)
                    .is_some_and(|equation| says_something(&equation) && seen.insert(upright(&equation)))
                {
                    ledgers.push(ledger);
                }
            }
        }
    }
    ledgers
}

fn says_something(equation: &Equation) -> bool {
    !equation.terms().is_empty() || equation.total() != 0
}

/// The equation with its first weight positive. The outies of some rows are the innies of the others.
fn upright(equation: &Equation) -> Equation {
    let sign = equation.terms().first().map_or(1, |(_, weight)| weight.signum());
    Equation::new(
        equation.terms().iter().map(|&(cell, weight)| (cell, sign * weight)),
        sign * equation.total(),
    )
}

/// Each house, each run of rows or of columns, and each two or three regions that hang together.
pub fn areas(rules: &Rules) -> Vec<Vec<House>> {
    let of = |families: &[Family]| {
        rules.houses().iter().copied().filter(|house| families.contains(&house.family())).collect_vec()
    };
    let mut areas = rules.houses().iter().map(|&house| vec![house]).collect_vec();
    for lines in [of(&[Family::Row]), of(&[Family::Column])] {
        areas.extend((2..=lines.len()).flat_map(|length| lines.windows(length).map(<[House]>::to_vec)));
    }
    let around =
        |house| rules.cells_of(house).iter().flat_map(|cell| rules.size().neighbours(cell)).collect();
    let regions: Vec<(House, Cells)> =
        of(&[Family::Box, Family::Region]).into_iter().map(|house| (house, around(house))).collect();
    let touch =
        |one: &(House, Cells), other: &(House, Cells)| usize::from(one.1.intersects(rules.cells_of(other.0)));
    areas.extend(
        regions.iter().tuple_combinations().filter(|(a, b)| touch(a, b) == 1).map(|(a, b)| vec![a.0, b.0]),
    );
    let triples =
        regions.iter().tuple_combinations().filter(|(a, b, c)| touch(a, b) + touch(b, c) + touch(a, c) >= 2);
    areas.extend(triples.map(|(a, b, c)| vec![a.0, b.0, c.0]));
    areas.sort_by_key(Vec::len);
    areas
}
