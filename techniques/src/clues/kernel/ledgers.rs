//! Looks for houses and sums that, added and taken away, leave few empty cells.
//!
//! It starts from each house, each sum and each area, and keeps adding or taking away whatever cancels most. The search
//! is greedy, so it misses some. It reads only which cells are filled, so what it finds serves until the next placement.

use std::collections::HashSet;

use itertools::Itertools;
use smallvec::SmallVec;
use sudocube_core::variant::clue::{Equation, Sum};
use sudocube_core::variant::{Board, Cell, Cells, House, Ledger, SIDE, Term, innies};

use super::rings::rings;

pub(crate) const MOST_TERMS: usize = 16;
/// A sum over more cells than these is no longer read in a minute.
const MOST_CELLS: usize = 16;
/// A sum of up to this many cells is filled exactly.
const MOST_SEARCHED: usize = 5;
/// How many ways to go on are kept at each length, for each start.
const BEAM: usize = 3;
const LARGEST_AREA: usize = 4;
/// How many rings it starts from, and how many cells of sums each must have.
const RINGS: usize = 3;
const CLUED_IN_RING: usize = 16;

/// A house or a sum, over the empty cells by their numbers.
struct Summand {
    term: Term,
    weights: Vec<(usize, i32)>,
    sketch: u128,
    total: i32,
}

/// Summands with their signs, and what they come to.
#[derive(Clone)]
struct Tally {
    terms: SmallVec<[(usize, i32); MOST_TERMS]>,
    weights: Vec<i32>,
    total: i32,
    /// The sizes of the weights, added up.
    bulk: i32,
}

impl Tally {
    fn with(&self, number: usize, summand: &Summand, sign: i32) -> Self {
        let mut next = self.clone();
        next.terms.push((number, sign));
        next.total += sign * summand.total;
        for &(cell, weight) in &summand.weights {
            next.weights[cell] += sign * weight;
            next.bulk += bulk(next.weights[cell]) - bulk(self.weights[cell]);
        }
        next
    }

    /// Its bulk with that summand added, and taken away, wherever that cancels anything.
    #[inline]
    fn bulks_with(&self, summand: &Summand) -> [Option<i32>; 2] {
        let mut cancels = [false; 2];
        let mut after = [self.bulk; 2];
        for &(cell, weight) in &summand.weights {
            let known = self.weights[cell];
            cancels = [cancels[0] | (known * weight < 0), cancels[1] | (known * weight > 0)];
            after = [
                after[0] + bulk(known + weight) - bulk(known),
                after[1] + bulk(known - weight) - bulk(known),
            ];
        }
        [0, 1].map(|at| cancels[at].then_some(after[at]))
    }

    /// The same for a tally and its opposite.
    fn fingerprint(&self) -> u64 {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = self
            .weights
            .iter()
            .fold(0_u64, |hash, &weight| hash.wrapping_add(weight as u64).wrapping_mul(MIXER));
        hash.min(hash.wrapping_neg())
    }
}

/// A bit for an empty cell, which on a large board it shares. Sums whose bits do not meet have no cell in common.
#[inline]
fn sketch(cell: usize) -> u128 {
    1 << (cell % u128::BITS as usize)
}

/// A cell that counts twice is less of a burden than two cells.
#[inline]
fn bulk(weight: i32) -> i32 {
    match weight.abs() {
        0 => 0,
        size => 1 + size.min(4),
    }
}

/// A ledger, and the condition that it puts on the empty cells.
pub(crate) struct Derived {
    pub ledger: Ledger,
    pub sum: Sum,
    pub cells: SmallVec<[Cell; SIDE]>,
    /// Whether it is small, and some of its cells bear on each other in ways that `sum` does not know.
    pub is_worth_a_search: bool,
}

impl Derived {
    pub fn term_count(&self) -> usize {
        self.ledger.plus.len() + self.ledger.minus.len()
    }
}

/// The ledgers of two terms or more that it finds, the smallest first.
pub(crate) fn derive(board: &Board, most_terms: usize) -> Vec<Derived> {
    let empty = board.empty().iter().collect_vec();
    let summands = summands(board, &empty);
    let mut beams = starts(board, &summands, empty.len()).into_iter().map(|start| vec![start]).collect_vec();
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    // All beams grow in step, so that a sum is first met with its fewest terms.
    for length in 1..most_terms {
        for beam in beams.iter_mut().filter(|beam| beam.first().is_some_and(|it| it.terms.len() == length)) {
            *beam = successors(beam, &summands, &mut seen);
            found.extend(beam.iter().filter_map(|tally| derived(board, tally, &summands, &empty)));
        }
    }
    found.sort_by_key(|derived| derived.term_count() + derived.cells.len());
    found
}

