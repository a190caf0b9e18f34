//! Deductions that are drawn from runs: a run that fails, and a node that the runs of all cases share.

use std::ops::ControlFlow;

use multiversion::multiversion;
use sudocube_core::{Block, CONTINUE, Candidates, Cells, Flow};

use super::lemmas::Lemmas;
use super::prospects::Prospects;
use super::runs::{Run, Runs};
use super::{Goal, Grid, gone_with};
use crate::forcing::deduction::{self, Branch, Deduction, Form};
use crate::forcing::level::Level;
use crate::implication::bits::{Bits, WIDEST};
use crate::implication::complexity::rating;
use crate::implication::links::{BlockId, Id, Links};
use crate::implication::node::Node;
use crate::implication::run::Runner;

/// The runs that a deduction is drawn from, in the order of preference and then of discovery.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    /// The runs from a candidate on and off.
    Double(Id),
    /// The runs from a cell's candidates on.
    Cell(BlockId),
    /// The runs from a digit's places in a house on. `nth` tells which block of `first` that is.
    House { first: Id, nth: u8 },
    /// The run from a candidate, which fails.
    Failure { start: Id, is_off: bool },
}

/// A deduction that is not built yet. The lowest is preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Finding {
    complexity: u32,
    source: Source,
    is_off: bool,
    /// When the first run reached the conclusion.
    time: u16,
    id: Id,
}

/// A run, with its nodes that are off and on, but for those that cost too much to win.
#[derive(Clone)]
struct Case<const W: usize> {
    run: Run,
    reached: [Bits<W>; 2],
}

struct Search<'a, const W: usize> {
    level: Level,
    grid: &'a Grid,
    links: &'a Links,
    goal: &'a Goal<'a>,
    runner: Runner<'a, W>,
    lemmas: Option<Lemmas<'a, W>>,
    runs: Runs<'a>,
    /// By candidate, the run from it off and from it on.
    cases: Vec<[Case<W>; 2]>,
    /// The best finding, or the best for each node.
    findings: Vec<Option<Finding>>,
    /// The highest complexity that can still win.
    bound: u32,
    /// By candidate: the weights of a shared node added up, its highest burden, and its burdens added up.
    sums: Vec<[u32; 3]>,
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
pub(super) fn deductions(level: Level, grid: &Grid, goal: &Goal) -> ControlFlow<(), Vec<Deduction>> {
    let (mut open, mut may_be_false) = (grid.open, grid.open);
    if level == Level::Nishio {
        may_be_false = grid.strays(goal.digits);
        open &= Candidates::of_digits(may_be_false.digits(), Cells::ALL);
    }
    if open.is_empty() {
        return ControlFlow::Continue(Vec::new());
    }
    let crowded = Candidates::in_cells(!grid.open.cells_with(1));
    let may_fail = match goal.solution {
        Some(&solution) => [solution & crowded, (may_be_false - solution) & crowded],
        None => [crowded, may_be_false & crowded],
    };
    let links = &Links::new(&open);
    if links.len() <= Bits::<4>::CAPACITY {
        Search::<4>::new(level, grid, links, goal).deductions(&may_fail)
    } else {
        Search::<WIDEST>::new(level, grid, links, goal).deductions(&may_fail)
    }
}

impl<'a, const W: usize> Search<'a, W> {
    #[inline(always)]
    fn new(level: Level, grid: &'a Grid, links: &'a Links, goal: &'a Goal<'a>) -> Self {
        let blank = Case { run: Run::default(), reached: [Bits::NONE; 2] };
        Self {
            level,
            grid,
            links,
            goal,
            runner: Runner::new(links, level != Level::Nishio, level != Level::Branches),
            lemmas: level.uses_patterns().then(|| Lemmas::new(level, grid, links)),
            runs: Runs::new(links),
            cases: vec![[blank.clone(), blank]; links.len()],
            findings: vec![None; if goal.only_first { 1 } else { 2 * links.len() }],
            bound: u32::MAX,
            sums: vec![[0; 3]; links.len()],
        }
    }

    /// `may_fail` holds the candidates from which, off and on, a contradiction counts and can come.
    #[inline(always)]
    fn deductions(mut self, may_fail: &[Candidates; 2]) -> ControlFlow<(), Vec<Deduction>> {
        if self.level == Level::Branches { self.seek_chains() } else { self.seek_nets(may_fail) }?;
        let mut findings: Vec<Finding> = self.findings.iter().flatten().copied().collect();
        findings.sort_unstable();
        ControlFlow::Continue(findings.iter().map(|finding| self.build(finding)).collect())
    }

