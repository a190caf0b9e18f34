//! Binds a form's variables one by one, each to the members or the subsets of a bit set, and hands on each match.

use super::Program;
use super::evaluate::Binding;
use super::grid::{Grid, Late, Members, Watch};
use super::level::{Growth, Level, LookUp};
use super::lists::Lists;
use super::subsets::{self, Subsets};
use super::terms::{Table, Truth, Truths};
use crate::limits;

pub(super) struct Matcher<'a, G: Grid, F> {
    binding: Binding<'a, G>,
    tables: [&'a [G::Set]; Table::ALL.len()],
    /// For each level, the values that its variable can have whatever the others have.
    starts: [G::Set; limits::VARIABLES],
    lists: Lists<G::Set>,
    /// Those of the latest match.
    truths: Vec<Truth>,
    watch: Watch<'a>,
    /// Takes the truths of each match, in order and each once.
    taker: F,
}

impl<'a, G: Grid, F: FnMut(&[Truth], &mut Watch<'_>) -> Result<(), Late>> Matcher<'a, G, F> {
    pub fn new(grid: &'a G, watch: Watch<'a>, taker: F) -> Self {
        Self {
            binding: Binding::new(grid),
            tables: Table::ALL.map(|table| grid.table(table)),
            starts: [G::Set::NONE; limits::VARIABLES],
            lists: Lists::new(),
            truths: Vec::new(),
            watch,
            taker,
        }
    }

    pub fn run(&mut self, program: &Program) -> Result<(), Late> {
        let grid = self.binding.grid;
        for (start, level) in self.starts.iter_mut().zip(&program.levels) {
            *start = level.marks.map_or_else(|| grid.all(level.r#type), |count| grid.cells_with(count));
            if program.only_digit == Some(level.variable) {
                *start = grid.digits_with_strays();
            }
        }
        if !program.set_truths.is_empty() {
            self.binding.find_unsolved();
        }
        self.lists = Lists::new();
        if program.premises.iter().all(|premise| self.binding.holds(premise)) && self.enter(program, 0)? {
            self.take(program)?;
        }
        Ok(())
    }

    /// The values that the levels before `depth` leave to this one. For a set, they are its members.
    #[inline]
    fn values(&self, level: &Level, depth: usize) -> G::Set {
        let binding = &self.binding;
        let row = |look_up: &LookUp| self.tables[look_up.table][binding.values[look_up.key]];
        let values = level.rows.iter().fold(self.starts[depth], |values, it| values & row(it));
        let values = level.excluded_rows.iter().fold(values, |values, it| values - row(it));
        level.narrowings.iter().fold(values, |values, narrowing| {
            if values == G::Set::NONE { values } else { binding.narrowed(values, narrowing) }
        })
    }

    /// Binds the variables from `depth` on. Beyond the deciding levels it stops at a match, and says so.
    #[inline(always)]
    fn enter(&mut self, program: &Program, depth: usize) -> Result<bool, Late> {
        let Some(level) = program.levels.get(depth) else { return Ok(true) };
        let values = self.values(level, depth);
        match &level.growth {
            _ if values == G::Set::NONE => Ok(false),
            None => self.bind(program, depth, values),
            Some(growth) => self.bind_set(program, depth, growth, values),
        }
    }

    /// Goes on from the value just bound at `depth`. Says whether that level needs no further value.
    #[inline(always)]
    fn go_on(&mut self, program: &Program, depth: usize) -> Result<bool, Late> {
        let is_match = self.enter(program, depth + 1)?;
        if is_match && depth < program.deciding_levels {
            self.take(program)?;
            return Ok(false);
        }
        Ok(is_match)
    }

    fn bind(&mut self, program: &Program, depth: usize, mut values: G::Set) -> Result<bool, Late> {
        let level = &program.levels[depth];
        while let Some(value) = values.pop() {
            self.watch.tick()?;
            self.binding.values[level.variable] = value;
            if level.tests.iter().all(|test| self.binding.holds(test)) && self.go_on(program, depth)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(never)]
    fn bind_set(
        &mut self,
        program: &Program,
        depth: usize,
        growth: &Growth,
        members: G::Set,
    ) -> Result<bool, Late> {
        let level = &program.levels[depth];
        if let Some(listing) = &growth.listing
            && let Some(list) = self.lists.get(listing, growth.most, &mut self.binding, &mut self.watch)?
        {
            let needs = subsets::needs(level, &self.binding);
            for &set in list.iter() {
                self.watch.tick()?;
                self.binding.sets[level.variable] = set;
                let passes = set.is_within(members)
                    && needs.iter().all(|&need| need & set != G::Set::NONE)
                    && listing.other_tests.iter().all(|test| self.binding.holds(test));
                if passes && self.go_on(program, depth)? {
                    return Ok(true);
                }
            }
            return Ok(false);
        }
        let mut subsets = Subsets::new(level, growth.most, members, &self.binding);
        while subsets.next(&mut self.binding, &mut self.watch)?.is_some() {
            if self.go_on(program, depth)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn take(&mut self, program: &Program) -> Result<(), Late> {
        let binding = &self.binding;
        self.truths.clear();
        self.truths
            .extend(program.truths.iter().map(|truth| truth.renamed(|variable| binding.values[variable])));
        for truths in &program.set_truths {
            match truths {
                Truths::Cells(cells) => self.truths.extend(binding.set(cells).members().map(Truth::Cell)),
                Truths::Places { houses, digits } => {
                    for house in binding.set(houses).members() {
                        self.truths.extend(
                            binding.set(digits).members().map(|digit| Truth::Places { house, digit }),
                        );
                    }
                }
            }
        }
        self.truths.sort_unstable();
        self.truths.dedup();
        (self.taker)(&self.truths, &mut self.watch)
    }
}