fn summands(board: &Board, empty: &[Cell]) -> Vec<Summand> {
    let rules = board.rules();
    let summand = |term: Term, equation: &Equation| {
        let placed = |&(cell, weight): &(Cell, i32)| Some(board.value(cell)?.value() * weight);
        let open = |&(cell, weight): &(Cell, i32)| Some((empty.binary_search(&cell).ok()?, weight));
        let total = equation.total() - equation.terms().iter().filter_map(placed).sum::<i32>();
        let weights = equation.terms().iter().filter_map(open).collect_vec();
        Summand {
            term,
            sketch: weights.iter().fold(0, |bits, &(cell, _)| bits | sketch(cell)),
            weights,
            total,
        }
    };
    let house_total = board.size().digits().total();
    let houses = (rules.houses().iter())
        .map(|&house| summand(Term::House(house), &Equation::total_of(rules.members(house), house_total)));
    let clues = rules.all_clues().filter_map(|(id, clue)| Some(summand(Term::Clue(id), clue.equation()?)));
    houses.chain(clues).collect()
}

/// Each summand by itself, the areas of several houses, and the rings that sums cover best. The houses are the first
/// summands.
fn starts(board: &Board, summands: &[Summand], cell_count: usize) -> Vec<Tally> {
    let rules = board.rules();
    let signed = |houses: &[House], sign: i32| houses.iter().map(|house| (house.index(), sign)).collect_vec();
    let areas = innies::areas(rules).into_iter().filter(|houses| (2..=LARGEST_AREA).contains(&houses.len()));
    let clued: Cells = rules.all_clues().filter_map(|(_, clue)| Some(clue.equation()?.cells())).collect();
    let is_sparse = (CLUED_IN_RING..=3 * CLUED_IN_RING).contains(&clued.len());
    let rings = if is_sparse { rings(rules) } else { Vec::new() };
    let rings = rings.iter().map(|ring| (((ring.blocks | ring.ring) & clued).len(), ring));
    let rings =
        rings.filter(|(count, _)| *count >= CLUED_IN_RING).k_largest_by_key(RINGS, |(count, _)| *count);

    let nothing = Tally { terms: SmallVec::new(), weights: vec![0; cell_count], total: 0, bulk: 0 };
    let tally = |terms: Vec<(usize, i32)>| {
        terms
            .into_iter()
            .fold(nothing.clone(), |tally, (number, sign)| tally.with(number, &summands[number], sign))
    };
    ((0..summands.len()).map(|number| vec![(number, 1)]))
        .chain(areas.map(|houses| signed(&houses, 1)))
        .filter(|terms| terms.iter().all(|&(number, _)| !summands[number].weights.is_empty()))
        .chain(rings.map(|(_, ring)| [signed(&ring.columns, 1), signed(&ring.others, -1)].concat()))
        .map(tally)
        .collect()
}

/// The least bulky tallies that have one term more, and are new.
fn successors(beam: &[Tally], summands: &[Summand], seen: &mut HashSet<u64>) -> Vec<Tally> {
    let mut moves = Vec::new();
    for (from, tally) in beam.iter().enumerate() {
        let filled =
            tally.weights.iter().positions(|&weight| weight != 0).fold(0, |bits, cell| bits | sketch(cell));
        for (number, summand) in
            summands.iter().enumerate().filter(|(_, summand)| summand.sketch & filled != 0)
        {
            for (bulk, sign) in tally.bulks_with(summand).into_iter().zip([1, -1]) {
                if let Some(bulk) = bulk.filter(|&bulk| bulk > 0 && !tally.terms.contains(&(number, -sign))) {
                    moves.push((bulk, from, number, sign));
                }
            }
        }
    }
    // A start that only leads where others have been is not worth following further.
    let tallies = moves.into_iter().k_smallest(2 * BEAM);
    let tallies = tallies.map(|(_, from, number, sign)| beam[from].with(number, &summands[number], sign));
    tallies.filter(|tally| seen.insert(tally.fingerprint())).take(BEAM).collect()
}

fn derived(board: &Board, tally: &Tally, summands: &[Summand], empty: &[Cell]) -> Option<Derived> {
    let weighted = || empty.iter().zip(&tally.weights).filter(|it| *it.1 != 0);
    let terms = |wanted: i32| {
        let numbers = tally.terms.iter().filter(|(_, sign)| *sign == wanted);
        numbers.map(|&(number, _)| summands[number].term).sorted().collect_vec()
    };
    let has_a_clue = tally.terms.iter().any(|&(number, _)| matches!(summands[number].term, Term::Clue(_)));
    if !has_a_clue || weighted().count() > MOST_CELLS {
        return None;
    }
    let cells_with = |weight: i32| weighted().filter(|it| *it.1 == weight).map(|it| *it.0).collect::<Cells>();
    let weights = weighted().map(|it| *it.1).sorted_unstable().dedup();
    let (sum, cells) =
        Sum::new(weights.map(|it| (cells_with(it), it)), tally.total, board.rules().all_peers());
    let rules = board.rules();
    let bears_on = |((&one, weight), (&other, other_weight)): ((&Cell, &i32), (&Cell, &i32))| {
        weight != other_weight && rules.peers(one).contains(other)
            || rules.ties(one).iter().any(|tie| tie.cell == other)
    };
    let is_small = cells.len() <= MOST_SEARCHED && tally.terms.len() <= MOST_SEARCHED + 1;
    let is_worth_a_search = is_small && weighted().tuple_combinations().any(bears_on);
    Some(Derived { ledger: Ledger { plus: terms(1), minus: terms(-1) }, sum, cells, is_worth_a_search })
}
