//! Nets through guardians. Suppose a candidate true, and place the singles that follow. If that rules out every
//! guardian, the candidate is false. So it is if each guardian that is left leads on, by more singles, to a cell
//! or a house with no room.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use sudocube_core::argument::{Argument, Branch, End, Inference, Split};
use sudocube_core::{
    Axis, Block, Blocks, Board, Breach, CONTINUE, Candidate, Candidates, Effect, Flow, Role, Sink, Why,
};

use super::guarded::Guarded;
use crate::shared::complexity;

/// How many guardians may be left to follow.
const MOST_CASES: usize = 3;

/// Offers the nets that have at most `longest` truths besides their pattern's: by that number, then by the
/// candidate to remove. Their rating grows from `base`.
pub(super) fn offer_nets<P: Guarded>(
    board: &Board,
    patterns: &[P],
    longest: usize,
    base: u64,
    sink: &mut Sink,
) -> Flow {
    if patterns.is_empty() {
        return CONTINUE;
    }
    let mut proofs = Vec::new();
    for victim in board.open().iter() {
        sink.check_time()?;
        let trunk = Net { start: board, board: board.clone(), placements: Vec::new() }.supposing(victim);
        // Such a net has no need of a pattern.
        if trunk.board.is_broken() {
            continue;
        }
        let mut cases = BTreeMap::new();
        let of_victim = patterns.iter().filter_map(|pattern| Proof::new(pattern, &trunk, &mut cases));
        proofs.extend(of_victim.min_by_key(Proof::length).filter(|it| (1..=longest).contains(&it.length())));
    }
    proofs.sort_by_key(Proof::length);
    proofs.iter().try_for_each(|proof| {
        let effect = Effect::eliminate_all(proof.trunk.placements[0].candidate.into());
        let rating = complexity::rating(base, 2 * proof.length() as u32 + 2);
        sink.offer(effect.rated(rating), |why| proof.explain(why))
    })
}

/// A candidate that is supposed, or else the last one left in a block.
#[derive(Clone, Copy)]
struct Placement {
    candidate: Candidate,
    last_in: Option<Block>,
}

/// Some suppositions, and the singles that follow.
#[derive(Clone)]
struct Net<'a> {
    start: &'a Board,
    board: Board,
    placements: Vec<Placement>,
}

/// Some placements of a net, by their index.
type Needed = BTreeSet<usize>;

impl<'a> Net<'a> {
    /// Places `candidate`, then singles until none is left or the board breaks. They come in waves, so that each
    /// is reached by a short way.
    fn supposing(mut self, candidate: Candidate) -> Self {
        let mut wave = vec![Placement { candidate, last_in: None }];
        while !wave.is_empty() {
            for placement in wave.drain(..) {
                if self.board.open().contains(placement.candidate) {
                    self.board.place(placement.candidate);
                    self.placements.push(placement);
                    if self.board.is_broken() {
                        return self;
                    }
                }
            }
            // The axes are in the order of a candidate's blocks.
            for (at, axis) in [Axis::Digit, Axis::Box, Axis::Row, Axis::Column].into_iter().enumerate() {
                let single =
                    |candidate: Candidate| Placement { candidate, last_in: Some(candidate.blocks()[at]) };
                wave.extend(self.board.singles(axis).iter_by_digit().map(single));
            }
        }
        self
    }

    /// Those of `candidates` that the net has struck, each with the first placement that does.
    fn causes(&self, candidates: Candidates) -> impl Iterator<Item = (Candidate, usize)> {
        let struck = (candidates & *self.start.open()) - self.board.live();
        let cause =
            |it: Candidate| self.placements.iter().position(|placed| placed.candidate.is_rival_of(it));
        struck.iter().filter_map(move |candidate| Some((candidate, cause(candidate)?)))
    }

    /// Adds the placements that it takes to strike `candidates`.
    fn add_needed(&self, candidates: Candidates, needed: &mut Needed) {
        for (_, cause) in self.causes(candidates) {
            if needed.insert(cause)
                && let Some(block) = self.placements[cause].last_in
            {
                self.add_needed(block.candidates(), needed);
            }
        }
    }

