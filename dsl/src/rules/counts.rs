//! How often each digit may stand in some cells, as counting circles ask.
//!
//! One graph for all digits would have a state for each mix of counts, which is too many past a dozen cells. Graphs
//! for single digits miss that the counts add up to the number of cells. So such tests become a condition of their own.

use std::collections::HashMap;

use itertools::Itertools;
use sudocube_core::variant::clue::Condition;
use sudocube_core::variant::rules::Builder;
use sudocube_core::variant::{Cell, Digit, Digits, SIDE};

use super::Fallible;
use super::diagram::{Diagrams, Node};

/// Bit `i` stands for a count of `i`.
type CountSet = u128;

/// The counts that each digit may have.
pub(crate) type AllowedCounts = [CountSet; SIDE];

pub(super) const ANY_COUNTS: AllowedCounts = [CountSet::MAX; SIDE];
pub(super) const MOST_CELLS: usize = CountSet::BITS as usize - 2;

/// The index of a digit and its allowed counts, if all that `test` asks of its `cells` is how many hold that digit.
pub(super) fn of_test(
    test: Node,
    cells: &[usize],
    diagrams: &mut Diagrams,
) -> Fallible<Option<(usize, CountSet)>> {
    let children = (0..diagrams.size.side()).map(|digit| diagrams.child(test, cells[0], digit)).collect_vec();
    let is_odd_one = |digit: &usize| children.iter().filter(|&&child| child == children[*digit]).count() == 1;
    let Ok(digit) = (0..children.len()).filter(is_odd_one).exactly_one() else { return Ok(None) };
    let other = usize::from(digit == 0);
    // The function of the count that agrees with the test where the digit fills the first cells.
    let passes = |count: usize| {
        let step =
            |node, (place, &cell)| diagrams.child(node, cell, if place < count { digit } else { other });
        cells.iter().enumerate().fold(test, step)
    };
    let mut by_count = (0..=cells.len()).map(passes).collect_vec();
    let allowed = by_count.iter().positions(|&node| node == Node::TRUE).map(|count| 1 << count).sum();
    for (place, &cell) in cells.iter().enumerate().rev() {
        let mut known = HashMap::new();
        for count in 0..=place {
            let [without, with] = [by_count[count], by_count[count + 1]];
            by_count[count] = match known.get(&[without, with]) {
                Some(&node) => node,
                None => diagrams.branch(cell, |_, own| Ok(if own == digit { with } else { without }))?,
            };
            known.insert([without, with], by_count[count]);
        }
    }
    Ok((by_count[0] == test).then_some((digit, allowed)))
}

#[derive(Debug)]
pub(super) struct Counts {
    allowed: AllowedCounts,
    /// For the rows, the columns and the regions: the cells in each, as bits by their places in the clue.
    houses: Vec<Vec<u128>>,
}

impl Counts {
    pub fn new(allowed: AllowedCounts, cells: &[Cell], builder: &Builder<'_>) -> Self {
        let region = |cell: Cell| builder.region(cell).map_or(Cell::COUNT + cell.index(), usize::from);
        let families: [&dyn Fn(Cell) -> usize; 3] = [&Cell::row, &Cell::column, &region];
        let houses_of = |house_of: &dyn Fn(Cell) -> usize| {
            let groups = (0..cells.len()).into_group_map_by(|&place| house_of(cells[place])).into_values();
            groups.map(|places| places.into_iter().map(|place| 1 << place).sum()).sorted().collect()
        };
        Self { allowed, houses: families.into_iter().map(houses_of).collect() }
    }

    /// The same for cells that may all hold one digit.
    pub fn without_houses(allowed: AllowedCounts) -> Self {
        Self { allowed, houses: Vec::new() }
    }

    /// The houses of one family in which some of `places` lie, each with those places.
    fn spread(houses: &[u128], places: u128) -> impl Iterator<Item = u128> + Clone {
        houses.iter().map(move |house| house & places).filter(|&shared| shared != 0)
    }

    fn narrow_once(&self, cells: &mut [Digits]) -> Option<Digits> {
        let mut places = [0_u128; SIDE];
        let mut settled = [0; SIDE];
        for (place, digits) in cells.iter().enumerate() {
            digits.iter().for_each(|digit| places[digit.index()] |= 1 << place);
            digits.single().into_iter().for_each(|digit| settled[digit.index()] += 1);
        }
        let mut counts: AllowedCounts = std::array::from_fn(|index| {
            // A house holds a digit once.
            let by_houses = self.houses.iter().map(|houses| Self::spread(houses, places[index]).count());
            let most = by_houses.min().unwrap_or(places[index].count_ones() as usize);
            self.allowed[index] & ((2 << most) - 1) & CountSet::MAX << settled[index]
        });
        keep_those_that_add_up(&mut counts, cells.len());

        let mut held = Digits::NONE;
        let was_open: u128 =
            cells.iter().positions(|digits| digits.has_several()).map(|place| 1 << place).sum();
        for (index, counts) in counts.into_iter().enumerate() {
            let digit = Digit::from_index(index);
            let least = counts.trailing_zeros();
            if counts.checked_ilog2()? == settled[index] {
                members(places[index] & was_open)
                    .for_each(|place| cells[place as usize] -= Digits::only(digit));
            }
            if least == 0 {
                continue;
            }
            held.insert(digit);
            let mut forced = if places[index].count_ones() == least { places[index] } else { 0 };
            for spread in self.houses.iter().map(|houses| Self::spread(houses, places[index])) {
                if spread.clone().count() == least as usize {
                    forced |= spread.filter(|shared| shared.is_power_of_two()).sum::<u128>();
                }
            }
            members(forced).for_each(|place| cells[place as usize] &= Digits::only(digit));
        }
        (!cells.contains(&Digits::NONE)).then_some(held)
    }
}

fn members(mut set: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Keeps of each set the counts with which all can add up to `total`.
fn keep_those_that_add_up(counts: &mut AllowedCounts, total: usize) {
    let mut totals_before = [0; SIDE];
    let mut totals: CountSet = 1;
    for (before, &own) in totals_before.iter_mut().zip(counts.iter()) {
        *before = totals;
        totals = members(own).fold(0, |all, count| all | totals << count);
    }
    let mut wanted: CountSet = 1 << total;
    for (own, before) in counts.iter_mut().zip(totals_before).rev() {
        *own = members(*own).filter(|&count| wanted >> count & before != 0).map(|count| 1 << count).sum();
        wanted = members(*own).fold(0, |all, count| all | wanted >> count);
    }
}

impl Condition for Counts {
    fn obeys(&self, digits: &[Digit]) -> bool {
        let count_of = |index: usize| digits.iter().filter(|digit| digit.index() == index).count();
        self.allowed.iter().enumerate().all(|(index, allowed)| allowed >> count_of(index) & 1 == 1)
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let count = |cells: &[Digits]| cells.iter().map(|digits| digits.len()).sum::<usize>();
        loop {
            let before = count(cells);
            let held = self.narrow_once(cells)?;
            if count(cells) == before {
                return Some(held);
            }
        }
    }
}