    #[inline(always)]
    fn seek_nets(&mut self, may_fail: &[Candidates; 2]) -> Flow {
        let (links, compares) = (self.links, self.level != Level::Nishio);
        for id in links.ids() {
            let doubles = compares && self.cell_size(id) >= 3;
            for (is_on, is_compared) in [(true, compares), (false, doubles)] {
                let may_fail = may_fail[usize::from(is_on)].contains(links.candidate(id));
                if may_fail || is_compared {
                    self.assume(id, is_on, may_fail)?;
                }
            }
            // Comparing each block as soon as its last run is made lowers the bound early.
            let ends_here = |&block: &BlockId| compares && links.members(block).last() == Some(&id);
            let blocks = links.blocks(id).into_iter().filter(ends_here);
            let mut sources = [doubles.then_some(Source::Double(id)), None, None, None, None];
            sources[1..].iter_mut().zip(blocks).for_each(|(source, block)| *source = self.source(block));
            for source in sources.into_iter().flatten() {
                self.compare(source);
            }
        }
        CONTINUE
    }

    /// Makes only the runs of blocks that can win, the most promising first.
    #[inline(always)]
    fn seek_chains(&mut self) -> Flow {
        let links = self.links;
        let joints: Vec<_> = links.ids().map(|id| links.joint(id)).collect();
        let roots = (0..Block::COUNT as BlockId).filter(|&block| self.is_root(block));
        let mut prospects = Prospects::<W>::new(links, &joints, roots);
        let (mut found, mut compared, mut assumed) = (Vec::new(), [false; Block::COUNT], Bits::<W>::NONE);
        while prospects.advance(self.bound, &mut found) {
            found.sort_unstable();
            for (fewest, block) in found.drain(..) {
                if fewest > self.bound || std::mem::replace(&mut compared[usize::from(block)], true) {
                    continue;
                }
                for &id in links.members(block) {
                    if !assumed.contains(id.into()) {
                        assumed.insert(id.into());
                        self.assume(id, true, false)?;
                    }
                }
                if let Some(source) = self.source(block) {
                    self.compare(source);
                }
            }
        }
        CONTINUE
    }

    #[inline(always)]
    fn cell_size(&self, id: Id) -> usize {
        self.links.members(self.links.blocks(id)[0]).len()
    }

    /// Whether the runs from a block's candidates are compared, which depends on the cell of the first.
    #[inline(always)]
    fn is_root(&self, block: BlockId) -> bool {
        let fewest = if self.level == Level::Branches { 3 } else { 2 };
        matches!(self.links.members(block), &[first, _, ..] if self.cell_size(first) >= fewest)
    }

    #[inline(always)]
    fn source(&self, block: BlockId) -> Option<Source> {
        let &first = self.links.members(block).first().filter(|_| self.is_root(block))?;
        match self.links.blocks(first).iter().position(|&it| it == block)? {
            0 => Some(Source::Cell(block)),
            nth => Some(Source::House { first, nth: nth as u8 }),
        }
    }

    /// Makes and keeps a run.
    #[inline(always)]
    fn assume(&mut self, start: Id, is_on: bool, may_fail: bool) -> Flow {
        // Any deduction has a second branch. A stall depends on every node, whatever it costs.
        let limit = self.bound - 1;
        let mut outcome =
            self.runner.start(start, is_on, if self.lemmas.is_some() { u32::MAX } else { limit });
        let mut no_lemmas = Vec::new();
        let mut found = &mut no_lemmas;
        if let Some(lemmas) = &mut self.lemmas {
            lemmas.reset();
            while outcome.is_ok() && lemmas.extend(&mut self.runner, self.goal.check_time)? {
                outcome = self.runner.resume();
            }
            found = &mut lemmas.found;
        }

        let trail = self.runner.trail();
        let mut reached = [Bits::NONE; 2];
        for entry in trail {
            reached[usize::from(entry.is_on)].insert_if(entry.cost() <= limit, entry.id.into());
        }
        let run = self.runs.keep(trail, outcome.err(), found);
        self.cases[usize::from(start)][usize::from(is_on)] = Case { run, reached };

        if let Err(clash) = outcome
            && may_fail
            && let Some(other) = trail.iter().find(|entry| entry.id == clash.id)
        {
            let source = Source::Failure { start, is_off: !is_on };
            let weight = u32::from(clash.weight + other.weight);
            let sums = [weight, clash.burden.max(other.burden), clash.burden + other.burden];
            self.consider(Finding { complexity: 0, source, is_off: is_on, time: 0, id: start }, sums);
        }
        CONTINUE
    }

