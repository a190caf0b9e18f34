//! A quick solver for killers in the making, which never guesses.
//!
//! A climb tries hundreds of sets of cages for one puzzle, and a strategy is far too slow to judge them all. This takes only
//! the commonest steps of each difficulty, and explains none. The candidates that it leaves tell how near the cages are to a
//! puzzle. If it leaves none, that proves that there is one solution.

use arrayvec::ArrayVec;
use sudocube_core::variant::clue::{Condition, Sum, combinations};
use sudocube_core::variant::{Cell, Cells, Digits, Rules, SIDE, innies};

use super::{Difficulty, Killer};

/// What the rules other than cages say, worked out once for a climb.
pub(super) struct Deducer<'a> {
    rules: &'a Rules,
    cells: Cells,
    /// Sets of whole houses, whose totals are known. The houses themselves come first.
    areas: Vec<Cells>,
}

impl<'a> Deducer<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let cells_of = |houses: Vec<_>| houses.into_iter().map(|house| rules.cells_of(house)).collect();
        let areas = innies::areas(rules).into_iter().map(cells_of).collect();
        Self { rules, cells: rules.size().cells().collect(), areas }
    }

    /// The start of solving `killer`.
    pub(super) fn start<'b>(&'b self, killer: &'b Killer) -> Deduction<'b> {
        let mut cage_at = [0; Cell::COUNT];
        for (number, cage) in killer.cages.iter().enumerate() {
            cage.iter().for_each(|cell| cage_at[cell.index()] = number as u8);
        }
        let mut deduction = Deduction {
            rules: self.rules,
            areas: &self.areas,
            killer,
            marks: [self.rules.size().digits(); Cell::COUNT],
            unsolved: self.cells,
            to_place: Cells::NONE,
            changed: Cells::NONE,
            unseen: [self.cells; STAGES.len()],
            held: vec![Digits::NONE; killer.cages.len()],
            cage_at,
            crossing: Vec::with_capacity(self.areas.len()),
        };
        for cell in killer.givens.iter() {
            deduction.keep(cell, Digits::only(killer.grid[cell.index()]));
        }
        deduction
    }
}

/// A kind of step.
#[derive(Clone, Copy)]
enum Stage {
    Cages,
    HiddenSingles,
    Bonds,
    /// What cages leave of one house, if that is one cell.
    LoneInnies,
    LockedDigits,
    NakedPairs,
    CagesInContext,
    /// What cages leave of any area, if that is at most so many cells.
    Innies(usize),
}

/// The cheapest come first. `human` takes such steps at these grades.
const STAGES: [(Stage, Difficulty); 9] = [
    (Stage::Cages, Difficulty::Easy),
    (Stage::HiddenSingles, Difficulty::Easy),
    (Stage::Bonds, Difficulty::Easy),
    (Stage::LoneInnies, Difficulty::Easy),
    (Stage::LockedDigits, Difficulty::Medium),
    (Stage::NakedPairs, Difficulty::Medium),
    (Stage::Innies(2), Difficulty::Medium),
    (Stage::CagesInContext, Difficulty::Medium),
    (Stage::Innies(4), Difficulty::Hard),
];

pub(super) struct Deduction<'a> {
    rules: &'a Rules,
    areas: &'a [Cells],
    killer: &'a Killer,
    /// By cell index.
    marks: [Digits; Cell::COUNT],
    unsolved: Cells,
    /// Solved cells whose peers may still have their digit.
    to_place: Cells,
    /// The cells that the running stage has changed.
    changed: Cells,
    /// For each stage, the cells that have changed since it ran.
    unseen: [Cells; STAGES.len()],
    /// For each cage, the digits that it is known to hold.
    held: Vec<Digits>,
    /// By cell index, the number of its cage.
    cage_at: [u8; Cell::COUNT],
    /// For the first areas, the cells of the cages that cross their borders.
    crossing: Vec<Cells>,
}

