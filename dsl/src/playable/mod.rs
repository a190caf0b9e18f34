//! The little that the interpreter does differently on each board.

mod classic;
mod variant;

use sudocube_core::engine::{Facts, Request, Taker};
use sudocube_core::variant::General;
use sudocube_core::{AnyBoard, Flow};

use crate::Strategy;
use crate::patterns::Pattern;
use crate::plan::{Labels, Leaf, Node};
use crate::run::{Halt, Machine, Memories, Memory, Prospect, State, Tally};

/// A board that strategies run on: the classic one, or that of other sizes and rules.
#[expect(private_bounds, reason = "no other crate can implement it")]
pub trait Playable: General + Interpreted {}

pub(crate) type SweepSingles<B> = fn(&mut B, &mut Tally, &[Leaf], Labels);

pub(crate) trait Interpreted: AnyBoard {
    /// How a sweep of calls that are all singles is taken without a step for each, where that pays.
    const SWEEP_SINGLES: Option<SweepSingles<Self>>;

    /// How many nested proofs `Refute` compares.
    const COMPARED: usize;

    /// The strategy that runs here in the name of `strategy`.
    fn strategy(strategy: &Strategy) -> &Strategy;

    /// What a runner remembers of its runs on this board.
    fn memory(memories: &mut Memories) -> &mut Option<Memory<Self>>;

    /// `machine.body`. Going through here has the interpreter compiled once for each board, and in this crate.
    fn run<'a>(machine: &mut Machine<'a, Self>, body: &'a Node, state: &mut State<Self>) -> Option<Halt>;

    /// Hands over the steps of a script's pattern, as `engine::find` does those of a technique.
    fn find(&self, pattern: &Pattern, request: &Request<'_, Self>, taker: &mut Taker<'_, Self>) -> Flow;

    /// The order in which `Refute` tries `candidates`.
    fn by_promise<'a>(
        &'a self,
        candidates: Self::Candidates,
        facts: &Facts<'_, Self>,
    ) -> Box<dyn Iterator<Item = Prospect<Self::Candidate>> + 'a>;

    /// Where two solutions differ.
    fn why_ambiguous(&self, pair: &[Self::Candidates; 2]) -> String;

    /// Names what breaks, looking past the end of a run that stopped short of it.
    fn why_unsolvable(&self) -> String;
}
