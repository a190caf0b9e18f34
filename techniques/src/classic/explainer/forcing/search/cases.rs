//! Draws deductions from runs: from a run that fails, and from a node that the runs of all cases share.

use sudocube_core::{Block, Candidates};

use super::closures::Nodes;
use super::gone_with;
use super::lemmas::Lemma;
use super::runs::{Run, Runs};
use crate::classic::explainer::forcing::deduction::{self, Branch, Deduction, Form};
use crate::classic::explainer::forcing::level::Level;
use crate::classic::explainer::implication::links::{BlockId, Id, Links};
use crate::classic::explainer::implication::node::Node;
use crate::classic::explainer::implication::run::Entry;
use crate::shared::bits::Bits;
use crate::shared::complexity::rating;

/// The runs that a deduction is drawn from, in the order of preference and then of discovery.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    /// The runs from a candidate on and off.
    Double(Id),
    /// The runs from a cell's candidates on.
    Cell(BlockId),
    /// The runs from a digit's places in a house on, which is the `nth` block of the first.
    House { first: Id, nth: u8, block: BlockId },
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

/// What the ends of some branches come to.
#[derive(Clone, Copy, Default)]
struct Sum {
    weights: u32,
    burdens: u32,
    highest_burden: u32,
}

impl Sum {
    #[inline]
    fn with(self, end: &Entry) -> Self {
        Self {
            weights: self.weights + u32::from(end.weight),
            burdens: self.burdens + end.burden,
            highest_burden: self.highest_burden.max(end.burden),
        }
    }
}

/// A run, with its nodes that are off and on, but for those that cost too much to win.
#[derive(Clone)]
struct Case<const W: usize> {
    run: Run,
    reached: Nodes<W>,
}

/// The runs of one search, and the best that has been drawn from them.
pub(super) struct Cases<'a, const W: usize> {
    open: &'a Candidates,
    links: &'a Links,
    runs: Runs<'a>,
    /// At each node's `index`.
    cases: Vec<Case<W>>,
    /// The best finding, or the best at each node's `index`.
    findings: Vec<Option<Finding>>,
    only_first: bool,
    /// By candidate, while runs are compared.
    sums: Vec<Sum>,
}

#[inline]
fn index(id: Id, is_on: bool) -> usize {
    2 * usize::from(id) + usize::from(is_on)
}

impl<'a, const W: usize> Cases<'a, W> {
    #[inline]
    pub fn new(open: &'a Candidates, links: &'a Links, only_first: bool) -> Self {
        Self {
            open,
            links,
            runs: Runs::new(links),
            cases: vec![Case { run: Run::default(), reached: [Bits::NONE; 2] }; 2 * links.len()],
            findings: vec![None; if only_first { 1 } else { 2 * links.len() }],
            only_first,
            sums: vec![Sum::default(); links.len()],
        }
    }

    /// The highest complexity that can still win.
    #[inline]
    pub fn bound(&self) -> u32 {
        self.findings[0].filter(|_| self.only_first).map_or(u32::MAX, |best| best.complexity)
    }

    /// Keeps a run, and takes its lemmas.
    #[inline(always)]
    pub fn keep(&mut self, trail: &[Entry], clash: Option<Entry>, lemmas: &mut Vec<Lemma>) {
        let bound = self.bound();
        let mut reached = [Bits::NONE; 2];
        for entry in trail {
            reached[usize::from(entry.is_on)].insert_if(entry.cost() < bound, entry.id.into());
        }
        self.cases[index(trail[0].id, trail[0].is_on)] =
            Case { run: self.runs.keep(trail, clash, lemmas), reached };
    }

    /// The nodes of the run from a candidate on that were cheap enough to win.
    #[inline]
    pub fn reached(&self, id: Id) -> Nodes<W> {
        self.cases[index(id, true)].reached
    }

    /// Considers the opposite of an assumption, if its run has failed.
    #[inline(always)]
    pub fn refute(&mut self, start: Id, is_on: bool) {
        let run = &self.cases[index(start, is_on)].run;
        if let Some(clash) = run.clash
            && let Some(other) = self.runs.trail(run).iter().find(|entry| entry.id == clash.id)
        {
            let source = Source::Failure { start, is_off: !is_on };
            let sum = Sum::default().with(&clash).with(other);
            self.consider(Finding { complexity: 0, source, is_off: is_on, time: 0, id: start }, sum);
        }
    }

    /// Considers each node that follows from a candidate both on and off.
    #[inline(always)]
    pub fn compare_states(&mut self, id: Id) {
        self.compare(Source::Double(id), [true, false].into_iter().map(|is_on| index(id, is_on)));
    }