    /// The shortest way from `guardian` to an empty block, if there is one.
    fn refute(&self, guardian: Candidate) -> Option<Case<'a>> {
        let net = self.clone().supposing(guardian);
        if !net.board.is_broken() {
            return None;
        }
        let live = net.board.live();
        let ways = Block::all().filter(|block| block.count_in(&live) == 0).map(|emptied| {
            let mut needed = Needed::new();
            net.add_needed(emptied.candidates(), &mut needed);
            (emptied, needed)
        });
        let (emptied, needed) = ways.min_by_key(|(_, needed)| needed.len())?;
        Some(Case { guardian, net, emptied, needed })
    }

    /// Draws these placements, and writes them as `if r1c1=1, then r1c2=2, r1c3=3`, with `opening` for `if`.
    fn explain(&self, opening: &str, needed: impl Iterator<Item = usize>, why: &mut Why) {
        let mut before_single = "then ";
        for Placement { candidate, last_in } in needed.map(|at| self.placements[at]) {
            why.role(Role::On, candidate);
            let Some(block) = last_in else {
                write!(why, "; {opening} {}", Effect::place(candidate));
                continue;
            };
            self.draw_strikes(block.candidates(), why);
            why.strong_link((block.candidates() & *self.start.open()) - candidate.into(), candidate);
            write!(why, ", {}{}", std::mem::take(&mut before_single), Effect::place(candidate));
        }
    }

    /// These placements, which follow from `supposed`.
    fn branch(&self, supposed: Candidate, needed: impl Iterator<Item = usize>, end: End) -> Branch {
        let single = |it: Placement| Some(Inference::Last(it.last_in?, it.candidate.into()));
        let inferences = needed.filter_map(|at| single(self.placements[at])).collect();
        Branch { inferences, end, ..Branch::on(supposed) }
    }

    fn draw_strikes(&self, candidates: Candidates, why: &mut Why) {
        for (struck, cause) in self.causes(candidates) {
            why.role(Role::Off, struck);
            why.weak_link(self.placements[cause].candidate, struck);
        }
    }
}

/// A guardian that the trunk leaves, and the net that refutes it.
#[derive(Clone)]
struct Case<'a> {
    guardian: Candidate,
    /// It begins with the trunk's placements.
    net: Net<'a>,
    emptied: Block,
    needed: Needed,
}

/// The net of the victim, which is the trunk, and a case for each guardian that it leaves.
struct Proof<'a, P> {
    pattern: &'a P,
    trunk: Net<'a>,
    needed: Needed,
    cases: Vec<Case<'a>>,
    truths: Blocks,
}

impl<'a, P: Guarded> Proof<'a, P> {
    /// `known` has the guardians that have been followed from this trunk, for this pattern or another.
    fn new(
        pattern: &'a P,
        trunk: &Net<'a>,
        known: &mut BTreeMap<Candidate, Option<Case<'a>>>,
    ) -> Option<Self> {
        let guardians = pattern.guardians();
        let left = guardians & *trunk.board.open();
        if guardians.intersects(trunk.board.placed()) || left.len() > MOST_CASES {
            return None;
        }
        let mut is_refuted =
            |guardian| known.entry(guardian).or_insert_with(|| trunk.refute(guardian)).is_some();
        if !left.iter().all(&mut is_refuted) {
            return None;
        }
        let cases = left.iter().filter_map(|guardian| known[&guardian].clone()).collect_vec();
        let mut needed = Needed::from([0]);
        trunk.add_needed(guardians, &mut needed);
        let mut truths = Blocks::NONE;
        for case in &cases {
            needed.extend(case.needed.range(..trunk.placements.len()));
            truths |= case.needed.iter().filter_map(|&at| case.net.placements[at].last_in).collect();
            truths.insert(case.emptied);
        }
        truths |= needed.iter().filter_map(|&at| trunk.placements[at].last_in).collect();
        Some(Self { pattern, trunk: trunk.clone(), needed, cases, truths })
    }

    fn length(&self) -> usize {
        self.truths.len()
    }

    fn argument(&self, guardians: Split) -> Argument {
        let trunk = &self.trunk;
        let case = |Case { guardian, net, emptied, needed }: &Case| {
            net.branch(*guardian, needed.range(trunk.placements.len()..).copied(), End::Empty(*emptied))
        };
        let cases = Argument { split: Some(guardians), branches: self.cases.iter().map(case).collect() };
        let victim = trunk.placements[0].candidate;
        Argument::of(vec![trunk.branch(victim, self.needed.iter().copied(), End::Cases(cases))])
    }

    fn explain(&self, why: &mut Why) {
        let trunk = &self.trunk;
        self.pattern.explain(trunk.start, why);
        let guardians = why.guarded_by(self.pattern.guardians());
        why.argument(|| self.argument(guardians));
        why.truths(self.truths.iter());
        trunk.explain("suppose", self.needed.iter().copied(), why);
        trunk.draw_strikes(self.pattern.guardians(), why);
        let left: Candidates = self.cases.iter().map(|case| case.guardian).collect();
        if left.is_empty() {
            write!(why, ", which leaves no guardian");
        } else if left != self.pattern.guardians() {
            write!(why, ", which leaves only {left}");
        }
        for Case { net, emptied, needed, .. } in &self.cases {
            net.explain("if", needed.range(trunk.placements.len()..).copied(), why);
            net.draw_strikes(emptied.candidates(), why);
            why.role(Role::Extra, emptied.candidates() & *trunk.start.open());
            write!(why, ", so {}", Breach::Empty(*emptied));
        }
    }
}