impl Deduction<'_> {
    /// Takes steps of up to this difficulty until there are none.
    pub(super) fn run(&mut self, difficulty: Difficulty) {
        loop {
            self.place_singles();
            let changed = std::mem::take(&mut self.changed);
            self.unseen.iter_mut().for_each(|unseen| *unseen |= changed);
            let is_due = |&index: &usize| STAGES[index].1 <= difficulty && !self.unseen[index].is_empty();
            let Some(index) = (0..STAGES.len()).find(is_due).filter(|_| !self.unsolved.is_empty()) else {
                return;
            };
            let unseen = std::mem::take(&mut self.unseen[index]);
            match STAGES[index].0 {
                Stage::Cages => self.cages(unseen),
                Stage::HiddenSingles => self.hidden_singles(unseen),
                Stage::Bonds => self.bonds(unseen),
                Stage::LoneInnies => self.innies(unseen, self.rules.houses().len(), 1),
                Stage::LockedDigits => self.locked_digits(unseen),
                Stage::NakedPairs => self.naked_pairs(),
                Stage::CagesInContext => self.cages_in_context(),
                Stage::Innies(most_cells) => self.innies(unseen, self.areas.len(), most_cells),
            }
        }
    }

    /// The cells that still have several digits.
    pub(super) fn unsolved(&self) -> Cells {
        self.unsolved
    }

    /// How many false candidates are left.
    pub(super) fn doubt(&self) -> usize {
        self.unsolved.iter().map(|cell| self.marks[cell.index()].len() - 1).sum()
    }

    #[inline]
    fn keep(&mut self, cell: Cell, digits: Digits) {
        let marks = &mut self.marks[cell.index()];
        if marks.is_subset(digits) {
            return;
        }
        *marks &= digits;
        debug_assert!(marks.contains(self.killer.grid[cell.index()]), "a step is unsound");
        self.changed.insert(cell);
        if !marks.has_several() {
            self.unsolved.remove(cell);
            self.to_place.insert(cell);
        }
    }

    fn remove(&mut self, cells: Cells, digits: Digits) {
        for cell in (cells & self.unsolved).iter() {
            self.keep(cell, !digits);
        }
    }

    fn place_singles(&mut self) {
        while let Some(cell) = self.to_place.first() {
            self.to_place.remove(cell);
            self.remove(self.rules.peers(cell), self.marks[cell.index()]);
        }
    }

    fn marks_of(&self, cells: impl Iterator<Item = Cell>) -> ArrayVec<Digits, SIDE> {
        cells.map(|cell| self.marks[cell.index()]).collect()
    }

    /// For each digit, the unsolved cells that have it.
    fn places(&self) -> [Cells; SIDE] {
        let mut places = [Cells::NONE; SIDE];
        for cell in self.unsolved.iter() {
            self.marks[cell.index()].iter().for_each(|digit| places[digit.index()].insert(cell));
        }
        places
    }

    fn cages(&mut self, unseen: Cells) {
        for (index, &cage) in self.killer.cages.iter().enumerate() {
            if !cage.intersects(unseen) || !cage.intersects(self.unsolved) {
                continue;
            }
            let mut supported = [Digits::NONE; SIDE];
            let held =
                combinations::add_up(&self.marks_of(cage.iter()), self.killer.total(cage), &mut supported);
            self.held[index] = held.expect("the grid fills the cage");
            cage.iter().zip(supported).for_each(|(cell, digits)| self.keep(cell, digits));
            self.place_singles();
        }
    }

    fn hidden_singles(&mut self, unseen: Cells) {
        let rules = self.rules;
        for &house in rules.houses().iter().filter(|&&house| rules.cells_of(house).intersects(unseen)) {
            let mut once = Digits::NONE;
            let mut twice = Digits::NONE;
            for cell in rules.members(house) {
                twice |= once & self.marks[cell.index()];
                once |= self.marks[cell.index()];
            }
            for &cell in rules.members(house) {
                let hidden = self.marks[cell.index()] - twice;
                if !hidden.is_empty() {
                    self.keep(cell, hidden);
                }
            }
        }
    }

    fn bonds(&mut self, unseen: Cells) {
        if self.rules.bonds().is_empty() {
            return;
        }
        for cell in unseen.iter() {
            for tie in self.rules.ties(cell) {
                let digits = self.marks[cell.index()].iter();
                self.keep(tie.cell, digits.map(|digit| !tie.barred_by(digit)).collect());
            }
        }
    }

    /// A digit that a house or a cage must hold goes from the cells that see all its places there.
    fn locked_digits(&mut self, unseen: Cells) {
        let rules = self.rules;
        let places = self.places();
        let houses = rules.houses().iter().map(|&house| (rules.cells_of(house), rules.size().digits()));
        let cages = self.killer.cages.iter().copied().zip(self.held.clone());
        for (cells, held) in houses.chain(cages).filter(|(cells, _)| cells.intersects(unseen)) {
            for digit in held.iter() {
                let inside = places[digit.index()] & cells;
                if !inside.is_empty() {
                    self.remove(rules.common_peers(inside, places[digit.index()]), Digits::only(digit));
                }
            }
        }
    }

    fn naked_pairs(&mut self) {
        let pairs: Cells = self.unsolved.iter().filter(|cell| self.marks[cell.index()].len() == 2).collect();
        for one in pairs.iter() {
            let digits = self.marks[one.index()];
            for &house in self.rules.houses_at(one) {
                let others = self.rules.cells_of(house).without(one);
                let twin = (others & pairs).iter().find(|other| self.marks[other.index()] == digits);
                if let Some(twin) = twin {
                    self.remove(others.without(twin), digits);
                }
            }
        }
    }

    /// A cage must hold a digit that a house has nowhere else, and must leave a digit to a cell that sees all of it.
    fn cages_in_context(&mut self) {
        let rules = self.rules;
        let places = self.places();
        for &whole in &self.killer.cages {
            let cage = whole & self.unsolved;
            let Some(first) = cage.first() else { continue };
            let marks = self.marks_of(cage.iter());
            let available: Digits = marks.iter().copied().collect();
            let mut required = Digits::NONE;
            for &house in cage.iter().flat_map(|cell| rules.houses_at(cell)) {
                for digit in available.iter() {
                    let in_house = places[digit.index()] & rules.cells_of(house);
                    if !in_house.is_empty() && in_house.is_subset(cage) {
                        required.insert(digit);
                    }
                }
            }
            let onlookers = rules.common_peers(cage, rules.peers(first) & self.unsolved);
            let mut supported = [Digits::NONE; SIDE];
            for &set in combinations::with_total(marks.len(), self.killer.total(cage)) {
                if set.is_subset(available)
                    && required.is_subset(set)
                    && !onlookers.iter().any(|cell| self.marks[cell.index()].is_subset(set))
                {
                    combinations::arrange(&marks, set, &mut supported);
                }
            }
            cage.iter().zip(supported).for_each(|(cell, digits)| self.keep(cell, digits));
        }
    }

    /// The cages that cross the border of an area leave cells inside it (innies) and outside (outies) with known totals.
    fn innies(&mut self, unseen: Cells, area_count: usize, most_cells: usize) {
        for (index, &area) in self.areas[..area_count].iter().enumerate() {
            let Some(split) = self.split_cages(index, unseen, most_cells) else { continue };
            let all: Cells = split.iter().copied().collect();
            let smaller_part = |&cage: &Cells| {
                if (cage & area).len() > (cage - area).len() { cage - area } else { cage & area }
            };
            let fewest: Cells = split.iter().map(smaller_part).collect();
            let is_mixed = fewest != all & area && fewest != all - area;
            for cells in [all & area, all - area].into_iter().chain(is_mixed.then_some(fewest)) {
                if (1..=most_cells).contains(&cells.len()) {
                    self.balance(cells & area, cells - area);
                }
            }
        }
    }

    /// The unsolved cells of each cage that has some on both sides of an area's border, unless there are more than `most`
    /// such cages or none of them has changed.
    fn split_cages(&mut self, index: usize, unseen: Cells, most: usize) -> Option<ArrayVec<Cells, 8>> {
        let area = self.areas[index];
        let crosses = |cells: Cells| cells.intersects(area) && !cells.is_subset(area);
        if index == self.crossing.len() {
            self.crossing.push(self.killer.cages.iter().copied().filter(|&cage| crosses(cage)).collect());
        }
        if !self.crossing[index].intersects(unseen) {
            return None;
        }
        let mut split = ArrayVec::new();
        let mut inside = self.crossing[index] & area & self.unsolved;
        while let Some(cell) = inside.first() {
            let cage = self.killer.cages[usize::from(self.cage_at[cell.index()])] & self.unsolved;
            inside -= cage;
            if !cage.is_subset(area) {
                if split.len() == most {
                    return None;
                }
                split.push(cage);
            }
        }
        Some(split)
    }

    /// A player works the difference of the two totals out from the cages. It is quicker to read it off the grid.
    fn balance(&mut self, innies: Cells, outies: Cells) {
        let difference = self.killer.total(innies) - self.killer.total(outies);
        let (sum, cells) = Sum::new([(innies, 1), (outies, -1)], difference, self.rules.all_peers());
        let mut marks = self.marks_of(cells.iter().copied());
        sum.narrow(&mut marks).expect("the grid has this sum");
        cells.into_iter().zip(marks).for_each(|(cell, digits)| self.keep(cell, digits));
    }
}
