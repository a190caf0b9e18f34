//! Follows a supposition through a step's truths, one forced move at a time, as a player would check it.

use itertools::Itertools;
use sudocube_core::variant::{Block, Candidate, Candidates, Cell, Cells, Digits};

use super::Sight;
use super::moves::{Clash, Move};
use super::passage::Passage;
use super::trail::Trail;

/// With more truths than these, no sets are looked for among them.
const MOST_TRUTHS_WITH_SETS: usize = 40;
/// Nor in a house that has more of them, which only a large board can.
const LARGEST_SET: usize = 9;

/// The moves that lead to the goal or else to a clash, with none to spare.
pub(super) struct Course<'a> {
    start: Candidate,
    is_on: bool,
    moves: Vec<Move<'a>>,
    clash: Option<Clash<'a>>,
}

impl Course<'_> {
    pub fn ends_in_a_clash(&self) -> bool {
        self.clash.is_some()
    }

    pub fn passage(&self, sight: &Sight<'_>) -> Option<Passage> {
        let mut trail = Trail::new(sight);
        trail.suppose(self.start.into(), self.is_on);
        let mut passage = Passage::default();
        for forced in &self.moves {
            passage.add_clause(trail.take(forced)?);
        }
        if let Some(clash) = &self.clash {
            passage.add_clause(trail.meet(clash)?);
        }
        Some(passage)
    }
}

#[expect(clippy::large_enum_variant, reason = "most findings are moves")]
enum Finding<'a> {
    Move(Move<'a>),
    Clash(Clash<'a>),
}

/// A move, with the live candidates that it ruled out.
struct Made<'a> {
    forced: Move<'a>,
    removed: Candidates,
}

/// How hard it is to follow a move by one block. The least is told first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BlockRank {
    has_several_left: bool,
    /// Whether the supposition has taken nothing from it.
    is_as_on_the_board: bool,
    /// Whether the last move has taken nothing from it.
    is_off_the_thread: bool,
}

/// The same for a set: a clash comes before a move, and then the smaller one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SetRank {
    is_move: bool,
    size: usize,
}

/// What follows if `start` is true, or else false, until all of `goal` is false. With no goal, until a clash.
pub(super) fn follow<'a>(
    sight: &Sight<'a>,
    start: Candidate,
    is_on: bool,
    goal: Option<Candidates>,
) -> Option<Course<'a>> {
    let ruled_out = if is_on { *sight.rules.rivals(start) } else { start.into() };
    let mut live = sight.board.live() - ruled_out;
    let mut made: Vec<Made<'a>> = Vec::new();
    let blocks = sight.blocks().map(|block| (block, sight.rules.candidates_of(block))).collect_vec();
    let (end, clash) = loop {
        if let Some(goal) = goal.filter(|goal| !goal.intersects(&live)) {
            break (goal, None);
        }
        let fresh = made.last().map_or(ruled_out, |made| made.removed);
        match next(sight, &blocks, &live, &fresh)? {
            Finding::Clash(clash) => break (clash.grounds(sight), Some(clash)),
            Finding::Move(forced) => {
                let removed = forced.rules_out(sight) & live;
                made.push(Made { forced, removed });
                live -= removed;
            }
        }
    };
    let mut must_go = end;
    let mut moves = Vec::new();
    for Made { forced, removed } in made.into_iter().rev() {
        if removed.intersects(&must_go) {
            must_go |= forced.grounds(sight);
            moves.push(forced);
        }
    }
    moves.reverse();
    Some(Course { start, is_on, moves, clash })
}

/// The plainest thing to say next. Of equals it takes one that `fresh` has touched, so as to keep to one thread.
fn next<'a>(
    sight: &Sight<'a>,
    blocks: &[(Block, Candidates)],
    live: &Candidates,
    fresh: &Candidates,
) -> Option<Finding<'a>> {
    if let Some(&(empty, _)) = blocks.iter().find(|(_, all)| !all.intersects(live)) {
        return Some(Finding::Clash(Clash::Empty(empty)));
    }
    let confined = |&(block, ref all): &(Block, Candidates)| {
        let left = *all & *live;
        let rank = BlockRank {
            has_several_left: left.len() > 1,
            is_as_on_the_board: left == *all & *sight.board.open(),
            is_off_the_thread: !all.intersects(fresh),
        };
        sight.common_rivals(&left).intersects(live).then_some((rank, block))
    };
    let confined = blocks.iter().filter_map(confined).min_by_key(|&(rank, _)| rank);
    let is_single = confined.is_some_and(|(rank, _)| !rank.has_several_left);
    let confined = confined
        .map(|(_, block)| Finding::Move(Move::Confined(block, sight.rules.candidates_of(block) & *live)));
    if is_single {
        return confined;
    }
    let has_sets = sight.step.truths.len() <= MOST_TRUTHS_WITH_SETS;
    has_sets.then(|| smallest_set(sight, live)).flatten().or(confined)
}

/// The subsets with two members or more, as bits, ascending.
fn subsets(count: usize) -> impl Iterator<Item = u32> {
    (0..1_u32 << if count > LARGEST_SET { 0 } else { count }).filter(|bits| bits.count_ones() > 1)
}

fn picked<T: Copy, S: FromIterator<T>>(items: &[T], bits: u32) -> S {
    items.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &item)| item).collect()
}

/// Truths of one house that are locked, or crowded.
fn smallest_set(sight: &Sight<'_>, live: &Candidates) -> Option<Finding<'static>> {
    let unsettled: Cells = sight.cells.iter().filter(|&cell| live.digits_at(cell).has_several()).collect();
    let mut findings = Vec::new();
    for &house in sight.rules.houses() {
        let area = sight.rules.cells_of(house);
        let members: Vec<Cell> = (unsettled & area).iter().collect();
        for cells in subsets(members.len()).map(|bits| picked::<_, Cells>(&members, bits)) {
            let digits = live.digits_in(cells);
            if digits.len() < cells.len() {
                findings.push((cells.len(), Finding::Clash(Clash::FewDigits(cells, digits))));
            } else if digits.len() == cells.len() {
                findings.push((cells.len(), Finding::Move(Move::Naked(live.within(cells)))));
            }
        }
        let needed =
            sight.houses.iter().filter(|&&(own, _)| own == house).map(|&(_, digit)| digit).collect_vec();
        for digits in subsets(needed.len()).map(|bits| picked::<_, Digits>(&needed, bits)) {
            let cells: Cells = area.iter().filter(|&cell| live.digits_at(cell).intersects(digits)).collect();
            if cells.len() < digits.len() {
                findings.push((digits.len(), Finding::Clash(Clash::FewCells(house, digits, cells))));
            } else if cells.len() == digits.len() {
                findings.push((digits.len(), Finding::Move(Move::Hidden(house, digits, cells))));
            }
        }
    }
    findings.retain(|(_, finding)| match finding {
        Finding::Clash(_) => true,
        Finding::Move(forced) => forced.rules_out(sight).intersects(live),
    });
    let rank = |(size, finding): &(usize, Finding<'_>)| SetRank {
        is_move: matches!(finding, Finding::Move(_)),
        size: *size,
    };
    findings.into_iter().min_by_key(rank).map(|(_, finding)| finding)
}
