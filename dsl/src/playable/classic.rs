use multiversion::multiversion;
use sudocube_core::engine::{Facts, Request, Taker};
use sudocube_core::{Axis, Board, Breach, Candidates, Cells, Flow};

use super::{Interpreted, Playable, SweepSingles};
use crate::Strategy;
use crate::patterns::Pattern;
use crate::plan::{Labels, Leaf, Node};
use crate::run::{Halt, Machine, Memories, Memory, Prospect, State, Tally, by_singles};

impl Playable for Board {}

impl Interpreted for Board {
    const SWEEP_SINGLES: Option<SweepSingles<Self>> = Some(sweep_singles);
    // Twice as many hardly shorten a trace, at twice the cost.
    const COMPARED: usize = 4;

    #[inline]
    fn strategy(strategy: &Strategy) -> &Strategy {
        strategy
    }

    #[inline]
    fn memory(memories: &mut Memories) -> &mut Option<Memory<Self>> {
        &mut memories.classic
    }

    #[inline(never)]
    fn run<'a>(machine: &mut Machine<'a, Self>, body: &'a Node, state: &mut State<Self>) -> Option<Halt> {
        machine.body(body, state)
    }

    fn find(&self, pattern: &Pattern, request: &Request<'_>, taker: &mut Taker<'_>) -> Flow {
        pattern.find(self, request, taker)
    }

    fn by_promise<'a>(
        &'a self,
        candidates: Candidates,
        _: &Facts<'_>,
    ) -> Box<dyn Iterator<Item = Prospect<Self::Candidate>> + 'a> {
        Box::new(by_singles(self, candidates, open_after_singles))
    }

    fn why_ambiguous(&self, pair: &[Candidates; 2]) -> String {
        let cells = (pair[0] ^ pair[1]).cells();
        format!("two of them differ in {} cells, {cells}", cells.len())
    }

    fn why_unsolvable(&self) -> String {
        if let Some(breach) = self.breach() {
            return breach.to_string();
        }
        let mut board = self.clone();
        while let Some(single) = Axis::ALL.into_iter().find_map(|axis| board.singles(axis).first()) {
            board.place(single);
            if let Some(breach @ Breach::Empty(_)) = board.breach() {
                return format!("after further singles, {breach}");
            }
        }
        let tightest = board.empty().iter().min_by_key(|&cell| board.digits(cell).len());
        tightest.map_or(String::new(), |cell| {
            format!("each candidate of {cell} leads to a block that runs empty")
        })
    }
}

#[multiversion(targets("x86_64+popcnt"))]
fn sweep_singles(board: &mut Board, tally: &mut Tally, leaves: &[Leaf], labels: Labels) {
    let singles = || leaves.iter().filter_map(|leaf| Some((leaf.singles?, leaf.counter)));
    let axes = singles().fold(0u32, |axes, ((axis, _), _)| axes | 1 << (8 * axis as u32));
    let axes = axes.to_le_bytes().map(|byte| byte != 0);
    let (found, mut filled) = (board.place_singles(axes), Cells::NONE);
    for ((axis, rating), counter) in singles() {
        let cells = found[axis as usize] - filled;
        tally.add_any(cells.len(), counter, rating, labels);
        filled |= cells;
    }
}

/// How many candidates singles leave open. None, if they break the board.
fn open_after_singles(mut board: Board) -> usize {
    while board.place_singles([true; 4]) != [Cells::NONE; 4] {}
    if board.is_broken() { 0 } else { board.open().len() }
}