    #[inline(always)]
    fn root(&self, source: Source) -> Option<BlockId> {
        match source {
            Source::Cell(block) => Some(block),
            Source::House { first, nth } => Some(self.links.blocks(first)[usize::from(nth)]),
            Source::Double(_) | Source::Failure { .. } => None,
        }
    }

    /// The cases that a double, cell or house chain compares.
    #[inline(always)]
    fn compared(
        &self,
        source: Source,
    ) -> impl DoubleEndedIterator<Item = (usize, usize)> + Clone + use<'a, W> {
        let members = self.root(source).map_or(&[][..], |block| self.links.members(block));
        let both = match source {
            Source::Double(id) => Some([(usize::from(id), 1), (usize::from(id), 0)]),
            _ => None,
        };
        both.into_iter().flatten().chain(members.iter().map(|&id| (usize::from(id), 1)))
    }

    /// Considers each node that all runs of a source have.
    #[inline(always)]
    fn compare(&mut self, source: Source) {
        let cases = self.compared(source);
        let reached = cases.clone().map(|(id, state)| self.cases[id][state].reached);
        let shared = reached.reduce(|[a, b], [c, d]| [a & c, b & d]).unwrap_or([Bits::NONE; 2]);
        if (shared[0] | shared[1]).is_empty() {
            return;
        }
        (shared[0] | shared[1]).iter().for_each(|id| self.sums[id] = [0; 3]);
        // The first run comes last, so that its order of arrival is at hand when the sums are complete.
        let mut cases = cases.rev().peekable();
        while let Some((start, state)) = cases.next() {
            for time in 0..self.runs.trail(&self.cases[start][state].run).len() {
                let entry = self.runs.trail(&self.cases[start][state].run)[time];
                if !shared[usize::from(entry.is_on)].contains(entry.id.into()) {
                    continue;
                }
                let sums = &mut self.sums[usize::from(entry.id)];
                *sums =
                    [sums[0] + u32::from(entry.weight), sums[1].max(entry.burden), sums[2] + entry.burden];
                if cases.peek().is_none() {
                    let (sums, time) = (*sums, time as u16);
                    self.consider(
                        Finding { complexity: 0, source, is_off: !entry.is_on, time, id: entry.id },
                        sums,
                    );
                }
            }
        }
    }

    /// Keeps a finding if it is the best so far. Its complexity is yet to be worked out, from `sums`.
    #[inline(always)]
    fn consider(&mut self, finding: Finding, [weights, highest_burden, burdens]: [u32; 3]) {
        let node = 2 * usize::from(finding.id) + usize::from(finding.is_off);
        let slot = if self.goal.only_first { 0 } else { node };
        let mut finding = Finding { complexity: weights + highest_burden, ..finding };
        if self.findings[slot].is_some_and(|known| known <= finding) {
            return;
        }
        if !finding.is_off && !self.grid.open.digits_at(self.links.candidate(finding.id).cell).has_several() {
            return;
        }
        if burdens > highest_burden {
            finding.complexity = deduction::complexity(&self.branches(&finding));
        }
        if self.findings[slot].is_none_or(|known| finding < known) {
            self.findings[slot] = Some(finding);
            self.bound = if self.goal.only_first { finding.complexity } else { self.bound };
        }
    }

    fn branches(&self, finding: &Finding) -> Vec<Branch> {
        if let Source::Failure { start, is_off } = finding.source {
            let run = &self.cases[usize::from(start)][usize::from(!is_off)].run;
            let both = |id: Id| [true, false].map(|is_on| self.runs.branch(run, id, is_on));
            return run.clash.into_iter().flat_map(|clash| both(clash.id)).collect();
        }
        let runs = self.compared(finding.source).map(|(id, state)| &self.cases[id][state].run);
        runs.map(|run| self.runs.branch(run, finding.id, !finding.is_off)).collect()
    }

    fn build(&self, finding: &Finding) -> Deduction {
        let node = Node { candidate: self.links.candidate(finding.id), is_on: !finding.is_off };
        let form = match (self.root(finding.source).map(|it| Block::from_index(it.into())), finding.source) {
            (Some(root), _) if self.level == Level::Branches => Form::Chains(root),
            (Some(root), _) => Form::Nets(root),
            (None, Source::Double(_)) => Form::Double,
            (None, _) => Form::Contradiction,
        };
        Deduction {
            form,
            placed: node.is_on.then_some(node.candidate),
            gone: gone_with(&self.grid.open, node),
            complexity: finding.complexity,
            rating: rating(self.level.base(), finding.complexity),
            branches: self.branches(finding),
        }
    }
}
