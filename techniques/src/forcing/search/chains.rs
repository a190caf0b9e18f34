//! Single chains and cycles, in three passes: on one digit, through cells with two candidates, and mixed.
//!
//! [`Reach`] tells the length of the shortest chain from every start, and which starts may lie on a cycle that
//! removes something. Only those starts, and the chains that win, are then walked one by one.

use multiversion::multiversion;
use sudocube_core::{Block, Candidate, Candidates, Cell, Cells};

use super::{Goal, gone_with, sort_victims};
use crate::forcing::deduction::{Branch, Deduction, Form, Inference, Reason};
use crate::forcing::level::Level;
use crate::implication::bits::{Bits, WIDEST};
use crate::implication::complexity::{bonus, rating};
use crate::implication::links::{Id, Links, Rules};
use crate::implication::node::Node;
use crate::implication::reach::Reach;
use crate::implication::strong::StrongLinks;
use crate::implication::tree::Tree;

/// The links of a pass, and the base ratings of its cycles and chains.
struct Pass {
    rules: Rules,
    cycle: u64,
    chain: Option<u64>,
}

const PASSES: [Pass; 3] = [
    Pass { rules: Rules::OneDigit, cycle: Level::Chains.base(), chain: Some(66) },
    Pass { rules: Rules::StrongInCells, cycle: Level::Chains.base(), chain: None },
    Pass { rules: Rules::All, cycle: 70, chain: Some(70) },
];

/// The lowest is preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    merit: Merit,
    pass: usize,
    start: Id,
    shape: Shape,
}

/// The rating as Sudoku Explainer sums it, whose rounding errors decide some ties; then the complexity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    rating_bits: u64,
    complexity: u32,
}

