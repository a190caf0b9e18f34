//! The runs of one search, kept so that their nodes can be compared and traced back.

use std::ops::Range;

use sudocube_core::Block;

use super::lemmas::{Basis, Lemma};
use crate::classic::explainer::forcing::deduction::{Branch, Inference, Reason};
use crate::classic::explainer::implication::links::{BlockId, Id, Links};
use crate::classic::explainer::implication::node::Node;
use crate::classic::explainer::implication::run::{Cause, Entry};

/// Where a run is kept.
#[derive(Clone, Default)]
pub(super) struct Run {
    entries: Range<usize>,
    first_lemma: usize,
    /// The node that stopped it.
    pub clash: Option<Entry>,
}

pub(super) struct Runs<'a> {
    links: &'a Links,
    entries: Vec<Entry>,
    lemmas: Vec<Lemma>,
}

/// The time of a candidate that has no state in a run.
const NEVER: u16 = u16::MAX;

impl<'a> Runs<'a> {
    pub fn new(links: &'a Links) -> Self {
        Self { links, entries: Vec::with_capacity(32 * links.len()), lemmas: Vec::new() }
    }

    /// Keeps a run, and takes its lemmas.
    #[inline]
    pub fn keep(&mut self, trail: &[Entry], clash: Option<Entry>, lemmas: &mut Vec<Lemma>) -> Run {
        let first = self.entries.len();
        let first_lemma = self.lemmas.len();
        self.entries.extend_from_slice(trail);
        self.lemmas.append(lemmas);
        Run { entries: first..self.entries.len(), first_lemma, clash }
    }

    #[inline]
    pub fn trail(&self, run: &Run) -> &[Entry] {
        &self.entries[run.entries.clone()]
    }

    /// The way to a node of a run, or to the node that stopped it.
    pub fn branch(&self, run: &Run, id: Id, is_on: bool) -> Branch {
        let trail = self.trail(run);
        let mut times = [NEVER; 729];
        trail.iter().zip(0..).for_each(|(entry, time)| times[usize::from(entry.id)] = time);
        let time = times[usize::from(id)];
        let end = match run.clash {
            Some(clash) if (clash.id, clash.is_on) == (id, is_on) => (clash, trail.len() as u16),
            _ => (trail[usize::from(time)], time),
        };
        let mut nodes = Vec::with_capacity(end.0.weight.into());
        nodes.push(end);
        let mut trace = Trace { links: self.links, trail, times, listed: [false; 729], nodes };
        let lemmas = &self.lemmas[run.first_lemma..];
        trace.list_ancestors(lemmas, false);
        let counted = trace.nodes.len();
        if end.0.burden > 0 {
            trace.list_ancestors(lemmas, true);
        }

        let inference = |&(entry, time): &(Entry, u16)| {
            let reason = match entry.cause {
                Cause::Assumed => Reason::Assumed,
                Cause::Rival(rival) => Reason::Rival(self.links.candidate(rival)),
                Cause::Last(block) => Reason::Last(Block::from_index(block.into())),
                Cause::Lemma(lemma) => match &lemmas[usize::from(lemma)].basis {
                    Basis::Pattern(pattern) => Reason::Pattern(*pattern),
                    Basis::Inner(inner) => Reason::Inner(inner.clone()),
                },
            };
            let node = Node { candidate: self.links.candidate(entry.id), is_on: entry.is_on };
            Inference { node, time, reason }
        };
        Branch { inferences: trace.nodes.iter().map(inference).collect(), counted }
    }
}

/// A walk back through a run, breadth first.
struct Trace<'a> {
    links: &'a Links,
    trail: &'a [Entry],
    /// By candidate, its place in the trail.
    times: [u16; 729],
    listed: [bool; 729],
    nodes: Vec<(Entry, u16)>,
}

impl Trace<'_> {
    /// With `for_proof`, an inner deduction rests on all its truths, not only on its premises.
    fn list_ancestors(&mut self, lemmas: &[Lemma], for_proof: bool) {
        let links = self.links;
        let mut at = 0;
        while let Some(&(entry, _)) = self.nodes.get(at) {
            at += 1;
            match entry.cause {
                Cause::Assumed => {}
                Cause::Rival(rival) => self.list(rival),
                Cause::Last(block) => {
                    let rest = links.members(block).iter().copied().filter(|&other| other != entry.id);
                    let trigger = rest.clone().max_by_key(|&other| self.times[usize::from(other)]);
                    trigger.into_iter().chain(rest).for_each(|parent| self.list(parent));
                }
                Cause::Lemma(lemma) => {
                    let Lemma { basis, time } = &lemmas[usize::from(lemma)];
                    let mut list_if_lost = |id: Id| {
                        let then = self.times[usize::from(id)];
                        if then < *time && !self.trail[usize::from(then)].is_on {
                            self.list(id);
                        }
                    };
                    match basis {
                        Basis::Inner(inner) if for_proof => {
                            let members = |truth: Block| links.members(truth.index() as BlockId);
                            inner.truths().iter().flat_map(members).copied().for_each(list_if_lost);
                        }
                        _ => basis.for_each_premise(links, &mut list_if_lost),
                    }
                }
            }
        }
    }

    fn list(&mut self, id: Id) {
        if !std::mem::replace(&mut self.listed[usize::from(id)], true) {
            let time = self.times[usize::from(id)];
            self.nodes.push((self.trail[usize::from(time)], time));
        }
    }
}