    /// Considers each node that follows from every candidate of a block.
    #[inline(always)]
    pub fn compare_members(&mut self, block: BlockId) {
        let members = self.links.members(block);
        let source = match self.links.blocks(members[0]).iter().position(|&it| it == block) {
            Some(nth @ 1..) => Source::House { first: members[0], nth: nth as u8, block },
            _ => Source::Cell(block),
        };
        self.compare(source, members.iter().map(|&id| index(id, true)));
    }

    #[inline(always)]
    fn compare(&mut self, source: Source, mut cases: impl Iterator<Item = usize> + Clone) {
        let mut shared = [Bits::ALL; 2];
        for case in cases.clone() {
            shared = [shared[0] & self.cases[case].reached[0], shared[1] & self.cases[case].reached[1]];
        }
        let Some(first) = cases.next().filter(|_| !(shared[0] | shared[1]).is_empty()) else { return };
        let is_shared = |entry: &Entry| shared[usize::from(entry.is_on)].contains(entry.id.into());
        (shared[0] | shared[1]).iter().for_each(|id| self.sums[id] = Sum::default());
        for case in cases {
            for entry in self.runs.trail(&self.cases[case].run).iter().filter(|entry| is_shared(entry)) {
                self.sums[usize::from(entry.id)] = self.sums[usize::from(entry.id)].with(entry);
            }
        }
        let run = self.cases[first].run.clone();
        let mut time = 0;
        while let Some(skipped) = self.runs.trail(&run)[time..].iter().position(is_shared) {
            let entry = self.runs.trail(&run)[time + skipped];
            time += skipped + 1;
            let finding =
                Finding { complexity: 0, source, is_off: !entry.is_on, time: time as u16, id: entry.id };
            self.consider(finding, self.sums[usize::from(entry.id)].with(&entry));
        }
    }

    /// Works out a finding's complexity, and keeps it if it is the best so far.
    #[inline(always)]
    fn consider(&mut self, finding: Finding, sum: Sum) {
        let slot = if self.only_first { 0 } else { index(finding.id, !finding.is_off) };
        let mut finding = Finding { complexity: sum.weights + sum.highest_burden, ..finding };
        if self.findings[slot].is_some_and(|known| known <= finding)
            || !finding.is_off && !self.open.digits_at(self.links.candidate(finding.id).cell).has_several()
        {
            return;
        }
        // An inner deduction that several branches carry counts once.
        if sum.burdens > sum.highest_burden {
            finding.complexity = deduction::complexity(&self.branches(&finding));
        }
        if self.findings[slot].is_none_or(|known| finding < known) {
            self.findings[slot] = Some(finding);
        }
    }

    fn branches(&self, finding: &Finding) -> Vec<Branch> {
        let run = |id, is_on| &self.cases[index(id, is_on)].run;
        let to_conclusion = |run| self.runs.branch(run, finding.id, !finding.is_off);
        match finding.source {
            Source::Double(id) => [true, false].map(|is_on| to_conclusion(run(id, is_on))).into(),
            Source::Cell(block) | Source::House { block, .. } => {
                self.links.members(block).iter().map(|&id| to_conclusion(run(id, true))).collect()
            }
            Source::Failure { start, is_off } => {
                let run = run(start, !is_off);
                let both = |clash: Entry| [true, false].map(|is_on| self.runs.branch(run, clash.id, is_on));
                run.clash.into_iter().flat_map(both).collect()
            }
        }
    }

    /// Builds the findings, simplest first.
    pub fn deductions(&self, level: Level) -> Vec<Deduction> {
        let mut findings: Vec<&Finding> = self.findings.iter().flatten().collect();
        findings.sort_unstable();
        findings.into_iter().map(|finding| self.build(level, finding)).collect()
    }

    fn build(&self, level: Level, finding: &Finding) -> Deduction {
        let node = Node { candidate: self.links.candidate(finding.id), is_on: !finding.is_off };
        let from_block = if level == Level::Branches { Form::Chains } else { Form::Nets };
        Deduction {
            form: match finding.source {
                Source::Double(_) => Form::Double,
                Source::Cell(block) | Source::House { block, .. } => {
                    from_block(Block::from_index(block.into()))
                }
                Source::Failure { .. } => Form::Contradiction,
            },
            placed: node.is_on.then_some(node.candidate),
            gone: gone_with(self.open, node),
            complexity: finding.complexity,
            rating: rating(level.base(), finding.complexity),
            branches: self.branches(finding),
        }
    }
}
