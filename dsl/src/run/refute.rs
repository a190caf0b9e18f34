//! `Refute(P)`: the steps of `assume(P)`, in an order that keeps a trace short.
//!
//! A candidate is promising if much follows from supposing it, which makes for a small proof, and much from
//! losing it, which leaves less to prove. Inside another `Refute`, that picks the lemmas that the contradiction needs.

use std::cmp::Reverse;

use itertools::Itertools;
use sudocube_core::{Board, Candidate, Candidates, Want};

use super::actions::{Query, Use};
use super::assume::rating;
use super::machine::Machine;
use super::state::{Care, GO_ON, Going};
use crate::Playable;
use crate::plan::Assume;

/// The gain of removing one candidate. It is large enough to divide.
const ONE_CANDIDATE: usize = 3600;

/// A candidate, with what its elimination is worth.
#[derive(Clone, Copy)]
pub(crate) struct Prospect<C> {
    candidate: C,
    gain: usize,
}

impl<C> Prospect<C> {
    /// One of which no more is known than that it goes.
    pub fn plain(candidate: C) -> Self {
        Self { candidate, gain: ONE_CANDIDATE }
    }
}

impl<'a, B: Playable> Machine<'a, B> {
    #[inline(never)]
    pub(super) fn search_refutations(
        &mut self,
        assume: &'a Assume,
        query: &Query<'_, B>,
        to: &mut dyn Use<B>,
    ) -> Going {
        let Some(starts) = self.starts(query) else { return GO_ON };
        let mut copy = self.copy(query.board, Care::Hasty);
        let mut refuted = Vec::new();
        for prospect in query.board.by_promise(starts, self.facts) {
            if !self.breaks(assume, query, prospect.candidate, &mut copy)? {
                continue;
            }
            let lemmas = usize::from(copy.tally.counts[assume.counter]);
            refuted.push((prospect.gain / (1 + lemmas), prospect.candidate, rating(assume, &copy)));
            if query.want == Want::First && (lemmas == 0 || refuted.len() == B::COMPARED) {
                break;
            }
        }
        refuted.sort_by_key(|&(gain_per_assumption, ..)| Reverse(gain_per_assumption));
        let _ = refuted
            .iter()
            .try_for_each(|&(_, candidate, rating)| self.offer(assume, query, candidate, rating, to));
        GO_ON
    }
}

/// The most promising first, and otherwise by row, column and digit.
pub(crate) fn by_singles(board: &Board, candidates: Candidates) -> impl Iterator<Item = Prospect<Candidate>> {
    let prospects = candidates.iter().map(|candidate| Prospect { candidate, gain: gain(board, candidate) });
    prospects.sorted_by_cached_key(|prospect| {
        let mut supposing = board.clone();
        supposing.place(prospect.candidate);
        Reverse(prospect.gain as u64 * (board.open().len() - open_after_singles(supposing)) as u64)
    })
}

/// The candidates that go with this one by singles, and a share for each block that it brings nearer to a pair.
fn gain(board: &Board, candidate: Candidate) -> usize {
    let mut shares = 0;
    let mut is_in_pair = false;
    for block in candidate.blocks() {
        match (block.candidates() & *board.open()).len() {
            size @ 3.. => shares += ONE_CANDIDATE / (size - 2).pow(2),
            size => is_in_pair |= size == 2,
        }
    }
    if !is_in_pair {
        return ONE_CANDIDATE + shares;
    }
    let mut without = board.clone();
    without.eliminate(&candidate.into());
    ONE_CANDIDATE * (board.open().len() - open_after_singles(without)) + shares
}

/// How many candidates singles leave open. None, if they break the board.
fn open_after_singles(board: Board) -> usize {
    let board = board.after_singles();
    if board.is_broken() { 0 } else { board.open().len() }
}