impl Merit {
    fn new(base: u64, complexity: usize) -> Self {
        let bonus = (0..bonus(complexity as u32)).fold(0.0, |sum, _| sum + 0.1);
        Self { rating_bits: (base as f64 / 10.0 + bonus).to_bits(), complexity: complexity as u32 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    /// The cycle with this index.
    Cycle(usize),
    FromOn,
    FromOff,
}

struct Search<'a> {
    links: &'a Links,
    goal: &'a Goal<'a>,
    /// What a finding has to match, when only the first is wanted.
    best: Option<Merit>,
    /// By candidate, the best chain from it on and from it off.
    chains: Vec<[Option<Rank>; 2]>,
    /// For each set of victims, the best cycle and its path.
    cycles: Vec<(Candidates, Rank, Vec<Id>)>,
    cycles_met: usize,
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
pub(super) fn deductions(links: &Links, goal: &Goal) -> Vec<Deduction> {
    let chains = vec![[None; 2]; links.len()];
    let mut search = Search { links, goal, best: None, chains, cycles: Vec::new(), cycles_met: 0 };
    let mut passes = Vec::with_capacity(PASSES.len());
    for (pass, Pass { rules, cycle, .. }) in PASSES.iter().enumerate() {
        if !search.can_win(*cycle, 4) {
            break;
        }
        let strong = StrongLinks::new(links, *rules);
        match strong.linked.len() {
            lanes if lanes <= Bits::<1>::CAPACITY => search.pass::<1>(pass, &strong),
            lanes if lanes <= Bits::<2>::CAPACITY => search.pass::<2>(pass, &strong),
            lanes if lanes <= Bits::<4>::CAPACITY => search.pass::<4>(pass, &strong),
            _ => search.pass::<WIDEST>(pass, &strong),
        }
        passes.push(strong);
    }
    search.finish(&passes)
}

impl Search<'_> {
    #[inline(always)]
    fn pass<const W: usize>(&mut self, pass: usize, strong: &StrongLinks) {
        let Pass { cycle, chain, .. } = PASSES[pass];
        let mut reach = Reach::<W>::new(strong);
        // A chain with n strong links has 2n + 2 nodes, a cycle 2n, and no cycle is rated above a chain.
        while self.can_win(cycle, 2 * reach.rounds() + 2) && reach.advance() {
            let complexity = 2 * reach.rounds() + 2;
            if let Some(base) = chain.filter(|&base| self.can_win(base, complexity)) {
                let merit = Merit::new(base, complexity);
                reach.for_each_false(|start| self.note(Rank { merit, pass, start, shape: Shape::FromOn }));
                reach.for_each_true(|start| self.note(Rank { merit, pass, start, shape: Shape::FromOff }));
            }
        }

        let mut victims = Vec::new();
        reach.for_each_false(|victim| victims.push(victim));
        let mut tree = None;
        for start in reach.on_cycles(&victims, self.most_strong_links(cycle)) {
            if self.is_start(start) {
                self.seek_cycles(pass, start, tree.get_or_insert_with(|| Tree::new(strong)));
            }
        }
    }

    fn can_win(&self, base: u64, complexity: usize) -> bool {
        self.best.is_none_or(|best| Merit::new(base, complexity) <= best)
    }

    /// How many strong links a cycle can have and still win.
    fn most_strong_links(&self, base: u64) -> usize {
        match self.best {
            Some(_) => (1..).take_while(|links| self.can_win(base, 2 * links)).count(),
            None => usize::MAX,
        }
    }

    fn is_start(&self, id: Id) -> bool {
        self.links.in_cell(self.links.candidate(id).cell).len() >= 2
    }

    fn note(&mut self, rank: Rank) {
        let known = self.chains[usize::from(rank.start)][usize::from(rank.shape == Shape::FromOff)];
        if known.is_none_or(|known| rank < known) && self.is_start(rank.start) {
            self.chains[usize::from(rank.start)][usize::from(rank.shape == Shape::FromOff)] = Some(rank);
            self.raise_the_bar(rank.merit);
        }
    }

    fn raise_the_bar(&mut self, merit: Merit) {
        if self.goal.only_first {
            self.best = Some(self.best.map_or(merit, |best| best.min(merit)));
        }
    }

    fn seek_cycles(&mut self, pass: usize, start: Id, tree: &mut Tree) {
        tree.for_each_cycle(start, self.most_strong_links(PASSES[pass].cycle), |path| {
            let victims = victims_of_cycle(self.links, path);
            if victims.is_empty() {
                return;
            }
            self.cycles_met += 1;
            let merit = Merit::new(PASSES[pass].cycle, path.len() - 1);
            let rank = Rank { merit, pass, start, shape: Shape::Cycle(self.cycles_met) };
            self.raise_the_bar(merit);
            match self.cycles.iter_mut().find(|(known, ..)| *known == victims) {
                Some(known) if rank < known.1 => *known = (victims, rank, path.to_vec()),
                Some(_) => {}
                None => self.cycles.push((victims, rank, path.to_vec())),
            }
        });
    }

    /// Builds the deductions that are wanted.
    fn finish(&self, passes: &[StrongLinks]) -> Vec<Deduction> {
        let chains = self.chains.as_flattened().iter().flatten().map(|&rank| (rank, None));
        let cycles = self.cycles.iter().map(|(victims, rank, path)| (*rank, Some((victims, path))));
        let mut findings: Vec<_> = chains.chain(cycles).collect();
        findings.sort_unstable_by_key(|&(rank, _)| rank);
        findings.truncate(if self.goal.only_first { 1 } else { usize::MAX });

        let mut trees = [None, None, None];
        let build = |(rank, cycle): (Rank, Option<(&Candidates, &Vec<Id>)>)| {
            let (strong, pass, complexity) = (&passes[rank.pass], &PASSES[rank.pass], rank.merit.complexity);
            let is_placed = rank.shape == Shape::FromOff;
            let (form, base, gone, branch) = match (cycle, pass.chain) {
                (None, Some(base)) => {
                    let tree = trees[rank.pass].get_or_insert_with(|| Tree::new(strong));
                    let branch = branch(strong, tree.chain(rank.start, !is_placed), is_placed);
                    (Form::Chain, base, gone_with(self.links.open(), branch.inferences[0].node), branch)
                }
                _ => {
                    let (victims, path) = cycle?;
                    let branch = branch(strong, path, true);
                    (Form::Cycle, pass.cycle, in_queue_order(victims, &branch), branch)
                }
            };
            let placed = is_placed.then(|| self.links.candidate(rank.start));
            let rating = rating(base, complexity);
            Some(Deduction { form, placed, gone, complexity, rating, branches: vec![branch] })
        };
        findings.into_iter().filter_map(build).collect()
    }
}

/// The candidates outside the cycle's cells that see their digit both on and off in it.
fn victims_of_cycle(links: &Links, path: &[Id]) -> Candidates {
    let (mut seen, mut cells) = ([Candidates::NONE; 2], Cells::NONE);
    for (at, &id) in path.iter().enumerate() {
        let Candidate { cell, digit } = links.candidate(id);
        seen[at % 2][digit] |= cell.peers();
        cells.insert(cell);
    }
    (seen[0] & seen[1] & *links.open()) - Candidates::in_cells(cells)
}

/// A cycle's victims, listed by the first node that is on and sees them.
fn in_queue_order(victims: &Candidates, cycle: &Branch) -> Vec<Candidate> {
    let listed = |cell: Cell| {
        let mut on = cycle.inferences.iter().step_by(2).map(|inference| inference.node.candidate);
        on.position(|on| on.cell.sees(cell) && victims[on.digit].contains(cell))
    };
    let mut victims: Vec<_> = victims.iter_by_digit().collect();
    sort_victims(&mut victims, listed);
    victims
}

/// The inferences along a path, which is given from its end back.
fn branch(strong: &StrongLinks, path: &[Id], ends_on: bool) -> Branch {
    let inference = |(at, &id): (usize, &Id)| {
        let node = Node { candidate: strong.links.candidate(id), is_on: (at % 2 == 0) == ends_on };
        let reason = path.get(at + 1).and_then(|&parent| match node.is_on {
            true => strong.between(parent, id).map(|block| Reason::Last(Block::from_index(block.into()))),
            false => Some(Reason::Rival(strong.links.candidate(parent))),
        });
        Inference { node, time: (path.len() - at) as u16, reason: reason.unwrap_or(Reason::Assumed) }
    };
    Branch { inferences: path.iter().enumerate().map(inference).collect(), counted: path.len() }
}
