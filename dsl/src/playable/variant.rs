use sudocube_core::Flow;
use sudocube_core::engine::{Facts, Request, Taker};
use sudocube_core::variant::exact::Lookahead;
use sudocube_core::variant::{Board, Candidates};

use super::{Interpreted, Playable, SweepSingles};
use crate::Strategy;
use crate::patterns::Pattern;
use crate::plan::Node;
use crate::run::{Halt, Machine, Memories, Memory, Prospect, State};

impl Playable for Board {}

impl Interpreted for Board {
    const SWEEP_SINGLES: Option<SweepSingles<Self>> = None;
    // The hardest killers nest four deep, where comparing would multiply the time at each level.
    const COMPARED: usize = 1;

    fn strategy(strategy: &Strategy) -> &Strategy {
        strategy.on_variants()
    }

    #[inline]
    fn memory(memories: &mut Memories) -> &mut Option<Memory<Self>> {
        &mut memories.variant
    }

    #[inline(never)]
    fn run<'a>(machine: &mut Machine<'a, Self>, body: &'a Node, state: &mut State<Self>) -> Option<Halt> {
        machine.body(body, state)
    }

    fn find(&self, pattern: &Pattern, request: &Request<'_, Self>, taker: &mut Taker<'_, Self>) -> Flow {
        pattern.find(self, request, taker)
    }

    /// Singles say too little of a board with clues.
    fn by_promise<'a>(
        &'a self,
        candidates: Candidates,
        facts: &Facts<'_, Self>,
    ) -> Box<dyn Iterator<Item = Prospect<Self::Candidate>> + 'a> {
        Box::new(facts.memory::<Lookahead>().order(self, candidates, facts.token()).map(Prospect::plain))
    }

    fn why_ambiguous(&self, [one, other]: &[Candidates; 2]) -> String {
        let cells = (*one - *other).cells();
        let place = self.size().cells_text(cells);
        format!("two of them differ in {} cells, {place}{}", cells.len(), unread(self))
    }

    fn why_unsolvable(&self) -> String {
        let board = after_singles(self.clone());
        let tightest = board.empty().iter().min_by_key(|&cell| board.digits(cell).len());
        let cause = (self.breach().map(|breach| breach.to_string()))
            .or_else(|| Some(format!("after further singles, {}", board.breach()?)))
            .or_else(|| Some(format!("each candidate of {} leads to a broken rule", tightest?)));
        cause.unwrap_or_default() + &unread(self)
    }
}

fn unread(board: &Board) -> String {
    board.rules().unread().note().map(|note| format!("; {note}")).unwrap_or_default()
}

fn after_singles(mut board: Board) -> Board {
    loop {
        let singles = board.singles();
        if singles.is_empty() {
            return board;
        }
        for single in singles.iter() {
            if board.open().contains(single) {
                board.place(single);
            }
        }
    }
}
