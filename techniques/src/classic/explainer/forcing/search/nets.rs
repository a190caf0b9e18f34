//! The levels that make runs: which runs each makes, and which it compares.

use std::ops::ControlFlow;

use multiversion::multiversion;
use sudocube_core::{Block, CONTINUE, Candidates, Cells, Flow};

use super::cases::Cases;
use super::closures::Closures;
use super::lemmas::Lemmas;
use super::prospects::Prospects;
use super::{Goal, Grid};
use crate::classic::explainer::forcing::deduction::Deduction;
use crate::classic::explainer::forcing::level::Level;
use crate::classic::explainer::implication::links::{BlockId, Id, Links};
use crate::classic::explainer::implication::run::Runner;
use crate::shared::bits::{Bits, WIDEST};

struct NetFinder<'a, const W: usize> {
    level: Level,
    links: &'a Links,
    goal: &'a Goal<'a>,
    runner: Runner<'a, W>,
    lemmas: Option<Lemmas<'a, W>>,
    cases: Cases<'a, W>,
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
pub(super) fn deductions(level: Level, grid: &Grid, goal: &Goal) -> ControlFlow<(), Vec<Deduction>> {
    let mut open = grid.open;
    let mut may_be_false = grid.open;
    if level == Level::Nishio {
        may_be_false = grid.strays(goal.digits);
        open &= Candidates::of_digits(may_be_false.digits(), Cells::ALL);
    }
    if open.is_empty() {
        return ControlFlow::Continue(Vec::new());
    }
    let starts = Candidates::in_cells(!grid.open.cells_with(1));
    let may_fail = match goal.solution {
        Some(&solution) => [solution & starts, (may_be_false - solution) & starts],
        None => [starts, may_be_false & starts],
    };
    let links = &Links::new(&open);
    if links.len() <= Bits::<4>::CAPACITY {
        NetFinder::<4>::new(level, grid, links, goal).deductions(&may_fail)
    } else {
        NetFinder::<WIDEST>::new(level, grid, links, goal).deductions(&may_fail)
    }
}

impl<'a, const W: usize> NetFinder<'a, W> {
    #[inline(always)]
    fn new(level: Level, grid: &'a Grid, links: &'a Links, goal: &'a Goal<'a>) -> Self {
        Self {
            level,
            links,
            goal,
            runner: Runner::new(links, level != Level::Nishio, level != Level::Branches),
            lemmas: level.uses_patterns().then(|| Lemmas::new(level, grid, links)),
            cases: Cases::new(&grid.open, links, goal.only_first),
        }
    }

    /// `may_fail` holds the candidates from which, off and on, a contradiction counts and can come.
    #[inline(always)]
    fn deductions(&mut self, may_fail: &[Candidates; 2]) -> ControlFlow<(), Vec<Deduction>> {
        if self.level == Level::Branches { self.seek_chains() } else { self.seek_nets(may_fail) }?;
        ControlFlow::Continue(self.cases.deductions(self.level))
    }

    #[inline(always)]
    fn seek_nets(&mut self, may_fail: &[Candidates; 2]) -> Flow {
        let links = self.links;
        let compares = self.level != Level::Nishio;
        let mut closures = Closures::<W>::new(links);
        for id in links.ids() {
            let may_fail = may_fail[1].contains(links.candidate(id));
            if may_fail || compares {
                let is_whole = self.assume(id, true)?;
                if is_whole && compares {
                    closures.add(self.runner.trail());
                }
            }
            if may_fail {
                self.cases.refute(id, true);
            }
            // Comparing each block as soon as its last run is made lowers the bound early.
            for block in links.blocks(id) {
                if compares && links.members(block).last() == Some(&id) && self.is_root(block) {
                    self.cases.compare_members(block);
                }
            }
        }
        for id in links.ids() {
            let may_fail = may_fail[0].contains(links.candidate(id));
            let compares_states = compares && self.cell_size(id) >= 3;
            let wanted = if compares_states { self.cases.reached(id) } else { [Bits::NONE; 2] };
            if (may_fail || compares_states) && closures.may_matter(links, id, wanted) {
                self.assume(id, false)?;
                if may_fail {
                    self.cases.refute(id, false);
                }
                if compares_states {
                    self.cases.compare_states(id);
                }
            }
        }
        CONTINUE
    }

    /// Makes only the runs of blocks that can win, the most promising first.
    #[inline(always)]
    fn seek_chains(&mut self) -> Flow {
        let links = self.links;
        let joints = self.links.joints();
        let mut prospects = Prospects::<W>::new(links, &joints);
        let mut found = Vec::new();
        let mut assumed = Bits::<W>::NONE;
        for block in 0..Block::COUNT as BlockId {
            if !self.is_root(block) {
                prospects.dismiss(block);
            }
        }
        while prospects.advance(self.cases.bound(), &mut found) {
            found.sort_unstable();
            for (lowest, block) in found.drain(..) {
                if lowest > self.cases.bound() {
                    break;
                }
                for &id in links.members(block) {
                    if !assumed.contains(id.into()) {
                        assumed.insert(id.into());
                        self.assume(id, true)?;
                    }
                }
                self.cases.compare_members(block);
                prospects.dismiss(block);
            }
        }
        CONTINUE
    }

    #[inline]
    fn cell_size(&self, id: Id) -> usize {
        self.links.members(self.links.blocks(id)[0]).len()
    }

    /// Whether the runs from a block's candidates are compared, which depends on the cell of the first.
    #[inline(always)]
    fn is_root(&self, block: BlockId) -> bool {
        let fewest = if self.level == Level::Branches { 3 } else { 2 };
        matches!(self.links.members(block), &[first, _, ..] if self.cell_size(first) >= fewest)
    }

    /// Makes and keeps a run. True if it went to its end: it did not fail, and no limit applied.
    #[inline(always)]
    fn assume(&mut self, start: Id, is_on: bool) -> ControlFlow<(), bool> {
        // Any deduction has a second branch. A stall depends on every node, whatever it costs.
        let is_whole = self.lemmas.is_some() || self.cases.bound() == u32::MAX;
        let limit = if is_whole { u32::MAX } else { self.cases.bound() - 1 };
        let mut outcome = self.runner.start(start, is_on, limit);
        let mut found = &mut Vec::new();
        if let Some(lemmas) = &mut self.lemmas {
            lemmas.reset();
            while outcome.is_ok() && lemmas.extend(&mut self.runner, self.goal)? {
                outcome = self.runner.resume();
            }
            found = &mut lemmas.found;
        }
        self.cases.keep(self.runner.trail(), outcome.err(), found);
        ControlFlow::Continue(is_whole && outcome.is_ok())
    }
}
